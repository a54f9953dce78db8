"""The intended play of each puzzle room, and its measurement."""
