"""Which choices get a numbered button. Each keeps its number from turn to turn, and from find to find, if it can."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.messages.descriptions import Aim, Choice
from game.ui.devices.keymap import SLOTS
from game.views.records import ItemView

WEAPONS = 2  # spare ones come last
FIRST_SPELLS = ("spell/firebolt", "spell/fireball", "spell/heal", "spell/charm")  # until others have been cast


def choices_for_slots(choices: Sequence[Choice], recent: Sequence[str], carried: Sequence[ItemView]) -> list[Choice]:
    """`recent` names the spells that the hero has cast, the latest first."""
    attacks, spells, skills, powers = (
        [choice for choice in choices if choice.group == group] for group in ("attack", "spell", "skill", "use")
    )
    ranked = [*recent, *(spell.label for icon in FIRST_SPELLS for spell in spells if spell.icon == icon)]
    wanted = list(dict.fromkeys([*ranked, *(spell.label for spell in spells)]))[: len(FIRST_SPELLS)]
    spells = [spell for spell in spells if spell.label in wanted]
    wielded = WEAPONS + sum(bool(attack.family) or attack.aim is Aim.SQUARES for attack in attacks)
    room = min(wielded, len(SLOTS) - len(spells) - min(2, len(skills)))
    first = _as_carried(attacks[:room], carried)
    powers = _as_carried(list({power.label: _counted(power, carried) for power in powers}.values()), carried)
    return [*first, *spells, *skills, *powers, *attacks[room:]][: len(SLOTS)]


def _as_carried(choices: Sequence[Choice], carried: Sequence[ItemView]) -> list[Choice]:
    """In the order that the items were come by, which drawing a weapon doesn't change."""
    icons = [item.icon for item in carried]
    return sorted(choices, key=lambda one: icons.index(one.icon) if one.icon in icons else len(icons))


def _counted(power: Choice, carried: Sequence[ItemView]) -> Choice:
    item = next((one for one in carried if one.id == power.item), None)
    alike = sum(replace(one, id=item.id) == item for one in carried) if item else 0
    return replace(power, cost=f"1 of {alike}") if alike > 1 and power.cost else power
