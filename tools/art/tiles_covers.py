"""What is laid over a floor, from carpet to open sky: each is a texture with an edge, and has a corner brush."""

import math
from dataclasses import dataclass
from itertools import product

import pygame

from tools.art.palette import BY_KEY
from tools.art.tiles_sources import drawings, variants
from tools.art.tiles_tsx import SIZE, Brush, Properties, Tile, Tileset

Pixels = set[tuple[int, int]]

CORNERS = ((SIZE, 0), (SIZE, SIZE), (0, SIZE), (0, 0))  # in Tiled's order
RIPPLE = (0, 1, 2, 1)  # how far the water has swayed in each frame


@dataclass(frozen=True)
class Cover:
    texture: str
    rim: str = ""  # palette characters, from the edge inwards
    reach: float = 15  # how many pixels it spreads from a painted corner
    rounding: int = 0
    ragged: float = 0
    terrain: str = ""  # makes it a hole in the floor, with a far bank


COVERS = (
    Cover("marble", rim="1x6"),
    Cover("carpet", rim="1xqr", reach=14),
    Cover("planks", rim="1"),
    Cover("paving", rim="f4", reach=14, rounding=4),
    Cover("earth", reach=11, rounding=8, ragged=1.4),
    Cover("moss", reach=10, rounding=8, ragged=1.8),
    Cover("grass", rim="f", reach=11, rounding=8, ragged=1.4),
    Cover("pit", rim="4", rounding=4, ragged=0.5, terrain="pit"),
    Cover("sky", rim="g", reach=14, rounding=6, ragged=0.7, terrain="pit"),
    Cover("water", rim="4", rounding=4, terrain="water"),
)


def add_cover(tileset: Tileset, cover: Cover) -> None:
    textures = variants("floors", cover.texture)
    properties: Properties = {"terrain": cover.terrain} if cover.terrain else {}
    brush = Brush(cover.texture.title(), "corner", {}, {})
    shapes = {}
    for painted in product((1, 0), repeat=4):
        if any(painted):
            shape = _shape(cover, [corner for corner, on in zip(CORNERS, painted, strict=True) if on])
            for texture, probability in textures if all(painted) else textures[:1]:
                place = tileset.add(Tile(_cut(cover, shape, texture), "", properties, probability))
                brush.tiles[place] = tuple(number for on in painted for number in (0, on))
                shapes[place] = shape
    brush.colours[brush.name] = next(iter(brush.tiles))
    tileset.brushes.append(brush)
    if cover.terrain == "water":
        frames = {0: {place: place for place in shapes}}
        for sway in sorted(set(RIPPLE) - {0}):
            tileset.start_section()
            texture = _swayed(textures[0][0], sway)
            frames[sway] = {
                place: tileset.add(Tile(_cut(cover, shape, texture), "", properties)) for place, shape in shapes.items()
            }
        for place in shapes:
            tileset.tiles[place].animation = [frames[sway][place] for sway in RIPPLE]


def _shape(cover: Cover, corners: list[tuple[int, int]]) -> Pixels:
    """The covered pixels of a tile and of the margin round it: a rounded square about each painted corner."""
    straight = cover.reach - cover.rounding
    return {
        (x, y)
        for x, y in product(range(-12, SIZE + 4), repeat=2)
        if any(
            math.hypot(max(0, abs(x + 0.5 - cx) - straight), max(0, abs(y + 0.5 - cy) - straight))
            <= cover.rounding + cover.ragged * _wobble(x, y)
            for cx, cy in corners
        )
        or len(corners) == len(CORNERS)
    }


def _wobble(x: int, y: int) -> float:
    """Between -1 and 1, and the same in every tile, so that ragged edges meet."""
    turn = math.tau / SIZE
    return round((math.sin(turn * (2 * x + y) + 1) + math.sin(turn * (3 * y - 5 * x))) / 2, 3)


def _cut(cover: Cover, shape: Pixels, texture: pygame.Surface) -> pygame.Surface:
    picture = pygame.Surface((SIZE, SIZE), pygame.SRCALPHA)
    bank = drawings("floors").get(f"bank-of-{cover.texture}")
    for x, y in product(range(SIZE), repeat=2):
        if (x, y) not in shape:
            continue
        picture.set_at((x, y), texture.get_at((x, y)))
        if bank:
            drop = next((row for row in range(bank.height) if (x, y - row - 2) not in shape), None)
            if drop is not None and bank.get_at((x, drop)).a:
                picture.set_at((x, y), bank.get_at((x, drop)))
        for depth, key in enumerate(cover.rim, 1):
            if any((x + dx, y + dy) not in shape for dx, dy in product((-depth, 0, depth), repeat=2)):
                picture.set_at((x, y), BY_KEY[key])
                break
    return picture


def _swayed(texture: pygame.Surface, sway: int) -> pygame.Surface:
    """Bands of the texture slide in opposite directions."""
    picture = pygame.Surface(texture.size, pygame.SRCALPHA)
    for x, y in product(range(SIZE), repeat=2):
        picture.set_at((x, y), texture.get_at(((x + (sway if y // 4 % 2 else -sway)) % SIZE, y)))
    return picture
