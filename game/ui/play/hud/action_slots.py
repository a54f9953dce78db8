"""Which choices get a numbered button. Each keeps its number from turn to turn, and from find to find, if it can."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game.engine.messages.descriptions import Aim, Choice
from game.ui.devices.keymap import SLOTS
from game.ui.play.input.choice_keys import ChoiceKey, choice_key
from game.views.records import ItemView

WEAPONS = 2  # spare ones come last
FIRST_SPELLS = ("firebolt", "fireball", "heal", "charm")  # until others have been cast
OWN_SPELLS = 2  # of an adventure's, which come before those


def choices_for_slots(
    choices: Sequence[Choice], recent: Sequence[ChoiceKey], carried: Sequence[ItemView], own: Sequence[str] = ()
) -> list[Choice]:
    """`recent` is the spells that the hero has cast, the latest first. `own` are the ids of an adventure's."""
    attacks, spells, skills, powers = (
        [choice for choice in choices if choice.group == group] for group in ("attack", "spell", "skill", "use")
    )
    spells = _favourite_spells(spells, recent, (*own[:OWN_SPELLS], *FIRST_SPELLS))
    wielded = WEAPONS + sum(bool(attack.family) or attack.aim is Aim.SQUARES for attack in attacks)
    moves = [choice for group in ("talent", "strike") for choice in choices if choice.group == group]
    powers += [move for move in moves if move.gear]  # with the potions, so that a find moves no button
    moves = [move for move in moves if not move.gear][: len(SLOTS) - len(spells) - 1]
    room = max(1, min(wielded, len(SLOTS) - len(moves) - len(spells) - min(2, len(skills))))
    first = _as_carried(attacks[:room], carried)
    one_of_each = {choice_key(power): _counted(power, carried) for power in powers}
    powers = _as_carried(list(one_of_each.values()), carried)
    return _told_apart([*first, *moves, *spells, *skills, *powers, *attacks[room:]][: len(SLOTS)])


def _told_apart(choices: Sequence[Choice]) -> list[Choice]:
    """An icon that comes again, as those of invented spells do, carries a tally."""
    met: Counter[str] = Counter()
    told = []
    for choice in choices:
        met[choice.icon] += 1
        told.append(replace(choice, icon=f"{choice.icon}+mark/{met[choice.icon]}") if met[choice.icon] > 1 else choice)
    return told


def _favourite_spells(spells: Sequence[Choice], recent: Sequence[ChoiceKey], first: Sequence[str]) -> list[Choice]:
    """In the book's order, so that casting one doesn't move its button."""
    usual = [choice_key(choice) for spell in first for choice in spells if choice.spell == spell]
    ranked = dict.fromkeys([*recent, *usual, *map(choice_key, spells)])
    wanted = list(ranked)[: len(FIRST_SPELLS)]
    return [choice for choice in spells if choice_key(choice) in wanted]


def _as_carried(choices: Sequence[Choice], carried: Sequence[ItemView]) -> list[Choice]:
    """In the order that the items were come by, which drawing a weapon doesn't change."""
    kinds = [item.gear for item in carried]
    return sorted(choices, key=lambda one: kinds.index(one.gear) if one.gear in kinds else len(kinds))


def _counted(power: Choice, carried: Sequence[ItemView]) -> Choice:
    item = next((one for one in carried if one.id == power.item), None)
    alike = sum(replace(one, id=item.id) == item for one in carried) if item else 0
    return replace(power, cost=f"1 of {alike}") if alike > 1 and power.cost else power
