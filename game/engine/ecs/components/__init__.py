"""All of a game's state."""
