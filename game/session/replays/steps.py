"""A replay's steps, to tables and back."""

from collections.abc import Mapping
from typing import Any

from game.core.errors import blaming
from game.engine.messages.action import Action
from game.saves.codec.actions import read_action, write_action
from game.session.replays.history import ScriptDice, Step, TakeBack

UNDO, DICE = "undo", "script-dice"


def write_step(step: Step) -> dict[str, Any]:
    deed = step.deed
    table: dict[str, Any]
    if isinstance(deed, TakeBack):
        table = {"do": UNDO, "to": deed.to}
    elif isinstance(deed, ScriptDice):
        table = {"do": DICE, "faces": deed.faces}
    else:
        table = write_action(deed)
    return {**table, "check": f"{step.check:04x}"}


def read_steps(tables: list[dict[str, Any]], kinds: Mapping[str, type[Action]]) -> list[Step]:
    """Use inside `reading_replay`."""
    steps = []
    for number, table in enumerate(tables, 1):
        with blaming(f"step {number:,}"):
            steps.append(_read_step(dict(table), kinds))
    return steps


def _read_step(table: dict[str, Any], kinds: Mapping[str, type[Action]]) -> Step:
    check = int(table.pop("check"), 16)
    if table["do"] == UNDO:
        return Step(TakeBack(int(table["to"])), check)
    if table["do"] == DICE:
        return Step(ScriptDice(tuple(table["faces"])), check)
    return Step(read_action(table, kinds), check)
