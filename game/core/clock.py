"""Lengths of time on the game's clock."""

ROUND_SECONDS, HOUR, DAY = 6, 3600, 24 * 3600  # on the clock, in seconds
