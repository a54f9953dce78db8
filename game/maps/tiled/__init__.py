"""Everything that Tiled can save, brought to one form that pytmx reads."""
