"""Expected values follow Tiled's manual: an object's own value, then its template's, its tile's and its class's."""

import json
from itertools import product
from pathlib import Path
from random import Random

import pytest
from support.shipped import inspect_map, load_level, map_files
from support.tiled import layer, messages, placed, properties, tag, thing, things, tileset, write_map

from game.core.errors import InputError
from game.engine.objects.kinds.registry import OBJECT_KINDS
from game.maps.diagnostics import limits
from game.maps.files.finding import find_map, shipped_maps
from game.maps.starter.project import object_types, project

START = thing("start", 1, 1, id=1)
TYPES = {bool: "bool", int: "int", str: "string"}


def member(name, value, **more):
    return {"name": name, "type": TYPES.get(type(value), "class"), "value": value} | more


def defined(name, *members, uses=("object", "tile"), **values):
    listed = [*members, *(member(key, value) for key, value in values.items())]
    return {"name": name, "type": "class", "useAs": uses, "members": listed}


def enum(name, values, flags=False):
    return {"name": name, "type": "enum", "storageType": "int", "values": values, "valuesAsFlags": flags}


def write_project(folder, *types, file="own.tiled-project", **settings):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / file).write_text(json.dumps({"folders": ["."], "propertyTypes": types} | settings))
    return folder / file


def typed(name, value, type_, body="", **more):
    return tag("properties", tag("property", body, name=name, value=value, type=type_, **more))


def box(body="", **attributes):
    return tag("object", body, **{"id": 2, "x": 24, "y": 8, "width": 8, "height": 8} | attributes)


def only_object(folder, drawn, **settings):
    return load_level(write_map(folder, things(START, drawn), **settings)).objects[1]


def rocky(folder, body=""):
    folder.mkdir(parents=True, exist_ok=True)
    ends, rock = things(thing("start", 0, 0), thing("exit", 0, 4)), tag("tile", body, id=6, type="Rock")
    return write_map(folder, ends, rows=[".o"] + [".."] * 4, tilesets=tileset(rock))


@pytest.mark.parametrize(("own", "template", "tile"), list(product([0, 1], [0, 2], [0, 3])))
def test_the_order_of_inheritance(tmp_path, own, template, tile):
    def gold(amount):
        return properties(gold=amount) if amount else ""

    write_project(tmp_path, defined("chest", gold=4))
    (tmp_path / "t.tx").write_text(tag("template", tag("object", gold(template))))
    tiles = tileset(tag("tile", gold(tile), id=6, type="chest"))
    chest = only_object(tmp_path, box(gold(own), template="t.tx", gid=7, y=16), tilesets=tiles)
    assert chest.gold == (own or template or tile or 4)


def test_an_object_with_a_class_of_its_own_takes_nothing_from_its_tiles_class(tmp_path):
    write_project(tmp_path, defined("Loot", gold=4, dc=9), defined("chest", dc=15))
    tiles = tileset(tag("tile", id=6, type="Loot"))
    chest = only_object(tmp_path, box(type="chest", gid=7, y=16), tilesets=tiles)
    assert (chest.gold, chest.dc) == (0, 15)


@pytest.mark.parametrize(
    ("types", "body", "letter"),
    [
        ([defined("Rock", collides=True)], "", "#"),
        ([defined("Rock", collides=True)], properties(collides="false"), "."),
        ([defined("Rock", collides=True, uses=["layer"])], "", "."),
        ([defined("rock", collides=True)], "", "."),
        ([defined("Rock", walkable=False)], "", "#"),
        ([defined("Rock", member("terrain", 1, propertyType="T")), enum("T", ["floor", "water"])], "", "~"),
        ([defined("Rock", member("body", {}, propertyType="Body")), defined("Body", solid=True)], "", "#"),
        (
            [defined("Rock", member("body", {"solid": False}, propertyType="Body")), defined("Body", solid=True)],
            "",
            ".",
        ),
        ([defined("Body", solid=True)], typed("body", "", "class", propertytype="Body"), "#"),
        ([defined("Rock", member("again", {}, propertyType="Rock"), solid=True)], "", "#"),
    ],
)
def test_a_tiles_class(tmp_path, types, body, letter):
    write_project(tmp_path, *types)
    path = rocky(tmp_path, body)
    assert (load_level(path).rows[0], inspect_map(path).problems) == ("." + letter, ())


def test_the_classes_of_maps_layers_and_tilesets(tmp_path):
    write_project(
        tmp_path,
        defined("Cave", uses=["map"], light="dark", title="Any cave", depth=3),
        defined("Scenery", uses=["layer"], collides=True),
        defined("Icons", uses=["tileset"], markers=True),
    )
    icons = tileset(tag("tile", id=0, type="exit"), firstgid=20, class_="Icons")
    layers = layer(["..."]), layer([[0, 20, 0]]), layer(["  ."], class_="Scenery")
    settings = {"rows": ["..."], "tilesets": tileset() + icons, "class_": "Cave"}
    level = load_level(write_map(tmp_path, properties(title="Mine"), *layers, **settings))
    assert (level.title, level.light, level.depth, level.rows) == ("Mine", "dark", 3, ("..#",))
    assert ("exit", (1, 0)) in placed(level)


