"""Writes Tiled maps that are drawn with our own tilesets."""
