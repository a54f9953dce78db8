"""The panels and cards round the dungeon."""
