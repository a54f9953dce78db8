"""Behaviours: the traits that a monster fights by, and the default that follows from its build."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field

from game.content.toml_files import blaming, read_asset
from game.engine.errors import InputError, unknown
from game.engine.forms import Form, Id, Number, Whole
from game.engine.kinds import Monster

USUAL = "usual"
HEAVIEST_SWARM, LIGHTEST_BRUTE = 60, 600

Share = Annotated[Number, Field(ge=0, le=1)]
Steps = Annotated[Whole, Field(ge=0, le=18)]
Rounds = Annotated[Whole, Field(ge=0, le=9)]


class Nerve(Form):
    """It runs once both hold."""

    losses: Share = 0  # at least this much of its side has fallen
    vigour: Share = 1  # it has at most this much strength left


class GreatBlow(Form):
    shape: Literal["arc", "sweep", "blast"]
    every: Annotated[Rounds, Field(ge=2)] = 3
    reach: Steps = 6  # of a blast
    stagger: Share = 0.2
    if_odds_below: Share | None = None


class Phase(Form):
    below: Share
    becomes: Id


class Behaviour(Form):
    like: Id = ""
    text: str = ""
    picks: Literal["nearest", "softest", "weakest", "mobbed"] = "nearest"
    cunning: bool = True
    reckless: bool = False
    surrounds: bool = False
    stalks: bool = False
    keeps: Steps = 0
    retreats: Rounds = 4  # in one fight, so that no chase goes on for ever
    heals_below: Share = 0.5
    holds_doorway: Rounds = 0
    leash: Steps = 0
    lurks: Steps = 0
    paces: Steps = 0
    alarm: Steps = 0
    search: Rounds = 2
    steals: Share = 0
    breaks: Nerve | None = None
    wind_up: GreatBlow | None = None
    phase: Phase | None = None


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


def usual_behaviour(kind: Monster) -> str:
    if kind.boss_dice:
        return "boss"
    if kind.caster_level:
        return "caster"
    if kind.reach > 1:
        return "archer"
    return "swarm" if kind.weight <= HEAVIEST_SWARM else "brute" if kind.weight >= LIGHTEST_BRUTE else "soldier"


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
