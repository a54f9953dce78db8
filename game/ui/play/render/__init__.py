"""Draws the level: its tiles, light, creatures and marks."""
