import pytest
from support.shipped import load_level
from support.tiled import (
    FLIP_DIAGONAL,
    FLIP_X,
    SIZE,
    layer,
    messages,
    properties,
    save_image,
    tag,
    thing,
    things,
    tile,
    tileset,
    write_map,
)

OPEN = ["....."] * 5


def rows_of(folder, *parts, **settings):
    return load_level(write_map(folder, *parts, **settings)).rows


def test_each_terrain_and_no_tile_at_all(tmp_path):
    assert rows_of(tmp_path, rows=[".#~_^* "]) == (".#~_^*#",)


@pytest.mark.parametrize(
    ("described", "letter"),
    [
        (tile(6, Solid="true"), "#"),
        (tile(6, collides="1"), "#"),
        (tile(6, blocked="True"), "#"),
        (tile(6, solid="false"), "."),
        (tag("tile", id=6, type="Wall"), "#"),
        (tag("tile", id=6, class_="wall"), "#"),
        (tile(6, things(tag("object", x=2, y=2, width=4, height=4))), "#"),
        (tile(6, things(tag("object", x=0, y=0, width=8, height=2))), "."),
        (tile(6, terrain="sand"), "."),
        (tile(6, terrain="grass"), ","),
        (tile(6, terrain="Lava"), "!"),
        (tile(6, terrain="oil"), "%"),
        (tile(6, terrain="ice"), "="),
        (tile(6, terrain="web"), "&"),
        (tile(6, terrain="rubble"), ":"),
        (tile(6, terrain="gas"), ";"),
        (tile(6, terrain="Ore", solid="true"), "*"),
    ],
)
def test_what_makes_a_tile_a_wall(tmp_path, described, letter):
    assert rows_of(tmp_path, rows=[".o"], tilesets=tileset(described)) == ("." + letter,)


@pytest.mark.parametrize(
    ("name", "letter"),
    [(name, "#") for name in ("Walls", "base_wall", "COLLISION 2", "wallTops", "solid-ground", "Obstacles")]
    + [(name, ".") for name in ("nonblocking", "non-blocking", "wallpaper", "swallows")],
)
def test_layers_named_for_walls_count_even_when_hidden(tmp_path, name, letter):
    assert rows_of(tmp_path, layer([".."]), layer([" ."], name=name, visible=0), rows=[".."]) == ("." + letter,)


@pytest.mark.parametrize(
    ("group", "name", "letter"),
    [("Walls", "tops", "#"), ("Walls", "Floor", "."), ("Floor and walls", "moss", "."), ("Floor 1", "walls", "#")],
)
def test_a_group_named_for_walls_spares_its_floors(tmp_path, group, name, letter):
    grouped = tag("group", layer([" ."], name=name), name=group)
    assert rows_of(tmp_path, layer([".."]), grouped, rows=[".."]) == ("." + letter,)


def test_the_topmost_terrain_wins_and_decoration_changes_nothing(tmp_path):
    layers = layer(["~~_#."]), layer(["o_m~ "])
    assert rows_of(tmp_path, *layers, rows=["....."], tilesets=tileset(tile(7, terrain="floor"))) == ("~_.#.",)


def test_an_offset_moves_a_layers_walls(tmp_path):
    layers = layer(["...", "..."]), layer(["# #", "   "], offsetx=SIZE, offsety=SIZE)
    assert rows_of(tmp_path, *layers, rows=["...", "..."]) == ("...", ".#.")


@pytest.mark.parametrize(
    ("shape", "walls"),
    [
        (tag("object", x=8, y=8, width=24, height=8), ("     ", " ### ", "     ", "     ", "     ")),
        (tag("object", x=16, y=8, width=24, height=8, rotation=90), ("     ", " #   ", " #   ", " #   ", "     ")),
        (tag("object", "<ellipse/>", x=0, y=0, width=40, height=40), (" ### ", "#####", "#####", "#####", " ### ")),
        (tag("object", tag("polygon", points="0,0 25,0 0,25")), ("###  ", "##   ", "#    ", "     ", "     ")),
        (tag("object", tag("polyline", points="4,4 20,4 20,12")), ("###  ", "  #  ", "     ", "     ", "     ")),
        (tag("object", gid=7, x=8, y=16, width=16, height=16), (" ##  ", " ##  ", "     ", "     ", "     ")),
        (tag("object", x=-900, y=-900, width=908, height=908), ("#    ", "     ", "     ", "     ", "     ")),
        (tag("object", "<point/>", x=4, y=4), ("     ",) * 5),
        (thing("door", 1, 1), ("     ",) * 5),
    ],
)
def test_shapes_on_a_wall_layer_cover_the_centres_inside_them(tmp_path, shape, walls):
    assert rows_of(tmp_path, things(shape, name="Collisions"), rows=OPEN) == tuple(
        row.replace(" ", ".") for row in walls
    )


@pytest.mark.parametrize(
    ("flip", "expected"), [(0, ("...", "#..")), (FLIP_X, ("...", ".#.")), (FLIP_DIAGONAL, (".#.", "..."))]
)
def test_a_large_tiles_collision_shape_flips_with_it(tmp_path, flip, expected):
    write_map(tmp_path)
    trunk = things(tag("object", x=0, y=8, width=8, height=8))
    tree = tag("tile", tag("image", source="tree.png") + trunk, id=0)
    save_image(tmp_path / "tree.png", [["green"] * 16] * 16)
    layers = layer(["...", "..."]), layer([[0, 0, 0], [20 | flip, 0, 0]])
    assert rows_of(tmp_path, *layers, rows=expected, tilesets=tileset() + tag("tileset", tree, firstgid=20)) == expected


