import errno
import json
import os
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest

from game import Game, InputError
from game.saves.autosaves import Autosaver
from game.saves.slots import all_saves, discard, heading, keep, save_in, saves_folder
from game.saves.snapshot import snapshot


@pytest.fixture
def save(monkeypatch, tmp_path):
    """Saves a game whose clock shows these seconds."""
    monkeypatch.setenv("STARVAULT_HOME", str(tmp_path))
    game = Game.start("sanctuary", rules="3d6", seed=1, party="lone")

    def at(seconds, where="quick", **facts):
        game.world.progress.seconds = seconds
        texts = heading(game.journey, None, run="map-1", **facts) | snapshot(game.journey)
        (keep(where, texts) if isinstance(where, str) else where.keep(texts)).result()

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


class Killed(BaseException):
    pass


def kill_at(patch, step):
    """That rename never happens, and neither does any later change."""
    left = [step]

    def unless_dead(real, cost):
        def change(*arguments, **options):
            left[0] -= cost
            if left[0] < 0:
                raise Killed
            return real(*arguments, **options)

        return change

    patch.setattr(Path, "replace", unless_dead(Path.replace, 1))
    patch.setattr(Path, "unlink", unless_dead(Path.unlink, 0))


@pytest.mark.parametrize(("first", "second"), list(product(range(3), range(4))))
def test_kills_at_any_renames_leave_the_last_two_saves(save, monkeypatch, first, second):
    save(1), save(2)
    finished = [2, 1]
    for seconds, step in ((3, first), (4, second)):
        with monkeypatch.context() as patch, suppress(Killed):
            kill_at(patch, step)
            save(seconds)
        assert clocks() in (finished, [seconds, finished[0]])
        finished = clocks()
    save(5)
    assert clocks() == [5, finished[0]]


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


def listed_clocks():
    return [each.summary.seconds for each in all_saves()]


def test_an_autosave_replaces_the_one_that_it_grew_from(save):
    autosaver = Autosaver("map-1", one_life=False)
    for seconds in range(4):
        save(seconds, autosaver)
    assert (listed_clocks(), all_saves()[0].previous().summary.seconds, len(on_disk())) == ([3], 2, 2)


def test_only_unplayed_games_give_way_and_only_on_the_same_map(save):
    save(100, Autosaver("other-1", one_life=False), unplayed=True)
    for game in range(12):
        save(game, Autosaver(f"map-{game}", one_life=False))
    for game in range(12):
        save(200 + game, Autosaver(f"map-new{game}", one_life=False), unplayed=True)
    assert sorted(listed_clocks()) == [*range(12), 100, *range(202, 212)]
