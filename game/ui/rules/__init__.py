"""The rules, to read in the game."""
