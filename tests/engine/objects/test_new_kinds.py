"""A class of map object needs only its file and its registration."""

import inspect
import json
from functools import cache
from pathlib import Path

import pytest
from support.fountain import FountainKind
from support.rooms import Table, fighter, monster, thing
from support.shipped import inspect_map
from support.tiled import properties, tag

from game import Game, GameError, InputError, Interact, Move, narrate
from game.defs.properties import Property, ValueType
from game.engine.ecs.components.things import OwnState
from game.engine.ecs.object_kind import Footprint, ObjectKind
from game.engine.objects.kinds.registry import OBJECT_KINDS
from game.maps.starter import PROJECT, make_project
from game.ui.graphics.sprites import has_sprite

START = (5, 7)  # in the starter's first level


class ChimeKind(ObjectKind):
    """It remembers who has stepped on it, and has a property of each type that a class can keep for itself."""

    id = "chime"
    footprint = Footprint.WALKED_OVER
    properties = (
        Property("loud", ValueType.SWITCH, True),
        Property("metal", ValueType.CHOICE, "tin", choices=("tin", "gold")),
        Property("damage", ValueType.DICE, "2d4+1"),
        Property("gifts", ValueType.ITEMS),
        Property("motto", ValueType.TEXT),
        Property("weight", ValueType.POUNDS, 2.0),
    )

    def entered(self, world, mover, entity, stays):
        values = world.get(entity, OwnState).values
        values["rung_by"] = (*values.get("rung_by", ()), mover.name)


@pytest.fixture
def registered(monkeypatch):
    for kind in (FountainKind(), ChimeKind()):
        monkeypatch.setitem(OBJECT_KINDS, kind.id, kind)


def placed(fixture, id_=500, step=(1, 0), **values):
    x, y = (16 * (start + by) + 8 for start, by in zip(START, step, strict=True))
    return tag("object", properties(**values), id=id_, type=fixture, x=x, y=y)


@cache
def starter_in(folder):
    """These tests share one, so that its content is read only once."""
    make_project(folder)
    return folder / "dungeon.tmx", (folder / "dungeon.tmx").read_text()


def starter_with(folder, *objects):
    level, as_made = starter_in(folder.parent / "starter-with-new-kinds")
    level.write_text(as_made.replace("</map>", tag("objectgroup", "".join(objects), name="new") + "</map>"))
    return level


def view_of(game, fixture):
    return next(one for one in game.view().things if one.fixture == fixture)


def use(game, fixture):
    events = game.perform(Interact(view_of(game, fixture).id))
    return [line.text for event in events if (line := narrate(event, game.name))]


def reloaded(game, folder):
    game.save(folder / "save.json")
    return Game.load(folder / "save.json")


def test_a_fountain_heals_as_often_as_its_amount_through_a_save(registered, tmp_path):
    game = Game.start(starter_with(tmp_path, placed("fountain", amount=2)), seed=1)
    game.world.actor.sheet.hp = 1
    assert (view_of(game, "fountain").verb, view_of(game, "fountain").text) == ("Drink from", "Drinks left: 2.")
    assert use(game, "fountain")[0] == f"{game.world.actor.name} drinks from the fountain."
    assert game.world.actor.sheet.hp == 4

    game = reloaded(game, tmp_path)
    assert view_of(game, "fountain").text == "Drinks left: 1."
    use(game, "fountain")
    assert view_of(game, "fountain").text == "It is dry."
    with pytest.raises(GameError, match="nothing to do"):
        use(game, "fountain")


def test_a_lever_refills_it(registered, tmp_path):
    level = starter_with(tmp_path, placed("fountain", amount=1), placed("lever", 501, (0, 1), target=500))
    assert inspect_map(level).problems == ()
    game = Game.start(level, seed=1)
    use(game, "fountain")
    assert "Water gushes into the fountain." in use(game, "lever")
    assert view_of(game, "fountain").text == "Drinks left: 1."


