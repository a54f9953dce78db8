"""When there is no way on: back to the people who may have something for the party, however far, and here again."""

from collections import deque
from itertools import pairwise

from game.ai.heroes.exits import known_exits, way_through
from game.ai.heroes.scouting import Scout
from game.ai.heroes.trips import Itinerary, by_shortcut
from game.engine.ecs.world import World
from game.engine.messages.action import Action


def detour(scout: Scout, plan: Itinerary, stuck: bool) -> Action | None:
    """Each level is called on once for each new deed, so the party can't go to and fro for ever."""
    world, here = scout.world, scout.world.level.source
    if not (stuck or plan.stuck_at):
        return None
    for goal in _worth_a_call(world, plan):
        if action := _towards(scout, plan, goal):
            plan.stuck_at = plan.stuck_at or here
            return action
        plan.deeds_told[goal] = len(world.party.deeds)
    if plan.stuck_at not in ("", here) and (action := _towards(scout, plan, plan.stuck_at)):
        return action
    plan.stuck_at = ""
    return None


def _worth_a_call(world: World, plan: Itinerary) -> list[str]:
    """First where a quest is to be paid for, and then wherever there are people who haven't heard the latest."""
    party = world.party
    owing = [quest.source for quest in party.quests if quest.deed in party.deeds]
    levels = dict.fromkeys([*owing, *plan.deeds_told])
    return [one for one in levels if one != world.level.source and plan.deeds_told.get(one, 0) < len(party.deeds)]


def _towards(scout: Scout, plan: Itinerary, goal: str) -> Action | None:
    world = scout.world
    if action := by_shortcut(scout, goal):
        return action
    away = _levels_away(world, plan, goal)
    from_here = away.get(world.level.source, 0)
    nearer = [(away[to], square) for square, to, _ in known_exits(world) if away.get(to, from_here) < from_here]
    for _, square in sorted(nearer):
        if path := way_through(scout, square):
            return scout.follow(path)
    return None


def _levels_away(world: World, plan: Itinerary, goal: str) -> dict[str, int]:
    """By the stairs that the party has taken. A bot that joins a saved game knows only its trail."""
    stairs = plan.stairs | set(pairwise([*[place.source for place in world.party.trail], world.level.source]))
    away, frontier = {goal: 0}, deque([goal])
    while frontier:
        level = frontier.popleft()
        for ends in stairs:
            for near, far in (ends, ends[::-1]):
                if near == level and far not in away:
                    away[far] = away[level] + 1
                    frontier.append(far)
    return away
