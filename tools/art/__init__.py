"""Builds the game's pictures from text grids."""
