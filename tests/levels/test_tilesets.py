"""The shipped tilesets, read as Tiled reads them."""

import shutil
import tomllib
from itertools import combinations, product
from xml.etree import ElementTree

import pygame
import pytest

from game.content.files import shipped
from game.engine.objects.kinds.registry import OBJECT_KINDS
from game.ui.graphics.sprites import has_sprite, sprite
from tools.art import tiles_sources
from tools.art.grids import GridError
from tools.art.sheet import draw_all
from tools.art.tiles import build
from tools.art.tiles_markers import markers
from tools.art.tiles_sources import THEMES, Theme

FOLDER = shipped("levels") / "tilesets"
VAULT = ElementTree.parse(FOLDER / "vault.tsx").getroot()
OBJECTS = ElementTree.parse(FOLDER / "objects.tsx").getroot()
NAMES = ("vault", "town", "crypt", "cave", "garden", "foundry", "palace")
SHEETS = {name: pygame.image.load(FOLDER / f"{name}.png") for name in NAMES}
TILES = {int(tile.get("id")): tile for tile in VAULT.findall("tile")}
BRUSHES = {
    brush.get("name"): {
        int(tile.get("tileid")): tuple(map(int, tile.get("wangid").split(","))) for tile in brush.findall("wangtile")
    }
    for brush in VAULT.iter("wangset")
}
SURFACES = {"Oil": "oil", "Dry grass": "grass", "Ice": "ice", "Web": "web", "Rubble": "rubble", "Gas": "gas"}
COVERS = sorted(BRUSHES.keys() - {"Rooms", *SURFACES})
WALL, FLOOR = 1, 2
SOUTH = 4
WALLS = {tile: sides for tile, sides in BRUSHES["Rooms"].items() if WALL in sides}


def picture(tile, theme="vault"):
    return SHEETS[theme].subsurface(tile % 16 * 16, tile // 16 * 16, 16, 16)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def luminance(surface):
    red, green, blue, _ = pygame.transform.average_color(surface)
    return 0.299 * red + 0.587 * green + 0.114 * blue


def properties(element):
    return {entry.get("name"): entry.get("value") for entry in element.findall("properties/property")}


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.name)
def test_the_shipped_tilesets_are_what_their_sources_build(tmp_path, theme):
    build(theme).save(tmp_path)
    assert pixels(pygame.image.load(tmp_path / f"{theme.name}.png")) == pixels(SHEETS[theme.name])
    assert (tmp_path / f"{theme.name}.tsx").read_bytes() == (FOLDER / f"{theme.name}.tsx").read_bytes()


def test_the_shipped_markers_are_what_their_sources_build(tmp_path):
    markers(draw_all()).save(tmp_path)
    assert (tmp_path / "objects.tsx").read_bytes() == (FOLDER / "objects.tsx").read_bytes()


@pytest.mark.parametrize("theme", NAMES[1:])
def test_every_theme_has_the_vaults_tiles_and_brushes(theme):
    other = ElementTree.parse(FOLDER / f"{theme}.tsx").getroot()
    for path in ("tile", ".//wangtile"):
        assert [*map(ElementTree.tostring, other.findall(path))] == [*map(ElementTree.tostring, VAULT.findall(path))]
    assert int(other.get("tilecount")) <= 1024  # maps number their markers from 1025


def test_no_theme_is_another_in_new_colours():
    def pattern(tile, theme):
        colours = [tuple(picture(tile, theme).get_at(place)) for place in product(range(16), repeat=2)]
        return [colours.index(colour) for colour in colours]

    face = next(tile for tile, sides in WALLS.items() if sides[SOUTH] == FLOOR)
    for one, other in combinations(NAMES, 2):
        assert all(pattern(tile, one) != pattern(tile, other) for tile in (min(BRUSHES["Rooms"]), face))


def test_a_theme_with_a_misnamed_drawing_is_refused(tmp_path, monkeypatch):
    shutil.copytree(tiles_sources.SOURCES / "tiles", tmp_path / "tiles")
    (tmp_path / "tiles" / "themes" / "moon.txt").write_text("= flagstones\n22\n")
    monkeypatch.setattr(tiles_sources, "SOURCES", tmp_path)
    with pytest.raises(GridError, match=r"moon\.txt.*flagstones"):
        build(Theme("moon"))


