"""Finds maps, their Tiled projects and the files that they name."""
