import errno
import json
import os
from pathlib import Path

import pytest

from game import Game, InputError
from game.campaign.save_slots import AUTOSAVES_A_MAP, all_saves, discard, keep, save_in, saves_folder


@pytest.fixture
def save(monkeypatch, tmp_path):
    """Saves a game whose clock shows these seconds."""
    monkeypatch.setenv("STARVAULT_HOME", str(tmp_path))
    game = Game.start("sanctuary", rules="3d6", seed=1, party="lone")

    def at(seconds, slot="quick"):
        game.world.progress.seconds = seconds
        keep(game.journey, slot, "run", False, {}).result()

    return at


def on_disk():
    return {path.name: path.read_bytes() for path in saves_folder().iterdir()}


def clocks():
    latest = save_in("quick")
    return [Game.load(each.path).view().seconds for each in (latest, latest.previous())]


def test_a_slot_keeps_the_previous_save_and_the_latest_slot_comes_first(save):
    for seconds, slot in enumerate(["quick", "slot-2", "quick", "quick", "slot-1"]):
        save(seconds, slot)
    assert [each.slot for each in all_saves()] == ["slot-1", "quick", "slot-2"]
    assert clocks() == [3, 2]
    discard("quick").result()
    assert sorted(on_disk()) == ["slot-1.json", "slot-2.json"]


def test_the_list_reads_only_the_head_of_a_save(save):
    save(75)
    path = save_in("quick").path
    path.write_bytes(path.read_bytes()[:1000])
    about = save_in("quick").summary
    assert (about.seconds, len(about.heroes), about.rules) == (75, 1, "3d6")


@pytest.mark.parametrize("fails_at", [0, 1])
@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_changes_nothing(save, monkeypatch, code, fails_at):
    save(1), save(2)
    before, calls = on_disk(), iter(range(9))

    def fsync(_):
        if next(calls) == fails_at:
            raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(InputError, match=os.strerror(code)):
        save(3)
    assert on_disk() == before


def test_at_each_step_of_a_save_both_files_load(save, monkeypatch):
    save(1), save(2)
    seen, real = [], Path.replace

    def replace(draft, path):
        seen.append([Game.load(path.with_name(f"quick{end}.json")).view().seconds for end in ("", ".previous")])
        real(draft, path)

    monkeypatch.setattr(Path, "replace", replace)
    save(3)
    assert [*seen, clocks()] == [[2, 1], [2, 2], [3, 2]]


def test_the_draft_that_a_kill_left_is_swept_up(save):
    save(1)
    (draft := saves_folder() / "slot-1.json.77.part").write_text("{")
    os.utime(draft, (0, 0))
    save(2)
    assert sorted(on_disk()) == ["quick.json", "quick.previous.json"]


@pytest.mark.parametrize(
    "spoil", [lambda text: text[:-900], lambda text: "", lambda text: json.dumps(json.loads(text) | {"version": 99})]
)
def test_saving_over_a_bad_save_keeps_it_and_the_good_one_before_it(save, spoil):
    save(1), save(2)
    path = save_in("quick").path
    path.write_text(bad := spoil(path.read_text()))
    save(3)
    assert clocks() == [3, 1]
    assert on_disk()["set-aside-1-quick.json"] == bad.encode()
    assert all_saves()[0].slot == "quick"


def test_old_autosaves_give_way_only_to_games_on_the_same_map(save):
    save(0, "auto-other-0"), save(0, "one-life-map-0")
    for game in range(AUTOSAVES_A_MAP + 2):
        save(game, f"auto-map-{game}")
    kept = {f"auto-map-{game}" for game in range(2, AUTOSAVES_A_MAP + 2)}
    assert {each.slot for each in all_saves()} == kept | {"auto-other-0", "one-life-map-0"}
