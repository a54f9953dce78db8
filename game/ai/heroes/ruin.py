"""Whether something would leave the adventure with no ending."""

from collections import Counter
from dataclasses import replace

from game.defs.conditions import Standing, listed_in
from game.engine.ecs.world import World
from game.engine.story.deeds import deeds_of
from game.engine.story.standing import standing_of


def would_ruin(world: World, after: Standing) -> bool:
    return False


def is_ruinous(world: World, entity: int) -> bool:
    """For the deed of a lever, a chest, a goal or a monster."""
    if not world.facts.has_story or not (deeds := listed_in(deeds_of(world, entity))):
        return False
    now = standing_of(world)
    return would_ruin(world, replace(now, deeds=now.deeds.union(deeds)))


def can_spare(world: World, coins: int = 0, sold: str = "", bought: str = "") -> bool:
    if not world.facts.has_story:
        return True
    now = standing_of(world)
    gold = now.gold + -coins // world.rules.living.coins_per_gold
    goods = Counter(now.goods) + Counter(filter(None, [bought])) - Counter([sold])
    return not would_ruin(world, replace(now, gold=max(0, gold), goods=dict(goods)))
