"""The world, its systems and the Ruleset protocol. Nothing here knows which ruleset is running."""
