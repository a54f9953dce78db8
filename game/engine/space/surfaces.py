"""What lies on a square, and what that means for a creature. Asking changes nothing."""

from game.core.grid import Square
from game.core.plans import IMMUNE
from game.defs.surfaces import CONDUCTS, Surface
from game.defs.traits import Hook
from game.engine.ecs.components.creatures import HEROES
from game.engine.ecs.creature import UP, Creature
from game.engine.ecs.world import World


def flies(world: World, creature: Creature) -> bool:
    return creature.body.state is UP and world.rules.living.senses(creature).flight


def surface_at(world: World, square: Square) -> Surface | None:
    """The topmost, if there are two."""
    ground = world.ground
    if ground.bare or not world.grid.holds(square):
        return None
    return ground.hanging_at(square) or ground.lying_at(square)


def _lying_at(world: World, square: Square) -> Surface | None:
    return None if world.ground.bare or not world.grid.holds(square) else world.ground.lying_at(square)


def gives_cover(world: World, square: Square) -> bool:
    surface = _lying_at(world, square)
    return surface is not None and surface.cover


def is_slippery(world: World, square: Square) -> bool:
    surface = _lying_at(world, square)
    return surface is not None and surface.slippery


def is_in_water(world: World, square: Square) -> bool:
    """In whatever conducts: a pool that isn't frozen, or a puddle."""
    surface = _lying_at(world, square)
    return surface is not None and any(hook.when == CONDUCTS for hook in surface.hooks)


def is_notable(world: World, square: Square) -> bool:
    """It may slow or harm someone, as it is or as it was last seen. A quick test that spares the slower ones."""
    ground = world.ground
    if ground.bare and not ground.revision:
        return False
    x, y = square
    for mark in (ground.floor[y][x], ground.seen_floor[y][x]):
        surface = ground.by_mark.get(mark)
        if surface is not None and (surface.cost or surface.hooks):
            return True
    return square in ground.air or square in ground.seen_air


def looks_harmful(world: World, square: Square) -> bool:
    """To a creature that nothing protects."""
    surface = surface_at(world, square)
    return surface is not None and any(hook.when != CONDUCTS for hook in surface.hooks)


def reaches(world: World, surface: Surface, creature: Creature) -> bool:
    return (surface.airborne or not flies(world, creature)) and not ignores(creature, surface)


def ignores(creature: Creature, surface: Surface) -> bool:
    return any(surface.id in trait.ignores for trait in creature.stats.traits)


def tells_on(hook: Hook, creature: Creature) -> bool:
    """The creature is neither immune to it nor warded against it."""
    if hook.dice or hook.amount:
        return creature.stats.responses.get(hook.element) != IMMUNE
    warded = [status for trait in creature.stats.traits for status in trait.wards]
    return not all(effect.status in warded for effect in hook.effects)


def surfaces_met(world: World, creature: Creature, square: Square, as_known: bool = True) -> list[Surface]:
    """Those on the square that reach the creature. `as_known` gives the party only what it last saw there."""
    ground = world.ground
    if not world.grid.holds(square) or not is_notable(world, square):
        return []
    if as_known and creature.body.side == HEROES:
        marks = ground.seen_floor[square[1]][square[0]], ground.seen_air.get(square, "")
        found = [ground.by_mark.get(mark) for mark in marks]
    else:
        found = [ground.lying_at(square), ground.hanging_at(square)]
    if found[0] is found[1]:
        found.pop()
    return [surface for surface in found if surface and reaches(world, surface, creature)]


def _threats(surface: Surface, creature: Creature) -> list[Hook]:
    return [hook for hook in surface.hooks if hook.when != CONDUCTS and tells_on(hook, creature)]


def hazard_at(world: World, creature: Creature, square: Square) -> Surface | None:
    """What it knows would hurt or hold it there."""
    return next((surface for surface in surfaces_met(world, creature, square) if _threats(surface, creature)), None)


def harms(world: World, creature: Creature, square: Square) -> bool:
    """A known hazard for that creature. Fliers and the immune are spared."""
    return is_notable(world, square) and hazard_at(world, creature, square) is not None


def is_passing(world: World, creature: Creature, square: Square) -> bool:
    """A known hazard that will go by itself, such as a fire."""
    hazard = hazard_at(world, creature, square) if is_notable(world, square) else None
    return hazard is not None and hazard.lasts > 0 and world.grid.painted[square[1]][square[0]] != hazard.mark


def wounds(world: World, creature: Creature, square: Square) -> bool:
    """A known hazard that does more than hold."""
    met = surfaces_met(world, creature, square)
    return any(hook.dice or hook.amount for surface in met for hook in _threats(surface, creature))


def is_at_home(world: World, creature: Creature) -> bool:
    """A monster that stands where its map put it is at ease there, until the ground changes or it has to fight."""
    ground, mind = world.ground, creature.mind
    x, y = square = creature.position.square
    is_as_painted = ground.floor[y][x] == world.grid.painted[y][x] and square not in ground.air
    return is_as_painted and mind is not None and mind.home == square


def is_deadly(world: World, creature: Creature, square: Square) -> bool:
    return any(surface.deadly and _threats(surface, creature) for surface in surfaces_met(world, creature, square))


def halts(world: World, creature: Creature, square: Square, as_known: bool = True) -> bool:
    """A walk ends there."""
    met = surfaces_met(world, creature, square, as_known)
    return any(surface.holds and _threats(surface, creature) for surface in met)


def drag_at(world: World, creature: Creature, square: Square) -> int:
    """The movement that a surface adds to a step. What is at home in a web isn't slowed by it."""
    surface = world.ground.lying_at(square)
    if surface is None or not surface.cost or flies(world, creature) or ignores(creature, surface):
        return 0
    return 0 if surface.holds and not _threats(surface, creature) else surface.cost
