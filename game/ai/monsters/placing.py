"""A better square from which to make the attack that it has declared, where the step costs it nothing."""

from game.ai.crowds import CROWD
from game.ai.monsters.ground import gap, has_features, is_doorway, ways
from game.ai.monsters.hazards import SIDESTEP, will_hurt
from game.ai.monsters.melee import way_onto
from game.ai.monsters.situation import Decision, Situation
from game.ai.walking import along, leaves_action
from game.core.grid import Square, distance
from game.defs.gear import Gear
from game.engine.actions.attacking import in_reach
from game.engine.ecs.creature import Creature
from game.engine.space.position import flankers, flanking_places, has_cover, is_above, is_high


def _is_free_to_step(situation: Situation) -> bool:
    return situation.behaviour.cunning and not situation.has_moved and len(situation.world.turns.order) <= CROWD


def flank(situation: Situation, foe: Creature) -> Decision | None:
    """Straight across the foe from a friend. It gives up no doorway or high ground for that."""
    world, me = situation.world, situation.me
    if len(world.turns.order) < 3 or not _is_free_to_step(situation):
        return None
    places = flanking_places(world, me, foe)
    if not places or me.square in places or situation.weapons[0].block or not situation.can_act:
        return None
    if is_high(world, me.square) or (situation.behaviour.holds_doorway and is_doorway(world, me.square)):
        return None
    for _, place in sorted([(distance(me.square, near), near) for near in places if near not in world.board.occupant]):
        if not flankers(world, me, place) and (path := way_onto(situation, place)):
            return Decision(along(path), f"flank {foe.name}", foe.id)
    return None


def take_a_stand(situation: Situation, foe: Creature, missile: Gear) -> Decision | None:
    """A shooter steps to where it has height or cover, and no nearer to the party than it likes."""
    world, me = situation.world, situation.me
    if not (has_features(world) and _is_free_to_step(situation) and situation.can_act and situation.threats):
        return None
    threats = [one.square for one in situation.threats]
    room = min(situation.behaviour.keeps, gap(me.square, threats))
    to_beat, best = max(0, _standing(situation, me.square, foe, missile)), None
    for path in ways(world, me, min(SIDESTEP, me.turn.points)):
        worth = _standing(situation, path[-1], foe, missile)
        if worth <= to_beat or gap(path[-1], threats) < max(2, room):
            continue
        if leaves_action(world, me, path, guarded=True) and not will_hurt(world, me, path[-1]):
            to_beat, best = worth, path
    return Decision(along(best), "take up a position", foe.id) if best else None


def _standing(situation: Situation, square: Square, foe: Creature, missile: Gear) -> int:
    """What the square is worth for a shot at the foe. It is worth nothing without one."""
    world = situation.world
    worth = 2 * is_above(world, square, foe) + has_cover(world, situation.me, square, situation.threats[0].square)
    if not worth or distance(square, foe.square) > missile.reach or not in_reach(world, square, missile, foe.square):
        return 0
    return worth - has_cover(world, foe, foe.square, square)
