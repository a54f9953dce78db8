"""pytmx, as it was released, is what reads a map. The normaliser only mends what pytmx would get wrong."""

import base64
import gzip
import struct
import zlib
from xml.etree import ElementTree

import pytest
import pytmx
from support.shipped import load_level
from support.tiled import (
    FLIP_X,
    ROOM,
    SIZE,
    gids,
    layer,
    messages,
    properties,
    tag,
    thing,
    things,
    tile,
    tileset,
    write_map,
)

from game.defs.scenery import unpack_cells
from game.maps.diagnostics.problems import Report
from game.maps.files.finding import shipped_maps
from game.maps.tiled import reader
from game.maps.tiled.formats.documents import read_document
from game.maps.tiled.normaliser.whole_map import normalise

ENDS = things(thing("start", 1, 1, id=1), thing("exit", 4, 2, id=2), draworder="index")
RAW_ROOM = struct.pack("<24I", *gids(ROOM))


def mended(path):
    return normalise(read_document(path, "map"), path, Report(path))


def drawing_of(path):
    return reader.read_drawing(path, Report(path))


def packed_layer(packed, compression):
    return tag("layer", tag("data", base64.b64encode(packed).decode(), encoding="base64", compression=compression))


def test_pytmx_is_neither_patched_nor_subclassed():
    path = shipped_maps()["gatehouse"]
    tmx = reader.read_with_pytmx(mended(path), path)
    for element in [tmx, *tmx.tilesets, *tmx.layers, *tmx.objects]:
        assert type(element).__module__ == "pytmx.pytmx"
        assert not any(map(callable, (value for name, value in vars(element).items() if name != "image_loader")))
    classes = [value for name, value in vars(pytmx.pytmx).items() if name.startswith("Tiled")]
    for owner in [pytmx.pytmx, *classes]:
        for value in filter(callable, vars(owner).values()):
            assert not getattr(value, "__module__", "").startswith(("game", "functools"))


def test_the_level_is_made_of_what_pytmx_read(tmp_path, monkeypatch):
    def read_and_meddle(*arguments):
        tmx = read_with_pytmx(*arguments)
        ground = tmx.get_layer_by_name("ground").data
        ground[1][4] = ground[0][0]
        tmx.get_tile_properties_by_gid(ground[2][1])["terrain"] = "ledge"
        tmx.get_object_by_id(1).x += SIZE
        tmx.properties["title"] = "Meddled"
        return tmx

    read_with_pytmx = reader.read_with_pytmx
    monkeypatch.setattr(reader, "read_with_pytmx", read_and_meddle)
    level = load_level(write_map(tmp_path, ENDS, rows=("######", "#....#", "#~...#", "######")))
    assert level.rows == ("######", "#...##", "#^...#", "######")
    assert (level.objects[0].square, level.title) == ((2, 1), "Meddled")


@pytest.mark.parametrize("encoding", ["csv", "base64", "zlib", "gzip"])
def test_a_plain_map_reaches_pytmx_as_it_was_saved(tmp_path, encoding):
    path = write_map(tmp_path, properties(title="Plain"), layer(ROOM, encoding), ENDS)
    saved = [node for node in read_document(path, "map") if node.tag != "tileset"]
    assert list(map(ElementTree.tostring, mended(path).root)) == list(map(ElementTree.tostring, saved))


def test_our_pictures_are_those_that_pytmx_finds_alone(tmp_path):
    image = tag("image", source="tiles.png", width=8 * SIZE, height=SIZE)
    sheet = tag("tileset", image, firstgid=1, tilewidth=SIZE, tileheight=SIZE)
    path = write_map(tmp_path, rows=[[3, 1 | FLIP_X, 8], [1, 3, 5]], tilesets=sheet)
    scenery = load_level(path).scenery
    tiles = [scenery.tiles[index] for index in unpack_cells(scenery.layers[0].cells)]
    ours = [(one.frames[0].path, one.frames[0].area, one.flip_x) for one in tiles]
    alone = pytmx.TiledMap(str(path)).layers[0].tiles()
    assert ours == [(file, area, flips.flipped_horizontally) for _, _, (file, area, flips) in alone]


