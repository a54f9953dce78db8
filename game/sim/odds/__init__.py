"""The exact odds between a hero and a monster, with no dice rolled."""
