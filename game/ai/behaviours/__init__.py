"""The parts of a monster's behaviour. Each looks at a Situation, and gives an Intent or lets the next one speak."""