def test_the_rooms_brush_has_a_tile_for_every_neighbourhood():
    needed = set()
    for around in product((True, False), repeat=8):
        joined = [around[n] and (n % 2 == 0 or (around[n - 1] and around[(n + 1) % 8])) for n in range(8)]
        needed.add(tuple(WALL if join else FLOOR for join in joined))
    assert len(needed) == 47
    assert set(BRUSHES["Rooms"].values()) == needed


def test_the_rooms_brush_paints_walls_that_block_and_floors_that_do_not():
    assert {tile for tile in BRUSHES["Rooms"] if TILES[tile].get("type") == "wall"} == WALLS.keys()


@pytest.mark.parametrize("theme", NAMES)
def test_a_wall_is_lit_above_a_floor_and_dark_above_another_wall(theme):
    for tile, sides in WALLS.items():
        if sides[SOUTH] == FLOOR:
            assert 71 <= luminance(picture(tile, theme).subsurface(0, 4, 16, 12)) <= 120
        else:
            assert luminance(picture(tile, theme).subsurface(5, 5, 6, 7)) < 34


@pytest.mark.parametrize("theme", NAMES)
def test_flagstones_are_dark_and_about_half_are_plain(theme):
    floors = BRUSHES["Rooms"].keys() - WALLS.keys()
    chances = [float(TILES[tile].get("probability", 1)) for tile in floors]
    assert 0.4 <= max(chances) / sum(chances) <= 0.6
    assert all(34 <= luminance(picture(tile, theme)) <= 72 for tile in floors)


@pytest.mark.parametrize("name", COVERS)
def test_a_cover_has_every_shape_and_fills_just_its_painted_corners(name):
    corners = ((15, 0), (15, 15), (0, 15), (0, 0))
    assert len(set(BRUSHES[name].values())) == 15
    for tile, sides in BRUSHES[name].items():
        assert [picture(tile).get_at(corner).a > 0 for corner in corners] == [bool(side) for side in sides[1::2]]


@pytest.mark.parametrize(
    ("name", "terrain"), [("Water", "water"), ("Pit", "pit"), ("Sky", "pit"), ("Lava", "lava"), ("Star-pool", "pit")]
)
def test_every_tile_of_a_hazard_has_its_terrain(name, terrain):
    assert {properties(TILES[tile])["terrain"] for tile in BRUSHES[name]} == {terrain}


@pytest.mark.parametrize(("name", "terrain"), SURFACES.items())
def test_a_surfaces_brush_has_every_shape_and_shows_only_in_the_editor(name, terrain):
    assert len(set(BRUSHES[name].values())) == 15
    assert all(properties(TILES[tile]) == {"terrain": terrain, "editor_only": "true"} for tile in BRUSHES[name])


@pytest.mark.parametrize("name", ["Water", "Lava", "Star-pool"])
def test_liquids_move(name):
    for tile in BRUSHES[name]:
        assert len({pixels(picture(int(frame.get("tileid")))) for frame in TILES[tile].iter("frame")}) > 1


def test_ore_and_secret_doors_look_exactly_like_walls():
    walls = {pixels(picture(tile)) for tile in WALLS}
    ores = {pixels(picture(tile)) for tile, element in TILES.items() if properties(element).get("terrain") == "ore"}
    assert ores and ores <= walls
    assert pixels(sprite("thing/secret-door")) in walls


def test_there_is_a_marker_for_every_class_of_object():
    assert properties(OBJECTS) == {"markers": "true"}
    assert {tile.get("type") for tile in OBJECTS.findall("tile")} == set(OBJECT_KINDS)


def test_there_is_a_marker_for_every_monster_with_a_picture_of_its_own():
    bestiary = tomllib.loads((shipped("assets") / "bestiary.toml").read_text(encoding="utf-8"))
    kinds = {properties(tile).get("kind") for tile in OBJECTS.findall("tile[@type='monster']")}
    assert kinds == {None} | {kind for kind in bestiary if has_sprite(f"monster/{kind}")}
