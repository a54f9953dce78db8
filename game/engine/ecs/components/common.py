"""What creatures and things have alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from game.core.grid import Square


class Unsaved:
    """The base of a component that saves leave out, because it is derived from others or is work in progress."""

    __slots__ = ()


@dataclass(slots=True)
class Identity:
    """Our own id: esper's change at each load."""

    id: int
    name: str
    text: str = ""
    map_id: int = 0


@dataclass(slots=True)
class Position:
    square: Square


@dataclass(slots=True)
class Item:
    id: int
    gear: str
    equipped: bool = False
    identified: bool = True
    spell: str = ""
    level: int = 0
    potency: int = 0
    charges: int = 0
    enchantment: int = 0  # for good
    blessing: int = 0  # until `blessed_until`
    blessed_until: int = 0

    @property
    def bonus(self) -> int:
        """An enchantment sleeps until it is identified, so that no odds give it away."""
        return max(self.enchantment * self.identified, self.blessing)


@dataclass(slots=True)
class Pack:
    """What a creature carries, or a chest or a heap holds. Change its items only through its methods."""

    items: Sequence[Item] = field(default_factory=list)
    coins: int = 0
    keys: list[str] = field(default_factory=list)
    bearer: Any = field(default=None, init=False, compare=False, repr=False)  # a weak reference to its Creature

    def _changed(self) -> None:
        if self.bearer and (creature := self.bearer()):
            creature.forget_stats()

    def add(self, item: Item) -> None:
        self.items = [*self.items, item]
        self._changed()

    def remove(self, item: Item) -> None:
        self.items = [own for own in self.items if own is not item]
        self._changed()

    def take_items(self) -> Sequence[Item]:
        items, self.items = self.items, []
        self._changed()
        return items

    def take_all(self) -> "Pack":
        taken = Pack(self.take_items(), self.coins, self.keys)
        self.coins, self.keys = 0, []
        return taken

    def set_equipped(self, item: Item, equipped: bool) -> None:
        item.equipped = equipped
        self._changed()

    def identify(self, item: Item) -> None:
        item.identified = True
        self._changed()

    def enchant(self, item: Item, bonus: int) -> None:
        item.enchantment = bonus
        self._changed()

    def bless(self, item: Item, bonus: int) -> None:
        item.blessing = bonus
        self._changed()
