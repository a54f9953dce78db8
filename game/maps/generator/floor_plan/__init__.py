"""Decides the shapes of a generated level's rooms, where they lie and what joins them."""
