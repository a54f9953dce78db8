"""The 3d6 rulebook."""
