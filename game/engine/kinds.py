"""Plain descriptions of gear, spells and monsters, as the content files give them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal


class Slot(StrEnum):
    WEAPON = "weapon"
    BODY = "body"
    SHIELD = "shield"
    OUTFIT = "outfit"
    TRINKET = "trinket"  # any number may be worn
    KNACK = "knack"  # learnt and always on
    PACK = "pack"  # only carried


class Aim(StrEnum):
    """What a player must point at to finish an action."""

    NONE = "none"
    TARGET = "target"  # a creature or a thing: the action's `target`
    SQUARE = "square"  # the action's `square`
    SQUARES = "squares"  # several, one by one: the action's `squares`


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


_SHELVES = {Slot.WEAPON: "Weapons", Slot.BODY: "Armour", Slot.SHIELD: "Armour", Slot.TRINKET: "Trinkets"}


@dataclass(frozen=True, slots=True)
class Gear:
    """Each ruleset reads the numbers that its book has."""

    id: str
    name: str
    slot: Slot = Slot.PACK
    text: str = ""
    price: int = 0  # in the ruleset's smallest coin
    weight: float = 0
    for_sale: bool = True
    depth: int = 0  # shops stock it once the party has been this deep
    town_only: bool = False  # shops have it from the start, but the book's price list doesn't
    valuable: bool = False  # shops buy it at its full price
    reach: int = 1
    missile: bool = False
    thrown: bool = False
    two_handed: bool = False
    learnt: bool = False  # can't be dropped or traded
    die: int = 0
    damage: int = 0
    accuracy: int = 0
    protection: int = 0
    slow: bool = False
    area: int = 0  # squares, each within reach
    block: bool = False  # the area is a 2 × 2 block, of which one square is within reach
    classes: tuple[str, ...] = ()  # who is trained to wear it; empty for anyone
    light: int = 0
    rope: bool = False
    food: bool = False
    shelter: bool = False
    spell: str = ""
    at: str = ""  # narrows what its spell may be aimed at
    option: str = ""  # makes its spell's choice for the user
    level: int = 0
    potency: int = 0
    charges: int = 0
    enchantment: int = 0
    base: str = ""  # the plain gear that this looks like
    look: str = ""
    traits: tuple[str, ...] = ()  # a weapon's count for attacks with it, and the rest while worn
    power: Trait | None = None  # what using it does, at the cost of a charge

    @property
    def on_price_list(self) -> bool:
        """The book sells it: to a new hero, and wherever gold is spent as points."""
        return self.for_sale and not (self.depth or self.town_only)

    @property
    def shelf(self) -> str:
        """The heading that shops list it under."""
        return "Spells" if self.learnt else _SHELVES.get(self.slot, "Supplies")


@dataclass(frozen=True, slots=True)
class Senses:
    light: int = 12  # squares seen where there is light
    dark: int = 1
    stone: int = 0
    auras: bool = False  # the invisible, true forms and intentions
    bearings: bool = False
    plants: bool = False
    flight: bool = False


@dataclass(frozen=True, slots=True)
class Monster:
    """A bestiary entry, with whatever a map or an encounter changed."""

    name: str
    weight: float
    kind: str = ""
    ac: int = 10
    die: int = 6
    sprite: str = ""
    text: str = ""
    behaviour: str = ""
    boss_dice: int = 0
    caster_level: int = 0
    spells: tuple[str, ...] = ()
    enchantment: int = 0
    awareness: int = 10
    move: int | None = None
    reach: int = 1
    shot: str = ""  # what its missiles look like
    traits: tuple[str, ...] = ()
    flies: bool = False
    animal: bool = False
    invisible: bool = False
    disguise: str = ""  # the kind of thing that it passes for
    asleep: bool = False
    lurks: int = 0  # it stays hidden until a hero is this close; its behaviour sets it
    drops: tuple[str, ...] = ()  # gear ids, "key:NAME" and "gold:N"
    party: int = 1
    scales: bool = False  # lighter against one or two heroes
    depth: int = 0  # where it wanders and is stocked; 0 for never
    scores: tuple[tuple[str, int], ...] = ()  # in place of a weight, where the ruleset allows
    damage: int | None = None


@dataclass(frozen=True, slots=True)
class Spell:
    id: str
    name: str
    effects: tuple[Effect, ...]
    family: str = ""
    text: str = ""
    level: int = 1  # the lowest caster level; 0 for a cantrip
    at: str = "self"  # self, ally, foe, creature, thing, anything, square or area
    reach: int = 12
    contest: str = ""  # what the ruleset rolls it against; with none, it can't fail
    with_weapon: bool = False  # it may ride on a blow
    school: str = ""  # sets the die
    die: int = 0  # for a spell with no school
    scales: bool = True  # one die a level, or just one
    look: str = "stars"


@dataclass(frozen=True, slots=True)
class Book:
    """The content that a ruleset plays with."""

    gear: Mapping[str, Gear]
    spells: Mapping[str, Spell]
    bestiary: Mapping[str, Monster]
    traits: Mapping[str, Trait]
    guises: Mapping[str, Sequence[str]]  # what unknown magic may look like, by its base
    stand_ins: Mapping[str, str]  # our gear for what a map names from another book
    tables: Mapping[str, Any]  # the ruleset's own, such as species
