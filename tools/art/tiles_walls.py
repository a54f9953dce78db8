"""Walls: a tile for each way that neighbours can stand round one, and the brush that chooses between them."""

from functools import cache
from itertools import product

import pygame

from game.maps.writing.own_tiles import SIZE
from tools.art.palette import PALETTE
from tools.art.tiles_sources import Theme
from tools.art.tiles_tsx import Brush, Tile, Tileset

Joins = frozenset[tuple[int, int]]  # the steps from a wall to the walls that it joins

AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))  # in Tiled's order
BURIED: Joins = frozenset(AROUND)
FACE_TOP = 4
DEEPEST_COPING = 7
WALL, FLOOR = 1, 2


def joins_of(walls: Joins) -> Joins:
    """A diagonal neighbour changes the picture only if both squares beside it are walls too."""
    return frozenset((x, y) for x, y in walls if not (x and y) or {(x, 0), (0, y)} <= walls)


def open_towards(step: tuple[int, int]) -> Joins:
    return joins_of(BURIED - {step})


def wall(theme: Theme, joins: Joins, face: pygame.Surface) -> pygame.Surface:
    drawings = theme.drawings("walls")
    picture, coping, ends = drawings["top"].copy(), drawings["coping"], drawings["ends"]
    for pixel, (along, depth) in _edging(joins).items():
        if depth < coping.height and (colour := coping.get_at((along, depth))).a:
            picture.set_at(pixel, colour)
    if (0, 1) not in joins:
        picture.blit(face, (0, FACE_TOP))
        for step, left in ((-1, 0), (1, SIZE // 2)):
            if (step, 0) not in joins:
                picture.blit(ends, (left, FACE_TOP), (left, 0, SIZE // 2, SIZE))
    return picture


def _is_top(joins: Joins, x: int, y: int) -> bool:
    """Whether a pixel of this tile, or of one beside it, shows the top of a wall."""
    across, down = x // SIZE, y // SIZE
    if (across, down) != (0, 0) and (across, down) not in joins:
        return False
    return down != 0 or y < FACE_TOP or (across, 1) in joins


@cache
def _edging(joins: Joins) -> dict[tuple[int, int], tuple[int, int]]:
    """For each pixel near the edge of a wall's top: how far it is along that edge, and how far in from it."""
    near = range(-DEEPEST_COPING, SIZE + DEEPEST_COPING)
    outside = {(x, y) for x, y in product(near, repeat=2) if not _is_top(joins, x, y)}
    upright = set(outside)  # the pixels with an edge straight above or below
    edging = {}
    for depth in range(DEEPEST_COPING):
        upright |= {(x, y + step) for x, y in upright for step in (-1, 1)}
        outside |= {(x + step, y) for x, y in outside for step in (-1, 1)}
        outside |= {(x, y + step) for x, y in outside for step in (-1, 1)}
        for x, y in product(range(SIZE), repeat=2):
            if (x, y) in outside and (x, y) not in edging:
                edging[x, y] = x if (x, y) in upright else y, depth
    return edging


def add_rooms(tileset: Tileset, theme: Theme) -> None:
    """Flagstones and walls, with one brush for both, so that rooms are carved out of rock on a single layer."""
    floors = [
        tileset.add(Tile(picture, properties={"look": "flagstone"}, probability=probability))
        for picture, probability in theme.variants("floors", "flagstone")
    ]
    brush = Brush("Rooms", "mixed", {}, dict.fromkeys(floors, (FLOOR,) * 8))
    faces = theme.variants("walls", "face")
    plain = faces[0][0]
    # The brush can't tell a lone wall from a floor, since neither joins anything, so that one is placed by hand.
    tileset.add(Tile(wall(theme, frozenset(), plain), "wall", {"look": "lone-wall"}))
    tileset.start_section()
    for pattern in product((WALL, FLOOR), repeat=8):
        joins = frozenset(step for step, colour in zip(AROUND, pattern, strict=True) if colour == WALL)
        if joins and joins == joins_of(joins):
            straight = (0, 1) not in joins and {(-1, 0), (1, 0)} <= joins and len(joins) in (2, 5)
            for face, probability in faces if straight else faces[:1]:
                brush.tiles[tileset.add(Tile(wall(theme, joins, face), "wall", probability=probability))] = pattern
    rock = next(place for place in brush.tiles if place not in floors)
    # Without Ctrl, Tiled paints the edges between squares, which only cuts seams in the rock.
    brush.colours = {"Wall": rock, "Floor (hold Ctrl)": floors[0]}
    tileset.brushes.append(brush)


def add_rock(tileset: Tileset, theme: Theme) -> None:
    """Ore, which looks like any wall until it is seen through, and ledges."""
    face = theme.drawings("walls")["face"]
    sides = {"south": (0, 1), "north": (0, -1), "west": (-1, 0), "east": (1, 0)}
    shapes = {"ore": BURIED} | {f"ore-facing-{side}": open_towards(step) for side, step in sides.items()}
    for look, joins in shapes.items():
        tileset.add(Tile(wall(theme, joins, face), properties={"terrain": "ore", "look": look}))
    for look in ("ledge", "ledge-facing-west"):
        tileset.add(Tile(theme.drawings("walls")[look], properties={"terrain": "ledge", "look": look}))


def add_shadows(tileset: Tileset) -> None:
    """What walls cast on the floor, lit from the upper left."""
    below = [((0, 0, SIZE, 5), 45), ((0, 0, SIZE, 3), 100)]
    beside = [((0, 0, 4, SIZE), 45), ((0, 0, 2, SIZE), 100)]
    corner = [((0, 0, 4, 5), 45), ((0, 0, 2, 3), 100)]
    for look, bands in {"below": below, "beside": beside, "nook": below + beside, "corner": corner}.items():
        picture = pygame.Surface((SIZE, SIZE), pygame.SRCALPHA)
        for area, alpha in sorted(bands, key=lambda band: band[1]):
            picture.fill((*PALETTE["ink"], alpha), area)
        tileset.add(Tile(picture, properties={"look": f"shadow-{look}"}))
