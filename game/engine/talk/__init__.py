"""Conversations, and what comes of them."""
