"""The dialogs that belong to the play screen, and the opening of all others over it."""
