"""The panels and captions round the dungeon."""
