"""The shared effects that spells, potions, traps and blows are made of."""
