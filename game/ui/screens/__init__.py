"""Every screen and dialog that doesn't need the map of the play screen."""
