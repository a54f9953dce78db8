"""Draws a map with its own tilesets, as Tiled does."""

from game.ui.scenery.painter import Painter, render

__all__ = ["Painter", "render"]