def test_a_solid_tile_object_is_a_wall(tmp_path):
    assert rows_of(tmp_path, things(tag("object", gid=2, x=8, y=8)), rows=["..."]) == (".#.",)


def test_markers_painted_on_a_tile_layer_become_objects(tmp_path):
    markers = tileset(properties(markers="true") + tag("tile", id=0, type="start"), firstgid=20)
    path = write_map(tmp_path, layer(["..."]), layer([[0, 0, 20]]), rows=["..."], tilesets=tileset() + markers)
    assert [(entry.fixture, entry.square) for entry in load_level(path).objects] == [("start", (2, 0))]


def test_slips_on_tiles_earn_warnings(tmp_path):
    path = write_map(tmp_path, rows=["o"], tilesets=tileset(tile(6, soild="true", terrain="watr", locked="true")))
    slips = [message for message in messages(path, "warning") if "tile 6" in message]
    assert [message.split()[-1] for message in slips] == ['"solid"?', '"water"?']


@pytest.mark.parametrize(
    ("shape", "holder"),
    [
        ({"type": "collision"}, {}),
        ({"class_": "Obstacle"}, {}),
        ({"name": "Collider"}, {}),
        ({}, {"name": "collIsion"}),
        ({}, {"name": "mapColliders"}),
        ({}, {"class_": "Solid"}),
    ],
)
def test_other_games_names_for_a_collision_shape(tmp_path, shape, holder):
    assert rows_of(tmp_path, things(tag("object", x=8, width=8, height=8, **shape), **holder), rows=["..."]) == (".#.",)


@pytest.mark.parametrize(
    ("key", "value", "letter"), [("collidable", "true", "#"), ("walkable", "false", "#"), ("walkable", "", ".")]
)
def test_a_property_marks_a_tile_or_a_whole_group_as_solid(tmp_path, key, value, letter):
    assert rows_of(tmp_path, rows=[".o"], tilesets=tileset(tile(6, **{key: value}))) == ("." + letter,)
    group = tag("group", properties(**{key: value}) + layer([" ."], name="trees"))
    assert rows_of(tmp_path, layer([".."]), group, rows=[".."]) == ("." + letter,)


@pytest.mark.parametrize(("gap", "letter"), [(0, "#"), (0.5, "#"), (3, "#"), (5, "."), (8, ".")])
def test_a_crack_between_shapes_is_no_doorway(tmp_path, gap, letter):
    length = 12 - gap / 2
    across = tag("object", width=length, height=8), tag("object", x=24 - length, width=length, height=8)
    down = tag("object", width=8, height=length), tag("object", y=24 - length, width=8, height=length)
    assert rows_of(tmp_path, things(*across, name="walls"), rows=["..."] * 3)[0][1] == letter
    assert rows_of(tmp_path, *(things(one, name="walls") for one in down), rows=["..."] * 3)[1][0] == letter


def test_a_crack_between_a_tiles_shapes_is_closed(tmp_path):
    halves = things(tag("object", width=3.5, height=8), tag("object", x=4.5, width=3.5, height=8))
    assert rows_of(tmp_path, rows=[".o"], tilesets=tileset(tile(6, halves))) == (".#",)


@pytest.mark.parametrize(
    ("rows", "shape", "warned"),
    [
        (["...", "..."], tag("object", x=7, width=2, height=16), ["(1, 0)"]),
        (["...", "..."], tag("object", tag("polyline", points="0,8 24,8")), ["(0, 1)"]),
        (["...", ".o."], "", ["(1, 1)"]),
        (["#..", "#.."], tag("object", x=7, width=2, height=16), []),
        (["...", "..."], tag("object", x=7, y=3, width=2, height=2), []),
    ],
)
def test_a_shape_too_thin_to_block_is_named(tmp_path, rows, shape, warned):
    fence = tileset(tile(6, things(tag("object", width=8, height=1))))
    path = write_map(tmp_path, things(shape, name="walls"), rows=rows, tilesets=fence)
    assert [text.split("square ")[1][:6] for text in messages(path, "warning") if "stops nobody" in text] == warned


@pytest.mark.parametrize(("name", "count"), [("Colisions", 1), ("obstacels", 1), ("Collections", 0)])
def test_a_misspelt_wall_layer_is_named(tmp_path, name, count):
    path = write_map(tmp_path, layer([".."]), layer([" ."], name=name), rows=[".."])
    assert sum("makes no walls" in text for text in messages(path, "warning")) == count


@pytest.mark.parametrize("terrain", ["lava", "oil", "grass", "ice", "web", "rubble", "gas"])
def test_only_lava_cuts_off_an_exit(tmp_path, terrain):
    ends = things(thing("start", 0, 0), thing("exit", 2, 0))
    path = write_map(tmp_path, ends, rows=[".o."], tilesets=tileset(tile(6, terrain=terrain)))
    assert ["exit can't be reached" in one for one in messages(path, "error")] == [True] * (terrain == "lava")
