"""A whole game: starting it, travel between levels, what the player may see, and saves."""
