"""The maps, encounters, parties and settings that the first release read or wrote."""

import shutil
import tomllib
from dataclasses import asdict
from pathlib import Path

import pygame
import pytest
from promises.tour import FIRST_RELEASE
from support.shipped import inspect_map, read_encounter, read_party

from game import Game, simulate
from game.ui.devices.keymap import Command
from game.ui.screens.title.own_parties import own_parties
from game.ui.screens.title.recent_maps import recent_maps
from game.ui.settings.storage import SettingsFile

DUNGEON = FIRST_RELEASE / "dungeon"
WARDEN = {
    "kind": "goblin", "name": "Warden", "text": "It has every property.", "weight": 90.5, "ac": 13, "die": 8,
    "sprite": "orc", "behaviour": "patrol", "boss_dice": 2, "caster_level": 3, "spells": ("firebolt", "heal"),
    "enchantment": 1, "awareness": 12, "move": 4, "reach": 6, "shot": "arrow", "traits": ("pack", "venom"),
    "flies": True, "animal": True, "invisible": True, "disguise": "chest", "asleep": True,
    "drops": ("dagger", "key:iron"), "party": 4, "scales": True, "depth": 2,
}  # fmt: skip
GUARD = {"name": "Guard", "weight": 400, "ac": 11, "die": 4, "asleep": True, "awareness": 1, "drops": ("gold:9",)}


def words(text, d20, three_d6):
    return {"text": text, "texts": {"d20": d20, "3d6": three_d6}}


OBJECTS = [  # in the order of their ids
    ("start", 4, 4, {}),
    ("person", 1, 1, {"name": "Odo", "service": "shop", "sprite": "alchemist", "items": ("dagger", "rations"),
                      **words("Wares!", "Wares for gold!", "Wares for silver!")}),
    ("person", 3, 1, {"service": "inn"}),
    ("person", 5, 1, {"service": "temple"}),
    ("person", 7, 1, {"service": "trainer"}),
    ("person", 9, 1, {"service": "recruits"}),
    ("quest", 1, 0, {"target": 2, "deed": "guard", "thanks": "Well done.", "xp": 3, "gold": 25, "items": ("dagger",),
                     **words("Beat the guard.", "Fell the guard.", "Wear the guard down.")}),
    ("quest", 2, 0, {"target": 2, "deed": "coffer", "after": "guard"}),
    ("workshop", 1, 3, {}),
    ("forge", 1, 5, {}),
    ("stash", 1, 7, {}),
    ("camp", 6, 6, {"radius": 3, "color": (255, 128, 64)}),
    ("light", 11, 1, {"radius": 7, "color": (32, 64, 255), "lit": False}),
    ("sign", 11, 5, words("Café ←", "Twenty", "Three")),
    ("plant", 10, 7, words("Rustle", "Twenty leaves", "Three leaves")),
    ("shortcut", 8, 8, {}),
    ("key", 6, 3, {"key": "bronze"}),
    ("item", 7, 3, {"items": ("potion-of-might",)}),
    ("door", 11, 3, {"locked": True, "key": "bronze", "dc": 14}),
    ("door", 11, 8, {"secret": True, "locked": False}),
    ("door", 16, 6, {"locked": True, "dc": None}),
    ("lever", 20, 5, {"target": 21, "other_targets": (13,)}),
    ("chest", 9, 5, {"gold": 40, "items": ("sword", "key:iron", "gold:5"), "locked": True, "key": "bronze", "dc": 3,
                     "hoard": "notable", "deed": "coffer"}),
    ("trap", 6, 8, {"dc": 2, "damage": (2, 4, 1)}),
    ("goal", 12, 1, {"xp": 4, "deed": "corner", **words("You came.", "Twenty cheers", "Three cheers")}),
    ("monster", 19, 2, {"deed": "guard", "monster": GUARD}),
    ("monster", 19, 8, {"target": 28, "monster": WARDEN}),
    ("waypoint", 13, 7, {"target": 29}),
    ("waypoint", 20, 7, {"target": 28}),
    ("exit", 17, 8, {"to": str((DUNGEON / "below.tmj").resolve())}),
    ("boulder", 3, 6, {"weight": 75.5}),
]  # fmt: skip


