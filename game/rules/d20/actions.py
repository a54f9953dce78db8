"""The actions that only the D20 rules have."""

from dataclasses import dataclass

from game.engine.actions import Action
from game.engine.level import Square


@dataclass(frozen=True, slots=True)
class Cast(Action):
    """Cast a spell or, with `item`, use the potion, scroll or wand that holds it.

    An area takes a `square` to centre on, or its exact `squares`. `option` is the spell's own choice: a command,
    a question, an animal. `second` and `third` are Commune's further questions.
    """

    spell: str
    target: int | None = None
    square: Square | None = None
    squares: tuple[Square, ...] = ()
    option: str = ""
    second: str = ""
    third: str = ""
    item: int | None = None


@dataclass(frozen=True, slots=True)
class Dismiss(Action):
    """End your own spells on a creature, at will."""

    target: int | None = None


@dataclass(frozen=True, slots=True)
class FirstAid(Action):
    target: int | None = None


@dataclass(frozen=True, slots=True)
class InventSpell(Action):
    """Make a spell of your own. Cast it by its name."""

    name: str
    school: str = "fire"
    shape: str = "bolt"
    look: str = "stars"


@dataclass(frozen=True, slots=True)
class Craft(Action):
    """At a workshop, spend a day putting the spell `option` into a potion, a scroll or a wand."""

    form: str
    option: str = ""


@dataclass(frozen=True, slots=True)
class Forge(Action):
    """At a forge, spend a day enchanting a weapon or an armour for good. `option` is the item's id, as text."""

    option: str = ""
