"""The endless vault's own screens: its choices, its challenges and the profile."""