def as_in(wanted, found):
    """`found`, cut down to the keys of `wanted` and put in its types."""
    if isinstance(wanted, dict):
        return {key: as_in(value, dict(found)[key]) for key, value in wanted.items()}
    return list(found) if isinstance(wanted, list) else found


def typed_in(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


@pytest.fixture
def home(tmp_path, monkeypatch):
    shutil.copytree(FIRST_RELEASE / "home", tmp_path / "home")
    monkeypatch.setenv("STARVAULT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def test_a_map_with_the_whole_vocabulary():
    level = inspect_map(DUNGEON / "dungeon.tmx").playable()
    assert (level.title, level.light, level.music, level.depth) == ("The Sampler", "daylight", "crypt", 2)
    assert level.rows == (
        "######################",
        "#..........#.........#",
        "#..........#.........#",
        "#....................#",
        "#..........#..#......#",
        "#..........#.........#",
        "#..........#####.#####",
        "#..........#.........#",
        "#~._^................#",
        "##*###################",
    )
    for placed, (fixture, x, y, wanted) in zip(sorted(level.objects, key=lambda one: one.id), OBJECTS, strict=True):
        assert (placed.fixture, placed.square, as_in(wanted, asdict(placed))) == (fixture, (x, y), wanted)


def test_a_map_in_json():
    level = inspect_map(DUNGEON / "below.tmj").playable()
    exits = [(one.square, one.back, one.text) for one in level.objects if one.fixture == "exit"]
    assert (level.title, level.light) == ("Below", "dark")
    assert exits == [((1, 1), True, ""), ((6, 2), False, "Daylight at last.")]


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_a_typed_party_and_one_that_the_game_kept(rules, home):
    path = FIRST_RELEASE / f"party-{rules}.toml"
    party, ((kept_at, kept),) = read_party(path, rules), own_parties(rules).items()
    assert (party.title, party.text) == ("The Samplers", "Between them they use every key.")
    for file, heroes in ((path, party.heroes), (kept_at, kept.heroes)):
        for wanted, hero in zip(typed_in(file)["hero"], heroes, strict=True):
            assert as_in(wanted, hero.model_dump()) == wanted
    view = Game.start(DUNGEON / "dungeon.tmx", rules, 1, kept_at).view()
    assert [hero.name for hero in view.heroes] == ["Zoë", "Page 1", "Page 2"]


@pytest.mark.parametrize(
    ("rules", "where", "monsters"),
    [
        ("d20", (3, None), [({"name": "Troll", "weight": 600, "ac": 13, "die": 12}, 1), (WARDEN, 3)]),
        ("3d6", (1, "below.tmj"), [({"scores": {"attack": 9, "defend": 8, "move": 3}, "damage": 2}, 1)]),
    ],
)
def test_an_encounter(rules, where, monsters):
    path = FIRST_RELEASE / "encounters" / f"{rules}.toml"
    fight, (hero,) = read_encounter(path), typed_in(path)["hero"]
    assert (fight.rules, fight.distance, fight.map and fight.map.name) == (rules, *where)
    assert as_in(hero, fight.heroes[0].model_dump()) == hero
    for (found, count), wanted in zip(fight.monsters, monsters, strict=True):
        assert (as_in(wanted[0], asdict(found)), count) == wanted
    assert simulate(path, 1).attacks > 0


def test_the_settings(home, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    wanted, file = typed_in(home / "settings.toml"), SettingsFile()
    settings = file.load()
    assert file.complaint == ""
    for table in ("keys", "pad"):
        bound, written = getattr(settings, table), wanted.pop(table)
        assert {name: list(bound[Command[name.upper()]]) for name in written} == written
    assert (wanted.pop("version"), set(wanted.pop("hints_seen"))) == (1, settings.hints_seen)
    assert as_in(wanted, vars(settings)) == wanted


def test_the_recent_maps(home, monkeypatch):
    monkeypatch.chdir(FIRST_RELEASE)
    assert recent_maps() == [Path("dungeon/below.tmj"), Path("dungeon/dungeon.tmx")]
