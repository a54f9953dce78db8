"""The bot plays adventures to their end."""

import pytest
from support.adventures import adventure, draw_map

from game import Game, simulate

GEAR = {"d20/gear.toml": '[bell]\nname = "Bell"\n[rope-end]\nname = "Rope end"\n'}
DOOR = {"class": "door", "after": "open"}
PERSON = {"class": "person", "dialogue": "a"}
CHEST = {"class": "chest", "gold": 40}


def line(name, *choices, **keys):
    extra = "".join(f"{key} = {value}\n" for key, value in keys.items())
    return f'[{name}]\ntext = "Hm."\n{extra}choices = [{", ".join("{ " + one + " }" for one in choices)}]\n'


STORIES = {
    "a riddle": (
        {},
        line("start", 'say = "No."', 'say = "Again.", to = "start"', 'say = "Ask.", to = "riddle"')
        + line("riddle", 'say = "Egg.", to = "start"', 'say = "Wind.", deed = "open"', 'say = "Fish."'),
    ),
    "a hard roll": ({}, line("start", 'say = "No."', 'say = "Please.", dc = 18, deed = "open", fail = "start"')),
    "an endless gift": (
        {},
        line("start", 'say = "More.", gives = "gold:1", to = "start"', 'say = "Go.", deed = "open"'),
    ),
    "an endless swap": (
        {"C": {"class": "chest", "items": "bell"}},
        line(
            "start",
            'say = "A.", takes = "bell", gives = "rope-end"',
            'say = "B.", takes = "rope-end", gives = "bell"',
            'say = "C.", after = "has:rope-end", deed = "open"',
        ),
    ),
    "a choice that shuts the way": (
        {"D": DOOR | {"after": "open, not rude"}},
        line("start", 'say = "Fool.", deed = "rude"', 'say = "Oaf.", deed = "rude, open"', 'say = "Sir.", to = "on"')
        + line("on", 'say = "Thanks.", deed = "open"'),
    ),
    "a toll, and better things to spend it on": (
        {"C": [CHEST], "Q": {"class": "person", "service": "shop", "items": "plate=30, leather=30"}},
        line(
            "start", 'say = "Tip.", takes = "gold:35", deed = "kind"', 'say = "Toll.", takes = "gold:35", deed = "open"'
        ),
    ),
    "a gamble that is not needed": (
        {"D": DOOR | {"after": "open, not cross"}},
        line("start", 'say = "Bluff.", dc = 20, deed = "open", fail = "cross"', 'say = "Listen.", to = "on"')
        + line("on", 'say = "Thanks.", deed = "open"')
        + line("cross", deed='"cross"'),
    ),
    "a ware": (
        {"C": CHEST, "Q": {"class": "person", "service": "shop", "items": "bell=40"}},
        line("start", 'say = "Here.", after = "has:bell", takes = "bell", deed = "open"'),
    ),
    "a hidden trigger": ({"Q": {"class": "trigger", "deed": "open"}}, line("start")),
    "a trigger that talks": (
        {"P": [], "Q": {"class": "trigger", "dialogue": "a", "repeats": "true"}},
        line("start", 'say = "Try.", dc = 15, deed = "open"'),
    ),
    "a guard to pay": ({"P": [], "D": {"kind": "goblin", "dialogue": "a"}}, line("start", 'say = "Hi.", peace = true')),
    "a guard to fight": ({"P": [], "D": {"kind": "goblin", "dialogue": "a"}}, line("start", 'say = "Hi."')),
    "an escort": (
        {"P": {"kind": "rat", "name": "Tim", "dialogue": "a"}, "D": DOOR | {"after": "with:tim"}},
        line("start", 'say = "Come.", joins = true'),
    ),
    "a surrender": (
        {"P": {"weight": 3000, "die": 2, "dialogue": "a", "hostile": "true"}},
        line("start", 'say = "Yield.", peace = true, deed = "open"', after='"in:fight"'),
    ),
}
ROOM = "###########\n#P....Q#..#\n#@.....D.>#\n#C.....#..#\n###########"


def played(source, rules, seed):
    game = Game.start(source, rules, seed, "lone")
    for _ in range(600):
        if game.outcome:
            break
        action = game.suggest()
        assert game.suggest() == action
        game.perform(action)
    return game


@pytest.mark.parametrize("story", STORIES)
def test_it_finds_the_way_through(tmp_path, story):
    legend, dialogue = STORIES[story]
    adventure(tmp_path, ROOM, {"P": PERSON, "D": DOOR, "C": [], "Q": []} | legend, GEAR | {"dialogue/a.toml": dialogue})
    assert [played(tmp_path, rules, seed).outcome for seed, rules in enumerate(("d20", "3d6", "d20"))] == ["won"] * 3


def test_it_goes_to_and_fro_between_maps_as_the_story_asks(tmp_path):
    dialogue = line("back", 'say = "Here.", takes = "bell", deed = "returned"', after='"has:bell"')
    dialogue += line("start", 'say = "We will.", deed = "promised"')
    legend = {
        "P": PERSON,
        "A": {"class": "exit", "to": "lane.tmx"},
        "W": {"class": "exit", "to": "tower.tmx"},
        "E": {"class": "exit", "after": "rung"},
    }
    adventure(tmp_path, "#######\n#P.A.W#\n#@...E#\n#.....#\n#######", legend, GEAR | {"dialogue/a.toml": dialogue})
    back, small = {"B": {"class": "exit", "back": "true"}}, "#######\n#B@..X#\n#.....#\n#######"
    draw_map(tmp_path, "lane.tmx", small, back | {"X": {"class": "exit", "to": "crypt.tmx"}})
    draw_map(tmp_path, "crypt.tmx", small, back | {"X": {"class": "chest", "items": "bell", "after": "promised"}})
    draw_map(tmp_path, "tower.tmx", small, back | {"X": {"class": "lever", "deed": "rung", "after": "returned"}})
    assert [simulate(tmp_path, runs=2, seed=1, rules=rules).win_rate for rules in ("d20", "3d6")] == [1, 1]


def test_runs_differ_in_the_branch_that_they_take(tmp_path):
    dialogue = line("start", 'say = "Left.", deed = "open, left"', 'say = "Right.", deed = "open"', until='"open"')
    adventure(tmp_path, ROOM, {"P": PERSON, "D": DOOR, "C": [], "Q": []}, {"dialogue/a.toml": dialogue})
    assert {"left" in played(tmp_path, "d20", seed).view().deeds for seed in range(6)} == {True, False}


def test_it_goes_back_for_what_has_appeared_and_at_last_attacks_a_monster_on_another_map(tmp_path):
    king = {"kind": "rat", "dialogue": "a", "deed": "open", "after": "rung"}
    legend = {"K": king, "A": {"class": "exit", "to": "tower.tmx"}, "E": {"class": "exit", "after": "open"}}
    drawing = "#########\n#K.#..A.#\n#..#@..E#\n##.#.####\n##...####\n#########"
    adventure(tmp_path, drawing, legend, {"dialogue/a.toml": line("start")})
    legend = {"B": {"class": "exit", "back": "true"}, "X": {"class": "lever", "deed": "rung"}}
    draw_map(tmp_path, "tower.tmx", "#######\n#B@..X#\n#.....#\n#######", legend)
    assert played(tmp_path, "d20", 1).outcome == "won"
