"""The ground as time passes: fire spreads and goes out, and clouds drift and thin. No die is rolled for any of it."""

from collections.abc import Iterable

from game.core.grid import Square
from game.engine.ecs.ground import Cloud
from game.engine.ecs.upshot import Upshot
from game.engine.ecs.world import World
from game.engine.ground.changes import announce, bring_about, hang
from game.engine.ground.consequences import Reckoning

ENDED, DRIFTED = "ended", "drifted"
THINS_BY = 2  # rounds that a cloud loses by drifting a square


def is_changing(world: World) -> bool:
    return bool(world.ground.timers or world.ground.air)


def advance(world: World) -> Upshot:
    """One round of it, or one step outside a fight. Returns what the spreading did."""
    spread = spreading_from(world, world.ground.timers)
    ended = {**_thin_the_air(world), **_burn_down(world)}
    announce(world, ended)
    bring_about(world, spread, None)
    return spread


def catching(world: World) -> tuple[Square, ...]:
    """The known squares that the fires in sight will light or blow up next."""
    timers = world.ground.timers
    if not timers:
        return ()
    fog = world.terms.fog
    upshot = spreading_from(world, timers.keys() & world.outlook.visible if fog else timers)
    squares = {square for square, surface in upshot.floor.items() if surface and surface.spreads}
    squares.update(square for flash in upshot.flashes for square in flash.squares)
    return tuple(sorted(squares & world.outlook.visible if fog else squares))


def spreading_from(world: World, squares: Iterable[Square]) -> Upshot:
    touched: dict[str, set[Square]] = {}
    for square in squares:
        surface = world.ground.lying_at(square)
        if surface and surface.spreads:
            reached = touched.setdefault(surface.element, set())
            reached.add(square)
            reached.update(world.grid.steps_from(square))
    reckoning = Reckoning(world)
    for element, reached in sorted(touched.items()):
        reckoning.touch(sorted(reached - world.board.shut), element)
    return reckoning.finished(catches=False)


def _burn_down(world: World) -> dict[Square, str]:
    ground, ended = world.ground, {}
    for square, rounds in list(ground.timers.items()):
        surface = ground.lying_at(square)
        if rounds > 1 or surface is None:
            ground.timers[square] = rounds - 1
            continue
        remains = world.rules.catalog.surfaces.get(surface.leaves)
        ground.put(square, None if remains and remains.airborne else remains)
        if remains and remains.airborne:
            hang(world, square, remains)
        ended[square] = ENDED
    return ended


def _thin_the_air(world: World) -> dict[Square, str]:
    ground, before = world.ground, world.ground.air
    after = {square: Cloud(cloud.mark, cloud.rounds - 1) for square, cloud in before.items() if cloud.rounds > 1}
    for square, cloud in sorted(one for one in before.items() if ground.by_mark[one[1].mark].drifts):
        wisp = Cloud(cloud.mark, cloud.rounds - THINS_BY)
        for near in world.grid.steps_from(square):
            is_straight = near[0] == square[0] or near[1] == square[1]
            there = after[near].rounds if near in after else 0
            if is_straight and wisp.rounds > there and near not in world.board.shut:
                after[near] = wisp
    ground.air = after
    changed = {square: ENDED for square in before if square not in after}
    for square, cloud in after.items():
        if square not in before or before[square].mark != cloud.mark:
            changed[square] = DRIFTED
    return changed
