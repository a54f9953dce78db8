"""The player's settings: what they are, and their file."""
