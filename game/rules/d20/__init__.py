"""The D20 rulebook."""
