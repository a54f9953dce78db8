"""Traits, and the effects that they and spells are made of."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Effect:
    """One of the shared things that a spell, a potion, a trap or a blow can do."""

    do: str
    status: str = ""
    seconds: tuple[int, ...] = ()  # by level, from the spell's lowest; the last holds for all above
    detail: str = ""
    count: int = 1
    share: float = 0  # of a creature's strength or weight


@dataclass(frozen=True, slots=True)
class Trait:
    """Something that a monster, a piece of gear or a status does. An item's power is one that acts when used."""

    id: str = ""
    name: str = ""
    text: str = ""
    attack: int = 0
    defence: int = 0
    damage: int = 0
    move: int = 0
    stealth: int = 0
    only: Literal["", "missiles", "ranks", "flanking", "unhurt", "wounded", "first-blood", "water"] = ""
    flight: bool = False
    dark_sight: int = 0
    true_sight: bool = False
    wards: tuple[str, ...] = ()  # statuses that can't touch it
    when: Literal["", "hits", "struck", "falls", "turn", "victory"] = ""
    on: Literal[
        "other", "self", "remains", "friend", "friends", "fallen", "foe", "far-foe", "foes", "area", "square"
    ] = "other"
    reach: int = 1
    radius: int = 0  # of an item's area
    dc: int = 0  # with none, it can't be resisted
    dice: tuple[int, int, int] | None = None  # as a trap's
    amount: int = 0  # in place of dice, in the ruleset's own points
    effects: tuple[Effect, ...] = ()
    every: int = 0  # rounds
    uses: int = 0
    below: float = 1  # it waits until its strength is down to this share
    takes_turn: bool = False
    log: str = ""
    look: str = ""
