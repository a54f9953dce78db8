"""Reads a ruleset's folder of spell parts."""

from collections.abc import Mapping
from dataclasses import fields
from functools import partial
from typing import Any, TypeVar

from game.content.sources import Sources
from game.core.errors import InputError
from game.defs.entries import read_entry
from game.defs.spell_parts import HIGHEST_PRICE, Idea, Rider, School, Shape, SpellParts
from game.defs.spells import Spell

T = TypeVar("T")
_KEYS_OF_A_SHAPE = [field.name for field in fields(Shape)]


def read_spell_parts(sources: Sources, rules: str) -> SpellParts:
    folder = f"{rules}/spell-parts"
    return SpellParts(
        sources.entries(f"{folder}/schools.toml", partial(_read_part, School)),
        sources.entries(f"{folder}/shapes.toml", _read_shape),
        sources.entries(f"{folder}/riders.toml", partial(_read_part, Rider)),
        sources.entries(f"{folder}/ideas.toml", partial(_read_part, Idea)),
    )


def _read_part(kind: type[T], _: str, table: Mapping[str, Any]) -> T:
    part = read_entry(kind, table)
    for key in ("price", "allowance"):
        if not 0 <= getattr(part, key, 0) <= HIGHEST_PRICE:
            raise InputError(f"{key} is {table[key]}. Give a percentage from 0 to {HIGHEST_PRICE}.")
    return part


def _read_shape(name: str, table: Mapping[str, Any]) -> Shape:
    """It is written as a spell is, with a few keys more."""
    own = {key: value for key, value in table.items() if key in _KEYS_OF_A_SHAPE}
    others = {key: value for key, value in table.items() if key not in own}
    spell = read_entry(Spell, {"effects": [{"do": "harm"}], **others, "id": name})
    return _read_part(Shape, name, {**own, "spell": spell})
