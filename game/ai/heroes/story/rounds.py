"""Where to go when a level has nothing left: somewhere new, out, or back to wherever things may have changed."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from game.ai.heroes.errands import known_things, pursue
from game.ai.heroes.exits import known_exits, way_through
from game.ai.heroes.scouting import Scout
from game.ai.heroes.story import errands
from game.ai.heroes.story.memory import Memory
from game.ai.heroes.trips import by_shortcut
from game.defs.level import Fixture
from game.engine.messages.action import Action
from game.engine.story.quests import is_ready
from game.engine.story.standing import standing_of

OUT = ""  # where an exit that wins leads


def move_on(scout: Scout, memory: Memory, may_take_heart: bool) -> Action | None:
    """Each level is called on once for each change in how the party stands, so it can't go to and fro for ever.

    A party that `may_take_heart` and face a foe here does so before it goes back over old ground.
    """
    world, here = scout.world, scout.world.level.source
    ways = _ways_on(scout)
    memory.ways[here] = set(ways)
    if action := pursue(scout, errands.unfired_triggers(world, memory) | errands.newcomers(world, memory)):
        return action
    been = {place.source for place in world.party.places}
    standing = replace(standing_of(world), days=0)  # days differ by level
    owing = {quest.source for quest in world.party.quests if is_ready(world, quest)}

    def is_stale(level: str) -> bool:
        return level not in (OUT, here) and memory.done_with.get(level) != standing

    if onward := next((to for to in ways if to != OUT and to not in been), None):
        return ways[onward]

    def is_unfinished(level: str) -> bool:
        """The party left it in a hurry."""
        return level == world.party.places[-1].source and level not in memory.ways

    for is_goal in (lambda level: level in owing and is_stale(level), OUT.__eq__, is_unfinished):
        if (step := _first_step(memory, here, is_goal)) is not None:
            return ways[step]
    if action := pursue(scout, errands.purchases(world, memory, is_stuck=True)):
        return action
    if may_take_heart:
        return None
    if memory.is_rough and (action := pursue(scout, errands.peace_to_break(scout, memory))):
        return action
    memory.done_with[here] = standing
    newest_first = reversed(dict.fromkeys(place.source for place in world.party.places))
    to_face = set() if here in memory.daunting else memory.daunting
    for is_goal in (*(level.__eq__ for level in newest_first if is_stale(level)), is_stale, to_face.__contains__):
        if (step := _first_step(memory, here, is_goal)) is not None:
            return ways[step]
    return None


def _ways_on(scout: Scout) -> dict[str, Action]:
    """The next action on the way to each level that can be got to from here. Side trips come last."""
    world, ways = scout.world, {}
    for square, to, _ in sorted(known_exits(world), key=lambda found: found[2].portal):
        if to not in ways and (path := way_through(scout, square)):
            ways[to] = scout.follow(path)
    if any(thing.fixture == Fixture.SHORTCUT for _, thing, _ in known_things(world)):
        for place in world.party.shortcuts:
            if place.source != world.level.source and (action := by_shortcut(scout, place.source)):
                ways[place.source] = action
    return ways


def _first_step(memory: Memory, here: str, is_goal: Callable[[str], bool]) -> str | None:
    frontier, reached = deque((to, to) for to in sorted(memory.ways[here])), {here, *memory.ways[here]}
    while frontier:
        level, first = frontier.popleft()
        if is_goal(level):
            return first
        for onward in sorted(memory.ways.get(level, set()) - reached):
            reached.add(onward)
            frontier.append((onward, first))
    return None
