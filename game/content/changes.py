"""A sweep's changes to the [[hero]] and [[monster]] tables of an encounter or a party."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from game.core.errors import InputError, nearest
from game.core.forms import as_id

KIND = ("kind",)
KEPT_WITH_A_NEW_KIND = ("count", "drops", "asleep", "party")  # they say how it is placed, and not what it is
MOST_NAMES_SHOWN = 12
_SIDES = ("hero", "monster")
_NUMBERED = re.compile(r"(hero|monster)(\d{0,3})")

Table = dict[str, Any]


class Change(NamedTuple):
    key: str  # "distance", "weight" (the first monster's), "monster2.ac", "hero1.scores.strength" or "Grask.weight"
    value: float | str

    @property
    def path(self) -> tuple[str, ...]:
        path = tuple(as_id(part) for part in self.key.split("."))
        return path if len(path) > 1 or path[0] in ("distance", "stock") else ("monster", *path)

    @property
    def typed(self) -> float | str:
        """As a file would have it. Commas part a sweep's values, so a plus sign parts a list."""
        return self.value.replace("+", ",") if isinstance(self.value, str) else self.value

    def named(self, names: Collection[str]) -> tuple[str, tuple[str, ...]] | None:
        """The one of these ids that the key begins with, and the path after it. A name may hold full stops."""
        parts = self.key.split(".")
        cuts = [(as_id(".".join(parts[:cut])), self.path[cut:]) for cut in range(len(parts) - 1, 0, -1)]
        return next(((name, path) for name, path in cuts if name in names), None)

    def naming_nobody(self, names: Iterable[str]) -> InputError:
        """`names` are as they are shown."""
        typed, shown = self.key.partition(".")[0], {as_id(name): name for name in names}
        holding = (name for name in shown if f"-{as_id(typed)}-" in f"-{name}-")
        match = next(holding, None) or nearest(as_id(typed), [*shown, *_SIDES])
        mend = f'Did you mean "{shown.get(match, match)}"?' if match else f"Use one of: {listed(shown.values())}."
        return InputError(f'can\'t vary {self.key}: no hero or monster is named "{typed}". {mend}')


def listed(names: Collection[str]) -> str:
    return ", ".join(list(names)[:MOST_NAMES_SHOWN]) + (" and others" if len(names) > MOST_NAMES_SHOWN else "")


class Edit(NamedTuple):
    """A change, once it is known whom it is for."""

    side: str  # "hero" or "monster"; empty for a key of the encounter itself
    place: int  # among that side's tables, or a map's monsters
    path: tuple[str, ...]
    change: Change


def in_order(edits: Iterable[Edit]) -> list[Edit]:
    """A new kind comes first, since it starts its monster afresh. Two changes to one value are refused."""
    seen: dict[tuple[str, int, tuple[str, ...]], Edit] = {}
    for edit in edits:
        if earlier := seen.get(target := (edit.side, edit.place, edit.path)):
            raise InputError(f"{earlier.change.key} and {edit.change.key} are the same value. Sweep it once.")
        seen[target] = edit
    return sorted(seen.values(), key=lambda edit: edit.path != KIND)


def changed(table: Table, changes: Sequence[Change], on_a_map: bool = False) -> tuple[Table, tuple[Change, ...]]:
    """The table as if the changes had been typed in it, and those that are left for the monsters of its map."""
    leaves_monsters = (on_a_map or bool(_at(table, "map"))) and not _at(table, "monster")
    edits = {change: edits_for(table, change, leaves_monsters) for change in changes}
    for edit in in_order(edit for change in changes for edit in edits[change]):
        table = _edited(table, edit)
    return table, tuple(change for change in changes if not edits[change])


def edits_for(table: Table, change: Change, leaves_monsters: bool = False) -> list[Edit]:
    """None, if it is left for the monsters of a map."""
    first, rest = change.path[0], change.path[1:]
    if not rest:
        return [Edit("", 0, (first,), change)]
    if match := _NUMBERED.fullmatch(first):
        side, number = match[1], int(match[2] or 1)
        if side == "monster" and leaves_monsters:
            return []
        if number - 1 not in _tables(table, side):
            raise InputError(f"can't vary {change.key}: there is no [[{side}]] table {number}. They count from 1.")
        return [Edit(side, number - 1, rest, change)]
    names = {(side, index): _name_in(one) for side in _SIDES for index, one in _tables(table, side).items()}
    if found := change.named(set(map(as_id, names.values()))):
        bearers = [bearer for bearer, name in names.items() if as_id(name) == found[0]]
        return [Edit(side, index, found[1], change) for side, index in bearers if side == bearers[0][0]]
    if leaves_monsters:
        return []
    raise change.naming_nobody(filter(None, names.values()))


def _name_in(table: Table) -> str:
    return str(_at(table, "name") or _at(table, "kind") or "")


def _groups(table: Table, side: str) -> list[Any]:
    found = _at(table, side)
    return list(found) if isinstance(found, list) else [found]


def _tables(table: Table, side: str) -> dict[int, Table]:
    return {index: one for index, one in enumerate(_groups(table, side)) if isinstance(one, dict)}


def _edited(table: Table, edit: Edit) -> Table:
    side, index, path, change = edit
    if not side:
        return _with(table, path, change.typed)
    groups = _groups(table, side)
    if side == "monster" and path == KIND:
        groups[index] = {key: value for key, value in groups[index].items() if as_id(key) in KEPT_WITH_A_NEW_KIND}
    if side == "monster" and path in (("weight",), ("ac",)) and _at(groups[index], "scores"):
        mend = f"Try monster{index + 1}.scores.attack."
        raise InputError(f"can't vary {change.key}: the monster has its own scores. {mend}")
    if side == "monster" and path in (("asleep",), ("party",)):
        raise InputError(f"can't vary {change.key}: in an encounter, every monster is there and awake. Use a map.")
    groups[index] = _with(groups[index], path, change.typed)
    return _with(table, [side], groups)


def _at(table: Table, key: str) -> object:
    return next((value for typed, value in table.items() if as_id(typed) == key), None)


def _with(table: Table, path: Sequence[str], value: object) -> Table:
    key, *rest = path
    if rest:
        inner = _at(table, key)
        value = _with(inner if isinstance(inner, dict) else {}, rest, value)
    return {typed: other for typed, other in table.items() if as_id(typed) != key} | {key: value}
