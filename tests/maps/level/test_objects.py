from dataclasses import replace

import pytest
from support.shipped import CATALOG, inspect_map, load_level
from support.tiled import messages, placed, properties, tag, thing, things, tileset, write_map

from game import Game
from game.core.errors import InputError

ENDS = thing("start", 1, 1, id=1), thing("exit", 4, 2, id=2)


def with_thing(folder, class_name, /, **values):
    return write_map(folder, things(*ENDS, thing(class_name, 4, 1, id=9, **values)))


@pytest.mark.parametrize(
    ("class_name", "typed", "expected"),
    [
        ("door", {"key": " Bronze "}, {"key": "bronze", "locked": True, "dc": None}),
        ("door", {"key": "bronze", "locked": "false"}, {"locked": False}),
        ("Door", {"LOCKED": "1", "dc": "15.0", "secret": "True"}, {"locked": True, "dc": 15, "secret": True}),
        ("door", {"dc": "0", "key": ""}, {"locked": False, "dc": None}),
        ("chest", {"gold": "1,200", "items": "Sword; key:Iron"}, {"gold": 1200, "items": ("sword", "key:iron")}),
        ("chest", {"hoard": "Notable"}, {"hoard": "notable"}),
        ("item", {"item": "Potion of Healing"}, {"items": ("potion-of-healing",)}),
        ("item", {"name": "rope"}, {"items": ("rope",)}),
        ("key", {"name": "Iron"}, {"key": "iron"}),
        ("trap", {"damage": "2D6 + 1"}, {"damage": (2, 6, 1)}),
        ("trap", {"damage": "d8"}, {"damage": (1, 8, 0)}),
        (
            "light",
            {"colour": "#80102030", "radius": "3", "lit": "false"},
            {"color": (16, 32, 48), "radius": 3, "lit": False},
        ),
        ("boulder", {"weight": "350.5"}, {"weight": 350.5}),
        ("sign", {"text": "[b]Two[/b]\n{lines} %s"}, {"text": "[b]Two[/b]\n{lines} %s"}),
        ("sign", {"text": "👨\u200d🔬"}, {"text": "👨\u200d🔬"}),
        ("goal", {"xp": 3}, {"xp": 3}),
        ("exit", {"back": "true"}, {"back": True}),
    ],
)
def test_properties_as_people_type_them(tmp_path, class_name, typed, expected):
    read = load_level(with_thing(tmp_path, class_name, **typed)).objects[2]
    assert {key: getattr(read, key) for key in expected} == expected


@pytest.mark.parametrize(
    ("class_name", "typed", "words"),
    [
        ("monster", {"kind": "gobiln"}, 'Did you mean "goblin"?'),
        ("monster", {"weight": "-60"}, "weight"),
        ("monster", {"weight": "heavy"}, '"heavy"'),
        ("monster", {"weight": "nan"}, "weight"),
        ("chest", {"items": "swrod"}, 'Did you mean "sword"?'),
        ("chest", {"gold": "1,5"}, "whole number"),
        ("chest", {"hoard": "notabel"}, 'Did you mean "notable"?'),
        ("door", {"locked": "maybe"}, '"true" or "false"'),
        ("trap", {"damage": "lots"}, '"2d6"'),
        ("light", {"color": "warm"}, "colour"),
        ("lever", {"target": 77}, '"77" is not an object'),
        ("exit", {"to": "below.tmx"}, '"below.tmx"'),
    ],
)
def test_a_bad_value_is_refused_with_its_place(tmp_path, class_name, typed, words):
    path = with_thing(tmp_path, class_name, **typed)
    with pytest.raises(InputError) as refusal:
        load_level(path)
    assert str(refusal.value).startswith(f'{path}: layer "things", {class_name} object 9 at square (4, 1): ')
    assert words in str(refusal.value)


def test_every_problem_is_found_at_once(tmp_path):
    faults = thing("monster", 3, 1, kind="gobiln"), thing("chest", 2, 2), thing("trap", 3, 2, dc="x", damage="y")
    assert len(messages(write_map(tmp_path, things(*ENDS, *faults)), "error")) == 4


