"""Mends in a map's XML what pytmx can't read or would misread, and refuses what is past the limits."""
