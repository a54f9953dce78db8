"""A loaded game's screen is as the saved one was."""

import json

import pytest
from support.rooms import fighter, monster

from game.engine.messages.basic_actions import Attack
from game.saves import slots
from game.saves.snapshot import snapshot
from game.ui.play.state.event_log import WELCOME
from game.ui.saving.launch_record import record_of
from game.ui.saving.loading import load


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
    struck.scene.saver.quick_save()
    struck.settle()
    struck.keys("f9")
    before, after = struck.scene.state, struck.app.top.state
    assert after is not before
    assert after.stage.actor_sprites[struck.room["o"].id].harm == 5
    assert after.event_log.log.lines == before.event_log.log.lines
    assert "Damage: 1D8 [5] = 5." in struck.log
    assert (after.event_log.tray.throws, after.event_log.tray.damage, after.event_log.tray.verdict) == (
        before.event_log.tray.throws,
        before.event_log.tray.damage,
        "Hit",
    )


def test_a_loaded_game_keeps_its_zoom(struck):
    camera = struck.scene.state.stage.camera
    usual = camera.zoom
    camera.zoom_by(-1)
    struck.scene.saver.quick_save()
    struck.settle()
    struck.keys("f9")
    assert struck.app.top.state.stage.camera.zoom == usual - 1


@pytest.mark.parametrize("extra", [{}, {"screen": {"log": 7}}])
def test_a_save_with_no_usable_memory_of_the_screen_still_opens(struck, extra):
    launch = record_of(struck.scene.launch, struck.scene.state.game).table() | extra
    heading = slots.heading(struck.game.journey, None) | {"launch": json.dumps(launch)}
    slots.keep("quick", heading | snapshot(struck.game.journey)).result()
    load(struck.app, slots.save_in("quick"))
    table = struck.app.top.state
    assert table.game is not struck.game
    assert (table.unsettled, table.event_log.log.lines[-1].text) == ({}, WELCOME)
