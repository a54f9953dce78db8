"""What is laid over a floor, from carpet to open sky: each is a texture with an edge, and has a corner brush."""

import math
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

import pygame

from game.maps.writing.own_tiles import SIZE
from tools.art.tiles_sources import Theme
from tools.art.tiles_tsx import Brush, Properties, Tile, Tileset

Painted = tuple[int, ...]  # 1 for each corner that the brush has painted

CORNERS = ((SIZE, 0), (SIZE, SIZE), (0, SIZE), (0, 0))  # in Tiled's order
RIPPLE = (0, 1, 2, 1)  # how far a liquid has swayed in each frame
DEEPEST_BANK = 13


@dataclass(frozen=True)
class Cover:
    texture: str
    rim: str = ""  # palette characters, from the edge inwards
    reach: float = 15  # how many pixels it spreads from a painted corner
    rounding: int = 0
    ragged: float = 0
    terrain: str = ""  # makes it a hole in the floor, with a far bank
    flows: bool = False
    solid: bool = False


COVERS = (
    Cover("marble", rim="126"),
    Cover("carpet", rim="1Dq", reach=14),
    Cover("planks", rim="1"),
    Cover("paving", rim="f4", reach=14, rounding=4),
    Cover("earth", reach=11, rounding=8, ragged=1.4),
    Cover("moss", reach=10, rounding=8, ragged=1.8),
    Cover("grass", rim="f", reach=11, rounding=8, ragged=1.4),
    Cover("pit", rim="4", rounding=4, ragged=0.5, terrain="pit"),
    Cover("sky", rim="g", reach=14, rounding=6, ragged=0.7, terrain="pit"),
    Cover("water", rim="4", rounding=4, terrain="water", flows=True),
)
# These come after the first dressing in the sheet.
LATER_COVERS = (
    Cover("cobbles", reach=13, rounding=6, ragged=1),
    Cover("roof", rim="kD", solid=True),
    Cover("lava", rim="1qeE", reach=14.5, rounding=6, ragged=0.8, terrain="lava", flows=True),
    Cover("star-pool", rim="xy", rounding=5, terrain="pit", flows=True),
)
LAST_COVERS = (Cover("slates", rim="k7", solid=True), Cover("thatch", rim="kD", rounding=3, solid=True))
# Where a theme's edge is not the shared one: a wild shore has no kerb.
EDGES = {
    ("town", "water"): Cover("water", rim="fb", reach=13.5, rounding=9, ragged=0.9),
    ("garden", "water"): Cover("water", rim="fT", reach=13.5, rounding=9, ragged=0.9),
    ("cave", "water"): Cover("water", rim="3", reach=13.5, rounding=8, ragged=1.1),
    ("cave", "pit"): Cover("pit", rim="4", reach=14, rounding=7, ragged=1.3),
    **{(theme, "paving"): Cover("paving", rim="12") for theme in ("crypt", "cave", "foundry", "palace")},
}


def add_cover(tileset: Tileset, theme: Theme, cover: Cover) -> None:
    if edge := EDGES.get((theme.edges or theme.name, cover.texture)):
        cover = replace(edge, terrain=cover.terrain, flows=cover.flows)
    textures = theme.variants("floors", cover.texture)
    properties: Properties = {"terrain": cover.terrain} if cover.terrain else {"solid": True} if cover.solid else {}
    brush = Brush(cover.texture.capitalize(), "corner", {}, {})
    cuts = {}
    for painted in product((1, 0), repeat=4):
        if any(painted):
            for texture, probability in textures if all(painted) else textures[:1]:
                place = tileset.add(Tile(_cut(theme, cover, painted, texture), "", properties, probability))
                brush.tiles[place] = tuple(number for on in painted for number in (0, on))
                cuts[place] = painted, texture
    brush.colours[brush.name] = next(iter(brush.tiles))
    tileset.brushes.append(brush)
    if cover.flows:
        frames = {0: {place: place for place in cuts}}
        for sway in sorted(set(RIPPLE) - {0}):
            tileset.start_section()
            frames[sway] = {
                place: tileset.add(Tile(_cut(theme, cover, painted, _swayed(texture, sway)), "", properties))
                for place, (painted, texture) in cuts.items()
            }
        for place in cuts:
            tileset.tiles[place].animation = [frames[sway][place] for sway in RIPPLE]


def _shape(cover: Cover, painted: Painted) -> set[tuple[int, int]]:
    """The covered pixels of a tile and of the margin round it: a rounded square about each painted corner."""
    corners = [corner for corner, on in zip(CORNERS, painted, strict=True) if on]
    straight = cover.reach - cover.rounding
    return {
        (x, y)
        for x, y in product(range(-5, SIZE + 5), range(-12, SIZE + 4))
        if all(painted)
        or any(
            math.hypot(max(0, abs(x + 0.5 - cx) - straight), max(0, abs(y + 0.5 - cy) - straight))
            <= cover.rounding + cover.ragged * _wobble(x, y)
            for cx, cy in corners
        )
    }


@cache
def _wobble(x: int, y: int) -> float:
    """Between -1 and 1, and the same in every tile, so that ragged edges meet."""
    turn = math.tau / SIZE
    return round((math.sin(turn * (2 * x + y) + 1) + math.sin(turn * (3 * y - 5 * x))) / 2, 3)


@cache
def _survey(cover: Cover, painted: Painted) -> list[tuple[int, int, int, str]]:
    """Each covered pixel, how far it lies below the far edge, and its character if it is on the rim."""
    shape = _shape(cover, painted)
    pixels = []
    for x, y in shape.intersection(product(range(SIZE), repeat=2)):
        drop = next((row for row in range(DEEPEST_BANK) if y - row > -11 and (x, y - row - 2) not in shape), SIZE)
        rims = (
            key
            for depth, key in enumerate(cover.rim, 1)
            if any((x + dx, y + dy) not in shape for dx, dy in product((-depth, 0, depth), repeat=2))
        )
        pixels.append((x, y, drop, next(rims, "")))
    return pixels


def _cut(theme: Theme, cover: Cover, painted: Painted, texture: pygame.Surface) -> pygame.Surface:
    picture = pygame.Surface((SIZE, SIZE), pygame.SRCALPHA)
    bank = theme.drawings("floors").get(f"bank-of-{cover.texture}")
    for x, y, drop, rim in _survey(cover, painted):
        if rim:
            picture.set_at((x, y), theme.colour(rim))
        elif bank and drop < bank.height and bank.get_at((x, drop)).a:
            picture.set_at((x, y), bank.get_at((x, drop)))
        else:
            picture.set_at((x, y), texture.get_at((x, y)))
    return picture


def _swayed(texture: pygame.Surface, sway: int) -> pygame.Surface:
    """The rows of the texture slide along a wave."""
    picture = pygame.Surface(texture.size, pygame.SRCALPHA)
    for x, y in product(range(SIZE), repeat=2):
        picture.set_at((x, y), texture.get_at(((x + round(sway * math.sin(y * math.tau / SIZE))) % SIZE, y)))
    return picture
