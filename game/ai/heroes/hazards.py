"""The squares on which a hero had better not end a turn."""

from collections.abc import Sequence
from typing import Final

from game.core.grid import DIRECTIONS, Square, around, distance
from game.engine.ecs.components.creatures import Aims
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.effects.shoves import squares_heaved
from game.engine.ground.consequences import of_striking
from game.engine.ground.passing import catching
from game.engine.ground.perils import plans_at_turn_start
from game.engine.ground.vessels import vessels_in_sight
from game.engine.space.surfaces import harms
from game.engine.space.walkability import PIT, is_ground, is_trapped

PLOYS: Final = (Aims.STUNT, Aims.BARREL)  # intents that turn the ground on their target
LONGEST_SHOVE: Final = 3
NEAR: Final = 3  # squares from its target within which a monster looks for a barrel


def unsafe_squares(world: World, hero: Creature, foes: Sequence[Creature]) -> set[Square]:
    """Those that are marked or in a hazard's way, its own if that hurts, and where a declared ploy would work."""
    unsafe: set[Square] = set()
    for foe in foes:
        if foe.mind and foe.mind.aimed_at:
            unsafe.update(foe.mind.aimed_at)
        if foe.intent.target == hero.id and foe.intent.kind in PLOYS:
            unsafe.update(_brinks(world, hero, foe) if foe.intent.kind == Aims.STUNT else _blasts(world, hero, foe))
    if not world.ground.bare:
        unsafe.update(catching(world), _drifting(world, hero))
        if plans_at_turn_start(world, hero, hero.position.square):
            unsafe.add(hero.position.square)
    return unsafe


def _drifting(world: World, hero: Creature) -> list[Square]:
    """Beside each cloud in sight that may drift, and would harm the hero."""
    ground, squares = world.ground, list[Square]()
    for (x, y), mark in ground.seen_air.items():
        is_in_sight = not world.terms.fog or (x, y) in world.outlook.visible
        if is_in_sight and ground.by_mark[mark].drifts and harms(world, hero, (x, y)):
            squares += [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
    return squares


def _brinks(world: World, hero: Creature, shover: Creature) -> list[Square]:
    """Within the hero's move, the squares from which a shove would end in a hazard."""
    length, brinks = squares_heaved(world, shover, hero.id, LONGEST_SHOVE), []
    for square in around(hero.square, hero.turn.points + length):
        if world.grid.holds(square) and world.knows(hero, square) and _is_a_hazard(world, hero, square):
            for dx, dy in DIRECTIONS:
                for steps in range(1, length + 1):
                    brink = square[0] + dx * steps, square[1] + dy * steps
                    if not (is_ground(world, brink) and is_ground(world, (brink[0] + dx, brink[1] + dy))):
                        break
                    brinks.append(brink)
    return brinks


def _is_a_hazard(world: World, hero: Creature, square: Square) -> bool:
    is_a_trap = square in world.board.things_at and is_trapped(world, hero, square)
    return is_a_trap or world.grid.terrain(square) == PIT or harms(world, hero, square)


def _blasts(world: World, hero: Creature, striker: Creature) -> list[Square]:
    near = [one for one in vessels_in_sight(world, hero) if distance(world.square_of(one), hero.square) <= NEAR]
    return [square for vessel in near for square in of_striking(world, vessel, striker.square).area]