def test_a_class_comes_from_the_object_then_its_name_then_its_layer(tmp_path):
    note = tag("object", tag("text", "mind the rats"), x=8, y=8)
    cast = thing("start", 1, 1, name="exit"), thing("", 4, 2, name="Exit"), thing("", 3, 1, name="Bob"), note
    level = load_level(write_map(tmp_path, things(*cast, thing("npc", 4, 1), name="Enemies")))
    assert placed(level) == [("start", (1, 1)), ("exit", (4, 2)), ("monster", (3, 1))]


@pytest.mark.parametrize(
    ("typed", "kind", "name"),
    [
        ({"name": "Orc Chief"}, "orc-chief", CATALOG.bestiary["orc-chief"].name),
        ({"name": "Grik", "kind": "rat"}, "rat", "Grik"),
    ],
)
def test_a_monsters_name_is_its_kind_if_it_can_be(tmp_path, typed, kind, name):
    monster = load_level(with_thing(tmp_path, "monster", **typed)).objects[2].monster
    assert (monster.kind, monster.name) == (kind, name)


@pytest.mark.parametrize(
    ("class_name", "typed", "words"),
    [
        ("monster", {"kind": "rat", "wieght": 5}, 'Did you mean "weight"?'),
        ("monstr", {}, 'Did you mean "monster"?'),
        ("goblin", {}, 'the kind "goblin"'),
        ("monster", {}, "no kind or weight"),
        ("start", {}, "already has a start"),
        ("lever", {}, "works nothing"),
        ("item", {}, "has no item"),
        ("exit", {"to": "map.tmx"}, "this same map"),
        ("", {"name": "Goblin"}, 'use the class "monster"'),
        ("", {"kind": "orc"}, 'use the class "monster"'),
        ("", {"weight": 90}, 'use the class "monster"'),
        ("monster", {"weight": 90, "sprite": "gobiln"}, 'Did you mean "goblin"?'),
        ("monster", {"weight": 90, "disguise": "chset"}, 'Did you mean "chest"?'),
        ("monster", {"kind": "rat", "move": "random"}, "it is ignored"),
        ("light", {"radius": 128}, "it is ignored"),
        ("", {"name": "chest", "items": "elixir"}, "it is ignored"),
        ("", {"name": "lever", "target": "bridge"}, "not an object"),
    ],
)
def test_slips_only_warn(tmp_path, class_name, typed, words):
    (problem,) = inspect_map(with_thing(tmp_path, class_name, **typed)).problems
    assert problem.level == "warning"
    assert words in problem.message


def test_another_games_classes_and_properties_are_decoration(tmp_path):
    cast = thing("camera", 0, 0, zoom="x"), thing("door", 3, 1, closed="true", width=1, height=2, image="none")
    assert inspect_map(write_map(tmp_path, things(*ENDS, *cast))).problems == ()


@pytest.mark.parametrize(("class_name", "errors"), [("chest", 1), ("key", 1), ("light", 0), ("sign", 0), ("door", 0)])
def test_what_may_sit_in_a_wall(tmp_path, class_name, errors):
    found = messages(write_map(tmp_path, things(*ENDS, thing(class_name, 2, 2))), "error")
    assert ["inside a wall" in message for message in found] == [True] * errors


def test_a_thing_known_only_by_its_layer_is_left_out_of_a_wall(tmp_path):
    path = write_map(tmp_path, things(*ENDS), things(thing("", 2, 2), thing("", -1, 9), name="chests"))
    assert (len(load_level(path).objects), len(messages(path, "warning"))) == (2, 2)


def test_with_no_start_the_party_begins_in_the_largest_open_area(tmp_path):
    path = write_map(tmp_path, things(thing("exit", 3, 0, id=1)), rows=["..#...#."])
    assert placed(load_level(path)) == [("exit", (3, 0)), ("start", (4, 0))]
    assert "no start" in messages(path, "warning")[0]


def test_targets_are_ids_or_names(tmp_path):
    cast = thing("door", 3, 2, id=5, name="Gate"), thing("lever", 2, 0, target=5), thing("lever", 3, 0, target="gate")
    level = load_level(write_map(tmp_path, things(*ENDS, *cast)))
    assert [entry.target for entry in level.objects[3:]] == [5, 5]
    assert len({entry.id for entry in level.objects}) == 5


