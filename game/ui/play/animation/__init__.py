"""The level as it is shown just now, and the animations that move it on, event by event."""
