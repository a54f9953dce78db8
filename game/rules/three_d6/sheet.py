"""A character sheet: three attributes, each with a current value."""

from dataclasses import dataclass

ATTACK, DEFEND, MOVE = "attack", "defend", "move"
ATTRIBUTES = (ATTACK, DEFEND, MOVE)
HIT_FIRST = (DEFEND, ATTACK, MOVE)  # of two that are equally high
AVERAGE = 10  # gives no modifier
USELESS = 5  # a modifier of −5
SILVER_A_GOLD = 100


@dataclass(slots=True)
class ThreeD6Sheet:
    full: dict[str, int]
    current: dict[str, int]
    armour: int = 0  # a monster's
    damage: int = 0  # a monster's D
    guarding: bool = True  # kept a point back to defend
    reloading: int = 0  # turns until it may attack again, this one included
    initiative: tuple[int, int, int] = (0, 0, 0)  # the roll, then the tie-breaks
    costume: str = "fighter"  # a hero's

    @property
    def out(self) -> bool:
        return self.current[ATTACK] <= USELESS and self.current[DEFEND] <= USELESS

    @property
    def highest(self) -> str:
        """The attribute that takes the next hit."""
        return max(HIT_FIRST, key=self.current.__getitem__)


def halved(bonus: int) -> int:
    """A trait's bonus on three dice, where a point is worth two of a D20's. Halves are dropped."""
    return int(bonus / 2)
