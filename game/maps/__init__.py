"""Tiled maps: reading them into Levels, checking them, and stocking them."""

import os

# pytmx imports pygame, whose greeting would spoil the output of --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
