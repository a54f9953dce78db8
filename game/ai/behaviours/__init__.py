"""The traits that monsters fight by. Each looks at a Situation, and gives an Intent or lets the next one speak."""
