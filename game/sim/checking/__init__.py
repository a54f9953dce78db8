"""`check`: the problems of linked maps, the party that would arrive on each, and what it would face there."""
