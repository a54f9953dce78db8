"""Dice, plans, odds, the grid and users' input: nothing here knows of a game in play."""
