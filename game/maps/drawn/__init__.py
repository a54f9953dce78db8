"""Rooms that are drawn in text, for tests."""
