import base64
import lzma
import shutil
from pathlib import Path

import pytest
from support.replays import DUEL, DUEL_FILE, delved, dungeon, edit, played

from game import Game, InputError
from game.saves import replay_file
from game.saves.replay_file import read_replay

SAMPLE = Path(__file__).parents[2] / "saves" / "samples" / "version-1.replay"


@pytest.fixture
def duel(tmp_path):
    played(Game.start(DUEL, seed=1)).save_replay(path := tmp_path / "duel.replay")
    return path


@pytest.fixture
def delve(tmp_path):
    delved(tmp_path / "maps").save_replay(path := tmp_path / "maps" / "delve.replay")
    return path


def refusal(path):
    with pytest.raises(InputError) as caught:
        Game.replay(path)
    assert str(caught.value).startswith(str(path))
    return str(caught.value)


def test_a_later_map_has_changed(delve):
    dungeon(delve.parent, downstairs="orc")
    assert "below.tmx has changed" in refusal(delve)


def test_a_tilesets_rules_have_changed(delve):
    top = delve.with_name("top.tmx")
    top.write_text(top.read_text().replace('name="solid" value="true"', 'name="terrain" value="water"'))
    assert "top.tmx has changed" in refusal(delve)


def test_the_maps_that_came_with_it_have_changed_though_the_first_ones_are_still_there(delve, tmp_path):
    copy = shutil.copytree(delve.parent, tmp_path / "copy")
    dungeon(copy, upstairs="orc")
    assert f"{copy / 'top.tmx'} has changed" in refusal(copy / delve.name)


def test_a_map_is_missing_or_broken(delve):
    delve.with_name("below.tmx").write_text("<map")
    assert "has changed" in refusal(delve)
    delve.with_name("top.tmx").unlink()
    assert "top.tmx is missing" in refusal(delve)


def test_the_encounter_has_changed(tmp_path):
    (file := tmp_path / "duel.toml").write_text(DUEL_FILE)
    played(Game.start(file, seed=1)).save_replay(path := tmp_path / "duel.replay")
    file.write_text(DUEL_FILE.replace("count = 2", "count = 3"))
    assert "duel.toml has changed" in refusal(path)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda file: file.update(release="0.0.9"), "made by Starvault 0.0.9, and this is"),
        (lambda file: file.update(version=2, new_key=1), "another version of Starvault"),
        (lambda file: file.update(content="other"), "content have changed"),
        (lambda file: file["origin"].update(seed=2), "step 1 of"),
        (lambda file: file["steps"][1].update(check="0000"), "step 2 of"),
        (lambda file: file["steps"][0].update(by="Ada"), "is refused ("),
        (lambda file: file["steps"].pop(), "ends otherwise"),
        (lambda file: file["steps"].clear(), "ends otherwise"),
        (lambda file: file.update(digest=""), "ends otherwise"),
        (lambda file: file["steps"][0].update(do="os.system"), "step 1: its rules have no such action"),
        (lambda file: file["steps"][0].update(colour=1), "has no key 'colour'"),
        (lambda file: file["steps"][0].update(do="undo", to=5), "damaged"),
        (lambda file: file["origin"].update(source="//host/share/map.tmx"), "damaged"),
        (lambda file: file.update(origin=None), "damaged"),
        (lambda file: file.update(packed="no"), "damaged"),
        (lambda file: file.update(steps=[{}] * 200_001), "limit of 200,000 steps"),
        (lambda file: file.update(format="starvault-save"), "not a Starvault replay"),
    ],
)
def test_an_edited_file(duel, change, reason):
    edit(duel, change)
    assert reason in refusal(duel)


def test_what_is_no_whole_replay(duel, tmp_path):
    duel.write_bytes(duel.read_bytes()[:-40])
    assert "cut short" in refusal(duel)
    for content in (b"", b"\x80\x04\x95", b"[" * 100_000, b"[1]"):
        duel.write_bytes(content)
        assert "not a Starvault replay" in refusal(duel)
    assert "folder" in refusal(tmp_path)
    assert "can't read" in refusal(tmp_path / "nothing")


def test_the_limits_of_size(duel, monkeypatch):
    monkeypatch.setattr(replay_file, "MOST_UNPACKED_BYTES", 2**20)
    swollen = base64.b64encode(lzma.compress(b" " * 2**21, preset=0)).decode()
    edit(duel, lambda file: file.update(packed=swollen))
    assert "limit of 1 MB" in refusal(duel)
    with duel.open("ab") as file:
        file.truncate(17 * 2**20)
    assert "limit of 16 MB" in refusal(duel)


def test_a_change_that_was_no_action_is_not_passed_over(tmp_path):
    game = Game.start(DUEL, seed=1)
    game.world.heroes[0].pack.coins += 1
    played(game).save_replay(path := tmp_path / "game.replay")
    assert "ends otherwise" in refusal(path)


def test_only_an_earlier_replay_is_replaced_without_force(duel, tmp_path):
    game = Game.start(DUEL, seed=2)
    game.save_replay(duel)
    assert Game.replay(duel).seed == 2
    game.save(save := tmp_path / "save.json")
    before = save.read_bytes()
    with pytest.raises(InputError, match="is not a replay"):
        game.save_replay(save)
    assert save.read_bytes() == before
    game.save_replay(save, force=True)
    assert Game.replay(save).seed == 2
    for place in (tmp_path, tmp_path / "no folder" / "game.replay"):
        with pytest.raises(InputError, match="folder"):
            game.save_replay(place, force=True)


def test_a_stored_replay_of_this_format_is_still_read():
    """It would play only with the content of its day, but can be listed and refused with the reason."""
    record = read_replay(SAMPLE)
    assert (record.release, record.about.outcome, record.about.end.heroes[0].name) == ("0.1.0", "won", "Ada")
    assert [one.source for one in record.maps_read] == ["maps:top.tmx", "maps:below.tmx"]
