import pytest
from support.adventures import MANIFEST, adventure, draw_map
from support.long_story import long_story
from support.stories import linked, problems

from game import Game
from game.maps.checks.story import review

HALL = "#########\n#A#B#C###\n#@.D.E.>#\n#########"
BELL = {"d20/gear.toml": '[bell]\nname = "Bell"'}
TALKER = {"class": "person", "dialogue": "sexton"}


def hall(folder, files=None, **legend):
    return adventure(folder, HALL, {mark: [] for mark in "ABCDE"} | legend, files)


def door(after):
    return {"class": "door", "after": after}


def sexton(*choices, name="sexton"):
    listed = ", ".join(f'{{ say = "Say {number}", {choice} }}' for number, choice in enumerate(choices, 1))
    return {f"dialogue/{name}.toml": f'[start]\ntext = "Well?"\nchoices = [{listed}]'}


def only(folder, *parts):
    (message,) = problems(folder)
    assert all(part in message for part in parts), message


def test_a_door_that_waits_for_a_deed_behind_it_is_one_error_and_the_map_still_loads(tmp_path):
    hall(tmp_path, D=door("rung"), C={"class": "lever", "deed": "rung"})
    only(tmp_path, "error: village.tmx", "door object", 'the deed "rung", which lies behind it', "lever object")
    assert Game.start(tmp_path).outcome is None


def test_a_misspelt_deed_is_named_once_with_the_right_one(tmp_path):
    hall(tmp_path, D=door("bell-rugn"), E=door("bell-rugn"), A={"class": "chest", "deed": "bell-rung"})
    only(tmp_path, "error", "can't be won", 'Did you mean "bell-rung"?', "1 other place")


def test_a_misspelt_deed_in_until_only_warns(tmp_path):
    hall(tmp_path, A={"class": "chest", "deed": "rung"}, B={"class": "chest", "until": "rugn"})
    only(tmp_path, "warning", 'Did you mean "rung"?')


def test_outside_an_adventure_it_is_an_error_only_if_the_map_cannot_be_won(tmp_path):
    aside = draw_map(tmp_path, "aside.tmx", "########\n#>..@.D#\n########", {"D": door("rung")})
    only(aside, "warning", "nothing gives")
    across = draw_map(tmp_path, "across.tmx", "########\n#..@.D>#\n########", {"D": door("rung")})
    only(across, "error", "can't be won")


def test_two_takers_of_one_bell_are_caught(tmp_path):
    files = BELL | sexton('takes = "bell", deed = "one"', 'takes = "bell", deed = "two"')
    hall(tmp_path, files, A={"class": "chest", "items": "bell"}, B=TALKER, E=door("one, two"))
    only(tmp_path, "error: dialogue/sexton.toml: [start]: choice", 'the item "bell"', "No order of play")


def test_a_price_above_all_the_gold_is_caught(tmp_path):
    shop = {"class": "person", "service": "shop", "items": "bell=900"}
    hall(tmp_path, BELL, A={"class": "chest", "gold": 30}, B=shop, E=door("has:bell"))
    only(tmp_path, "error", "person object", "900 gold")


def test_an_item_of_one_book_does_not_open_a_door_under_the_other(tmp_path):
    files = {"d20/gear.toml": '[bell]\nname = "Bell"\nprice = 5'}
    hall(tmp_path, files, A={"class": "chest", "items": "bell"}, E=door("has:bell"))
    only(tmp_path, "error", "under the 3d6 rules", "3d6/gear.toml")


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        ('after = "class:thief"', "no thief"),
        ('after = "not species:elf"', "elf"),
        ("dc = 5, once = true", "roll that can't be tried again"),
    ],
)
def test_no_calling_and_no_single_roll_is_relied_on(tmp_path, choice, words):
    files = sexton(f'{choice}, deed = "rung"') | {"adventure.toml": MANIFEST + 'rules = ["d20"]'}
    only(hall(tmp_path, files, A=TALKER, E=door("rung")), "error", words)


def test_a_roll_that_can_be_tried_again_and_a_way_for_every_class_will_do(tmp_path):
    ways = [f'after = "class:{name}", deed = "led"' for name in ("fighter", "thief", "spellcaster")]
    files = sexton('dc = 15, deed = "rung"', 'after = "rules:3d6", deed = "led"', *ways)
    assert problems(hall(tmp_path, files, A=TALKER, E=door("rung, led"))) == []


def test_a_monster_that_a_small_party_never_meets_is_not_relied_on(tmp_path):
    hall(tmp_path, A={"kind": "goblin", "party": 3, "deed": "slain"}, E=door("slain"))
    only(tmp_path, "error", "by a party of 2")


def test_a_gate_that_only_a_trigger_works_and_a_key_that_only_talk_gives_will_do(tmp_path):
    trigger = {"class": "trigger", "anywhere": "true", "after": "has:key:iron", "target": "gate"}
    gate = {"class": "door", "locked": "true", "name": "gate"}
    hall(tmp_path, sexton('gives = "key:iron"'), A=TALKER, C=trigger, D={"class": "door", "key": "iron"}, E=gate)
    assert problems(tmp_path) == []


