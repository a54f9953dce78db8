"""Standing between the party and a friend who fights from afar."""

from game.ai.monsters.situation import Decision, Situation, pause
from game.ai.walking import EFFORT
from game.core.grid import distance
from game.engine.ecs.components.creatures import FLEEING
from game.engine.ecs.creature import Creature
from game.engine.space.courses import direction_from
from game.engine.space.paths import route
from game.engine.space.walkability import is_free

COVERING = "cover its friend"


def escort(situation: Situation) -> Decision | None:
    """None if it should fight as others do: a foe has reached one of the two, or there is no place to stand."""
    world, me = situation.world, situation.me
    friend = _nearest_shooter(situation)
    if friend is None or situation.beside():
        return None
    foe = min(situation.threats, key=lambda one: distance(friend.square, one.square))
    across, down = direction_from(friend.square, foe.square)
    place = (friend.square[0] + across, friend.square[1] + down)
    if place == me.square:
        return pause(COVERING)
    if not is_free(world, place):
        return None
    path = route(world, me, place, swaps=False, effort=EFFORT // 5)
    return (situation.walk(path, COVERING) or pause(COVERING)) if path else None


def _nearest_shooter(situation: Situation) -> Creature | None:
    me = situation.me
    friends = [one for one in situation.world.standing(me.body.side) if one is not me and _fights_from_afar(one)]
    near = [one for one in friends if distance(me.square, one.square) <= situation.behaviour.escorts]
    return min(near, key=lambda one: distance(me.square, one.square), default=None)


def _fights_from_afar(friend: Creature) -> bool:
    mind = friend.mind
    if mind is None or not mind.engaged or FLEEING in mind.memory:
        return False
    return mind.kind.reach > 1 or mind.kind.caster_level > 0
