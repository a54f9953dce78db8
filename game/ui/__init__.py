"""The window: scenes, widgets, drawing and input."""
