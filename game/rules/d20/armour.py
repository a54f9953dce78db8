"""Armour Class."""

from functools import lru_cache

from game.core.dice import Formula, named
from game.defs.catalog import Book
from game.defs.gear import Slot
from game.defs.traits import DEFENCE
from game.engine.combat.modifiers import steady_bonuses
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.creature import Creature
from game.engine.items.identification import apparent_gear
from game.rules.d20.sheet import D20Sheet, half

HIGHEST_AC = 20
_BODY, _SHIELD = Slot.BODY, Slot.SHIELD


def armour_class(book: Book, creature: Creature) -> Formula:
    sheet: D20Sheet = creature.sheet
    ward = creature.statuses.get(Condition.PROTECTED) if creature.statuses else None
    protection = ward.amount if ward else 0
    gifts = steady_bonuses(creature, DEFENCE)
    if creature.form:
        return _added_up(creature.form.ac, 0, 0, 0, 0, protection, gifts)
    armour = shield = magic = 0
    hands_full = False
    for item in creature.pack.items:
        if item.equipped:
            gear = apparent_gear(book, item)
            if gear.slot is _BODY:
                armour, magic = gear.protection, item.bonus
            elif gear.slot is _SHIELD:
                shield = gear.protection
            elif gear.two_handed:
                hands_full = True
    return _added_up(0, half(sheet.scores["agility"]), armour, 0 if hands_full else shield, magic, protection, gifts)


@lru_cache(maxsize=1024)
def _added_up(
    hide: int, agility: int, armour: int, shield: int, magic: int, protection: int, gifts: tuple[tuple[str, int], ...]
) -> Formula:
    parts = (
        ("AC", hide),
        ("Agility", agility),
        ("armour", armour),
        ("shield", shield),
        ("enchantment", magic),
        ("Protection", protection),
        *gifts,
    )
    over = max(0, sum(value for _, value in parts) - HIGHEST_AC)
    return Formula((), named(*parts, (f"the cap of {HIGHEST_AC}", -over)), "AC")
