"""The conditions that a hook may name in `only`. Each is pure. To add one, add a row to the table."""

from collections.abc import Callable
from typing import Final, NamedTuple

from game.core.errors import require_known
from game.core.grid import distance
from game.defs.catalog import Catalog
from game.defs.gear import Gear, Slot
from game.defs.traits import Hook
from game.engine.ecs.components.creatures import EVERY_CONDITION, Aims, Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.perception import sees
from game.engine.space.position import flankers, flanks, has_cover, is_above
from game.engine.space.surfaces import is_in_water, surface_at


class Occasion(NamedTuple):
    owner: Creature
    other: Creature | None = None  # the other party to a blow
    weapon: Gear | None = None  # that blow's, whoever holds it
    means: str = ""  # the stunt, or the spell's element, for a hook's `which`


LARGE: Final = 400  # lb


def has_vigour(world: World, creature: Creature, test: Callable[[float], bool]) -> bool:
    """Rules ask about a hero's health in this way, so that a forecast can follow both answers."""
    health = world.rules.health
    if world.fortune:
        world.fortune.narrow(creature, lambda: test(health.vigour(creature)))
    return test(health.vigour(creature))


def _is_full(vigour: float) -> bool:
    return vigour >= 1


def _is_half_gone(vigour: float) -> bool:
    return vigour <= 0.5


def _has_friend_beside(world: World, owner: Creature, centre: Creature) -> bool:
    near = (world.board.occupant.get(square) for square in world.grid.neighbours(centre.square))
    return any(one and one is not owner and one.up and one.body.side == owner.body.side for one in near)


def _is_pressed(world: World, owner: Creature) -> bool:
    near = (world.board.occupant.get(square) for square in world.grid.steps_from(owner.square))
    return any(one and one.up and one.body.side != owner.body.side and sees(world, owner, one) for one in near)


def _holds_a_shield(world: World, owner: Creature) -> bool:
    worn = [world.rules.book.gear[item.gear] for item in owner.pack.items if item.equipped]
    return any(gear.slot is Slot.SHIELD for gear in worn) and not any(gear.two_handed for gear in worn)


def _is_hindered(world: World, creature: Creature) -> bool:
    """It is prone, or has a status that takes something off a roll or its move."""
    lent = [world.rules.book.traits[name] for name in creature.statuses if name in world.rules.book.traits]
    return Condition.PRONE in creature.statuses or any(hook.adds < 0 for trait in lent for hook in trait.hooks)


def _works_magic(creature: Creature) -> bool:
    return creature.intent.kind in (Aims.SPELL, Aims.POWER) or bool(creature.form and creature.form.caster_level)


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
    "unhurt": lambda world, at: has_vigour(world, at.owner, _is_full),
    "wounded": lambda world, at: has_vigour(world, at.owner, _is_half_gone),
    "first-blood": lambda world, at: at.other is not None and has_vigour(world, at.other, _is_full),
    "water": lambda world, at: is_in_water(world, at.owner.square),
    "melee": lambda world, at: at.weapon is not None and not at.weapon.missile,
    "two-handed": lambda world, at: at.weapon is not None and at.weapon.two_handed,
    "learnt": lambda world, at: at.weapon is not None and at.weapon.learnt and at.weapon.for_sale,
    "shield": lambda world, at: _holds_a_shield(world, at.owner),
    "pressed": lambda world, at: _is_pressed(world, at.owner),
    "still": lambda world, at: world.fighting and at.owner.turn.heading is None,
    "unseen": lambda world, at: at.other is not None and not sees(world, at.other, at.owner),
    "targeted": lambda world, at: at.other is not None and at.other.intent.target == at.owner.id,
    "other-beside": lambda world, at: at.other is not None and distance(at.owner.square, at.other.square) <= 1,
    "other-in-cover": lambda world, at: (
        at.other is not None and has_cover(world, at.other, at.other.square, at.owner.square)
    ),
    "other-wounded": lambda world, at: at.other is not None and has_vigour(world, at.other, _is_half_gone),
    "other-hindered": lambda world, at: at.other is not None and _is_hindered(world, at.other),
    "other-caster": lambda world, at: at.other is not None and _works_magic(at.other),
    "other-large": lambda world, at: bool(at.other and at.other.form and at.other.form.weight >= LARGE),
}
_WITH_AN_ID: Final = ("in", "has", "other-in", "other-has")  # as in "in:oil" and "other-has:burning"
_NOT: Final = "not "


def holds(world: World, condition: str, at: Occasion) -> bool:
    if (test := CONDITIONS.get(condition)) is not None:
        return test(world, at)
    if condition.startswith(_NOT):
        return not holds(world, condition.removeprefix(_NOT), at)
    kind, _, name = condition.partition(":")
    who = at.other if kind.startswith("other-") else at.owner
    if who is None or kind.endswith("has"):
        return who is not None and name in who.statuses
    surface = surface_at(world, who.square)
    return surface is not None and surface.id == name


def check_condition(condition: str, catalog: Catalog) -> None:
    kind, colon, name = condition.removeprefix(_NOT).partition(":")
    require_known("condition", kind, _WITH_AN_ID if colon else CONDITIONS)
    if colon and kind.endswith("has"):
        require_known("status", name, [*EVERY_CONDITION, *catalog.traits])
    elif colon:
        require_known("surface", name, catalog.surfaces)


def hooks_at(world: World, moment: str, occasion: Occasion, wielded: Gear | None = None) -> list[Hook]:
    """The owner's hooks, and those of the weapon that it has `wielded`, whose conditions hold."""
    hooks = occasion.owner.stats.hooks.get(moment, ())
    if wielded and wielded.traits:
        traits = (world.rules.book.traits[name] for name in wielded.traits)
        hooks += tuple(hook for trait in traits for hook in trait.hooks if hook.when == moment)
    found = []
    for hook in hooks:
        if not hook.which or occasion.means in hook.which:
            for condition in hook.only:
                if not holds(world, condition, occasion):
                    break
            else:
                found.append(hook)
    return found
