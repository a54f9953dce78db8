"""The cards that float beside whatever the player points at."""