def test_a_deed_beyond_a_one_way_exit_comes_too_late_unless_there_is_a_way_back(tmp_path):
    hall(tmp_path, A={"class": "exit", "to": "cellar.tmx"}, E=door("rung"))
    chest = {"class": "chest", "deed": "rung"}
    draw_map(tmp_path, "cellar.tmx", "#######\n#<.@.c#\n#######", {"c": chest, "<": {"class": "exit", "back": "true"}})
    assert problems(tmp_path) == []
    draw_map(tmp_path, "cellar.tmx", "#######\n#..@.c#\n#######", {"c": chest})
    assert [one for one in problems(tmp_path) if one.startswith("error") and "can't be won" in one]


def test_a_choice_that_shuts_every_ending_is_named(tmp_path):
    files = sexton('deed = "rung", until = "cross"', 'deed = "cross"')
    hall(tmp_path, files, A=TALKER, E=door("rung"))
    only(tmp_path, 'warning: dialogue/sexton.toml: [start]: choice 2 ("Say 2"): this choice can shut every ending')


def test_two_choices_that_shut_every_ending_only_together_are_found(tmp_path):
    files = sexton('deed = "rung", until = "a"', 'deed = "rung", until = "b"', 'deed = "a"', 'deed = "b"')
    found = problems(hall(tmp_path, files, A=TALKER, E=door("rung")))
    assert found and all("shut every ending" in one for one in found)


def test_a_trigger_that_takes_away_what_is_needed_is_named(tmp_path):
    chest = {"class": "chest", "deed": "rung", "until": "fallen"}
    hall(tmp_path, A=chest, D={"class": "trigger", "deed": "fallen"}, E=door("rung"))
    only(tmp_path, "warning", "this trigger can shut every ending")


def test_a_purchase_that_leaves_too_little_for_the_toll_is_named(tmp_path):
    shop = {"class": "person", "service": "shop", "items": "bell=900"}
    files = BELL | sexton('takes = "gold:900", deed = "paid", until = "paid"')
    hall(
        tmp_path,
        files,
        A={"class": "chest", "gold": 900},
        B=shop,
        C=TALKER,
        **{">": {"class": "exit", "after": "paid"}},
    )
    only(tmp_path, 'buying "bell" can shut every ending')


def test_a_shadowed_line_and_an_endless_gift_are_named(tmp_path):
    lines = """
        [start]
        text = "Well?"
        choices = [{ say = "Alms.", gives = "gold:1", deed = "met" }, { say = "Once.", xp = 5, once = true }]
        [again]
        after = "met"
        text = "You again."
        choices = [{ say = "Yes.", to = "more" }]
        [more]
        text = "Hm."
    """
    shadowed, endless = problems(hall(tmp_path, {"dialogue/sexton.toml": lines}, A=TALKER))
    assert "[again]: this line can't be reached. [start] comes first" in shadowed
    assert 'choice 1 ("Alms."): its gift' in endless


def test_an_ending_that_needs_both_sides_of_a_choice_cannot_be_reached(tmp_path):
    files = sexton('deed = "a", until = "b"', 'deed = "b", until = "a"')
    only(
        hall(tmp_path, files, A=TALKER, B={"class": "exit", "after": "a, b"}), "warning", "this ending can't be reached"
    )


def test_peace_with_no_monster_warns(tmp_path):
    only(hall(tmp_path, sexton("peace = true"), A=TALKER), '"peace" has no monster to act on')


def test_at_the_limit_it_says_that_nothing_was_proved(tmp_path, monkeypatch):
    monkeypatch.setattr(review, "MOST_WORK", 100)
    only(hall(tmp_path), "warning", "not proved")


def test_every_ending_of_a_long_story_is_proved(tmp_path):
    maps = linked(long_story(tmp_path, maps=3))
    assert [ending.rules for ending in maps.reviews[maps.opening].endings] == [["d20", "3d6"]] * 3
    assert not [problem for inspection in maps.chain(maps.opening) for problem in inspection.problems]


def test_followers_phases_and_whole_groups_are_followed(tmp_path):
    files = sexton("joins = true") | {
        "behaviours.toml": '[proud]\nphase = { below = 0.5, becomes = "brute", deed = "cross" }'
    }
    boss = {"kind": "goblin", "behaviour": "proud", "deed": "slain", "until": "cross"}
    cast = {"A": {"kind": "goblin", "name": "Pig", "dialogue": "sexton"}, "D": {"kind": "goblin", "deed": "rats"}}
    assert problems(hall(tmp_path, files, **cast, B=boss, E=door("with:pig, cross, all:rats"))) == []
    # It is gone as soon as it is cross, and so is never slain.
    only(hall(tmp_path, files, **cast, B=boss, E=door("slain")), "error", "can't be won")


def test_back_leads_only_to_the_stairs_that_the_party_came_by(tmp_path):
    stairs = {"class": "exit", "to": "cellar.tmx"}
    hall(tmp_path, A=stairs, D=door("rung"), C=[stairs, {"class": "goal", "deed": "rung"}])
    draw_map(tmp_path, "cellar.tmx", "#######\n#<.@..#\n#######", {"<": {"class": "exit", "back": "true"}})
    only(tmp_path, "error", "lies behind it")
