"""Reads an adventure's TOML files, and makes them safe: plain text, ids as ours are spelt, and numbers in bounds."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from unicodedata import normalize

from game.content.adventures import limits
from game.content.sources import Table
from game.content.toml_files import read_asset, read_toml
from game.core.errors import InputError, blaming
from game.core.forms import as_id
from game.core.text import JOINERS, without_controls
from game.defs.adventures import MANIFEST

# Larger ones would stall the exact odds, or a turn. Every other number is held to `limits.NUMBER`.
_MOST = {
    **dict.fromkeys(("count", "radius", "area", "charges", "level", "enchantment", "uses", "every", "cost"), 30),
    **dict.fromkeys(("dice", "die", "reach", "light", "dark_sight", "adds", "dc", "potency", "share", "damage"), 100),
    **dict.fromkeys(("accuracy", "protection", "attack", "defence", "move"), 100),
    "amount": 1000,
}
_KEYS_OF_A_QUEST_ITEM = {"name", "text", "weight", "for_sale"}


def read_tables(files: Mapping[str, Path]) -> dict[str, tuple[Path, Table]]:
    tables = {}
    for name, path in files.items():
        typed = read_toml(path)
        with blaming(path):
            table: Table = _tidied(typed, ())
            is_whole = name == MANIFEST or "/parties/" in name or name.endswith(("recruits.toml", "defaults.toml"))
            tables[name] = path, table if is_whole else _by_id(table)
    return tables


def _by_id(table: Table) -> Table:
    entries: Table = {}
    for typed, entry in table.items():
        if as_id(typed) in entries:
            raise InputError(
                f"[{typed}]: another table has the same id. Rename one, or spell them alike if they are one."
            )
        if not as_id(typed) or not set(typed).isdisjoint(",;:=*#+/"):
            raise InputError(f"[{typed}]: this won't do as an id. Use letters, digits and hyphens.")
        entries[as_id(typed)] = entry
    return entries


def _tidied(value: Any, keys: tuple[str, ...]) -> Any:
    """`keys` lead to the value, with an empty one for each list on the way."""
    if len(keys) > limits.TABLES_DEEP:
        raise _fault(keys[:2], f"it is nested past the limit of {limits.TABLES_DEEP}. Flatten it.")
    if isinstance(value, dict):
        return {_tidied(key, keys): _tidied(inner, (*keys, key.casefold())) for key, inner in value.items()}
    if isinstance(value, list):
        if len(value) > limits.LIST_LENGTH:
            raise _fault(keys, f"it lists {len(value):,} things. Keep to {limits.LIST_LENGTH}.")
        return [_tidied(inner, (*keys, "")) for inner in value]
    if isinstance(value, str):
        if keys == ("start",) and not set(value).isdisjoint("\b\t\n\f\r"):  # "maps\town.tmx" holds a tab
            raise _fault(keys, "TOML reads a backslash as the start of a code. Write the path with forward slashes.")
        if len(value) > limits.TEXT_LENGTH:
            raise _fault(keys, f"it is {len(value):,} characters long. Cut it to {limits.TEXT_LENGTH:,}.")
        is_prose = bool(keys) and keys[-1] != "name"
        return without_controls(normalize("NFC", value).replace("\r\n", "\n"), JOINERS + "\n" * is_prose)
    if isinstance(value, int | float):
        most = _MOST.get(next(filter(None, reversed(keys)), ""), limits.NUMBER)
        if not abs(value) <= most:
            raise _fault(keys, f"this number is past the limit of {most:,}. Give a smaller one.")
    return value


def _fault(keys: tuple[str, ...], text: str) -> InputError:
    first, *inner = [without_controls(key)[:60] for key in keys if key] or ["a key"]
    return InputError(f"[{first}]: {'.'.join(inner)}: {text}" if inner else f"{first}: {text}")


def share_quest_items(tables: dict[str, tuple[Path, Table]], gear_files: list[str]) -> None:
    """Gear with no price stays off the price lists. If it does nothing either, it serves a ruleset that lacks it."""
    if tables.keys().isdisjoint(gear_files):
        return
    ours = {file: read_asset(file).keys() for file in gear_files}
    for file in [file for file in gear_files if file in tables]:
        path, entries = tables[file]
        for name, entry in list(entries.items()):
            if isinstance(entry, dict) and "price" not in entry and not entry.get("learnt"):
                entry.setdefault("for_sale", False)
                for other in gear_files if entry.keys() <= _KEYS_OF_A_QUEST_ITEM else ():
                    if name not in ours[other]:
                        tables.setdefault(other, (path, {}))[1].setdefault(name, entry)
