"""A loaded game's screen is as the saved one was."""

import pytest
from support.rooms import fighter, monster

from game.engine.actions.attacking import Attack
from game.saves import slots
from game.saves.codec import snapshot
from game.ui.play.chronicle import WELCOME
from game.ui.saving.loading import load
from game.ui.saving.record import record_of


@pytest.fixture
def struck(room):
    """Brann's blow of 5 is still to be shown, and the round goes on."""
    orc = monster(name="Orc", weight=400, ac=12)
    seat = room("######\n#1o.>#\n#2...#\n######", [fighter(), fighter(name="Isolde")], o=orc, dice=[20, 19, 1])
    seat.room.rolls(15, 5)
    seat.scene.controls.attempt(Attack(seat.room["o"].id))
    return seat


@pytest.mark.parametrize("shown", [True, False])
def test_a_save_in_mid_round_keeps_the_tally_the_log_and_the_tray(struck, shown):
    if shown:
        struck.settle()
    struck.scene.keeper.quick_save()
    struck.settle()
    struck.keys("f9")
    before, after = struck.scene.table, struck.app.top.table
    assert after is not before
    assert after.stage.puppets[struck.room["o"].id].harm == 5
    assert after.chronicle.log.lines == before.chronicle.log.lines
    assert "Damage: 1D8 [5] = 5." in struck.log
    assert (after.chronicle.tray.throws, after.chronicle.tray.damage, after.chronicle.tray.verdict) == (
        before.chronicle.tray.throws,
        before.chronicle.tray.damage,
        "Hit",
    )


def test_a_loaded_game_keeps_its_zoom(struck):
    camera = struck.scene.table.stage.camera
    usual = camera.zoom
    camera.zoom_by(-1)
    struck.scene.keeper.quick_save()
    struck.settle()
    struck.keys("f9")
    assert struck.app.top.table.stage.camera.zoom == usual - 1


@pytest.mark.parametrize("extra", [{}, {"screen": {"log": 7}}])
def test_a_save_with_no_usable_memory_of_the_screen_still_opens(struck, extra):
    heading = slots.heading(struck.game.journey, record_of(struck.scene.launch) | extra, one_life=False)
    slots.keep("quick", heading | snapshot(struck.game.journey)).result()
    load(struck.app, slots.save_in("quick"))
    table = struck.app.top.table
    assert table.game is not struck.game
    assert (table.unsettled, table.chronicle.log.lines[-1].text) == ({}, WELCOME)
