"""Where a creature may go, how it gets there, and where things land."""
