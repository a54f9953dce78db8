"""Works out what the party sees, from its senses and the lights."""

from functools import lru_cache

from game.engine.components import Condition
from game.engine.creature import Creature
from game.engine.fov import FARTHEST_SIGHT, environs, field_of_view
from game.engine.grid import ROCK, Grid, around, distance
from game.engine.level import Lighting, Square
from game.engine.perception import party_knows_of
from game.engine.town.people import is_town
from game.engine.world import Glow, Outlook, World

CANDLE_RADIUS = 2
TORCH_COLOR = (255, 196, 130)
CANDLE_COLOR = (170, 200, 255)


def light_carried(world: World, creature: Creature) -> tuple[int, tuple[int, int, int]]:
    gear = world.rules.book.gear
    torch = max((gear[item.gear].light for item in creature.pack.items if item.equipped), default=0)
    if not torch and Condition.GLOWING in creature.statuses:
        return CANDLE_RADIUS, CANDLE_COLOR
    return torch, TORCH_COLOR


def refresh_outlook(world: World) -> None:
    heroes = world.heroes
    eyes = [(hero.id, hero.square, world.rules.senses(hero)) for hero in heroes if hero.up]
    widest = max((lamp.radius for lamp in world.lamps.values()), default=0)
    columns, rows = environs([at for _, at, _ in eyes], FARTHEST_SIGHT + widest)
    sources: list[tuple[Square, int, tuple[int, int, int], int | None]] = [
        (square, lamp.radius, lamp.color, None)
        for square, lamp in sorted(pair for pair in world.lamps.items() if pair[0][0] in columns and pair[0][1] in rows)
        if any(distance(square, at) <= FARTHEST_SIGHT + lamp.radius for _, at, _ in eyes)
    ]
    sources += [(hero.square, *light, hero.id) for hero in heroes if (light := light_carried(world, hero))[0]]
    basis = (eyes, sources, world.screens)
    if eyes and basis != world.outlook.basis:
        lights = tuple(
            Glow(square, radius, color, _lit_by(world.grid, world.screens, square, radius), carrier)
            for square, radius, color, carrier in sources
        )
        lit = frozenset[Square]().union(*(glow.squares for glow in lights)) if _is_dark(world) else None
        by_hero = {hero: _seen_from(world, square, senses.light, senses.dark, lit) for hero, square, senses in eyes}
        visible = frozenset[Square]().union(*by_hero.values(), world.fog.known if is_town(world) else ())
        deep = {near for _, square, senses in eyes if senses.stone for near in around(square, senses.stone)}
        sensed = frozenset(filter(world.grid.holds, deep - visible))
        world.outlook = Outlook(by_hero, visible, sensed, lights, (), basis)
        world.fog.known |= visible
        world.fog.known |= sensed
    known = (creature for creature in world.occupant.values() if party_knows_of(world, creature))
    world.outlook.creatures = tuple(sorted((creature.id, creature.square) for creature in known))


def _is_dark(world: World) -> bool:
    return world.level.light is Lighting.DARK


def _seen_from(world: World, eye: Square, light: int, dark: int, lit: frozenset[Square] | None) -> frozenset[Square]:
    if eye in world.smoke:
        light = dark = 1
    in_light = field_of_view(world.grid, world.screens, eye, light)
    if lit is not None:
        in_light = (in_light & lit) | field_of_view(world.grid, world.screens, eye, dark)
    return in_light - {square for square in world.smoke if distance(eye, square) > 1} if world.smoke else in_light


@lru_cache(maxsize=256)
def _lit_by(grid: Grid, screens: frozenset[Square], source: Square, radius: int) -> frozenset[Square]:
    x, y = source
    # A sconce lights one side of its wall: the front if it can.
    sides = (source, (x, y + 1), (x + 1, y), (x - 1, y), (x, y - 1))
    origin = next((side for side in sides if grid.terrain(side) not in ROCK), source)
    limit = radius * radius + radius
    field = field_of_view(grid, screens, origin, radius)
    return frozenset(square for square in field if (square[0] - x) ** 2 + (square[1] - y) ** 2 <= limit)
