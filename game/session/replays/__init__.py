"""Replays: what a game notes as it goes, writing that to a file, and playing the file back."""
