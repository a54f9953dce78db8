"""What a monster fights with, before a rulebook gives it numbers."""

from functools import lru_cache

from game.defs.gear import Gear, Slot
from game.defs.monsters import Monster, Senses
from game.defs.weights import COLOSSAL_ABOVE

_GROUNDED, _FLYING = Senses(dark=12), Senses(dark=12, flight=True)


@lru_cache(maxsize=1024)
def natural_weapon(weight: float, reach: int, die: int, animal: bool, shot: str, element: str) -> Gear:
    """From a Monster's fields, which are quicker to cache by than the whole."""
    colossal, missile = weight > COLOSSAL_ABOVE, reach > 1
    return Gear(
        "natural",
        "Crushing blow" if colossal else "Shot" if missile else "Bite" if animal else "Blow",
        Slot.WEAPON,
        reach=reach,
        missile=missile,
        element=element,
        area=4 if colossal else 0,
        block=colossal,
        look="force" if colossal else "" if not missile else shot or ("stone" if die <= 4 else "arrow"),
    )


def senses_of(monster: Monster) -> Senses:
    return _FLYING if monster.flies else _GROUNDED


def missile_look(weapon: Gear) -> str:
    if weapon.look or not weapon.missile:
        return weapon.look
    return weapon.id if weapon.thrown else "arrow"
