"""The parts of the hero bots: how they fight, look after themselves and find their way."""
