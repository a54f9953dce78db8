"""Where to put an area of any shape, so that it covers the most worth."""

from collections.abc import Mapping
from typing import Final

from game.ai.heroes.threat import Situation
from game.core.grid import Square
from game.engine.messages.action import Action
from game.engine.systems.choices import why_not

MOST_PLACINGS: Final = 4


def placings(
    situation: Situation, action: Action, centre: Square, worths: Mapping[Square, float]
) -> list[tuple[float, Action]]:
    """The likeliest few, best first, each with the worth that it should cover. `action` is aimed at `centre`.

    Each size is slid over the creatures. A line or a cone turns as it moves, so it is also aimed at each foe.
    """
    world, hero = situation.world, situation.hero
    handler = world.rules.handlers[type(action)]
    sizes = [dial for dial in handler.dials(world, hero, action) if dial.words]
    found: dict[Action, float] = {}
    for sized in (action, *[action.dialled(**{d.name: n}) for d in sizes for n in range(1, d.high + 1)]):
        shape = [(x - centre[0], y - centre[1]) for x, y in handler.area(world, hero, sized)]
        totals: dict[Square, float] = {}
        for (x, y), worth in worths.items():
            for dx, dy in shape:
                totals[x - dx, y - dy] = totals.get((x - dx, y - dy), 0.0) + worth
        for square in sorted(totals, key=totals.__getitem__, reverse=True)[:3]:
            found[sized.but(square=square)] = totals[square]
    best = sorted(found, key=found.__getitem__, reverse=True)[:MOST_PLACINGS]
    if not best or covers(situation, best[0], worths) < found[best[0]] - 0.01:
        for foe in situation.targets:
            aimed = action.but(square=foe.square)
            found[aimed] = covers(situation, aimed, worths)
            if aimed not in best:
                best.append(aimed)
    return sorted([(found[placed], placed) for placed in best], key=lambda placing: -placing[0])


def covers(situation: Situation, action: Action, worths: Mapping[Square, float]) -> float:
    world = situation.world
    if why_not(world, action):
        return 0.0
    area = world.rules.handlers[type(action)].area(world, situation.hero, action)
    return sum([worths.get(square, 0.0) for square in area])
