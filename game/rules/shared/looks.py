"""A hero's picture, from what the hero has on."""

from collections.abc import Container, Iterable

from game.defs.gear import Gear, Slot
from game.engine.messages.descriptions import Look


def dressed(worn: Iterable[Gear], species: str, calling: str, known: Container[str] = ()) -> Look:
    """The first gear in each slot shows."""
    by_slot = {gear.slot: gear for gear in reversed(list(worn))}
    weapon = by_slot.get(Slot.WEAPON)
    if weapon and weapon.two_handed:
        by_slot.pop(Slot.SHIELD, None)
    shown = {slot: gear.base or gear.id for slot, gear in by_slot.items()}
    weapon_id, body, shield, outfit = (shown.get(one, "") for one in (Slot.WEAPON, Slot.BODY, Slot.SHIELD, Slot.OUTFIT))
    named = tuple(gear.id for gear in by_slot.values() if gear.depth and gear.id in known)
    return Look("", species, calling, weapon_id, body, shield, outfit, named)
