"""What an adventure may choose in its manifest, and what its companions and barrels add."""

import pytest
from support.adventures import MANIFEST, adventure, named, say, use, walk

from game import Advance, Attack, EndTurn, Game, InputError, Move

ROOM = "########\n#@.g..>#\n#......#\n########"
FIGHTERS = [{"classes": {"fighter": 20}, "gear": ["greatsword"], "hp": 200, "count": 4}]
TALK = {"dialogue/guard.toml": '[start]\ntext = "Halt."\nchoices = [{ say = "Please?", peace = true }]'}
GUARD = {"name": "Guard", "weight": 1400, "die": 2, "dialogue": "guard", "drops": "gold:8"}  # 7 Hit Dice


def start(tmp_path, options, legend, party, rules="d20", files=TALK, room=ROOM, **more):
    folder = adventure(tmp_path, room, legend, {"adventure.toml": MANIFEST + options} | files)
    return Game.start(folder, rules, 1, party, **more)


@pytest.mark.parametrize(
    ("options", "xp"),
    [("", 4), ("full_reward_for_cunning = true", 7), ("shared_xp = true", 1),
     ("shared_xp = true\nfull_reward_for_cunning = true", 1)],
)  # fmt: skip
def test_talking_down_earns_half_or_all_and_the_party_may_share_it(options, xp, tmp_path):
    game = start(tmp_path, options, {"g": GUARD}, FIGHTERS)
    use(game, "Guard")
    say(game, "Please?")
    assert [hero.xp for hero in game.view().heroes] == [xp] * 4


def test_a_wave_that_never_came_counts_and_no_share_is_lost(tmp_path):
    wave = {"weight": 1000, "band": "watch", "after": "alarm"}  # 5 Hit Dice, which with 7 make 3 each
    legend = {"g": [GUARD | {"band": "watch", "deed": "alarm"}, wave]}
    game = start(tmp_path, "shared_xp = true\nfull_reward_for_cunning = true", legend, FIGHTERS)
    use(game, "Guard")
    say(game, "Please?")
    assert game.view().heroes[0].xp == 3


@pytest.mark.parametrize(
    "never", [{"after": "days:9"}, {"after": "has:rope"}, {"after": "alarm", "until": "not gold:999"}]
)
def test_one_who_would_not_have_come_to_the_fight_earns_nothing(never, tmp_path):
    legend = {"g": [GUARD | {"band": "watch", "deed": "alarm"}, {"weight": 1000, "band": "watch"} | never]}
    game = start(tmp_path, "full_reward_for_cunning = true", legend, FIGHTERS)
    use(game, "Guard")
    say(game, "Please?")
    assert game.view().heroes[0].xp == 7


@pytest.mark.parametrize(("options", "silver"), [("", 0), ("full_reward_for_cunning = true", 40)])
def test_under_3d6_cunning_may_earn_the_monsters_silver(options, silver, tmp_path):
    game = start(tmp_path, options, {"g": GUARD}, [{"gold": 0}], "3d6")
    use(game, "Guard")
    say(game, "Please?")
    assert game.view().gold == silver / 100


@pytest.mark.parametrize(("options", "sells"), [("", True), ("gear_from_people = true", False)])
def test_gold_buys_points_anywhere_and_gear_only_if_the_adventure_lets_it(options, sells, tmp_path):
    game = start(tmp_path, options, {"g": []}, [{"gold": 5}], "3d6")
    assert Advance("attack") in game.legal_actions()
    assert (Advance("sword") in game.legal_actions()) == sells


@pytest.mark.parametrize(
    ("heroes", "difficulty", "weight"), [(1, "standard", 200), (3, "hard", 900), (4, "hard", 1000), (2, "story", 200)]
)
def test_an_adventure_says_how_much_lighter_its_bosses_are(heroes, difficulty, weight, tmp_path):
    legend, party = {"g": GUARD | {"weight": 1000, "scales": True}}, [FIGHTERS[0] | {"count": heroes}]
    game = start(tmp_path, "scales = [0.2, 0.4, 0.9]", legend, party, difficulty=difficulty)
    assert named(game, "Guard").weight == weight


