"""Gear, spells, monsters, traits and levels, as plain data."""
