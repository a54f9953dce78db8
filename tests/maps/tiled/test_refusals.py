"""Bad files give a clear error, and nothing else does."""

import base64
import json
import re
import struct
import zlib
from random import Random

import pygame
import pytest
from support.shipped import load_level, map_files
from support.tiled import (
    ENCODINGS,
    ROOM,
    chunked,
    gids,
    layer,
    properties,
    tag,
    thing,
    things,
    tile,
    tileset,
    write_map,
)

from game.core.errors import InputError
from game.ui.scenery import Painter


def refusal(path):
    with pytest.raises(InputError) as caught:
        load_level(path)
    assert str(caught.value).startswith(str(path))
    return str(caught.value)


def data(text, **form):
    return tag("layer", tag("data", text, **form), name="ground")


BOMB = base64.b64encode(zlib.compress(bytes(2**24))).decode()
REFUSED = {
    "isometric": ([], {"orientation": "isometric"}),
    "hexagonal": ([], {"orientation": "hexagonal"}),
    "staggered": ([], {"orientation": "staggered"}),
    "gone.tsx": ([], {"tilesets": tag("tileset", firstgid=1, source="gone.tsx")}),
    "gone.png": ([], {"tilesets": tileset(source="gone.png")}),
    "gone.tx": ([things(tag("object", template="gone.tx"))], {}),
    "sky.png": ([tag("imagelayer", tag("image", source="sky.png"))], {}),
    "not a readable PNG": ([], {"tilesets": tileset(source="map.tmx")}),
    "square (1, 0): tile 99": ([], {"rows": [[1, 99]]}),
    "no floor": ([], {"rows": ["##"]}),
    "only 2 tiles": ([data("1,1", encoding="csv")], {}),
    "damaged": ([data("AAAA", encoding="base64", compression="zstd")], {}),
    "lzma": ([data("AAAA", encoding="base64", compression="lzma")], {}),
    '"tilewidth"': ([], {"tilewidth": 0}),
    "too large once decoded": ([data(BOMB, encoding="base64", compression="zlib")], {}),
    "1,025 × 4 squares, past the limit": ([], {"width": 1025}),
    "2,001 × 1 squares, past the limit": ([chunked({(0, 0): ["."], (2000, 0): ["."]})], {"infinite": 1}),
    "10,000 objects": ([things("<object/>" * 10_001)], {}),
    "256 MB": ([data("") * 65], {"width": 1024, "height": 1024}),
    "nesting": (["<group>" * 2000, "</group>" * 2000], {}),
}


@pytest.mark.parametrize("words", REFUSED)
def test_the_message_names_the_cause(tmp_path, words):
    parts, settings = REFUSED[words]
    assert words in refusal(write_map(tmp_path, *parts, **settings))


def test_a_map_at_the_limits_loads(tmp_path):
    level = load_level(write_map(tmp_path, things("<object/>" * 10_000), rows=["." * 1024]))
    assert level.width == 1024


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "the file is empty"),
        (b"<map><layer", "cut short"),
        (b'{"layers": [', "cut short"),
        (b"\x89PNG\r\n", "can't be read as a Tiled map"),
        (
            b'{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,'
            b' "layers": [{"type": "objectgroup", "objects": [{"x": null}]}]}',
            '"x" of <object> is "null"',
        ),
        (b"<tileset/>", "not a Tiled map"),
        (b'{"name": "package"}', "not a Tiled map"),
        (b'<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>', "entity"),
        (b'<?xml version="1.0" encoding="nonsense"?><map/>', "encoding"),
    ],
)
def test_files_that_are_no_map(tmp_path, content, words):
    (tmp_path / "map.tmx").write_bytes(content)
    assert words in refusal(tmp_path / "map.tmx")


