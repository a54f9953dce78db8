"""Works out what the party sees, from its senses and the lights."""

from functools import lru_cache

from game.core.field_of_view import FARTHEST_SIGHT, field_of_view
from game.core.grid import ROCK, Grid, Square, distance
from game.defs.level import Lighting
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.outlook import Glow, Lamplight, Outlook
from game.engine.ecs.world import World
from game.engine.senses import firelight
from game.engine.senses.perception import party_knows_of

BLOCK, MOST_REMEMBERED = 8, 16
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
    if not world.terms.fog:
        return
    if (outlook := outlook_of(world)) is not world.outlook:
        world.outlook = outlook
        world.fog.known |= outlook.visible
        world.fog.known |= outlook.sensed
    known = (creature for creature in world.board.occupant.values() if party_knows_of(world, creature))
    world.outlook.creatures = tuple(sorted((creature.id, creature.square) for creature in known))


def outlook_of(world: World) -> Outlook:
    """The squares in sight from where the heroes stand. It is the world's own outlook if that still holds."""
    heroes = world.heroes
    eyes = [(hero.id, hero.square, world.rules.living.senses(hero)) for hero in heroes if hero.up]
    lamps = _lamplight(world, frozenset((at[0] // BLOCK, at[1] // BLOCK) for _, at, _ in eyes))
    torches = [(hero.square, light, hero.id) for hero in heroes if (light := light_carried(world, hero))[0]]
    basis = (eyes, lamps, torches, world.board.screens)
    if not eyes or basis == world.outlook.basis:
        return world.outlook
    carried = [_glow(world, square, radius, color, carrier) for square, (radius, color), carrier in torches]
    lit = [lamps.squares, *(glow.squares for glow in carried)] if _is_dark(world) else None
    by_hero = {hero: _seen_from(world, square, senses.light, senses.dark, lit) for hero, square, senses in eyes}
    visible = frozenset[Square]().union(*by_hero.values(), world.fog.known if world.facts.is_town else ())
    deep = [world.grid.block(square, senses.stone) for _, square, senses in eyes if senses.stone]
    sensed = frozenset[Square]().union(*deep) - visible
    return Outlook(by_hero, visible, sensed, (*lamps.glows, *carried), basis=basis, lamplight=world.outlook.lamplight)


def _lamplight(world: World, blocks: frozenset[Square]) -> Lamplight:
    """Of all the lamps that might be seen from these blocks."""
    cache, lamps = world.outlook.lamplight, world.board.lamps
    key = blocks, world.board.light_revision
    if key not in cache:
        middles = [(x * BLOCK + BLOCK // 2, y * BLOCK + BLOCK // 2) for x, y in blocks]
        near = {
            square
            for middle in middles
            for square, lamp in lamps.items()
            if distance(square, middle) <= FARTHEST_SIGHT + lamp.radius + BLOCK // 2
        }
        glows = tuple(_glow(world, square, lamps[square].radius, lamps[square].color) for square in sorted(near))
        glows += _firelight(world, middles)
        if len(cache) >= MOST_REMEMBERED:
            cache.clear()
        cache[key] = Lamplight(glows, frozenset[Square]().union(*(glow.squares for glow in glows)))
    return cache[key]


def _firelight(world: World, middles: list[Square]) -> tuple[Glow, ...]:
    reach, radius = FARTHEST_SIGHT + BLOCK // 2, firelight.RADIUS
    sources = firelight.glowing_near(world, middles, reach)
    if not sources:
        return ()
    # A great fire makes a great deal of smoke, and nearly all of it is too far off to matter.
    near = frozenset[Square]().union(*[_screens_within(world.board.screens, one, reach + BLOCK) for one in middles])
    lit = [_lit_by(world.grid, _screens_within(near, one, radius + 1), one, radius) for one in sources]
    return tuple([Glow(one, radius, firelight.COLOR, squares) for one, squares in zip(sources, lit, strict=True)])


def _glow(world: World, square: Square, radius: int, color: tuple[int, int, int], carrier: int | None = None) -> Glow:
    screens = _screens_within(world.board.screens, square, radius + 1)
    return Glow(square, radius, color, _lit_by(world.grid, screens, square, radius), carrier)


def _screens_within(screens: frozenset[Square], centre: Square, radius: int) -> frozenset[Square]:
    """A door that opens far off then spoils nothing in the cache."""
    x, y = centre
    return frozenset([one for one in screens if -radius <= one[0] - x <= radius and -radius <= one[1] - y <= radius])


def _is_dark(world: World) -> bool:
    return world.level.light is Lighting.DARK


def _seen_from(
    world: World, eye: Square, light: int, dark: int, lit: list[frozenset[Square]] | None
) -> frozenset[Square]:
    if eye in world.board.smoke:
        light = dark = 1
    in_light = field_of_view(world.grid, world.board.screens, eye, light)
    if lit is not None:
        in_light = field_of_view(world.grid, world.board.screens, eye, dark).union(
            *[in_light & squares for squares in lit]
        )
    return (
        in_light - {square for square in world.board.smoke if distance(eye, square) > 1}
        if world.board.smoke
        else in_light
    )


@lru_cache(maxsize=1024)
def _lit_by(grid: Grid, screens: frozenset[Square], source: Square, radius: int) -> frozenset[Square]:
    x, y = source
    # A sconce lights one side of its wall: the front if it can.
    sides = (source, (x, y + 1), (x + 1, y), (x - 1, y), (x, y - 1))
    origin = next((side for side in sides if grid.terrain(side) not in ROCK), source)
    limit = radius * radius + radius
    field = field_of_view(grid, screens, origin, radius)
    return frozenset(square for square in field if (square[0] - x) ** 2 + (square[1] - y) ** 2 <= limit)
