"""Works out what would burn, freeze, spill, blow up or be shocked. Asking changes nothing."""

from collections import deque
from collections.abc import Iterable, Sequence

from game.core.grid import ROCK, Square, Terrain, distance
from game.core.plans import PHYSICAL
from game.defs.surfaces import CONDUCTS, LAY, Surface, Vessel
from game.defs.traits import ENTERS, Effect, Hook
from game.engine.ecs.upshot import Burst, Flash, Upshot
from game.engine.ecs.world import World
from game.engine.ground.perils import peril_of, perils_in
from game.engine.ground.vessels import vessel_of
from game.engine.senses.spreading import within_steps
from game.engine.space.surfaces import flies, reaches, tells_on

LAID = "laid"
_TAKES_NO_SURFACE = Terrain.PIT + Terrain.WATER + Terrain.LAVA


def consequences(
    world: World, squares: Iterable[Square], element: str, effects: Sequence[Effect] = (), struck: int | None = None
) -> Upshot:
    """Of an element touching the squares, and then of any `lay` among the effects. A `struck` vessel bursts."""
    reckoning, touched = Reckoning(world), [square for square in squares if world.grid.holds(square)]
    if struck is not None:
        reckoning.burst(struck, element)
    reckoning.touch(touched, element)
    for effect in effects:
        if effect.do == LAY:
            covered = dict.fromkeys(near for square in touched for near in within_steps(world, square, effect.radius))
            reckoning.lay(covered, effect.detail)
    return reckoning.finished()


def of_laying(world: World, squares: Iterable[Square], surface_id: str) -> Upshot:
    reckoning = Reckoning(world)
    reckoning.lay([square for square in squares if world.grid.holds(square)], surface_id)
    return reckoning.finished()


def of_striking(world: World, vessel: int, striker: Square, element: str = PHYSICAL, tips: bool = False) -> Upshot:
    """Of a blow at a barrel or a brazier from that square, or of tipping it over."""
    reckoning = Reckoning(world)
    reckoning.burst(vessel, element, striker, tips)
    return reckoning.finished()


def may_stir(world: World, effects: Sequence[Effect] = ()) -> bool:
    """False if nothing could come of an element or of these effects, as in a bare room."""
    if not world.ground.bare or world.board.barriers:
        return True
    return bool(effects) and any(effect.do == LAY for effect in effects)


