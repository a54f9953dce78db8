"""Starvault."""
