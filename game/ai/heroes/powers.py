"""What a hero can cast or use, read from the buttons that its ruleset adds to the shared ones."""

from collections.abc import Iterator
from typing import NamedTuple

from game.defs.spells import Spell
from game.engine.actions.using import Use
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.inventory import gear_of
from game.engine.messages.descriptions import Choice
from game.rules.shared.handlers import SHARED_HANDLERS

# Where each handler's buttons belong, once one has been seen. A whole spell book is too slow to list for nothing.
_GROUPS: dict[type, str] = {}


class Power(NamedTuple):
    offer: Choice
    spell: Spell  # for a hero's own invention, or an item's power, one that is like it

    @property
    def does(self) -> str:
        effect = self.spell.effects[0]
        return effect.status if effect.do == "status" else effect.do


def special_offers(world: World, hero: Creature, group: str) -> Iterator[Choice]:
    """An item's powers count as spells."""
    for kind, handler in world.rules.handlers.items():
        if kind not in SHARED_HANDLERS and _GROUPS.get(kind, group) == group:
            for offer in handler.offers(world, hero):
                if _GROUPS.setdefault(kind, "spell" if offer.group == "use" else offer.group) != group:
                    break
                yield offer


def powers_of(world: World, hero: Creature) -> list[Power]:
    """Some may be beyond the hero as yet. Of book spells that differ only in their looks, just the first."""
    book, found = world.rules.book.spells, dict[object, Power]()
    for offer in special_offers(world, hero, "spell"):
        if not offer.family:
            continue
        name, friendly = getattr(offer.action, "spell", ""), hero.id in offer.targets
        alike = (one for one in book.values() if one.family == offer.family and (one.at == "ally") == friendly)
        if (spell := book.get(name) or next(alike, None)) and spell.level:
            item = hero.item(offer.item)
            key = (spell.effects, spell.at, spell.reach, name in book or name, item and (item.gear, item.level))
            found.setdefault(key, Power(offer, spell))
    for offer in world.rules.handlers[Use].offers(world, hero):
        if (item := hero.item(offer.item)) and (power := gear_of(world, item).power):
            at = "ally" if power.on == "friend" else power.on
            found.setdefault(item.gear, Power(offer, Spell("", power.name, power.effects, at=at, reach=power.reach)))
    return list(found.values())


def spare_dice(world: World, hero: Creature) -> int:
    return sum(dial.high for dial in world.rules.contests.task_dials(hero))
