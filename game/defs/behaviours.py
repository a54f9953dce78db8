"""How a monster fights, and the role that follows from its build."""

from typing import Annotated, Literal

from pydantic import Field

from game.core.forms import Form, Id, Ids, Number, Whole
from game.defs.monsters import Monster

USUAL = "usual"
ROLES = ("with-boss-dice", "with-spells", "with-missiles", "light", "middling", "heavy")
HEAVIEST_LIGHT, LIGHTEST_HEAVY = 60, 600
Share = Annotated[Number, Field(ge=0, le=1)]
Steps = Annotated[Whole, Field(ge=0, le=18)]
Rounds = Annotated[Whole, Field(ge=0, le=9)]


class Nerve(Form):
    """It runs once both hold."""

    losses: Share = 0  # at least this much of its side has fallen
    vigour: Share = 1  # it has at most this much strength left


class GreatBlow(Form):
    shape: Literal["arc", "sweep", "blast", "charge"]
    every: Annotated[Rounds, Field(ge=2)] = 3
    reach: Steps = 6  # of a blast or a charge
    stagger: Share = 0.2
    if_odds_below: Share | None = None


class Phase(Form):
    below: Share = 0
    rises: bool = False  # it begins as the monster would fall, and makes it whole
    becomes: Id
    gains: Ids = ()  # traits
    loses: Ids = ()  # seals, and traits that it gained
    sprite: Id = ""
    deed: Id = ""
    log: str = ""  # the words after its name, in place of the usual roar


class Behaviour(Form):
    like: Id = ""
    text: str = ""
    inert: bool = False
    starts_asleep: bool = False
    picks: Literal["nearest", "softest", "weakest", "mobbed"] = "nearest"
    cunning: bool = True
    reckless: bool = False
    surrounds: bool = False
    stalks: bool = False
    keeps: Steps = 0
    retreats: Rounds = 4  # in one fight, so that no chase goes on for ever
    heals_below: Share = 0.5
    holds_doorway: Rounds = 0
    escorts: Steps = 0  # it stands in front of a shooter or a caster who is this near
    leash: Steps = 0
    lurks: Steps = 0
    paces: Steps = 0
    alarm: Steps = 0
    search: Rounds = 2
    steals: Share = 0
    breaks: Nerve | None = None
    wind_up: GreatBlow | None = None
    phase: Phase | None = None


def role_of(kind: Monster) -> str:
    """The catalog has a usual behaviour for each role."""
    if kind.boss_dice:
        return "with-boss-dice"
    if kind.caster_level:
        return "with-spells"
    if kind.reach > 1:
        return "with-missiles"
    if kind.weight <= HEAVIEST_LIGHT:
        return "light"
    return "heavy" if kind.weight >= LIGHTEST_HEAVY else "middling"
