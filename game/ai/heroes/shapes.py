"""Where to stand and aim a line, a cone, a burst, a chain or a wall. `placing` does the same for a block."""

from collections.abc import Mapping
from typing import Final

from game.ai.heroes.placing import covers
from game.ai.heroes.positioning import standing_at
from game.ai.heroes.stakes import Stakes
from game.core.grid import Square, around, distance
from game.core.shapes import BURST, FROM_THE_CASTER, WALL, squares_of
from game.engine.ecs.ability import Ability
from game.engine.messages.action import Action
from game.engine.space.paths import Path

SIDESTEP: Final = 2  # squares from the nearest place that would do
STEP: Final = 0.005  # the share of a spell's worth that each step costs, which settles ties
MOST_STANDS_TRIED: Final = 12
MOST_PLACINGS: Final = 3
NEAREST_FOES: Final = 2  # against whom a wall is raised as a barrier
AHEAD: Final = 2  # squares in front of them, or of the caster

Placing = tuple[float, Action, Path]  # the worth that it should cover, the deed, and the walk before it


def shaped_placings(
    stakes: Stakes, ability: Ability, action: Action, path: Path, worths: Mapping[Square, float]
) -> list[Placing]:
    """The likeliest few. `action` is allowed at the end of `path`, and `worths` is what it would do to each square."""
    world, hero, situation = stakes.world, stakes.hero, stakes.situation
    if ability.shape in FROM_THE_CASTER:
        return _from_a_stand(stakes, ability, action, path, worths)
    with standing_at(world, hero, path):
        turned = [action]
        if ability.shape == WALL:
            dial = next(one for one in world.rules.handlers[type(action)].dials(world, hero, action) if one.words)
            turned += [action.dialled(**{dial.name: turn}) for turn in range(1, dial.high + 1)]
        aimed = [one.but(square=foe.square) for foe in situation.targets for one in turned]
        found = sorted([(covers(situation, one, worths), one, path) for one in aimed], key=_hope_lost)[:MOST_PLACINGS]
    if ability.shape == WALL:
        for foe in situation.targets[:NEAREST_FOES]:
            if distance(foe.square, hero.square) > AHEAD + 1:
                spots = _ahead_of(foe.square, hero.square), _ahead_of(hero.square, foe.square)
                found += [(2 * situation.incoming, action.but(square=spot), path) for spot in spots]
    return found


def _ahead_of(start: Square, end: Square) -> Square:
    share = AHEAD / distance(start, end)
    return start[0] + round(share * (end[0] - start[0])), start[1] + round(share * (end[1] - start[1]))


def _from_a_stand(
    stakes: Stakes, ability: Ability, action: Action, path: Path, worths: Mapping[Square, float]
) -> list[Placing]:
    here, situation = stakes.hero.square, stakes.situation
    start = path[-1] if path else here
    farthest = stakes.hero.turn.points // 2  # so that it can step back again
    marks = [foe.square for foe in situation.targets]
    others = {square: worth for square, worth in worths.items() if square != start}
    hopes: list[tuple[float, Square, Square]] = []
    for stand in dict.fromkeys([here, *around(start, SIDESTEP)]):
        steps = distance(here, stand)
        if stand != here and (stand in others or stand in situation.unsafe or steps > farthest):
            continue
        in_reach = [mark for mark in marks if distance(stand, mark) <= ability.reach]
        for mark in in_reach[:1] if ability.shape == BURST else in_reach:
            hope = sum([others.get(one, 0.0) for one in squares_of(ability.shape, stand, mark, ability.reach)])
            hopes.append((hope * (1 - STEP * steps), stand, mark))
    found: list[Placing] = []
    for hope, stand, mark in sorted(hopes, reverse=True)[:MOST_STANDS_TRIED]:
        if hope > 0 and len(found) < MOST_PLACINGS and (way := stakes.footwork.way_to(stand)) is not None:
            found.append((hope, action.but(square=mark), way))
    return found


def _hope_lost(placing: Placing) -> float:
    return -placing[0]
