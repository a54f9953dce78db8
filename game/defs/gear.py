"""Weapons, armour and everything else that can be carried."""

from dataclasses import dataclass
from enum import StrEnum

from game.core.plans import PHYSICAL
from game.defs.traits import Hook


class Slot(StrEnum):
    WEAPON = "weapon"
    BODY = "body"
    SHIELD = "shield"
    OUTFIT = "outfit"
    TRINKET = "trinket"  # any number may be worn
    KNACK = "knack"  # learnt and always on
    PACK = "pack"  # only carried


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
    element: str = PHYSICAL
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
    recharges: bool = False  # it outlasts its charges, and a rest gives one back while it is in hand
    enchantment: int = 0
    base: str = ""  # the plain gear that this looks like
    look: str = ""
    traits: tuple[str, ...] = ()  # a weapon's count for attacks with it, and the rest while worn
    moves: tuple[str, ...] = ()  # traits whose moves a weapon gives while it is in hand
    power: Hook | None = None  # what using it does, at the cost of a charge

    @property
    def on_price_list(self) -> bool:
        """The book sells it: to a new hero, and wherever gold is spent as points."""
        return self.for_sale and not (self.depth or self.town_only)

    @property
    def shelf(self) -> str:
        """The heading that shops list it under."""
        return "Spells" if self.learnt else _SHELVES.get(self.slot, "Supplies")
