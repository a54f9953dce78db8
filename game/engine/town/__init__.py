"""People, and what they sell, ask for and offer."""
