"""What a power would gain on one foe from the ground, the foe's weaknesses and what lies behind it. Pure."""

from game.core.grid import distance
from game.core.plans import WEAK
from game.defs.traits import Hook
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.ground.consequences import consequences, may_stir
from game.engine.space.courses import course_of, direction_from
from game.engine.space.surfaces import reaches, tells_on

TOO_CLOSE = 2  # squares
_A_FOE = 2  # so that it will splash one friend with something harmless to catch one foe


def opening_on(world: World, hook: Hook, owner: Creature, foe: Creature) -> int:
    """The more the better. With 0 or less the power would be wasted, or would hurt its own side."""
    on_the_ground = _from_the_ground(world, hook, owner, foe) if may_stir(world, hook.effects) else 0
    if on_the_ground is None:
        return 0
    weak = bool(hook.dice) and foe.stats.responses.get(hook.element) == WEAK
    shoves = [_from_a_shove(world, owner, foe, effect.count) for effect in hook.effects if effect.do == "shove"]
    return on_the_ground + _A_FOE * weak + sum(shoves)


def _from_the_ground(world: World, hook: Hook, owner: Creature, foe: Creature) -> int | None:
    """None if a friend would come to harm."""
    upshot = consequences(world, [foe.square], hook.element, hook.effects)
    hurt = {peril.plan.target for peril in upshot.perils}
    splashed = set()
    for square, surface in (*upshot.floor.items(), *upshot.air.items()):
        there = world.board.occupant.get(square)
        if there and there.up and surface and reaches(world, surface, there):
            if not surface.hooks or surface.cures:
                splashed.add(there.id)
            elif any(tells_on(danger, there) for danger in surface.hooks):
                hurt.add(there.id)
    friends = {one.id for one in world.standing(owner.body.side)}
    if hurt & friends:
        return None
    return _A_FOE * len((hurt | splashed) - friends) - len(splashed & friends)


def _from_a_shove(world: World, owner: Creature, foe: Creature, squares: int) -> int:
    direction = direction_from(owner.square, foe.square, squares)
    course = course_of(world, foe.id, direction, abs(squares), owner, owner)
    struck = world.creatures.get(course.struck or 0)
    if struck and struck.body.side == owner.body.side:
        return 0
    clears_room = squares > 0 and bool(course.path) and distance(owner.square, foe.square) <= TOO_CLOSE
    return _A_FOE * bool(course.ends_in) + clears_room
