"""However Tiled saves a map, it is the same map."""

import json
import subprocess
import sys
import unicodedata
from itertools import product

import pygame
import pytest
from pydantic import TypeAdapter
from support.shipped import inspect_map, load_level, map_files
from support.tiled import (
    ENCODINGS,
    FLIP_DIAGONAL,
    FLIP_X,
    ROOM,
    SIZE,
    chunked,
    encoded,
    gids,
    layer,
    messages,
    placed,
    properties,
    tag,
    thing,
    things,
    tileset,
    write_map,
)

from game.core.errors import InputError
from game.defs.level import Level
from game.maps.files.finding import find_map, shipped_maps

ENDS = things(thing("start", 1, 1), thing("exit", 4, 2))
AT_ENDS = [("start", (1, 1)), ("exit", (4, 2))]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding(tmp_path, encoding):
    level = load_level(write_map(tmp_path, layer(ROOM, encoding), ENDS))
    assert (level.rows, placed(level)) == (ROOM, AT_ENDS)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_an_infinite_map_is_cropped_to_its_tiles(tmp_path, encoding):
    chunks = {(-4, -8): [" " * 4] + [" " + row[:3] for row in ROOM], (0, -7): [row[3:] + " " for row in ROOM]}
    chunks[5000, 5000] = ["  "]
    ends = things(thing("start", -2, -6), thing("exit", 1, -5))
    level = load_level(write_map(tmp_path, chunked(chunks, encoding), ends, infinite=1))
    assert (level.rows, placed(level)) == (ROOM, AT_ENDS)


def test_an_infinite_map_names_squares_as_tiled_does_too(tmp_path):
    path = write_map(tmp_path, chunked({(-16, 32): ROOM}), things(thing("chest", -14, 34)), infinite=1)
    assert "square (2, 2), which Tiled calls (-14, 34)" in messages(path, "error")[0]


@pytest.mark.parametrize(("encoding", "infinite"), list(product(("csv", "zlib", "zstd"), (False, True))))
def test_json_with_a_json_tileset_and_template(tmp_path, encoding, infinite):
    write_map(tmp_path)
    (tmp_path / "art").mkdir()
    solid = {"id": 1, "properties": [{"name": "solid", "type": "bool", "value": True}]}
    tiles = {"tilewidth": SIZE, "tileheight": SIZE, "image": "../tiles.png", "tiles": [solid]}
    (tmp_path / "art/tiles.tsj").write_text(json.dumps(tiles))
    loot = {"name": "items", "type": "list", "value": [{"type": "string", "value": item} for item in ("sword", "mail")]}
    chest = {"gid": 7, "type": "chest", "properties": [loot, {"name": "mine", "type": "class", "value": {"a": 1}}]}
    (tmp_path / "art/chest.tj").write_text(
        json.dumps({"tileset": {"firstgid": 1, "source": "tiles.tsj"}, "object": chest})
    )
    text, form = encoded(gids(ROOM), encoding)
    piece = {"x": 0, "y": 0, "width": 6, "height": 4, "data": gids(ROOM) if encoding == "csv" else text}
    ground = {"type": "tilelayer", **form, **({"chunks": [piece]} if infinite else piece)}
    objects = [{"class": "start", "x": 12, "y": 12, "point": True}, {"template": "art/chest.tj", "x": 32, "y": 24}]
    document = {
        "layers": [{"type": "group", "layers": [ground, {"type": "objectgroup", "objects": objects}]}],
        "tilesets": [{"firstgid": 1, "source": "art/tiles.tsj"}],
        **{"width": 6, "height": 4, "tilewidth": SIZE, "tileheight": SIZE, "infinite": infinite},
    }
    (tmp_path / "map.tmj").write_text(json.dumps(document, indent=1), "utf-8-sig")
    level = load_level(tmp_path / "map.tmj")
    assert (level.rows, placed(level)) == (ROOM, [("start", (1, 1)), ("chest", (4, 2))])
    assert level.objects[1].items == ("sword", "mail")


@pytest.mark.parametrize("typed", [int, float, str])
def test_json_from_before_tiled_1_2_or_from_another_tool(tmp_path, typed):
    write_map(tmp_path)
    tiles = {"firstgid": 1, "tilewidth": SIZE, "tileheight": SIZE, "image": "tiles.png"}
    document = {
        "layers": [{"type": "tilelayer", "data": list(map(typed, gids(ROOM)))}],
        "tilesets": [tiles | {"tileproperties": {"1": {"collides": True}}, "tiles": {"0": {"type": "floor"}}}],
        **{"width": 6, "height": 4, "tilewidth": SIZE, "tileheight": SIZE, "properties": {"title": "Old"}},
    }
    (tmp_path / "old.json").write_text(json.dumps(document))
    level = load_level(tmp_path / "old.json")
    assert (level.rows, level.title) == (ROOM, "Old")


def test_flips_do_not_change_what_a_tile_is(tmp_path):
    assert load_level(write_map(tmp_path, rows=[[1 | FLIP_X, 2 | FLIP_DIAGONAL, 2 | 1 << 28]])).rows == (".##",)


def test_groups_pass_on_their_offsets(tmp_path):
    inner = tag("group", things(thing("start", -2, 0), thing("exit", 1, 1), offsetx=SIZE), offsety=SIZE)
    assert placed(load_level(write_map(tmp_path, tag("group", inner, offsetx=2 * SIZE)))) == AT_ENDS


