"""Whether something would leave the adventure with no ending."""

from bisect import bisect_left
from collections import Counter
from dataclasses import replace

from game.ai.heroes.story.memory import Memory
from game.defs.conditions import Standing, listed_in
from game.defs.dialogue import Answer
from game.engine.ecs.world import World
from game.engine.story.deeds import deeds_of
from game.engine.story.standing import standing_of
from game.engine.talk.conversations import line_of
from game.maps.routes.advice import Whereabouts, can_still_win, losing_replies


def _can_win(world: World, memory: Memory, standing: Standing) -> bool:
    catalog = world.rules.catalog
    if memory.load is None or catalog.adventure is None:
        return True
    return can_still_win(catalog, memory.load, _whereabouts(world, memory, standing))


def _whereabouts(world: World, memory: Memory, standing: Standing) -> Whereabouts:
    return Whereabouts(world.level.source, world.actor.square, standing, len(world.heroes), memory.used_up(world))


def is_risky(world: World, memory: Memory, answer: Answer | None) -> bool:
    """An answer to the line that has just been said, or None for walking away."""
    catalog, talk = world.rules.catalog, world.party.conversation
    if memory.load is None or talk is None or catalog.adventure is None:
        return False
    now = _whereabouts(world, memory, standing_of(world))
    index = -1 if answer is None else line_of(world, talk).answers.index(answer)
    return bool(losing_replies(catalog, memory.load, now, talk.dialogue, talk.line, [index]))


def would_ruin(world: World, memory: Memory, after: Standing) -> bool:
    """Nothing can ruin a game that seems lost already, so the bot plays on as best it can."""
    return not _can_win(world, memory, after) and _can_win(world, memory, standing_of(world))


def is_ruinous(world: World, memory: Memory, entity: int) -> bool:
    """For the deed of a lever, a trigger or a monster."""
    if not world.facts.has_story or not (deeds := listed_in(deeds_of(world, entity))):
        return False
    now = standing_of(world)
    return would_ruin(world, memory, replace(now, deeds=now.deeds.union(deeds)))


def can_buy(world: World, memory: Memory, gear: str, coins: int) -> bool:
    now, price = standing_of(world), coins // world.rules.living.coins_per_gold
    goods = dict(Counter(now.goods) + Counter([gear]))
    return not would_ruin(world, memory, replace(now, gold=now.gold - price, goods=goods))


def coins_to_keep(world: World, memory: Memory) -> int:
    """For the tolls and wares that the story still needs."""
    now = standing_of(world)
    if memory.coins_kept[0] != (now, world.level.source):
        memory.coins_kept = (now, world.level.source), _coins_to_keep(world, memory, now)
    return memory.coins_kept[1]


def _coins_to_keep(world: World, memory: Memory, now: Standing) -> int:
    if not would_ruin(world, memory, replace(now, gold=0)):
        return 0
    least = bisect_left(range(now.gold), True, key=lambda gold: _can_win(world, memory, replace(now, gold=gold)))
    return least * world.rules.living.coins_per_gold