class Reckoning:
    """Gathers an Upshot. Each step reads the ground as the steps before it would leave it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._surfaces = world.rules.catalog.surfaces
        self._upshot = Upshot()
        self._charged: set[Square] = set()
        self._broken: set[int] = set()
        self._fuses: deque[tuple[int, str]] = deque()  # vessels that an element has reached, in turn

    def finished(self, catches: bool = True) -> Upshot:
        """Sees any chain of barrels through. With `catches`, a new surface meets whoever stands there at once."""
        world, upshot = self._world, self._upshot
        while self._fuses:
            self.burst(*self._fuses.popleft())
        for square, surface in (*upshot.floor.items(), *upshot.air.items()) if catches else ():
            victim = world.board.occupant.get(square)
            if victim and surface and reaches(world, surface, victim):
                upshot.perils += perils_in(world, [surface], victim, ENTERS)
        return upshot

    def touch(self, squares: Iterable[Square], element: str) -> None:
        world, upshot = self._world, self._upshot
        conductors: list[Square] = []
        for square in squares:
            hanging, lying = self._hanging_at(square), self._lying_at(square)
            if lying and element in lying.turns:
                self._turn(square, lying, element)
            elif lying and lying.hooks and square not in self._charged and _charge_of(lying, element):
                conductors.append(square)
            if hanging and element in hanging.turns:
                upshot.air[square], upshot.causes[square] = None, element
                if hanging.turns[element]:
                    self._lay_one(square, self._surfaces[hanging.turns[element]], element)
            if square in world.board.barriers:
                entity = world.board.barriers[square]
                if (vessel := vessel_of(world, entity)) and element in vessel.set_off_by:
                    self._fuses.append((entity, element))
        if conductors:
            self._conduct(conductors, element)

    def lay(self, squares: Iterable[Square], surface_id: str) -> None:
        surface, laid = self._surfaces[surface_id], list(squares)
        for square in laid:
            self._lay_one(square, surface, LAID)
        if surface.spreads:
            self.touch(laid, surface.element)

    def burst(self, entity: int, element: str, striker: Square | None = None, tips: bool = False) -> None:
        world = self._world
        vessel = vessel_of(world, entity)
        if vessel is None or entity in self._broken:
            return
        self._broken.add(entity)
        blast = None if tips else vessel.blast
        falls = tips or vessel.topples
        self._upshot.bursts.append(Burst(entity, "exploded" if blast else "tipped" if falls else "broken"))
        squares = _covered(world, world.square_of(entity), vessel, striker if falls else None)
        if vessel.spills:
            self.lay(squares, vessel.spills)
            if element != PHYSICAL:
                self.touch(squares, element)
        if blast:
            self._strike(squares, blast, spares_fliers=False)
            self.touch(squares, PHYSICAL)
            self.touch(squares, blast.element)

    def _lying_at(self, square: Square) -> Surface | None:
        floor = self._upshot.floor
        return floor[square] if square in floor else self._world.ground.lying_at(square)

    def _hanging_at(self, square: Square) -> Surface | None:
        air = self._upshot.air
        return air[square] if square in air else self._world.ground.hanging_at(square)

    def _turn(self, square: Square, lying: Surface, element: str) -> None:
        if lying.turns[element] != lying.id:
            self._upshot.floor[square] = self._surfaces.get(lying.turns[element])
            self._upshot.causes[square] = element

    def _lay_one(self, square: Square, surface: Surface, cause: str) -> None:
        world, upshot = self._world, self._upshot
        terrain, lying = world.grid.terrain(square), self._lying_at(square)
        if terrain in ROCK or square in world.board.shut:
            return
        if surface.airborne:
            upshot.air[square], upshot.causes[square] = surface, cause
        elif lying and surface.element in lying.turns:
            self._turn(square, lying, surface.element)
        elif terrain not in _TAKES_NO_SURFACE and not (lying and lying.permanent):
            # Oil that is poured on a fire burns, and water puts the fire out.
            meets = lying.element if lying else ""
            becomes = self._surfaces.get(surface.turns[meets]) if meets in surface.turns else surface
            if becomes is not lying or (becomes and becomes.lasts):
                upshot.floor[square], upshot.causes[square] = becomes, cause

    def _conduct(self, starts: list[Square], element: str) -> None:
        """The charge runs through all that is joined to those squares, as far as the hook reaches."""
        surface = self._lying_at(starts[0])
        hook = _charge_of(surface, element) if surface else None
        if hook is None:
            return
        ring, reached = starts, dict.fromkeys(starts)
        for _ in range(hook.reach):
            beside = dict.fromkeys(near for square in ring for near in self._world.grid.steps_from(square))
            ring = [near for near in beside if near not in reached and self._lying_at(near) is surface]
            reached.update(dict.fromkeys(ring))
        self._strike([square for square in reached if square not in self._charged], hook, spares_fliers=True)
        self._charged.update(reached)

    def _strike(self, squares: list[Square], hook: Hook, spares_fliers: bool) -> None:
        world = self._world
        self._upshot.flashes.append(Flash(hook.look, tuple(squares)))
        for square in squares:
            victim = world.board.occupant.get(square)
            if victim and victim.up and tells_on(hook, victim) and not (spares_fliers and flies(world, victim)):
                self._upshot.perils.append(peril_of(world, hook, victim, halves=True))


def _charge_of(surface: Surface, element: str) -> Hook | None:
    return next((hook for hook in surface.hooks if hook.when == CONDUCTS and hook.element == element), None)


def _covered(world: World, square: Square, vessel: Vessel, away_from: Square | None) -> list[Square]:
    """What falls over spills round the next square along, and never onto whoever sent it over."""
    centre = square
    if away_from is not None and (gap := distance(away_from, square)):
        across, down = square[0] - away_from[0], square[1] - away_from[1]
        beyond = (square[0] + round(across / gap), square[1] + round(down / gap))
        if beyond in world.grid.steps_from(square) and beyond not in world.board.shut:
            centre = beyond
    return [near for near in within_steps(world, centre, vessel.radius) if near != away_from]
