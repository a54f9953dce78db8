"""The 3d6 rulebook."""

from game.rules.three_d6.ruleset import ThreeD6

RULESET = ThreeD6
