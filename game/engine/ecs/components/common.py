"""What creatures and things have alike."""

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
    """What a creature carries, or a chest or a heap holds."""

    items: list[Item] = field(default_factory=list)
    coins: int = 0
    keys: list[str] = field(default_factory=list)
