"""Reasons to play a turn again from its start, with more care."""


class NeedsNarrowing(Exception):
    """A plan was made against a creature whose health, on which the plan depends, was still open."""

    def __init__(self, creature: int) -> None:
        self.creature = creature


class AmountChanged(Exception):
    """Harm landed that was not as rolled, so each amount must be a fork of its own."""