@pytest.mark.parametrize(
    ("packed", "compression"),
    [
        (gzip.compress(RAW_ROOM) + gzip.compress(bytes(2**20)), "gzip"),
        (zlib.compress(RAW_ROOM), "gzip"),
        (zlib.compress(RAW_ROOM)[:-4], "zlib"),
    ],
    ids=["a second stream", "mislabelled", "no checksum"],
)
def test_pytmx_inflates_nothing_that_was_not_measured(tmp_path, packed, compression):
    path = write_map(tmp_path, packed_layer(packed, compression), ENDS)
    assert zlib.decompress(base64.b64decode(mended(path).root.findtext("layer/data"))) == RAW_ROOM
    assert load_level(path).rows == ROOM


@pytest.mark.parametrize("name", ["width", "id", "type", "source", "frames", "colliders", "points", "opacity", "gid"])
def test_a_property_may_have_a_name_that_pytmx_uses(tmp_path, name):
    own = properties(**{name: "mine"})
    objects = things(tag("object", own, x=8, y=8), tag("object", gid=7, x=8, y=16))
    drawing = drawing_of(write_map(tmp_path, own, objects, tilesets=tileset(tag("tile", own, id=6))))
    plain, pictured = (one for _, one in drawing.things())
    assert drawing.properties == plain.properties == pictured.properties == {name: "mine"}
    assert (plain.class_name, plain.opacity, plain.shape.points) == ("", 1, ())
    assert drawing.tiles[pictured.tile].facts.frames[0].area == (6 * SIZE, 0, SIZE, SIZE)


@pytest.mark.parametrize("name", ["properties", "parent", "layers", "image", "parse_xml", "nextobjectid"])
def test_a_stray_attribute_does_not_reach_pytmx(tmp_path, name):
    stray = {name: "x"}
    parts = layer(ROOM, **stray), things(tag("object", **stray), **stray), tag("imagelayer", **stray)
    assert load_level(write_map(tmp_path, *parts, tilesets=tileset(**stray), **stray)).rows == ROOM


def test_an_offset_may_have_a_fraction(tmp_path):
    path = write_map(tmp_path, tag("group", layer(ROOM, offsetx=0.25, offsety="2.0"), offsetx=-1.5))
    assert load_level(path).scenery.layers[0].offset == (-1.25, 2)


def test_a_tileset_that_has_outgrown_its_numbers_leaves_the_next_alone(tmp_path):
    later = tag("tileset", tag("image", source="tiles.png"), firstgid=7, tilewidth=SIZE, tileheight=SIZE)
    path = write_map(tmp_path, rows=[[1, 7, 2]], tilesets=later + tileset(tile(6, solid="true")))
    assert load_level(path).rows == ("..#",)


def test_a_damaged_tile_matters_only_if_it_is_used(tmp_path):
    tiles = tileset(tile(6, tag("animation", tag("frame", tileid=0, duration="long"))))
    assert load_level(write_map(tmp_path, tilesets=tiles)).rows == ROOM
    assert 'tile 6: "duration"' in messages(write_map(tmp_path, rows=[[1, 7]], tilesets=tiles), "error")[0]


def test_a_tileset_within_a_template_keeps_its_own_tiles(tmp_path):
    own_tiles = tileset(tag("tile", id=6, type="start"), firstgid=3)
    (tmp_path / "start.tx").write_text(tag("template", own_tiles + tag("object", gid=9)))
    drawing = drawing_of(write_map(tmp_path, things(tag("object", template="start.tx", x=8, y=16))))
    assert [one.class_name for _, one in drawing.things()] == ["start"]
