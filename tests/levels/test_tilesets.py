"""The shipped tilesets, read as Tiled reads them."""

import tomllib
from itertools import product
from xml.etree import ElementTree

import pygame
import pytest

from game.content.files import shipped
from game.engine.level import Fixture
from game.ui.sprites import has_sprite, sprite
from tools.art.sheet import draw_all
from tools.art.tiles import build
from tools.art.tiles_markers import markers
from tools.art.tiles_sources import THEMES

FOLDER = shipped("levels") / "tilesets"
VAULT = ElementTree.parse(FOLDER / "vault.tsx").getroot()
OBJECTS = ElementTree.parse(FOLDER / "objects.tsx").getroot()
SHEET = pygame.image.load(FOLDER / "vault.png")
TILES = {int(tile.get("id")): tile for tile in VAULT.findall("tile")}
BRUSHES = {
    brush.get("name"): {
        int(tile.get("tileid")): tuple(map(int, tile.get("wangid").split(","))) for tile in brush.findall("wangtile")
    }
    for brush in VAULT.iter("wangset")
}
COVERS = sorted(BRUSHES.keys() - {"Rooms"})
WALL, FLOOR = 1, 2
SOUTH = 4
WALLS = {tile: sides for tile, sides in BRUSHES["Rooms"].items() if WALL in sides}


def picture(tile):
    return SHEET.subsurface(tile % 16 * 16, tile // 16 * 16, 16, 16)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def luminance(surface):
    red, green, blue, _ = pygame.transform.average_color(surface)
    return 0.299 * red + 0.587 * green + 0.114 * blue


def properties(element):
    return {entry.get("name"): entry.get("value") for entry in element.findall("properties/property")}


def test_the_shipped_tilesets_are_what_their_sources_build(tmp_path):
    build(THEMES[0]).save(tmp_path)
    markers(draw_all()).save(tmp_path)
    assert pixels(pygame.image.load(tmp_path / "vault.png")) == pixels(SHEET)
    for name in ("vault.tsx", "objects.tsx"):
        assert (tmp_path / name).read_bytes() == (FOLDER / name).read_bytes()


def test_the_rooms_brush_has_a_tile_for_every_neighbourhood():
    needed = set()
    for around in product((True, False), repeat=8):
        joined = [around[n] and (n % 2 == 0 or (around[n - 1] and around[(n + 1) % 8])) for n in range(8)]
        needed.add(tuple(WALL if join else FLOOR for join in joined))
    assert len(needed) == 47
    assert set(BRUSHES["Rooms"].values()) == needed


def test_the_rooms_brush_paints_walls_that_block_and_floors_that_do_not():
    assert {tile for tile in BRUSHES["Rooms"] if TILES[tile].get("type") == "wall"} == WALLS.keys()


def test_a_wall_is_lit_above_a_floor_and_dark_above_another_wall():
    for tile, sides in WALLS.items():
        middle = luminance(picture(tile).subsurface(4, 5, 8, 7))
        assert 71 <= middle <= 120 if sides[SOUTH] == FLOOR else middle < 34


def test_flagstones_are_dark_and_about_half_are_plain():
    floors = BRUSHES["Rooms"].keys() - WALLS.keys()
    chances = [float(TILES[tile].get("probability", 1)) for tile in floors]
    assert 0.4 <= max(chances) / sum(chances) <= 0.6
    assert all(34 <= luminance(picture(tile)) <= 72 for tile in floors)


@pytest.mark.parametrize("name", COVERS)
def test_a_cover_has_every_shape_and_fills_just_its_painted_corners(name):
    corners = ((15, 0), (15, 15), (0, 15), (0, 0))
    assert len(set(BRUSHES[name].values())) == 15
    for tile, sides in BRUSHES[name].items():
        assert [picture(tile).get_at(corner).a > 0 for corner in corners] == [bool(side) for side in sides[1::2]]


@pytest.mark.parametrize(("name", "terrain"), [("Water", "water"), ("Pit", "pit"), ("Sky", "pit")])
def test_every_tile_of_a_hazard_has_its_terrain(name, terrain):
    assert {properties(TILES[tile])["terrain"] for tile in BRUSHES[name]} == {terrain}


def test_water_moves():
    for tile in BRUSHES["Water"]:
        assert len({pixels(picture(int(frame.get("tileid")))) for frame in TILES[tile].iter("frame")}) > 1


def test_ore_and_secret_doors_look_exactly_like_walls():
    walls = {pixels(picture(tile)) for tile in WALLS}
    ores = {pixels(picture(tile)) for tile, element in TILES.items() if properties(element).get("terrain") == "ore"}
    assert ores and ores <= walls
    assert pixels(sprite("thing/secret-door")) in walls


def test_there_is_a_marker_for_every_class_of_object():
    assert properties(OBJECTS) == {"markers": "true"}
    assert {tile.get("type") for tile in OBJECTS.findall("tile")} == set(Fixture)


def test_there_is_a_marker_for_every_monster_with_a_picture_of_its_own():
    bestiary = tomllib.loads((shipped("assets") / "bestiary.toml").read_text(encoding="utf-8"))
    kinds = {properties(tile)["kind"] for tile in OBJECTS.findall("tile[@type='monster']")}
    assert kinds == {kind for kind in bestiary if has_sprite(f"monster/{kind}")}
