"""Brings older saves up to today's version. Each step works on plain dictionaries, and knows no class of the game."""

from typing import Any

from game.saves.migrations import from_1


def migrate(save: dict[str, Any]) -> dict[str, Any]:
    if save["version"] == 1:
        save = from_1.migrate(save)
    return save


def migrate_summary(summary: dict[str, Any], version: int) -> dict[str, Any]:
    """For the list of saves, which reads nothing else."""
    if version == 1:
        summary = from_1.migrate_summary(summary)
    return summary
