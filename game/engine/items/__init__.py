"""Carrying, wearing, finding and paying."""
