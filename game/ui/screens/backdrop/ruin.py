"""The ruined gatehouse of the title screen, in art pixels and unlit."""

from functools import cache, lru_cache
from random import Random
from xml.etree import ElementTree

import pygame
from pygame import Rect

from game.content.files import shipped
from game.ui.graphics import theme

TILE = 16
GROUND = 36  # its height
MORTAR, SHADED, STONE, EDGE = (61, 56, 66), (86, 80, 88), (122, 113, 115), (165, 155, 147)
DEPTHS = [(27, 50, 96), (42, 98, 174), (69, 159, 228), (166, 232, 247)]

# Each wall: its left edge from the gate, and its height in courses at every half brick.
CURTAINS = [(-100, [1, 2, 2, 3, 5, 5, 6, 8, 9, 9, 10]), (56, [13, 13, 12, 12, 13, 11, 9, 9, 8, 8, 9, 7, 4, 4, 3, 1])]
GATE_WALL = (-28, [18, 18, 16, 16, 18, 18, 16, 16, 18, 18, 16, 16, 18, 18])
TOWERS = [(-60, [17, 19, 19, 20, 22, 23, 23, 21]), (28, [28, 28, 26, 28, 28, 26, 28, 28])]
# Each prop: its look in the tileset, and its top left from the foot of the gate.
PROPS = [
    ("banner-blue", -52, -58), ("banner-blue", 36, -58), ("arrow-slit", 36, -92), ("arms", -8, -60),
    ("ivy", -60, -68), ("ivy", -60, -60), ("ivy", 44, -76), ("ivy", 62, -46), ("ivy", -80, -22), ("ivy", 10, -64),
    ("wizard-king", -48, -27), ("wizard-king", 32, -27), ("bush", 58, -12), ("bush", -70, -11), ("rockfall", -104, -10),
    ("rubble-heap", -88, -6), ("pillar-broken", 70, 4), ("skull", 26, 8), ("mushrooms", 54, 16), ("tufts", 40, 20),
    ("flowers-blue", -150, 6), ("tufts", -170, 16), ("rubble", 48, 0), ("bedroll", -116, 12), ("sacks", -126, 6),
    ("tufts", -210, 2), ("flowers-blue", 76, 20), ("bush", -196, -8), ("pillar-broken", -140, -10),
]  # fmt: skip


def gate_foot(size: tuple[int, int]) -> tuple[int, int]:
    return size[0] // 2 + 72, size[1] - GROUND


@lru_cache(maxsize=2)
def ruin(size: tuple[int, int]) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    x, y = gate_foot(size)
    chance = Random(5)
    _ground(picture, x, y, chance)
    for walls, gloom in ((CURTAINS, 0.4), ([GATE_WALL], 0.22), (TOWERS, 0.0)):
        for left, courses in walls:
            _wall(picture, x + left, y, courses, gloom, chance)
    for grow, colour in ((5, MORTAR), (4, EDGE), (2, STONE), (0, theme.INK)):
        arch = Rect(x - 14 - grow, y - 38 - grow, 28 + 2 * grow, 38 + grow)
        pygame.draw.rect(picture, colour, arch, border_top_left_radius=14 + grow, border_top_right_radius=14 + grow)
    picture.blits([(_props()[look], (x + dx, y + dy)) for look, dx, dy in PROPS])
    return picture


def starlit_stair(picture: pygame.Surface) -> None:
    """The glow from under the gate, which no night darkens, behind what is left of the portcullis."""
    x, y = gate_foot(picture.size)
    for step, colour in enumerate(DEPTHS):
        half, tall = 13 - 3 * step, 36 - 7 * step
        glow = Rect(x - half, y - tall, 2 * half, tall)
        pygame.draw.rect(picture, colour, glow, border_top_left_radius=half, border_top_right_radius=half)
    for step in range(3):
        picture.fill(DEPTHS[2 - step], (x - 9 - 2 * step, y - 6 + 2 * step, 18 + 4 * step, 1))
    for bar, length in zip(range(-10, 11, 4), (9, 15, 17, 13, 15, 9), strict=True):
        picture.fill(theme.INK, (x + bar, y - 37 + abs(bar) // 3, 1, length))
    picture.fill(theme.INK, (x - 11, y - 29, 23, 1))


def _wall(picture: pygame.Surface, left: int, foot: int, courses: list[int], gloom: float, chance: Random) -> None:
    for course in range(max(courses)):
        for half in range(-(course % 2), len(courses), 2):
            standing = [part for part in (half, half + 1) if 0 <= part < len(courses) and courses[part] > course]
            if not standing:
                continue
            brick = Rect(left + 4 * standing[0], foot - 4 * course - 4, 4 * len(standing), 4)
            shade = gloom + chance.choice((0, 0, 0.08, 0.16, 0.3)) + 0.25 * (half >= len(courses) - 2)
            for colour, part in (
                (MORTAR, (brick.size)),
                (STONE, (brick.width - 1, 3)),
                (EDGE, (chance.randint(2, 3), 1)),
            ):
                picture.fill(theme.mix(colour, theme.INK, shade), (brick.topleft, part))
            if courses[standing[0]] == course + 1:
                picture.fill(theme.mix(EDGE, theme.INK, gloom), (brick.topleft, (4, 1)))


def _ground(picture: pygame.Surface, gate: int, top: int, chance: Random) -> None:
    turf = [(31, 58, 44), (40, 78, 52), (53, 104, 60)]
    picture.fill(turf[1], (0, top, picture.width, GROUND))
    for x in range(picture.width):
        picture.fill(turf[1], (x, top - chance.choice((0, 0, 1, 1, 2, 3)), 1, 4))
        for _ in range(3):
            picture.fill(chance.choice(turf), (x, top + chance.randrange(GROUND), chance.randint(1, 3), 1))
    for row, y in enumerate(range(top, top + GROUND, 4)):
        half, bend = 16 + 2 * row, row * row // 3
        for x in range(gate - half - bend, gate + half - bend, 8):
            if abs(x + 4 + bend - gate) < half - 8 or chance.random() < 0.7:
                picture.fill(MORTAR, (x, y, 8, 4))
                picture.fill(theme.mix(SHADED, STONE, chance.random()), (x, y, 7, 3))


@cache
def _props() -> dict[str, pygame.Surface]:
    """The level tileset's pictures, by their `look` property."""
    folder = shipped("levels") / "tilesets"
    sheet = pygame.image.load(folder / "vault.png")
    places: dict[str, Rect] = {}
    for tile in ElementTree.parse(folder / "vault.tsx").iterfind("tile"):
        for look in tile.iterfind("properties/property[@name='look']"):
            row, column = divmod(int(tile.attrib["id"]), sheet.width // TILE)
            place = Rect(column * TILE, row * TILE, TILE, TILE)
            places[look.attrib["value"]] = place.union(places.get(look.attrib["value"], place))
    return {look: sheet.subsurface(place) for look, place in places.items()}
