"""A map's own party, its heroes' places, and `one_fight`."""

import pytest
from support.tiled import messages, properties, thing, things, write_map

from game import Attack, Game, check, simulate

HALL = ("##########", "#....#...#", "#........#", "##########")
PARTY = 'rules = "d20"\n[[hero]]\nname = "Ada"\n[[hero]]\nname = "Bo"\n'
STARTS = (thing("start", 1, 2, id=1, name="2"), thing("start", 3, 1, id=2, name="1"))
RAT = thing("monster", 7, 1, id=3, kind="rat")


def a_map(folder, *objects, **settings):
    party = PARTY.replace("\n[[hero]]", '\n[[hero]]\nclasses = { fighter = 1 }\ngear = ["sling"]')
    (folder / "two.toml").write_text(party, encoding="utf-8-sig")
    return write_map(folder, properties(**settings), things(*(objects or (*STARTS, RAT))), rows=HALL)


def heroes(game):
    return [(hero.name, hero.square) for hero in game.view().heroes]


def test_a_map_names_a_party_for_each_ruleset_and_places_its_heroes(tmp_path):
    path = a_map(tmp_path, party_d20="TWO.toml", party_3d6="Lone")
    assert heroes(Game.start(path)) == [("Ada", (3, 1)), ("Bo", (1, 2))]
    assert len(heroes(Game.start(path, "3d6"))) == 1
    assert [hero["name"] for hero in check(path).parties[0].heroes] == ["Ada", "Bo"]
    assert {"Ada", "Bo"} <= {one.name for one in simulate(path, 1, bot="simple", jobs=1).combatants}
    assert messages(path, "warning") == []


def test_a_party_that_is_asked_for_takes_its_place_and_a_ruleset_with_none_has_the_default(tmp_path):
    path = a_map(tmp_path, party_d20="two.toml")
    assert len(heroes(Game.start(path, party="company"))) == len(heroes(Game.start(path, "3d6"))) == 4


def test_a_replay_keeps_the_party_when_its_file_changes(tmp_path):
    game = Game.start(a_map(tmp_path, party_d20="two.toml", one_fight="true"), seed=1)
    game.perform(game.suggest())
    game.save_replay(tmp_path / "run.replay")
    (tmp_path / "two.toml").write_text("[[hero]]\nclasses = { thief = 2 }", encoding="utf-8")
    assert Game.replay(tmp_path / "run.replay").digest() == game.digest()


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_one_fight_begins_at_once_with_all_in_sight_and_the_party_first(tmp_path, rules):
    path = a_map(tmp_path, one_fight="true")
    for seed in range(5):
        view = Game.start(path, rules, seed).view()
        assert (view.round, view.order[:4]) == (1, tuple(hero.id for hero in view.heroes))
        assert [one.square for one in view.creatures if not one.hero] == [(7, 1)]  # behind the wall


def test_one_fight_is_won_with_its_fight_and_a_loaded_twin_stays_in_step(tmp_path):
    rat = thing("monster", 4, 1, id=3, kind="rat")
    game = Game.start(a_map(tmp_path, *STARTS, rat, party_d20="two.toml", one_fight="true"), seed=1)
    game.save(tmp_path / "save.json")
    twin = Game.load(tmp_path / "save.json")
    for one in (game, twin):
        one.script_dice(20, 4)
        one.perform(Attack(one.creature("Vault rat").id, "unarmed", last=True))
        while not one.outcome:
            one.perform(one.suggest())
    assert (game.outcome, game.digest()) == ("won", twin.digest())


@pytest.mark.parametrize(
    ("objects", "settings", "level", "words"),
    [
        ((), {"party_d20": "three.toml"}, "error", "party_d20: there is no such file as"),
        ((), {"party_d20": "vetrans"}, "error", 'Did you mean "veterans"?'),
        ((), {"party_3d6": "two.toml"}, "error", "this party is for the d20 rules, not the 3d6 rules."),
        ((), {"party_d20": "tiles.png"}, "error", "not UTF-8 text"),
        ((), {"party_2d0": "two.toml"}, "warning", 'Did you mean "party_d20"?'),
        ((), {"party": "two.toml"}, "warning", 'Name it "party_d20" or "party_3d6".'),
        ((), {"one_fight": "maybe"}, "error", 'Give "true" or "false".'),
        (STARTS, {"one_fight": "true"}, "error", "no monster to fight"),
        ((*STARTS, RAT, thing("exit", 8, 2, id=4)), {"one_fight": "true"}, "warning", "leads nowhere"),
        ((*STARTS, RAT, thing("start", 2, 2, id=4, name="4")), {}, "warning", 'no start is named "3"'),
        ((*STARTS, RAT, thing("start", 5, 1, id=4, name="3")), {}, "error", "it is inside a wall"),
    ],
)
def test_a_mistake_is_named_with_its_mend(tmp_path, objects, settings, level, words):
    assert any(words in message for message in messages(a_map(tmp_path, *objects, **settings), level))


@pytest.mark.parametrize(
    ("settings", "verb"), [({"open": "true"}, "Close"), ({}, "Open"), ({"open": "true", "locked": "true"}, "Open")]
)
def test_a_door_may_begin_open_unless_it_is_locked(settings, verb):
    game = Game.drawn("#1D.>#", {"D": {"class": "door", **settings}}, [{"classes": {"fighter": 1}}])
    (door,) = [one for one in game.view().things if one.fixture == "door"]
    assert door.verb == verb
    assert ((4, 0) in game.view().visible) == (verb == "Close")
