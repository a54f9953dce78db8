"""When there is no way on: back to the people who may have something for the party, however far, and here again."""

from collections import deque
from itertools import pairwise

from game.ai.heroes.errands import known_things
from game.ai.heroes.exits import known_exits, way_through
from game.ai.heroes.scouting import Scout
from game.ai.heroes.trips import Itinerary, by_shortcut
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.objects.locks import why_locked
from game.engine.story.quests import is_ready

FAR = 1000  # levels away, for one that no known stairs lead to


def detour(scout: Scout, plan: Itinerary, visits: dict[str, int], stuck: bool) -> Action | None:
    """Each level is called on once for each new deed, so the party can't go to and fro for ever."""
    world, here = scout.world, scout.world.level.source
    if not plan.stuck_at:
        if not (stuck and _sees_a_lock(world)):
            return None
        plan.stuck_at, plan.keys_then = here, len(world.party.keys)
    for goal in _worth_a_call(world, plan) if len(world.party.keys) == plan.keys_then else ():
        if action := _towards(scout, plan, goal):
            return action
        plan.deeds_told[goal] = len(world.party.deeds)
    if plan.stuck_at != here:
        if action := _towards(scout, plan, plan.stuck_at):
            return action
        visits.update(dict.fromkeys(visits, 1))  # it must find its way forward again, through any level
    plan.stuck_at = ""
    return None


def _sees_a_lock(world: World) -> bool:
    """A dead end with none is only a dead end."""
    return any(why_locked(world, entity) for entity, _, _ in known_things(world))


def _worth_a_call(world: World, plan: Itinerary) -> list[str]:
    """First where a quest is to be paid for, and then wherever there are people who haven't heard the latest."""
    party = world.party
    owing = [quest.source for quest in party.quests if is_ready(world, quest)]
    levels = dict.fromkeys([*owing, *plan.deeds_told])
    return [one for one in levels if one != world.level.source and plan.deeds_told.get(one, 0) < len(party.deeds)]


def _towards(scout: Scout, plan: Itinerary, goal: str) -> Action | None:
    world = scout.world
    away = _levels_away(world, plan, goal)
    from_here = away.get(world.level.source, FAR)
    landings = sorted([(away.get(place.source, FAR), place.source) for place in world.party.shortcuts])
    if landings and landings[0][0] < from_here and (action := by_shortcut(scout, landings[0][1])):
        return action
    nearer = [(away[to], square) for square, to, _ in known_exits(world) if away.get(to, FAR) < from_here]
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
