"""Reads whatever Tiled can save into a Drawing: a normaliser mends the file, and pytmx reads it."""
