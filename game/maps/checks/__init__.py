"""Reads a map into a Level while gathering all that is wrong with it, alone or among the maps that it leads to."""
