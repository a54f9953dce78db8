"""How a monster chooses what to do."""
