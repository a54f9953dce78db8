"""Long seeded runs that try to break the game: `python -m tools.soak --help`."""
