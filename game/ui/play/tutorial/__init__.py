"""The hints that a new player is shown once each."""
