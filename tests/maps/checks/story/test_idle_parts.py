"""What a maker has written that the game would pass over without a word."""

import pytest
from support.adventures import MANIFEST, adventure, draw_map
from support.stories import problems

ROOM = "#######\n#@.a.>#\n#..b..#\n#.....#\n#######"
BACK = {">": {"class": "exit", "back": True}}
TALKER = {"class": "person", "name": "Sexton", "dialogue": "sexton"}


def room(folder, files=None, **legend):
    return adventure(folder, ROOM, {"a": [], "b": []} | legend, files)


def warning(folder):
    (message,) = problems(folder)
    assert message.startswith("warning: ")
    return message


def sexton(line):
    return {"dialogue/sexton.toml": f'[start]\ntext = "Well?"\n{line}'}


def test_the_map_that_portal_leads_to_is_used_and_so_are_those_beyond_it(tmp_path):
    room(tmp_path)
    draw_map(tmp_path, "sanctuary.tmx", "######\n#>@.s#\n######", BACK | {"s": {"class": "exit", "to": "well.tmx"}})
    draw_map(tmp_path, "well.tmx", "#####\n#>..#\n#####", BACK)
    assert problems(tmp_path) == []


def test_its_own_faults_are_told(tmp_path):
    draw_map(room(tmp_path), "sanctuary.tmx", "######\n#>@.g#\n######", BACK | {"g": {"kind": "gobiln"}})
    (error,) = problems(tmp_path)
    assert error.startswith("error: sanctuary.tmx") and 'Did you mean "goblin"?' in error


def test_it_is_unused_under_rules_that_have_no_such_spell(tmp_path):
    room(tmp_path, {"adventure.toml": MANIFEST + 'rules = ["3d6"]'})
    draw_map(tmp_path, "sanctuary.tmx", "#####\n#>@.#\n#####", BACK)
    assert "sanctuary.tmx: it is never used" in warning(tmp_path)


def test_a_barrel_with_no_picture_is_told_where_to_put_one(tmp_path):
    files = {"vessels.toml": '[snow]\nname = "Snow"\npounds = 90\n[oil]\nname = "Lamp oil"\npounds = 90'}
    message = warning(room(tmp_path, files, a={"class": "barrel", "holds": "snow"}))
    assert "vessels.toml: [snow]" in message and '"sprites/thing/barrel-snow.png"' in message


@pytest.mark.parametrize(
    ("key", "advice"),
    [
        ("theif", 'Did you mean "thief"?'),
        ("isold", 'Did you mean "isolde"?'),
        ("everyone", 'Did you mean "anyone"?'),
        ("sexton", "never follows the party"),
    ],
)
def test_a_remark_for_nobody_warns(tmp_path, key, advice):
    assert advice in warning(room(tmp_path, sexton(f'remarks = {{ {key} = "Hm." }}'), a=TALKER))


def test_a_remark_may_be_for_a_follower_a_recruit_or_a_hero_whom_the_player_names(tmp_path):
    keys = ", ".join(f'{key} = "Hm."' for key in ("pig", "tamsin", "brann", "dwarf", "grandma-jo", "anyone"))
    pig = {"kind": "goblin", "name": "Pig", "dialogue": "sexton"}
    assert problems(room(tmp_path, sexton(f"joins = true\nremarks = {{ {keys} }}"), a=pig)) == []


@pytest.mark.parametrize("line", ['choices = [{ say = "Bye." }]', 'deed = "told"', 'speaker = "Mab"', "xp = 5"])
def test_an_epilogue_ignores_the_keys_that_are_for_talk(tmp_path, line):
    room(tmp_path, sexton(line) | {"adventure.toml": MANIFEST + 'epilogue = "sexton"'})
    assert f'It ignores "{line.split()[0]}"' in warning(tmp_path)


def test_they_have_their_use_if_someone_says_that_dialogue_too(tmp_path):
    files = sexton('speaker = "Mab"') | {"adventure.toml": MANIFEST + 'epilogue = "sexton"'}
    assert problems(room(tmp_path, files, a=TALKER)) == []


@pytest.mark.parametrize(
    ("condition", "advice"), [("rugn", 'Did you mean "rung"?'), ("rules:d20, rules:3d6", "can never hold")]
)
def test_stars_that_would_never_return_warn(tmp_path, condition, advice):
    files = {"adventure.toml": MANIFEST + f'stars_return = "{condition}"'}
    message = warning(room(tmp_path, files, a={"class": "chest", "deed": "rung"}))
    assert "adventure.toml: stars_return" in message and advice in message


@pytest.mark.parametrize(
    ("after", "until"),
    [
        ("difficulty:standard, difficulty:hard", ""),
        ("rules:d20, rules:3d6", ""),
        ("rung, not rung", ""),
        ("rung", "rung"),
        ("days:3", "days:2"),
        ("", "rules:d20, rules:3d6"),
    ],
)
def test_conditions_that_can_never_hold_warn_once(tmp_path, after, until):
    bell = {"class": "chest", "deed": "rung"}
    on_a_map = room(tmp_path / "map", a=bell, b={"kind": "goblin", "after": after, "until": until})
    assert "can never hold" in warning(on_a_map)
    choice = sexton(f'choices = [{{ say = "Hm.", after = "{after}", until = "{until}" }}]')
    assert "can never hold" in warning(room(tmp_path / "talk", choice, a=bell, b=TALKER))


@pytest.mark.parametrize(("after", "until"), [("days:2", "days:3"), ("", "difficulty:story, difficulty:hard")])
def test_narrow_ones_do_not(tmp_path, after, until):
    assert problems(room(tmp_path, b={"kind": "goblin", "after": after, "until": until})) == []
