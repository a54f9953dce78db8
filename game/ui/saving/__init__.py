"""Saving and loading from the window."""
