"""A hero's picture, from what the hero has on."""

from collections.abc import Iterable

from game.engine.descriptions import Look
from game.engine.kinds import Gear, Slot


def dressed(worn: Iterable[Gear], species: str, calling: str) -> Look:
    """The first gear in each slot shows."""
    by_slot = {gear.slot: gear for gear in reversed(list(worn))}
    weapon = by_slot.get(Slot.WEAPON)
    if weapon and weapon.two_handed:
        by_slot.pop(Slot.SHIELD, None)
    shown = {slot: gear.base or gear.id for slot, gear in by_slot.items()}
    return Look(
        "", species, calling, *(shown.get(slot, "") for slot in (Slot.WEAPON, Slot.BODY, Slot.SHIELD, Slot.OUTFIT))
    )
