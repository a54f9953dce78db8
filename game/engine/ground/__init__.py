"""Surfaces in play: what the elements do to them, what they do to creatures, and how they change with time."""
