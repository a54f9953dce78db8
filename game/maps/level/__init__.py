"""Gives a Tiled drawing its meaning in the game: terrain, objects, a start and scenery."""
