"""Tiled files in, Levels out."""
