"""After a crash, Continue gives the last sound turn."""

import pytest
from support.saving import act, playing
from support.tiled import thing

from game import Game, Move
from game.engine.actions.moving import EndTurnHandler
from game.engine.messages.basic_actions import EndTurn
from game.saves.slots import all_saves, last_played
from game.ui.crash_report import crashes_reported
from game.ui.play.scene import PlayScene
from game.ui.saving import turn_recorder
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.shell.launch import Launch


@pytest.fixture(autouse=True)
def no_notice(monkeypatch):
    monkeypatch.setattr(App, "run", lambda app: None)


def continued():
    return Game.load(last_played().path).digest()


@pytest.mark.parametrize("one_life", [False, True])
@pytest.mark.parametrize(("fault", "ending"), [(RuntimeError, SystemExit), (KeyboardInterrupt, KeyboardInterrupt)])
def test_a_half_done_action_is_left_out(app, begin, monkeypatch, one_life, fault, ending):
    def half_done(self, world, actor, action):
        actor.pack.coins = -1
        raise fault

    begin(one_life=one_life)
    act(app, Move((5, 2)))
    act(app, Move((4, 2)))
    app.top.state.take_back()
    act(app, Move((6, 2)))
    sound = playing(app).digest()
    monkeypatch.setattr(EndTurnHandler, "run", half_done)
    with pytest.raises(ending), crashes_reported(app):
        act(app, EndTurn())
    assert (continued(), len(all_saves())) == (sound, 1)


def test_a_level_that_cant_be_drawn_is_backed_out_of(app, begin, hall, monkeypatch):
    below, draw = hall(thing("exit", 8, 3), folder="below"), PlayScene.draw
    begin(thing("exit", 7, 2, to=f"../below/{below.name}"))
    act(app, Move((5, 2)))
    sound = playing(app).digest()
    monkeypatch.setattr(
        PlayScene, "draw", lambda scene, ui: 1 / 0 if scene.state.view.source == str(below) else draw(scene, ui)
    )
    with pytest.raises(SystemExit), crashes_reported(app):
        act(app, Move((7, 2)))
    assert continued() == sound


def test_turns_that_cant_be_rebuilt_leave_the_autosave_alone(app, begin, monkeypatch):
    begin()
    act(app, EndTurn())
    app.top.saver.quick_save()
    before = all_saves()
    monkeypatch.setattr(EndTurnHandler, "run", lambda *_: 1 / 0)
    with pytest.raises(SystemExit), crashes_reported(app):
        act(app, EndTurn())
    assert all_saves() == before


def test_a_crash_doesnt_bring_back_a_life_that_has_ended(app, begin):
    begin(one_life=True)
    act(app, Move((8, 2)))
    with pytest.raises(SystemExit), crashes_reported(app):
        raise RuntimeError
    assert all_saves() == []


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_the_rebuilt_turn_is_the_one_in_play(app, monkeypatch, rules):
    monkeypatch.setattr(turn_recorder, "MOST_ACTIONS", 25)
    navigation.play(app, Launch("gatehouse", rules, seed=1))
    state, fought = app.top.state, False
    for step in range(1, 61):
        state.act(state.game.suggest())
        state.playback.skip()
        fought |= bool(state.view.round)
        if step % 20 == 0:
            assert state.recorder.last_turns()[0].digest() == state.game.digest()
    assert fought
