"""The game in play, and what the screen remembers of it."""