def test_a_level_that_is_moved_as_a_whole_loses_no_squares(tmp_path):
    level = load_level(write_map(tmp_path, tag("group", layer(ROOM) + ENDS, offsetx=3 * SIZE, offsety=-SIZE)))
    assert (level.rows, placed(level)) == (ROOM, AT_ENDS)


@pytest.mark.parametrize(
    ("alignment", "x", "y"),
    [("unspecified", 24, 16), ("topleft", 24, 8), ("center", 28, 12), ("bottomright", 32, 16), ("top", 28, 8)],
)
def test_a_tile_object_stands_where_its_centre_is(tmp_path, alignment, x, y):
    start = tag("object", type="start", gid=7, x=x, y=y)
    level = load_level(write_map(tmp_path, things(start), tilesets=tileset(objectalignment=alignment)))
    assert level.objects[0].square == (3, 1)


@pytest.mark.parametrize(
    "start",
    [
        tag("object", "<point/>", type="start", x=31.9, y=8),
        tag("object", type="start", x=32, y=8, width=8, height=8, rotation=90),
        tag("object", type="start", gid=7, x=32, y=8, width=8, height=8, rotation=180),
        tag("object", "<ellipse/>", class_="START", x=16, y=0, width=24, height=24),
        tag("object", tag("polygon", points="20,8 36,8 36,16"), type="start", x=0, y=0),
    ],
)
def test_any_shape_stands_where_its_centre_is(tmp_path, start):
    assert placed(load_level(write_map(tmp_path, things(start)))) == [("start", (3, 1))]


def test_an_object_overrides_its_template_which_overrides_its_tile(tmp_path):
    (tmp_path / "parts").mkdir()
    marked = tag("tile", properties(weight=1, ac=1, die=4), id=6, type="monster")
    (tmp_path / "parts/cast.tsx").write_text(tileset(marked, "../tiles.png"))
    base = tag("object", properties(weight=2, ac=2), gid=11, name="Brute")
    (tmp_path / "parts/brute.tx").write_text(tag("template", tag("tileset", firstgid=5, source="cast.tsx") + base))
    path = write_map(tmp_path, things(tag("object", properties(Weight=3), template="parts/brute.tx", x=24, y=16)))
    brute = load_level(path).objects[0]
    assert (brute.square, brute.monster.name) == ((3, 1), "Brute")
    assert (brute.monster.weight, brute.monster.ac, brute.monster.die) == (3, 2, 4)
    assert {file.name for file in map_files(path)} == {"map.tmx", "tiles.png", "brute.tx", "cast.tsx"}


@pytest.mark.parametrize(
    "source",
    [
        "Grüfte\\tiles.png",
        "GRÜFTE/Tiles.PNG",
        "C:\\Users\\x\\Grüfte\\tiles.png",
        unicodedata.normalize("NFD", "Grüfte/tiles.png"),
    ],
)
def test_paths_from_other_machines(tmp_path, source):
    write_map(tmp_path / "Grüfte")
    path = write_map(tmp_path, ENDS, tilesets=tileset(source=source))
    assert load_level(path).scenery.tiles[1].frames[0].path == str(tmp_path / "Grüfte/tiles.png")


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp"])
def test_an_image_has_its_real_size(tmp_path, suffix):
    pygame.image.save(pygame.Surface((3 * SIZE, 2 * SIZE)), tmp_path / f"sheet.{suffix}")
    stale = tag("tileset", tag("image", source=f"sheet.{suffix}", width=8, height=8), tilewidth=SIZE, tileheight=SIZE)
    assert load_level(write_map(tmp_path, rows=[[6]], tilesets=stale)).scenery.tiles[1].frames[0].area == (16, 8, 8, 8)
    assert "tile 7 " in messages(write_map(tmp_path, rows=[[7]], tilesets=stale), "error")[0]


def test_a_missing_tileset_that_is_never_used_only_warns(tmp_path):
    path = write_map(tmp_path, ENDS, tilesets=tileset() + tag("tileset", firstgid=100, source="gone.tsx"))
    assert load_level(path).rows == ROOM
    assert "gone.tsx" in messages(path, "warning")[0]


def test_a_level_survives_json(tmp_path):
    monster = tag("object", properties(kind="rat"), type="monster", gid=8, x=24, y=16, rotation=10)
    level, adapter = load_level(write_map(tmp_path, ENDS, things(monster))), TypeAdapter(Level)
    assert adapter.validate_json(adapter.dump_json(level)) == level


@pytest.mark.parametrize("name", shipped_maps())
def test_shipped_levels_are_found_by_name_and_have_no_errors(name):
    assert inspect_map(find_map(name.upper())).ok


def test_a_missing_map_gets_the_nearest_name(tmp_path):
    path = write_map(tmp_path, file="crypt.tmx")
    assert find_map(tmp_path) == path
    with pytest.raises(InputError, match=r'Did you mean ".*crypt.tmx"'):
        find_map(tmp_path / "cyrpt.tmx")
    with pytest.raises(InputError, match='Did you mean "gatehouse"'):
        find_map("gatehose")


def test_pygame_waits_until_a_map_is_read_and_then_keeps_quiet(tmp_path, monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    code = (
        "import sys, game.maps.loading as m, game.content.catalog as c; print('pygame' in sys.modules);"
        "m.load_level(sys.argv[1], c.shipped_catalog())"
    )
    assert subprocess.check_output([sys.executable, "-c", code, write_map(tmp_path)], text=True) == "False\n"
