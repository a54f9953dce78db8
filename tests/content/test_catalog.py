"""A second catalog adds to the first without touching it, and a faulty one is refused with its file and place."""

import pickle
import re
from dataclasses import FrozenInstanceError
from pathlib import Path

import pytest
from support.shipped import CATALOG, catalog_with
from support.tiled import properties, thing, things, write_map

from game import Attack, Game, InputError, StatusChanged

PAGE = (Path(__file__).parents[2] / "docs" / "extending.md").read_text(encoding="utf-8")
TRAIT, MONSTER = re.findall(r"```toml\n(.*?)```", PAGE.partition("## A monster and its trait")[2], re.DOTALL)[:2]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = tmp_path_factory.mktemp("content")
    objects = things(thing("start", 1, 1, id=1), thing("monster", 2, 1, id=2, kind="bog-hound"))
    write_map(made, properties(light="lit"), objects, file="bog.tmx")
    return made


@pytest.fixture(scope="module")
def second(folder):
    return catalog_with(folder, {"traits.toml": TRAIT, "bestiary.toml": MONSTER})


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_the_manuals_monster_uses_the_manuals_trait(folder, second, rules):
    statuses = set()
    for seed in range(12):
        game = Game.start(folder / "bog.tmx", rules, seed, party="lone", catalog=second)
        events = list(game.opening)
        while game.outcome is None and game.view().round in range(1, 6):
            events += game.perform(game.suggest())
        statuses |= {event.status for event in events if isinstance(event, StatusChanged)}
    assert "slowed" in statuses


def test_the_traits_bonus_is_a_named_line_on_the_card(folder, second):
    game = Game.start(folder / "bog.tmx", "d20", 1, party="veterans", catalog=second)
    hound = next(one for one in game.view().creatures if not one.hero)
    click = game.obvious(hound.square, Attack(hound.id))
    plan = game.preview(click[-1], *click[:-1]).forecasts[0].plan
    assert dict(plan.roll.modifiers)["Mire"] == -2


def test_nothing_leaks_into_a_game_with_the_shipped_catalog(folder, second):
    Game.start(folder / "bog.tmx", seed=1, catalog=second)
    with pytest.raises(InputError, match='unknown kind "bog-hound"'):
        Game.start(folder / "bog.tmx", seed=1)
    assert "mire" not in CATALOG.traits


def test_a_save_plays_on_with_its_catalog(folder, second, tmp_path):
    game = Game.start(folder / "bog.tmx", seed=1, catalog=second)
    game.save(tmp_path / "bog.json")
    assert Game.load(tmp_path / "bog.json", catalog=second).digest() == game.digest()


def test_an_entry_with_a_shipped_id_replaces_it_in_that_catalog_alone(tmp_path):
    other = catalog_with(tmp_path, {"bestiary.toml": '[goblin]\nname = "Hob"\nweight = 7'})
    assert (other.bestiary["goblin"].name, CATALOG.bestiary["goblin"].name) == ("Hob", "Goblin")
    assert other != CATALOG


def test_a_catalog_cannot_be_changed_even_after_a_pickle(second):
    copy = pickle.loads(pickle.dumps(second))
    assert copy == second
    book = copy.books["d20"]
    for table in (copy.bestiary, copy.traits, copy.behaviours, copy.books, book.gear, book.tables["species"]["elf"]):
        with pytest.raises(TypeError):
            table["new"] = None
    with pytest.raises(FrozenInstanceError):
        copy.bestiary = {}


HOOK = 'when = "hits"\neffects = [{ do = "harm" }]\n'


@pytest.mark.parametrize(
    ("file", "table", "complaint"),
    [
        ("traits.toml", 'when = "hits"\neffects = [{ do = "hram" }]', 'effect "hram". Did you mean "harm"'),
        ("traits.toml", 'when = "hit"\neffects = [{ do = "harm" }]', 'hook "hit". Did you mean "hits"'),
        ("traits.toml", HOOK + 'only = "wonded"', 'Did you mean "wounded"'),
        ("traits.toml", HOOK + 'on = "freind"', 'Did you mean "friend"'),
        ("traits.toml", HOOK + 'log = "{subjet} bites"', 'Did you mean "subject"'),
        ("traits.toml", HOOK + 'intends = "bite {traget}"', 'Did you mean "target"'),
        ("traits.toml", HOOK + "evry = 2", 'key "evry". Did you mean "every"'),
        ("traits.toml", 'when = "hits"', "it does nothing"),
        ("traits.toml", 'hooks = [{ when = "attack", add = 1 }]', 'Did you mean "adds"'),
        ("traits.toml", 'when = "hits"\neffects = [{ do = "grant", status = "slowd" }]', 'Did you mean "slowed"'),
        ("traits.toml", 'when = "falls"\neffects = [{ do = "spawn", detail = "gobln" }]', 'Did you mean "goblin"'),
        ("traits.toml", 'effects = [{ do = "harm" }]', "has no moment"),
        ("traits.toml", HOOK, "nothing to roll"),
        ("traits.toml", HOOK + 'look = "fier"', 'Did you mean "fire"'),
        ("traits.toml", HOOK + "adds = 2", '"adds" does nothing'),
        ("traits.toml", 'hooks = [{ when = "attack", adds = 1, uses = 1 }]', 'Remove its "uses"'),
        ("traits.toml", 'when = "hits"\neffects = [{ do = "grant", seconds = [6] }]', "needs a status"),
        ("traits.toml", 'when = "hits"\neffects = [{ do = "grant", status = "slowed" }]', "Add seconds"),
        ("traits.toml", 'when = "hits"\neffects = [{ do = "recall" }]', "needs a choice"),
        ("d20/spells.toml", 'name = "X"\nlook = "frots"\neffects = [{ do = "harm" }]', 'Did you mean "frost"'),
        ("bestiary.toml", 'name = "X"\nweight = 9\ntraits = "venm"', 'Did you mean "venom"'),
        ("bestiary.toml", 'name = "X"', '"weight" is missing'),
        ("behaviours.toml", "keep = 3", 'Did you mean "keeps"'),
        ("behaviours.toml", "breaks = { loses = 0.5 }", 'Did you mean "losses"'),
        ("behaviours.toml", "steals = 2", "steals is 2"),
        ("behaviours.toml", 'like = "new"', "circle"),
        ("behaviours.toml", 'phase = { below = 0.5, becomes = "news" }', 'Did you mean "new"'),
        ("d20/gear.toml", 'name = "X"\nspell = "firebal"', 'Did you mean "fireball"'),
        ("3d6/gear.toml", 'nme = "X"', 'Did you mean "name"'),
        ("d20/spells.toml", 'name = "X"\ncontest = "sav"\neffects = [{ do = "harm" }]', 'Did you mean "save"'),
        ("d20/species.toml", 'text = "X"\nhelth_die = 4', 'Did you mean "health_die"'),
    ],
)
def test_a_fault_is_told_with_its_file_its_place_and_the_mend(tmp_path, file, table, complaint):
    with pytest.raises(InputError) as refusal:
        catalog_with(tmp_path, {file: f"[new]\n{table}"})
    assert str(refusal.value).startswith(f"{tmp_path / file}: [new]: ")
    assert complaint in str(refusal.value)
