"""Monster behaviours and the hero bots."""