def test_an_epilogue_tells_each_line_that_holds(tmp_path):
    lines = '[a]\nafter = "rules:d20"\ntext = "One."\n[b]\nafter = "rules:3d6"\ntext = "Two."\n[c]\ntext = "Three."'
    legend = {"g": [], ">": {"class": "exit", "text": "Home."}}
    game = start(tmp_path, 'epilogue = "end"', legend, FIGHTERS, files={"dialogue/end.toml": lines})
    walk(game, (6, 1))
    assert game.view().ending == "Home.\nOne.\nThree."


@pytest.mark.parametrize(
    ("names", "remark"),
    [(["Ann", "Bob"], "Bob: “Mine.”"), (["Ann", "Cy"], "Cy: “Steel.”"), (["Ann"], "Ann: “Steel.”")],
)
def test_the_first_remark_with_someone_to_make_it_is_made_and_not_by_the_leader(names, remark, tmp_path):
    line = '[start]\ntext = "Halt."\nremarks = { thief = "Hm.", Bob = "Mine.", fighter = "Steel.", anyone = "Oh." }'
    party = [{"name": name, "classes": {"fighter": 1}} for name in names]
    game = start(tmp_path, "", {"g": GUARD}, party, files={"dialogue/guard.toml": line})
    use(game, "Guard")
    assert game.view().conversation.text == f"Halt.\n{remark}"


def test_an_adventures_own_barrel_bursts_as_it_says(tmp_path):
    vessels = """
        [bees]
        name = "Hive"
        pounds = 20
        blast = { dc = 20, dice = [1, 4, 6], effects = [{ do = "harm" }] }
    """
    legend = {"g": {"class": "barrel", "holds": "bees"}, "d": {"kind": "dummy"}}
    party = [{"classes": {"fighter": 1}, "gear": ["shortbow"]}]
    game = start(tmp_path, "", legend, party, files={"vessels.toml": vessels}, room="########\n#@.gd.>#\n########")
    game.script_dice(1, 1)
    game.perform(Attack(named(game, "Hive").id))
    game.perform(EndTurn())
    assert game.creature("Training dummy").hp == 50 - 7


def test_a_band_wakes_as_one_and_a_stranger_sleeps_on():
    legend = {
        "a": {"kind": "goblin", "name": "A", "asleep": True, "band": "watch", "until": "never"},
        "b": {"kind": "goblin", "name": "B", "asleep": True, "band": "watch"},
        "c": {"kind": "goblin", "name": "C", "asleep": True},
    }
    game = Game.drawn("#1a.........b..c>#", legend, [{"classes": {"fighter": 1}, "hp": 99}], dice=[20, 20, 1])
    game.script_dice(1, 1)
    game.perform(Attack(game.creature("A").id))
    asleep = [name for name in "ABC" if any(status.id == "asleep" for status in game.creature(name).statuses)]
    assert asleep == ["C"]


@pytest.mark.parametrize(
    ("options", "words"),
    [("scales = [0.5]", "three shares"), ("scales = [0, 1, 1]", "scales"), ('epilogue = "nope"', "unknown dialogue"),
     ('stars_return = "class:wizard"', "stars_return: unknown class"), ("shared_xp = 3", "shared_xp")],
)  # fmt: skip
def test_a_bad_option_is_refused(options, words, tmp_path):
    with pytest.raises(InputError, match=words):
        start(tmp_path, options, {"g": GUARD}, FIGHTERS)


def test_walking_into_someone_who_is_at_peace_starts_no_war(tmp_path):
    hall = "########\n#@.g..>#\n########"
    game = start(tmp_path, "", {"g": {"kind": "shade", "dialogue": "guard"}}, [FIGHTERS[0] | {"count": 1}], room=hall)
    game.perform(Move((5, 1)))
    assert game.world.actor.square == (2, 1)
    assert not game.world.fighting
