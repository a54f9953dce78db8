"""The state of a game, and the shapes of whatever plugs into the engine."""
