"""How a ruleset describes itself to a screen that knows no ruleset."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from typing import Protocol

from game.core.grid import Square
from game.defs.heroes import HeroEntry
from game.engine.messages.action import Action


class Aim(StrEnum):
    """What a player must point at to finish an action."""

    NONE = "none"
    TARGET = "target"  # a creature or a thing: the action's `target`
    SQUARE = "square"  # the action's `square`
    SQUARES = "squares"  # several, one by one: the action's `squares`


@dataclass(frozen=True, slots=True)
class Gauge:
    name: str
    value: int
    most: int
    tip: str = ""
    vital: bool = True  # a bar of health; otherwise a few dice to count
    warning: str = ""
    id: str = ""  # of the way to grow that raises it, if there is one


@dataclass(frozen=True, slots=True)
class Fact:
    name: str
    value: str
    tip: str = ""
    headline: bool = False  # worth a place in the party panel
    stands_alone: bool = False  # the value needs no name beside it
    id: str = ""  # for the few that a screen must pick out


@dataclass(frozen=True, slots=True)
class Numbers:
    """What the facts and gauges say in words. Each is None if the book, or the creature, has no such thing."""

    hp: int | None = None
    max_hp: int | None = None
    ac: int | None = None
    level: int | None = None
    xp: int | None = None


@dataclass(frozen=True, slots=True)
class Look:
    """`sprite` names a monster's picture. A hero has none, and is put together from the rest."""

    sprite: str = ""
    species: str = "human"
    calling: str = "fighter"
    weapon: str = ""
    armour: str = ""
    shield: str = ""
    outfit: str = ""
    named: tuple[str, ...] = ()  # the identified magic gear that shows, by its own ids
    dye: int = 0  # which spare colour is worn in place of the calling's own


def told_apart(looks: Iterable[Look]) -> tuple[Look, ...]:
    """A party's looks, with a spare colour for each hero whose calling an earlier one has."""
    looks, spare = tuple(looks), count(1)
    callings = [look.calling for look in looks]
    return tuple(
        replace(look, dye=next(spare)) if look.calling in callings[:index] else look for index, look in enumerate(looks)
    )


@dataclass(frozen=True, slots=True)
class Option:
    value: str
    label: str
    tip: str = ""


@dataclass(frozen=True, slots=True)
class Blank:
    """A field of an action for the player to fill in: one of the options or, with none, some text."""

    field: str
    label: str
    options: tuple[Option, ...] = ()


@dataclass(frozen=True, slots=True)
class Dial:
    """A number to set before the roll, with `action.dialled(**{name: value})`. 0 is the default."""

    name: str
    label: str
    low: int
    high: int
    tip: str = ""
    words: tuple[str, ...] = ()  # shown in place of the numbers from `low` up
    unit: str = ""  # what one step is worth, if it counts money


@dataclass(frozen=True, slots=True)
class Choice:
    """One button. Fill in its blanks, then aim it, each with `action.but(field=value)`.

    `group` is attack, strike, talent (a move), stunt, spell, skill, use (an item's power), thing, turn, party, item,
    grow, learn, order, craft or reply.
    """

    action: Action
    label: str
    group: str
    icon: str = ""  # a sprite's name
    text: str = ""
    cost: str = ""
    aim: Aim = Aim.NONE
    targets: tuple[int, ...] = ()  # those that it can be aimed at now
    squares: tuple[Square, ...] = ()  # likely squares to aim at; others may be allowed too
    picks: int = 1  # the most squares that Aim.SQUARES takes
    blanks: tuple[Blank, ...] = ()
    item: int | None = None  # the item that it belongs to
    why_not: str = ""
    family: str = ""  # a spell's, for the spell book
    spell: str = ""  # the id of the spell that it casts
    gear: str = ""  # the kind of gear that it uses, as in ItemView
    short_of_money: bool = False  # the hero can't pay for this way to grow
    out_of_reach: tuple[int, ...] = ()  # when no target will do, the first few for which a walk might help


class RowKind(StrEnum):
    TEXT = "text"  # set with a str
    PICK = "pick"  # set with an option's value
    NUMBER = "number"  # set with an int from low to high
    BUTTON = "button"  # set with anything
    FACT = "fact"  # only shown


@dataclass(frozen=True, slots=True)
class Row:
    """One line of the form that creates a hero."""

    section: str
    key: str
    label: str
    kind: RowKind
    value: str | int = ""
    note: str = ""
    tip: str = ""
    options: tuple[Option, ...] = ()
    low: int = 0
    high: int = 0
    faces: tuple[int, ...] = ()  # six-sided dice to show
    icon: str = ""


class Draft(Protocol):
    """A hero in the making. It is always a legal hero: a change that would not be raises GameError."""

    def rows(self) -> list[Row]: ...

    def set(self, key: str, value: str | int) -> None: ...

    def look(self) -> Look: ...

    def entry(self) -> HeroEntry: ...