def test_it_fills_its_square_and_has_a_default_amount_and_picture(registered, tmp_path):
    game = Game.start(starter_with(tmp_path, placed("fountain")), seed=1)
    fountain = view_of(game, "fountain")
    assert (fountain.name, fountain.text, has_sprite(fountain.sprite)) == ("Fountain", "Drinks left: 3.", True)
    assert game.preview(Move(fountain.square)).why_not


@pytest.mark.parametrize(
    ("fixture", "values", "words"),
    [
        ("fountain", {"amount": 21}, 'amount: "21" won\'t do. Give a whole number from 1 to 20.'),
        ("fountain", {"amount": "many"}, 'amount: "many" won\'t do.'),
        ("fountain", {"amuont": 2}, 'Did you mean "amount"?'),
        ("fountian", {}, 'Did you mean "fountain"?'),
        ("chime", {"metal": "gould"}, '"gold"'),
    ],
)
def test_check_gives_the_usual_advice(registered, tmp_path, fixture, values, words):
    [problem] = inspect_map(starter_with(tmp_path, placed(fixture, **values))).problems
    assert words in problem.message


def test_the_starter_project_offers_it(registered, tmp_path):
    make_project(tmp_path)
    types = {entry["name"]: entry for entry in json.loads((tmp_path / PROJECT).read_text())["propertyTypes"]}
    assert types["fountain"]["members"][0] == {"name": "amount", "type": "int", "value": 3}
    metal = next(member for member in types["chime"]["members"] if member["name"] == "metal")
    assert types[metal["propertyType"]]["values"] == ["tin", "gold"]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ({}, {"loud": True, "metal": "tin", "damage": (2, 4, 1), "gifts": (), "motto": "", "weight": 2.0}),
        (
            {"loud": "false", "metal": "Gold", "damage": "d6", "gifts": "rope, torch", "motto": "7", "weight": 0.5},
            {
                "loud": False,
                "metal": "gold",
                "damage": (1, 6, 0),
                "gifts": ("rope", "torch"),
                "motto": "7",
                "weight": 0.5,
            },
        ),
    ],
)
def test_settings_keep_their_types_through_a_save(registered, tmp_path, typed, expected):
    game = reloaded(Game.start(starter_with(tmp_path, placed("chime", **typed)), seed=1), tmp_path)
    chime = view_of(game, "chime").id
    with game.world as world:
        assert repr(world.get(chime, OwnState).values) == repr(expected)
    assert repr(dict(game.world.level.objects[-1].settings)) == repr(expected)


def test_heroes_and_monsters_both_enter(registered):
    chime = thing("chime", loud=True)
    table = Table("########\n#1a.b.o#\n########", [fighter()], a=chime, b=chime, o=monster(name="Orc", weight=10))
    with table.world as world:
        world.board.move(world, table[1], table.squares["a"], "shove")
        world.board.move(world, table["o"], table.squares["b"], "shove")
        rung_by = [world.get(table[letter].id, OwnState).values["rung_by"][-1] for letter in "ab"]
    assert rung_by == ["Brann", "Orc"]


def test_a_save_with_a_class_that_is_gone_is_refused(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(OBJECT_KINDS, "fountain", FountainKind())
        Game.start(level := starter_with(tmp_path, placed("fountain")), seed=1).save(tmp_path / "save.json")
    with pytest.raises(InputError, match=r"save\.json"):
        Game.load(tmp_path / "save.json")
    assert "fountain" not in {one.fixture for one in inspect_map(level).level.objects}


def test_the_manual_shows_the_fountain_that_is_tested():
    manual = (Path(__file__).parents[3] / "docs" / "extending.md").read_text(encoding="utf-8")
    _, _, whole_file = inspect.getsource(inspect.getmodule(FountainKind)).partition("\n\n")  # less its docstring
    assert whole_file in manual


@pytest.mark.parametrize("kind", OBJECT_KINDS.values(), ids=OBJECT_KINDS)
def test_every_class_names_a_picture_that_exists(kind):
    assert has_sprite(kind.sprite)
