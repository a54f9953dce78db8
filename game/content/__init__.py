"""Typed loaders for assets, encounters and parties."""
