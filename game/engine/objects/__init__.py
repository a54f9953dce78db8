"""The things on a map, and what they do."""
