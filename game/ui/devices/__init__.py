"""The keyboard, the gamepad and typing, turned into named commands and text."""
