"""Who sees and hears what."""
