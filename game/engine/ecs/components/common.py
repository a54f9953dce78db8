"""What creatures and things have alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field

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
    revision: int = field(default=0, init=False, compare=False)  # it rises with each change to the items

    def add(self, item: Item) -> None:
        self.items = [*self.items, item]
        self.revision += 1

    def remove(self, item: Item) -> None:
        self.items = [own for own in self.items if own is not item]
        self.revision += 1

    def take_items(self) -> Sequence[Item]:
        items, self.items = self.items, []
        self.revision += 1
        return items

    def take_all(self) -> "Pack":
        taken = Pack(self.take_items(), self.coins, self.keys)
        self.coins, self.keys = 0, []
        return taken

    def set_equipped(self, item: Item, equipped: bool) -> None:
        item.equipped = equipped
        self.revision += 1

    def identify(self, item: Item) -> None:
        item.identified = True
        self.revision += 1

    def enchant(self, item: Item, bonus: int) -> None:
        item.enchantment = bonus
        self.revision += 1

    def bless(self, item: Item, bonus: int) -> None:
        item.blessing = bonus
        self.revision += 1
