"""Colours, type, sprites and rectangles: what everything on the screen is drawn with."""
