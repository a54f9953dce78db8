"""`never`: what the bots may not use."""

from collections.abc import Iterable

from game.core.errors import InputError, unknown
from game.core.forms import as_id, entries_in
from game.defs.families import FAMILIES
from game.defs.gear import Slot
from game.engine.ecs.ruleset import Ruleset


def forbiddable(rules: Ruleset) -> set[str]:
    """Every family, move, spell, stunt, talent, weapon and usable item that the ruleset has."""
    moves = [handler.move for handler in rules.handlers.values() if handler.move]
    gear = [one.id for one in rules.book.gear.values() if one.slot is Slot.WEAPON or one.charges]
    moves += [trait.id for trait in (*rules.book.traits.values(), *rules.book.strikes.values()) if trait.power]
    return {*FAMILIES, *moves, *rules.book.spells, *rules.catalog.stunts, *rules.book.talents, *gear}


def read_never(typed: Iterable[str], rules: Ruleset) -> tuple[str, ...]:
    """Each once, as an id. One entry may hold several, parted by commas."""
    ids = tuple(dict.fromkeys(as_id(entry) for text in typed for entry in entries_in(text)))
    known = forbiddable(rules) if ids else set()
    for one in ids:
        if one not in known:
            raise InputError(f"never: under the {rules.id} rules, {unknown('spell, move, item or family', one, known)}")
    return ids
