"""The threat forecast. The real engine plays the coming round on a copy of the fight, in every way that it can go."""
