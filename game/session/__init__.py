"""A game from start to end: `Game`, travel, encounters and undo."""
