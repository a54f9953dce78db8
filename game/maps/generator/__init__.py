"""Makes a level for any depth from a seed."""
