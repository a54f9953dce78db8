"""The window: scenes, widgets, drawing and input. `window.open_window` is the way in."""
