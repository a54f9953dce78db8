"""`after` and `until` on a map's objects."""

import copy

import pytest
from support.adventures import HERO, named, use, walk

from game import Attack, Drop, Game, GameError, InputError, Interact, Move, Unlock

LEVER = {"class": "lever", "deed": "rung"}
pytestmark = pytest.mark.parametrize("rules", ["d20", "3d6"])


def room(rules, legend, drawing="########\n#L.....#\n#@..X.>#\n########"):
    return Game.drawn(drawing, {"L": LEVER} | legend, party=HERO[rules], rules=rules, seed=1)


@pytest.mark.parametrize(
    "thing",
    [
        *(
            {"class": name}
            for name in ("chest", "sign", "person", "exit", "boulder", "light", "camp", "goal", "barrel")
        ),
        {"class": "ward"},
        {"class": "shortcut"},
        {"kind": "rat", "asleep": True},
    ],
    ids=lambda thing: thing.get("class", "monster"),
)
def test_any_object_comes_after_a_deed_and_goes_with_one(rules, thing):
    comes = room(rules, {"X": thing | {"name": "It", "after": "rung"}})
    goes = room(rules, {"X": thing | {"name": "It", "until": "never-done, rung"}})
    assert named(comes, "It") is None and named(goes, "It").square == (4, 2)
    for game in (comes, goes):
        use(game, "Lever")
    assert named(goes, "It") is None and named(comes, "It").square == (4, 2)
    assert copy.deepcopy(goes).digest() == goes.digest()


def test_what_is_away_blocks_nothing_and_pushes_aside_whoever_stands_there(rules):
    game = room(rules, {"X": [{"class": "chest", "after": "rung"}, {"class": "goal", "deed": "rung"}]})
    walk_events = game.perform(Move((4, 2)))
    assert walk_events and named(game, "Chest").square == (4, 2) != game.view().heroes[0].square


def test_a_chest_that_comes_back_is_still_empty(rules):
    chest = {"class": "chest", "gold": 10, "after": "has:dagger"}
    game = Game.drawn("######\n#@C.>#\n######", {"C": chest}, party=[{"gear": ["dagger"], **_any(rules)}], rules=rules)
    use(game, "Chest")
    gold = game.view().gold
    game.perform(Drop(next(item.id for item in game.view().heroes[0].items if item.name == "Dagger")))
    assert named(game, "Chest") is None
    game.perform(Interact(named(game, "Dagger").id))
    assert (named(game, "Chest").text, game.view().gold) == ("It is empty.", gold)


def _any(rules):
    return {"classes": {"fighter": 1}} if rules == "d20" else {"scores": {"attack": 10, "defend": 10, "move": 10}}


def test_a_door_is_shut_fast_until_its_time_and_then_opens_for_good(rules):
    legend = {"D": {"class": "door", "after": "not has:key:iron, rung", "dc": 1}, "k": {"class": "key", "key": "iron"}}
    legend["W"] = {"class": "lever", "name": "Wheel", "target": "D"}
    game = room(rules, legend, "#########\n#LW######\n#@.D..k>#\n#########")
    game.perform(Move((2, 2)))
    use(game, "Wheel")
    for action in (Interact(named(game, "Door").id), Unlock(named(game, "Door").id)):
        with pytest.raises(GameError, match="shut fast"):
            game.perform(action)
    use(game, "Lever")
    assert named(game, "Door").changed
    walk(game, (6, 2))
    assert game.view().keys and named(game, "Door").changed


def test_the_next_foe_comes_on_in_the_same_fight_and_the_map_is_not_won_before_it_falls(rules):
    frail = {"weight": 1, "ac": 1, "behaviour": "mindless"}
    legend = {"a": [frail | {"name": "Egg", "deed": "cracked"}, frail | {"name": "Chick", "after": "cracked"}]}
    game, fights = Game.drawn("#####\n#@a.#\n#####", legend, party=HERO[rules], rules=rules, seed=3), 0
    while not game.outcome:
        events = game.perform(game.suggest())
        fights += sum(type(event).__name__ == "FightEnded" for event in events)
    assert (game.outcome, fights, game.view().tally["Monsters defeated"]) == ("won", 1, 2)


def test_all_waits_for_every_monster_with_the_deed(rules):
    legend = {
        "r": {"weight": 1, "ac": 1, "deed": "rats", "behaviour": "mindless"},
        "D": {"class": "door", "after": "all:rats"},
    }
    game = Game.drawn("#######\n#r@rD>#\n#######", legend, party=HERO[rules], rules=rules, seed=3)
    while (beaten := game.view().tally.get("Monsters defeated", 0)) < 2:
        assert not named(game, "Door").changed and ("rats" in game.view().deeds) == bool(beaten)
        foe = next(one for one in game.view().creatures if not (one.hero or one.down or one.hp == 0))
        game.perform(Attack(foe.id, last=True) if not game.preview(Attack(foe.id)).why_not else game.suggest())
    assert named(game, "Door").changed


@pytest.mark.parametrize(
    ("condition", "under_d20", "under_3d6"),
    [
        ("rules:d20", True, False),
        ("not rules:d20", False, True),
        ("class:Fighter", True, False),
        ("class:thief", False, False),
        ("species:elf", False, False),
        ("has:dagger", True, True),
        ("has:dagger*2, gold:3", True, True),
        ("has:dagger * 3", False, False),
        ("gold:4", False, True),  # a 3d6 hero's 3 gold are 300 silver, and a map's gold is 5
        ("gold:61", False, False),
        ("NOT  Rung; has: Dagger", True, True),
        ("in:fight", False, False),
    ],
)
def test_each_kind_of_term(rules, condition, under_d20, under_3d6):
    party = [{"gear": ["dagger", "dagger"], "gold": 3, **_any(rules)}]
    game = Game.drawn("#####\n#@S>#\n#####", {"S": {"class": "sign", "after": condition}}, party=party, rules=rules)
    assert bool(named(game, "Sign")) == (under_d20 if rules == "d20" else under_3d6)


@pytest.mark.parametrize(
    ("condition", "complaint"),
    [
        ("has:dager", 'Did you mean "dagger"'),
        ("class:figter", '"fighter"'),
        ("gold:lots", "whole number"),
        ("not", "after it"),
    ],
)
def test_a_bad_term_is_refused_with_its_mend(rules, condition, complaint):
    with pytest.raises(InputError, match=complaint):
        room(rules, {"X": {"class": "sign", "after": condition}})


def test_a_monster_may_not_leave_whenever_there_is_a_fight(rules):
    with pytest.raises(InputError, match="leave each fight that it starts"):
        room(rules, {"X": {"kind": "goblin", "until": "in:fight"}})
