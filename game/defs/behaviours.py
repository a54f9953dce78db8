"""How a monster fights, and the default that follows from its build."""

from typing import Annotated, Literal

from pydantic import Field

from game.core.forms import Form, Id, Number, Whole
from game.defs.monsters import Monster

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


def usual_behaviour(kind: Monster) -> str:
    if kind.boss_dice:
        return "boss"
    if kind.caster_level:
        return "caster"
    if kind.reach > 1:
        return "archer"
    return "swarm" if kind.weight <= HEAVIEST_SWARM else "brute" if kind.weight >= LIGHTEST_BRUTE else "soldier"
