"""A save of version 1 is as sound as today's. The sample has all the keys that were optional in that version."""

import gzip
import json
from pathlib import Path

import pytest

from game import Game, InputError
from game.core.dice import Formula, Handful, Modifier, Roll
from game.saves.autosaves import Autosaver, autosave_behind
from game.saves.files import VERSION, is_intact, seal
from game.saves.slots import all_saves, heading, keep, path_of, quick_save_of, save_in
from game.saves.snapshot import snapshot
from game.ui.saving.launch_record import open_save
from game.ui.saving.screen_memory import ScreenMemory
from game.views.phrases import Line

OLD = gzip.decompress((Path(__file__).parent / "samples" / "version-1-window.json.gz").read_bytes())
RUN, AUTOSAVE = "0000000a-00000001", "auto-0000000a-01"


@pytest.fixture
def put(monkeypatch, tmp_path):
    monkeypatch.setenv("STARVAULT_HOME", str(tmp_path))
    (tmp_path / "saves").mkdir()

    def put(slot, content=OLD):
        path_of(slot).write_bytes(content)
        return path_of(slot)

    return put


def todays_save():
    journey = Game.start("sanctuary", seed=1).journey
    return heading(journey, None, run=RUN) | snapshot(journey)


def changed(**values):
    save = json.loads(OLD) | values
    return seal({key: json.dumps(value) for key, value in save.items() if key != "checksum"})


def test_the_optional_keys_are_kept(put):
    launch, game, run, memory = open_save(put("slot-1"))
    assert (launch.map, launch.seed, run) == ("sanctuary", 1, RUN)
    assert game.world.party.left_behind == [game.view().actor]
    assert game.view().scenery.layers[0].blend == "multiply"
    assert [thing.square for thing in game.view().things if thing.fixture == "chest"] == [(5, 2)]
    to_hit = Formula((Handful(1, 20, "Attack"),), (Modifier("Strength", 3),), "To hit", 1, "flanking", 2)
    assert memory == ScreenMemory(
        unsettled={2: 4},
        log=(Line("The fight is over.", "heading"),),
        throws=(("Zoë", Roll(to_hit, ((17,),), 20, 5)),),
        damage=("Damage", Roll(Formula((Handful(2, 6),)), ((1, 4),), 5)),
        verdict="Hit",
        occasion="Sword",
        zoom=-1,
    )


@pytest.mark.parametrize("screen", [7, {}, {"log": 7}, {"log": [["alone"]]}])
def test_it_opens_without_a_usable_memory_of_the_screen(screen, put):
    launch = json.loads(OLD)["launch"] | {"screen": screen}
    assert open_save(put("slot-1", changed(launch=launch)))[-1] == ScreenMemory()


def test_it_is_listed_and_found_as_a_quick_save(put):
    put(f"quick-{RUN}")
    put(AUTOSAVE)
    save = quick_save_of(RUN)
    assert (save.summary.place, save.summary.unplayed, autosave_behind(save)) == ("Larder", True, AUTOSAVE)


def test_saving_over_it_makes_it_the_previous_save(put):
    put("slot-1")
    keep("slot-1", todays_save()).result()
    assert [save.slot for save in all_saves()] == ["slot-1"]
    assert Game.load(save_in("slot-1").previous().path).view().title == "Larder"


def test_an_autosave_that_grew_from_it_makes_it_the_previous_one(put):
    put(AUTOSAVE)
    Autosaver(RUN, one_life=False, grew_from=AUTOSAVE).keep(todays_save()).result()
    [save] = all_saves()
    assert save.previous().path.read_bytes() == OLD


def test_a_newer_version_is_refused_with_the_reason(put):
    newer = changed(version=VERSION + 1)
    assert is_intact(changed())
    assert not is_intact(newer)
    with pytest.raises(InputError, match="a newer Starvault"):
        Game.load(put("slot-1", newer))
    assert "a newer Starvault" in save_in("slot-1").fault
