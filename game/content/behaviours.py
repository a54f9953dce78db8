"""Reads the behaviours."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from game.content.toml_files import blaming, read_asset
from game.core.errors import InputError, unknown
from game.defs.behaviours import USUAL, Behaviour, usual_behaviour
from game.defs.monsters import Monster


def read_behaviours(tables: Mapping[str, Any]) -> dict[str, Behaviour]:
    found: dict[str, Behaviour] = {}
    for name, table in tables.items():
        with blaming(f"behaviours.toml: [{name}]"):
            behaviour = Behaviour.read(table)
            # Only those above it will do, so there is never a loop.
            if behaviour.like not in ("", USUAL, *found):
                raise InputError(f"like: {unknown('earlier behaviour', behaviour.like, [USUAL, *found])}")
            if behaviour.phase and behaviour.phase.becomes not in tables:
                raise InputError(f"phase: {unknown('behaviour', behaviour.phase.becomes, tables)}")
            found[name] = behaviour
    return found


@cache
def behaviours() -> Mapping[str, Behaviour]:
    return read_behaviours(read_asset("behaviours.toml"))


def behaviour_of(kind: Monster, name: str = "") -> Behaviour:
    """With all that it inherits filled in. `name` takes the place of the monster's own."""
    usual = usual_behaviour(kind)
    return _complete(name or kind.behaviour or usual, usual)


@cache
def _complete(name: str, usual: str) -> Behaviour:
    own = behaviours()[name]
    parent = usual if own.like == USUAL else own.like
    if not parent:
        return own
    traits = {trait: getattr(own, trait) for trait in own.model_fields_set}
    return _complete(parent, usual).model_copy(update=traits)


def is_boss(kind: Monster) -> bool:
    """It has boss dice, or a great blow that is not kept for special cases."""
    blow = behaviour_of(kind).wind_up
    return bool(kind.boss_dice) or (blow is not None and blow.if_odds_below is None)
