"""The dice that a spell rolls."""

from game.core.dice import Handful
from game.defs.spells import Spell

SCHOOL_DICE = {"force": 6, "life": 8, "radiance": 8, "poison": 8, "fire": 10, "lightning": 10, "cold": 10}
_SMALLER_DICE = (10, 8, 6, 4)


def dice_of(spell: Spell, level: int) -> tuple[Handful, ...]:
    """★ One that has paid for its parts keeps its share of the faces: whole dice, then the largest die that fits."""
    sides, number = SCHOOL_DICE.get(spell.school, spell.die), level if spell.scales else 1
    if not sides:
        return ()
    whole, faces = divmod(number * sides * spell.power // 100, sides)
    odd_die = next((die for die in _SMALLER_DICE if die <= faces), 0 if whole else min(sides, _SMALLER_DICE[-1]))
    dice = (Handful(whole, sides, spell.school),) if whole else ()
    return (*dice, Handful(1, odd_die, spell.school)) if odd_die else dice
