"""Gives the tables that become plain dataclasses the care that a `Form` takes by itself."""

from collections.abc import Mapping
from typing import Any, TypeVar

from game.core.errors import InputError
from game.core.forms import as_id
from game.defs.entries import read_entry
from game.defs.surfaces import LAY

T = TypeVar("T")
_OF_IDS = frozenset(
    {"do", "status", "element", "look", "when", "on", "at", "contest", "which", "spills", "set_off_by"}
    | {"resists", "immune", "weak", "wards", "against", "bars", "ignores", "stunts", "tie", "weapon", "catches"}
    | {"slot", "traits", "moves", "spell", "base", "school", "shape", "classes", "species", "calling"}
    | {"build", "needs", "order"}
)
_WITH_AN_ID_FOR_DETAIL = (LAY, "spawn")


def read_typed(kind: type[T], entry_id: str, table: Mapping[str, Any]) -> T:
    if isinstance(name := table.get("name"), str) and not name.strip():
        raise InputError("name is empty. Write what players will call it.")
    return read_entry(kind, {**tidied(table), "id": entry_id})


def tidied(table: Mapping[str, Any]) -> dict[str, Any]:
    """With each id spelt as ours are, however deep it lies. It refuses dice in any other form than ours."""
    found = {key: _tidied_value(key, value) for key, value in table.items()}
    if "dice" in found and not (isinstance(found["dice"], list | tuple) and len(found["dice"]) == 3):
        raise InputError("dice takes three numbers: how many, their sides and a bonus. For 2d6, write [2, 6, 0].")
    if found.get("do") in _WITH_AN_ID_FOR_DETAIL and isinstance(found.get("detail"), str):
        found["detail"] = as_id(found["detail"])
    return found


def _tidied_value(key: str, value: Any) -> Any:
    if isinstance(value, Mapping):
        return tidied(value)
    if isinstance(value, list):
        return [_tidied_value(key, inner) for inner in value]
    return as_id(value) if key in _OF_IDS and isinstance(value, str) else value
