"""The screens of a town: its people, their services and the shortcut."""
