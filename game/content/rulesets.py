"""A ruleset, loaded with its content from assets/<id>/."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from game.content.files import shipped
from game.content.monsters import bestiary
from game.content.toml_files import read_toml
from game.engine.errors import InputError, unknown
from game.engine.kinds import Book, Gear, Spell
from game.engine.ruleset import Ruleset
from game.rules import available

T = TypeVar("T")


def ruleset_ids() -> tuple[str, ...]:
    return tuple(available())


def load_ruleset(name: str) -> Ruleset:
    ruleset_id = name.strip().casefold()
    if ruleset_id not in available():
        raise InputError(unknown("rules", name, available()))
    return _loaded(ruleset_id)


@cache
def _loaded(ruleset_id: str) -> Ruleset:
    tables = {path.stem: read_toml(path) for path in sorted((shipped("assets") / ruleset_id).glob("*.toml"))}
    gear, spells = _by_id(Gear, tables.pop("gear")), _by_id(Spell, tables.pop("spells", {}))
    return available()[ruleset_id](Book(gear, spells, bestiary(), tables.pop("stand-ins", {}), tables))


def _by_id(kind: type[T], table: dict[str, Any]) -> dict[str, T]:
    adapter = TypeAdapter(kind)
    return {key: adapter.validate_python({"id": key, **row}, extra="forbid") for key, row in table.items()}