@pytest.mark.parametrize(
    ("folders", "letter"), [(["."], "#"), (["maps"], "#"), ([], "#"), (["art"], "."), (["maps/deep/er"], ".")]
)
def test_a_project_above_a_map_counts_if_it_lists_its_folder(tmp_path, folders, letter):
    write_project(tmp_path, defined("Rock", solid=True), folders=folders)
    assert load_level(rocky(tmp_path / "maps" / "deep")).rows[0] == "." + letter


def test_the_nearest_project_wins_and_is_watched(tmp_path):
    write_project(tmp_path, defined("Rock", solid=True))
    nearer = write_project(tmp_path / "maps", defined("Rock", terrain="pit"))
    path = rocky(tmp_path / "maps")
    assert load_level(path).rows[0] == "._"
    assert nearer in map_files(path)


def test_two_projects_earn_a_warning(tmp_path):
    write_project(tmp_path, file="a.tiled-project")
    write_project(tmp_path, file="b.tiled-project")
    (warning,) = messages(rocky(tmp_path), "warning")
    assert 'only from "a.tiled-project"' in warning


@pytest.mark.parametrize(
    ("file", "text"),
    [
        (
            "types.xml",
            '<objecttypes><objecttype name="Rock"><property name="solid" default="true"/></objecttype></objecttypes>',
        ),
        ("types.json", json.dumps([{"name": "Rock", "properties": [member("solid", True)]}])),
    ],
)
def test_an_object_types_file(tmp_path, file, text):
    write_project(tmp_path, objectTypesFile=file)
    (tmp_path / file).write_text(text)
    assert load_level(rocky(tmp_path)).rows[0] == ".#"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_project_saved_by_a_text_editor(tmp_path, encoding):
    path = write_project(tmp_path, defined("Rock", solid=True))
    path.write_text(path.read_text() + "\r\n", encoding)
    assert load_level(rocky(tmp_path)).rows[0] == ".#"


def doubling(depth):
    return [
        defined(f"C{n}", *(member(name, {}, propertyType=f"C{n + 1}") for name in "ab"), gold=1) for n in range(depth)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        '{"propertyTypes": [',
        '{"propertyTypes": 3, "folders": 3}',
        '{"propertyTypes": [{"name": "Rock", "type": "class", "members": [1]}]}',
        '{"objectTypesFile": "gone.xml", "folders": ["\\u0000"]}',
        "[" * 100_000,
        json.dumps({"propertyTypes": doubling(60)}),
        json.dumps({"propertyTypes": doubling(2000)}),
        "{}" + " " * limits.PROJECT_BYTES,
    ],
    ids=lambda text: f"{text[:20]}-{len(text)}",
)
def test_a_map_plays_without_a_project_that_cannot_be_read(tmp_path, text):
    (tmp_path / "own.tiled-project").write_text(text)
    (problem,) = inspect_map(rocky(tmp_path)).problems
    assert problem.level == "warning"
    assert "The map plays without" in problem.message


@pytest.mark.parametrize("from_old_file", [False, True])
@pytest.mark.parametrize(
    "drawn",
    [
        *(thing(fixture, 3, 1, id=2) for fixture in OBJECT_KINDS),
        *(thing("monster", 3, 1, id=2, kind=kind) for kind in ("orc-chief", "mimic", "rat")),
        thing("door", 3, 1, id=2, key="iron"),
    ],
)
def test_the_project_that_we_write_changes_nothing(tmp_path, drawn, from_old_file):
    path = write_map(tmp_path, things(START, drawn))
    alone = inspect_map(path)
    (tmp_path / "starvault.tiled-project").write_bytes(project())
    (tmp_path / "objecttypes.xml").write_bytes(object_types() if from_old_file else b"<objecttypes/>")
    assert alone.ok
    assert (inspect_map(path).level, inspect_map(path).problems) == (alone.level, alone.problems)


def test_another_games_values_in_a_class_only_warn(tmp_path):
    write_project(
        tmp_path, defined("monster", kind="xenomorph", weight=90), defined("Level", uses=["map"], light="sun")
    )
    path = write_map(tmp_path, things(START, thing("monster", 3, 1)), class_="Level")
    assert load_level(path).objects[1].monster.weight == 90
    light, kind = messages(path, "warning")
    assert '"sun"' in light
    assert '"xenomorph"' in kind


@pytest.mark.parametrize(
    ("key", "choices", "number", "expected"),
    [
        ("hoard", enum("E", ["none", "notable"]), 1, "notable"),
        ("items", enum("E", ["sword", "dagger", "gold:5"], flags=True), 5, ("sword", "gold:5")),
        ("dc", enum("E", ["10", "15"]), 1, 15),
        ("dc", enum("E", ["easy", "fair", "hard"]), 2, 2),
        ("locked", enum("E", ["Yes", "No"]), 0, True),
    ],
)
def test_an_enum_saved_as_a_number(tmp_path, key, choices, number, expected):
    write_project(tmp_path, choices)
    chest = only_object(tmp_path, box(typed(key, number, "int", propertytype="E"), type="chest"))
    assert getattr(chest, key) == expected


