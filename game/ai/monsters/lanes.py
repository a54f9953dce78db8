"""Keeping off the line that a friend has marked for a charge."""

from game.ai.crowds import CROWD
from game.ai.monsters.hazards import SHORT_SEARCH, will_hurt
from game.ai.monsters.situation import Decision, Situation
from game.ai.walking import along
from game.core.grid import Square, distance
from game.engine.actions.great_blows import is_charging
from game.engine.ecs.components.creatures import Aims
from game.engine.messages.basic_actions import Move
from game.engine.space.paths import costs_along, route
from game.engine.space.walkability import is_hazard


def clear_of_charges(situation: Situation, decision: Decision) -> Decision:
    """It ends its walk a step aside, if that is no longer a walk and loses it no blow."""
    world, me, move = situation.world, situation.me, decision.action
    if not isinstance(move, Move) or len(world.turns.order) > CROWD:
        return decision
    marked = _marked_by_friends(situation)
    if move.square not in marked:
        return decision
    quarry = world.creatures.get(decision.quarry)
    goal = quarry.square if quarry and quarry.present else move.square
    arrives = goal != move.square and world.grid.adjacent(move.square, goal)
    if not (me.intent.kind in (Aims.ATTACK, Aims.CLOSE) if arrives else move.last or me.intent.kind == Aims.CLOSE):
        return decision  # it needs that very square, for a shot or a shove
    cost = costs_along(world, me, (*move.via, move.square))[-1]
    places = world.grid.neighbours(goal if arrives else move.square)
    for place in sorted(places, key=lambda near: (distance(near, goal), distance(near, me.square), near)):
        if place in marked or place in world.board.occupant or will_hurt(world, me, place):
            continue
        path = route(world, me, place, swaps=False, effort=SHORT_SEARCH)
        if not path or costs_along(world, me, path)[-1] > cost or any(is_hazard(world, me, one) for one in path):
            continue
        if situation.allows(aside := along(path, last=not arrives)):
            return decision._replace(action=aside)
    return decision


def _marked_by_friends(situation: Situation) -> list[Square]:
    me, marked = situation.me, []
    for friend in situation.world.standing(me.body.side):
        if friend.mind and friend.mind.aimed_at and friend is not me and is_charging(friend):
            marked += friend.mind.aimed_at
    return marked
