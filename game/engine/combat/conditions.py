"""The conditions that a hook may name in `only`. Each is pure. To add one, add a row to the table."""

from collections.abc import Callable
from typing import NamedTuple

from game.defs.gear import Gear
from game.defs.traits import Hook
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.space.position import flankers, flanks, has_cover, is_above
from game.engine.space.surfaces import is_in_water


class Occasion(NamedTuple):
    owner: Creature
    other: Creature | None = None  # the other party to a blow
    weapon: Gear | None = None  # that blow's, whoever holds it


def has_vigour(world: World, creature: Creature, test: Callable[[float], bool]) -> bool:
    """Rules ask about a hero's health in this way, so that a forecast can follow both answers."""
    health = world.rules.health
    if world.fortune:
        world.fortune.narrow(creature, lambda: test(health.vigour(creature)))
    return test(health.vigour(creature))


def _has_friend_beside(world: World, owner: Creature, centre: Creature) -> bool:
    near = (world.board.occupant.get(square) for square in world.grid.neighbours(centre.square))
    return any(one and one is not owner and one.up and one.body.side == owner.body.side for one in near)


CONDITIONS: dict[str, Callable[[World, Occasion], bool]] = {
    "missiles": lambda world, at: at.weapon is not None and at.weapon.missile,
    "ranks": lambda world, at: _has_friend_beside(world, at.owner, at.owner),
    "friend-beside": lambda world, at: at.other is not None and _has_friend_beside(world, at.owner, at.other),
    "flanking": lambda world, at: at.other is not None and flanks(world, at.owner, at.owner.square, at.other),
    "flanked": lambda world, at: bool(flankers(world, at.owner, at.owner.square)),
    "higher": lambda world, at: at.other is not None and is_above(world, at.owner.square, at.other),
    "lower": lambda world, at: at.other is not None and is_above(world, at.other.square, at.owner),
    "cover": lambda world, at: at.other is not None and has_cover(world, at.owner, at.owner.square, at.other.square),
    "prone": lambda world, at: Condition.PRONE in at.owner.statuses,
    "other-prone": lambda world, at: at.other is not None and Condition.PRONE in at.other.statuses,
    "unhurt": lambda world, at: has_vigour(world, at.owner, lambda vigour: vigour >= 1),
    "wounded": lambda world, at: has_vigour(world, at.owner, lambda vigour: vigour <= 0.5),
    "first-blood": lambda world, at: at.other is not None and has_vigour(world, at.other, lambda vigour: vigour >= 1),
    "water": lambda world, at: is_in_water(world, at.owner.square),
}


def hooks_at(world: World, moment: str, occasion: Occasion, wielded: Gear | None = None) -> list[Hook]:
    """The owner's hooks, and those of the weapon that it has `wielded`, whose conditions hold."""
    hooks = occasion.owner.stats.hooks.get(moment, ())
    if wielded and wielded.traits:
        traits = (world.rules.book.traits[name] for name in wielded.traits)
        hooks += tuple(hook for trait in traits for hook in trait.hooks if hook.when == moment)
    return [hook for hook in hooks if all(CONDITIONS[name](world, occasion) for name in hook.only)]
