"""Batches of headless games, and their statistics."""
