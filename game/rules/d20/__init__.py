"""The D20 rulebook."""

from game.rules.d20.ruleset import D20

RULESET = D20
