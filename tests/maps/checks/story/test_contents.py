import shutil

from support.adventures import adventure, draw_map
from support.stories import problems

from game.content.files import shipped

ROOM = "######\n#@.a>#\n#....#\n######"


def test_content_that_nothing_uses_is_named_without_its_echoes(tmp_path):
    files = {
        "bestiary.toml": '[imp]\nname = "Imp"\nweight = 9\ntraits = ["sly"]\n[wisp]\nname = "Wisp"\nweight = 9\n'
        'traits = ["dim"]\n[goblin]\nname = "Goblin"\nweight = 9',
        "traits.toml": '[sly]\nname = "Sly"\n[dim]\nname = "Dim"',
        "d20/gear.toml": '[bell]\nname = "Bell"',
        "dialogue/sexton.toml": '[start]\ntext = "Well?"',
    }
    adventure(tmp_path, ROOM, {"a": {"kind": "imp"}}, files)
    draw_map(tmp_path, "spare.tmx", "####\n#@>#\n####")
    found = problems(tmp_path)
    assert all("it is never used" in one for one in found)
    assert sorted(one.partition(": it is")[0].removeprefix("warning: ") for one in found) == [
        "bestiary.toml: [wisp]",
        "d20/gear.toml: [bell]",
        "dialogue/sexton.toml",
        "spare.tmx",
    ]


def test_a_misnamed_or_misplaced_file_is_told_where_to_go(tmp_path):
    mends = {
        "bestary.toml": '"bestiary.toml"',
        "dialog/sexton.toml": '"dialogue/sexton.toml"',
        "dialogue/sexton.txt": '"sexton.toml"',
        "gear.toml": '"d20/gear.toml" or "3d6/gear.toml"',
        "sprites/monsters/imp.png": '"sprites/monster/imp.png"',
    }
    found = problems(adventure(tmp_path, files=dict.fromkeys([*mends, "notes.txt", "ambush.toml"], "")))
    for name, mend in mends.items():
        assert [one for one in found if one.startswith(f"warning: {name}: the game doesn't read") and mend in one]
    assert not [one for one in found if "notes" in one or "ambush" in one]


def test_a_picture_or_a_sound_that_cannot_be_decoded_warns(tmp_path):
    sound = next((shipped("assets") / "sound" / "effects").glob("*.ogg"))
    adventure(tmp_path, files={"sprites/monster/goblin.png": "no picture", "music/toll.ogg": "OggS and no more"})
    (tmp_path / "sounds").mkdir()
    shutil.copy(sound, tmp_path / "sounds")
    damaged = [one.split(": ")[1] for one in problems(tmp_path) if "can't be decoded" in one]
    assert damaged == ["sprites/monster/goblin.png", "music/toll.ogg"]


def test_a_ware_with_no_price_and_a_map_outside_the_folder_warn(tmp_path):
    legend = {"a": {"class": "person", "service": "shop", "items": "bell"}, ">": {"class": "exit", "to": "../far.tmx"}}
    draw_map(tmp_path, "far.tmx", "#######\n#@...>#\n#######")
    outside, free = problems(adventure(tmp_path / "bell", ROOM, legend, {"d20/gear.toml": '[bell]\nname = "Bell"'}))
    assert "pack will refuse it" in outside and '"bell=10"' in free
