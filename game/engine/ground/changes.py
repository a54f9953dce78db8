"""Changes the ground, and tells the party what it sees of that."""

from collections.abc import Iterable, Mapping

from game.core.grid import Square
from game.defs.surfaces import Surface
from game.engine.ecs.components.things import Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.ground import Cloud
from game.engine.ecs.upshot import Burst, Upshot
from game.engine.ecs.world import ROOT, World
from game.engine.ground.consequences import consequences, may_stir, of_laying
from game.engine.ground.perils import soak, suffer
from game.engine.messages.events import AreaStruck, GroundChanged, ThingChanged
from game.engine.senses.alarm import SHOUT, make_noise
from game.engine.space.surfaces import reaches, surface_at

SEEN = "seen"


def lay(world: World, squares: Iterable[Square], surface_id: str, source: Creature | None) -> None:
    bring_about(world, of_laying(world, squares, surface_id), source)


def touch(world: World, squares: Iterable[Square], element: str, source: Creature | None) -> None:
    if may_stir(world):
        bring_about(world, consequences(world, squares, element), source)


def bring_about(world: World, upshot: Upshot | None, source: Creature | None) -> None:
    if upshot is None or upshot.is_nothing:
        return
    for burst in upshot.bursts:
        _break(world, burst, source if burst is upshot.bursts[0] else None)
    for flash in upshot.flashes:
        if seen := tuple([square for square in flash.squares if _is_in_view(world, square)]):
            world.events.append(AreaStruck(ROOT, flash.look, seen))
    for square, surface in upshot.floor.items():
        world.ground.put(square, surface)
    for square, surface in upshot.air.items():
        hang(world, square, surface)
    announce(world, upshot.causes)
    for square, surface in upshot.floor.items():
        if surface and surface.cures and (one := world.board.occupant.get(square)) and reaches(world, surface, one):
            soak(world, one, [surface])
    for peril in upshot.perils:
        suffer(world, peril, source)


def hang(world: World, square: Square, surface: Surface | None) -> None:
    if surface:
        world.ground.air[square] = Cloud(surface.mark, surface.lasts)
    else:
        world.ground.air.pop(square, None)


def announce(world: World, causes: Mapping[Square, str]) -> None:
    """Call this once those squares have changed, each with its cause."""
    world.ground.note_changes()
    if causes:
        world.board.set_haze(world.ground.haze())
        _tell(world, {square: cause for square, cause in causes.items() if _is_in_view(world, square)})


def look_at_ground(world: World) -> None:
    """The party catches up with whatever changed while it wasn't looking."""
    if not world.ground.is_as_seen():
        _tell(world, dict.fromkeys(world.outlook.visible, SEEN))


def _is_in_view(world: World, square: Square) -> bool:
    return not world.terms.fog or square in world.outlook.visible


def _tell(world: World, causes: Mapping[Square, str]) -> None:
    groups: dict[tuple[str, str], list[Square]] = {}
    for square, cause in causes.items():
        if world.ground.see(square):
            surface = surface_at(world, square)
            groups.setdefault((surface.id if surface else "", cause), []).append(square)
    for (surface_id, cause), squares in sorted(groups.items()):
        world.events.append(GroundChanged(surface_id, tuple(sorted(squares)), cause))


def _break(world: World, burst: Burst, by: Creature | None) -> None:
    thing, square = world.get(burst.thing, Thing), world.square_of(burst.thing)
    thing.used, thing.blocks = True, False
    world.board.reindex(square)
    if thing.seen:
        world.events.append(ThingChanged(burst.thing, burst.how, by.id if by else None, thing.fixture))
    if burst.how == "exploded" and world.terms.fog:
        make_noise(world, square, 2 * SHOUT, wakes=SHOUT)
