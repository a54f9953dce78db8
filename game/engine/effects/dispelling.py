"""Ending the spells on a creature, curses among them."""

from game.core.errors import GameError
from game.engine.combat.seals import break_seal, seals_on
from game.engine.combat.statuses import end_status
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import EffectKind, target_of
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.items.inventory import item_name
from game.engine.messages.events import Noted


def spells_on(creature: Creature) -> list[tuple[str, int]]:
    """Each spell that could be dispelled, with its potency."""
    statuses = [
        (name.replace("-", " ").capitalize(), status.potency)
        for name, status in creature.statuses.items()
        if status.potency
    ]
    return statuses + [("Enchantment", item.potency) for item in creature.pack.items if item.blessing]


class Dispel(EffectKind):
    def check(self, world: World, pending: PendingEffect) -> None:
        target = target_of(world, pending)
        if not spells_on(target):
            raise GameError(f"There is no spell on {target.name}.")

    def apply(self, world: World, pending: PendingEffect) -> None:
        target = target_of(world, pending)
        for trait, _ in seals_on(target):
            if 0 < target.statuses[trait.id].potency <= pending.potency:
                break_seal(world, target, trait)
        for name, status in list(target.statuses.items()):
            if 0 < status.potency <= pending.potency:
                end_status(world, target, name)
        for item in target.pack.items:
            if item.blessing and item.potency <= pending.potency:
                target.pack.bless(item, 0)
                world.events.append(Noted("enchantment-fades", target.id, detail=item_name(world, item)))
