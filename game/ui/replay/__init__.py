"""Watching a replay in the window, and taking it over."""
