"""What goes into the engine and what comes out: actions, events and descriptions for a screen."""