def test_a_huge_image_is_refused_by_its_header(tmp_path):
    (tmp_path / "huge.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 9000, 9000) + bytes(9))
    assert "256 MB" in refusal(write_map(tmp_path, tilesets=tileset(source="huge.png")))


def test_an_image_that_is_cut_short(tmp_path):
    path = write_map(tmp_path)
    (tmp_path / "tiles.png").write_bytes((tmp_path / "tiles.png").read_bytes()[:60])
    assert 'tiles.png" is damaged' in refusal(path)


def test_a_broken_map_still_lists_the_files_to_watch(tmp_path):
    path = write_map(tmp_path, tilesets=tag("tileset", firstgid=1, source="gone.tsx"))
    assert map_files(path) == (path, tmp_path / "gone.tsx")


def test_a_maps_text_cannot_steer_the_terminal(tmp_path):
    assert "\x9b" not in refusal(write_map(tmp_path, things(thing("chest", 0, 0, name="\x9b2J"))))


ODD_VALUES = ["", "0", "-1", "1", "3.5", "1e308", "nan", "4294967295", "2000000000", "x", "true", "..", "²", "a" * 300]
ODD_JSON = [None, True, -1, 0, 2.5, 1e300, 10**30, "", "x", "\ud800", "\0", [], [1], [[]], {}, {"a": None}, [{}]]


def sample_tmx(folder, encoding):
    frames = tag("animation", tag("frame", tileid=0, duration=100) + tag("frame", tileid=1, duration=50))
    art = tile(6, frames + things(tag("object", x=0, y=0, width=2, height=2))) + tag("tileoffset", x=1, y=1)
    (folder / "tiles.tsx").write_text(tileset(art, margin=0, spacing=0))
    (folder / "rat.tx").write_text(
        tag(
            "template",
            tag("tileset", firstgid=1, source="tiles.tsx") + tag("object", gid=8, name="rat", type="monster"),
        )
    )
    cast = things(
        thing("start", 1, 1, id=1),
        thing("door", 2, 1, id=2, key="iron", dc=12),
        thing("chest", 1, 2, id=3, items="key:iron", gold=5),
        thing("lever", 1, 0, id=4, target=2),
        thing("exit", 4, 2, id=5, to="map.tmx"),
        tag("object", properties(weight=20), id=6, template="rat.tx", x=24, y=16),
        tag("object", gid=7, x=0, y=8, width=8, height=8, rotation=30),
    )
    walls = things(tag("object", tag("polygon", points="0,0 8,0 8,8"), x=0, y=0), name="walls")
    ground = chunked({(0, 0): ROOM}, encoding) if encoding == "gzip" else layer(ROOM, encoding, offsetx=0, opacity=1)
    sky = tag("imagelayer", tag("image", source="tiles.png", trans="ff00ff"), repeatx=1, offsety=0)
    group = tag("group", ground + cast + walls + sky, tintcolor="#ffeedd", offsetx=0)
    tiles = tag("tileset", firstgid=1, source="tiles.tsx")
    return write_map(folder, properties(depth=1), group, tilesets=tiles, infinite=int(encoding == "gzip"))


def damage_text(text, random):
    """Changes a value, drops an attribute, changes any character, or cuts the file short."""
    spots = list(re.finditer(random.choice([r'(?<==")[^"]*', r' \w+="[^"]*"', r"\d+|."]), text))
    if not spots:
        return text
    spot = random.choice(spots)
    if random.random() < 0.05:
        return text[: spot.start()]
    return text[: spot.start()] + ("" if spot[0].startswith(" ") else random.choice(ODD_VALUES)) + text[spot.end() :]


def slots(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        if key != "data":
            yield from slots(value[key])


def loads_or_is_refused(path):
    try:
        level = load_level(path)
    except InputError as error:
        assert str(error).startswith(str(path))
        return False
    assert [entry.fixture for entry in level.objects].count("start") == 1
    assert all(0 <= x < level.width and 0 <= y < level.height for x, y in (entry.square for entry in level.objects))
    painter = Painter(level.scenery)
    painter.draw(pygame.Surface((48, 32)), pygame.Rect(0, 0, 6, 4), 8)
    for entry in level.objects:
        painter.picture(entry.id, 8)
    return True


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_damaged_xml_gives_a_level_or_a_clear_error(tmp_path, encoding):
    outcomes = set()
    for seed in range(30):
        random, path = Random(f"{encoding}{seed}"), sample_tmx(tmp_path, encoding)
        for file in random.choices([path, tmp_path / "tiles.tsx", tmp_path / "rat.tx"], (6, 3, 1), k=1 + seed % 2):
            file.write_text(damage_text(file.read_text("utf-8"), random), "utf-8")
        outcomes.add(loads_or_is_refused(path))
    assert outcomes == {True, False}


def test_damaged_json_gives_a_level_or_a_clear_error(tmp_path):
    write_map(tmp_path)
    solid = {"id": 1, "properties": [{"name": "solid", "value": True}], "animation": [{"tileid": 0, "duration": 9}]}
    objects = [
        {"id": 1, "type": "start", "x": 8, "y": 8, "polygon": [{"x": 0, "y": 0}], "text": {"text": "a"}},
        {"id": 2, "type": "exit", "gid": 7, "x": 32, "y": 24, "properties": [{"name": "to", "value": "map.tmx"}]},
    ]
    sample = {
        "layers": [{"type": "tilelayer", "data": gids(ROOM)}, {"type": "objectgroup", "name": "a", "objects": objects}],
        "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "tiles.png", "tiles": [solid]}],
        **{"type": "map", "width": 6, "height": 4, "tilewidth": 8, "tileheight": 8, "infinite": False},
    }
    random, outcomes = Random(1), set()
    for _ in range(150):
        document = json.loads(json.dumps(sample))
        holder, key = random.choice(list(slots(document)))
        holder[key] = random.choice(ODD_JSON)
        (tmp_path / "map.tmj").write_text(json.dumps(document))
        outcomes.add(loads_or_is_refused(tmp_path / "map.tmj"))
    assert outcomes == {True, False}


def test_a_picture_is_not_called_a_damaged_map(tmp_path):
    write_map(tmp_path)
    assert "it is not a Tiled map" in refusal(tmp_path / "tiles.png")