def test_an_enum_with_no_project_is_named(tmp_path):
    path = write_map(tmp_path, things(START, box(typed("key", 1, "int", propertytype="Metal"), type="key")))
    assert any('the enum "Metal"' in warning for warning in messages(path, "warning"))


def test_one_of_our_properties_inside_another_is_named(tmp_path):
    stats = typed("stats", "", "class", properties(gold=30, shine=2))
    (warning,) = messages(write_map(tmp_path, things(START, box(stats, type="chest"), thing("exit", 1, 2))), "warning")
    assert '"gold" is inside "stats"' in warning


@pytest.mark.parametrize("holder", ["template", "json template", "tileset", "project"])
def test_a_file_is_found_from_the_file_that_names_it(tmp_path, holder):
    maps, parts = tmp_path / "maps", tmp_path / "parts"
    maps.mkdir()
    parts.mkdir()
    write_map(maps, file="below.tmx")  # where a path from the map would lead
    write_map(parts, file="below.tmx")
    to, tiles = typed("to", "below.tmx", "file"), tileset()
    if holder == "template":
        (parts / "t.tx").write_text(tag("template", tag("object", to, type="exit")))
        drawn = box(template="../parts/t.tx")
    elif holder == "json template":
        stairs = {"type": "exit", "properties": [member("to", "below.tmx", type="file")]}
        (parts / "t.tj").write_text(json.dumps({"type": "template", "object": stairs}))
        drawn = box(template="../parts/t.tj")
    elif holder == "tileset":
        (parts / "t.tsx").write_text(tileset(tag("tile", to, id=6, type="exit")))
        drawn, tiles = box(gid=7, y=16), tag("tileset", firstgid=1, source="../parts/t.tsx")
    else:
        write_project(tmp_path, defined("exit", member("to", "parts/below.tmx", type="file")))
        drawn = box(type="exit")
    assert Path(only_object(maps, drawn, tilesets=tiles).to) == parts / "below.tmx"


@pytest.mark.parametrize("type_", ["string", "file"])
def test_a_path_typed_from_the_map_still_leads_there(tmp_path, type_):
    write_map(tmp_path, file="below.tmx")
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "t.tx").write_text(
        tag("template", tag("object", typed("to", "below.tmx", type_), type="exit"))
    )
    assert Path(only_object(tmp_path, box(template="parts/t.tx")).to) == tmp_path / "below.tmx"


@pytest.mark.parametrize("written", ["foundry", "foundry/", "./foundry", "foundry/own.tiled-project"])
def test_a_project_named_like_a_shipped_level_is_the_makers(tmp_path, monkeypatch, written):
    monkeypatch.chdir(tmp_path)
    write_project(tmp_path / "foundry")
    path = write_map(tmp_path / "foundry")
    (tmp_path / "foundry" / "objecttypes.json").write_text("[]")
    assert find_map(written).resolve() == path


def test_other_folders_hide_no_shipped_level(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "foundry").mkdir()
    (tmp_path / "foundry" / "results.json").write_text("{}")
    write_project(tmp_path / "campaign")
    assert (find_map("foundry"), find_map("campaign")) == (shipped_maps()["foundry"], shipped_maps()["town"])


def test_a_project_stands_for_the_only_map_in_its_folders(tmp_path):
    own = write_project(tmp_path / "foundry", folders=["maps"])
    with pytest.raises(InputError, match="no map"):
        find_map(own)
    path = rocky(tmp_path / "foundry" / "maps")
    assert find_map(own) == find_map(own.parent) == path


def spoilt(value, random):
    if random.random() < 0.06:
        return random.choice([None, -1, 1e99, True, "", "\ud800", "x" * 5000, [], [[1]], {}, {"a": {"b": None}}])
    if isinstance(value, dict):
        return {key: spoilt(part, random) for key, part in value.items()}
    return [spoilt(part, random) for part in value] if isinstance(value, list | tuple) else value


def test_no_damage_to_a_project_stops_its_map(tmp_path):
    types = [
        enum("E", ["rat", "goblin"], flags=True),
        defined("Stats", weight=30),
        defined("monster", member("kind", 1, propertyType="E"), member("stats", {}, propertyType="Stats"), ac=12),
        defined("exit", member("to", "gone.tmx", type="file"), text="Farewell"),
    ]
    path = write_map(tmp_path, things(START, thing("monster", 3, 1), thing("exit", 4, 2)))
    random = Random(1)
    for _ in range(150):
        settings = spoilt({"folders": ["."], "objectTypesFile": "", "propertyTypes": types}, random)
        (tmp_path / "own.tiled-project").write_text(json.dumps(settings))
        assert messages(path, "error") == []