def test_the_maps_own_properties_and_its_next_map(tmp_path):
    below = write_map(tmp_path / "deep", file="below.tmx")
    settings = properties(Title="The Crypt", light="DARK", music="crypt", depth="3")
    level = load_level(write_map(tmp_path, settings, things(ENDS[0], thing("exit", 4, 2, to="deep\\below.tmx"))))
    assert (level.title, level.light, level.music, level.depth) == ("The Crypt", "dark", "crypt", 3)
    assert level.objects[1].to == str(below)


def test_each_of_a_monsters_faults_is_found(tmp_path):
    typed = {"kind": "gobiln", "ac": "tough", "behaviour": "gaurd", "drops": "swrod"}
    found = messages(with_thing(tmp_path, "monster", **typed), "error")
    assert [value in message for value, message in zip(typed.values(), found, strict=True)] == [True] * 4


def test_a_number_set_back_to_zero_is_the_kinds_own(tmp_path):
    path = with_thing(tmp_path, "monster", kind="goblin", weight="0.0", ac=0, die=0, party=0)
    assert load_level(path).objects[2].monster == CATALOG.bestiary["goblin"]
    assert "weight" in messages(with_thing(tmp_path, "monster", weight=0), "error")[0]


def test_a_weight_takes_only_the_looks_of_its_namesake(tmp_path):
    monster = load_level(with_thing(tmp_path, "monster", name="Dragon", weight="1,200")).objects[2].monster
    plain = load_level(with_thing(tmp_path, "monster", weight=1200)).objects[2].monster
    assert monster == replace(plain, name="Dragon", sprite="dragon")


@pytest.mark.parametrize(
    ("name", "advice"),
    [("Enemy Spawns", ['"enemy".']), ("chests2", ['"chests".']), ("monstres", ['"monsters"?']), ("door walls", [])],
)
def test_a_layer_almost_named_for_a_class_earns_one_warning(tmp_path, name, advice):
    path = write_map(tmp_path, things(*ENDS), things(thing("", 0, 0), thing("", 1, 0), name=name))
    assert [message.split()[-1] for message in messages(path, "warning")] == advice


def test_a_makers_monster_tile_on_a_tile_layer_earns_a_warning(tmp_path):
    tiles = tileset(tag("tile", id=7, type="monster"))
    (warning,) = messages(
        write_map(tmp_path, things(*ENDS), rows=["..mm.", ".....", "....."], tilesets=tiles), "warning"
    )
    assert 'square (2, 0): a tile of class "monster" is only decoration' in warning


@pytest.mark.parametrize(("picture", "warnings"), [({}, 1), ({"gid": 7}, 0)])
def test_a_door_drawn_across_a_wide_gap_earns_a_warning(tmp_path, picture, warnings):
    door = tag("object", type="door", x=24, y=8, width=16, height=8, **picture)
    found = messages(write_map(tmp_path, things(*ENDS, door)), "warning")
    assert ["fills only one" in message for message in found] == [True] * warnings


def test_another_games_depth_is_ignored(tmp_path):
    assert load_level(write_map(tmp_path, properties(depth="-0.5"), things(*ENDS))).depth == 1


@pytest.mark.parametrize(("rows", "words"), [(["...", "..#"], "inside a wall"), (["###", "###"], "no floor")])
def test_one_fault_gives_one_message(tmp_path, rows, words):
    path = write_map(tmp_path, things(thing("start", 0, 0), thing("exit", 2, 1)), rows=rows)
    (problem,) = inspect_map(path).problems
    assert words in problem.message


def test_an_exit_may_stand_in_a_doorway_in_a_wall(tmp_path):
    game = Game.start(write_map(tmp_path, things(ENDS[0], thing("door", 5, 1), thing("exit", 5, 1))), seed=1)
    for _ in range(20):
        if game.outcome is None:
            game.perform(game.suggest())
    assert game.outcome == "won"


def test_furniture_on_another_object_is_told_so(tmp_path):
    (warning,) = messages(write_map(tmp_path, things(*ENDS, thing("chest", 4, 2))), "warning")
    assert "on the exit object 2" in warning
