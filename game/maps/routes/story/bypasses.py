"""Finds what stands in the open. The party can walk round it, so the proof need not ask whether it is there."""

from collections.abc import Iterator, Mapping, Sequence

from game.defs.level import Fixture, Level, MapObject
from game.maps.routes.flood_fill import OPEN, FloodFill
from game.maps.routes.story.steps import Work

MOST_TRIED = 150  # squares, in looking for a way round one cluster
_REACHED_BY_STANDING_ON = (Fixture.EXIT, Fixture.KEY, Fixture.ITEM)


def easily_passed(
    level: Level, flood: FloodFill, blocked: set[int], trodden: Mapping[int, Sequence[MapObject]], work: Work
) -> Iterator[int]:
    """Those of the `blocked` squares that bar no way and hide no object, even if all are blocked at once.

    A way round counts only if it sets off the same triggers.
    """
    doors = {flood.index(one.square) for one in level.objects if one.fixture == Fixture.DOOR}
    things = {flood.index(one.square) for one in level.objects if not one.monster and one.fixture != Fixture.TRIGGER}
    under_foot = {flood.index(one.square) for one in level.objects if one.fixture in _REACHED_BY_STANDING_ON}

    def is_free(index: int) -> bool:
        return flood.states[index] == OPEN and index not in blocked and index not in doors

    for cluster in _clusters(flood, blocked):
        edge = {index + step for index in cluster for step in flood.steps} - set(cluster)
        ground, marks = sorted(filter(is_free, edge)), trodden.get(cluster[0])
        is_in_use = not under_foot.isdisjoint(cluster)
        if is_in_use or not ground or any(trodden.get(index) != marks for index in (*cluster, *ground)):
            continue
        reached, seen = ground[:1], set(ground[:1])
        for here in reached:
            if seen.issuperset(ground) or len(seen) > MOST_TRIED:
                break
            onward = [here + step for step in flood.steps[:4] if here + step not in seen]
            reached += [index for index in onward if is_free(index) and trodden.get(index) == marks]
            seen.update(reached[len(seen) :])
        work.spend(len(seen))
        served = (any(index + step in seen for step in flood.steps[:4]) for index in [*cluster, *(edge & things)])
        if seen.issuperset(ground) and all(served):
            yield from cluster


def _clusters(flood: FloodFill, squares: set[int]) -> Iterator[list[int]]:
    left = set(squares)
    for first in sorted(squares):
        cluster = [first] if first in left else []
        left.discard(first)
        for index in cluster:
            touching = [index + step for step in flood.steps if index + step in left]
            left.difference_update(touching)
            cluster += touching
        if cluster:
            yield cluster
