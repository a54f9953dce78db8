from random import Random

import pytest
from support.layout import faults
from support.replays import DUEL, HERO, delved, digests_of, dungeon, edit, played, run_down

from game import Game, Move
from game.session.undo import Undo
from game.ui.devices.keymap import Command
from game.ui.replay import projector
from game.ui.replay.scene import ReplayScene
from game.ui.shell import navigation


def test_pause_step_and_step_back_by_each_device(anyone, watch):
    digests = digests_of(game := Game.start(DUEL, seed=1))
    scene = watch(game)
    for command, position in ((Command.RIGHT, 1), (Command.RIGHT, 2), (Command.LEFT, 1)):
        anyone.command(command)
        run_down(scene)
        assert scene.state.game.digest() == digests[position]
    anyone.command(Command.END_TURN)
    assert "Playing" in anyone.reads()
    anyone.command(Command.END_TURN)
    scene.update(60)
    assert f"Step 1 of {len(digests) - 1}\nPaused" in anyone.reads()


def test_a_pause_holds_an_animation_where_it_is(keyboard, watch):
    scene = watch(played(Game.start(DUEL, seed=1)))
    keyboard.keys("space")
    scene.update(0.25)
    keyboard.keys("space")
    untold = list(scene.state.playback.untold)
    for _ in range(20):
        scene.update(0.25)
    assert list(scene.state.playback.untold) == untold != []


def test_a_higher_speed_ends_sooner_with_the_same_game(keyboard, mouse, watch):
    game, frames = played(Game.start(DUEL, seed=1)), []
    for hurry in (lambda: None, lambda: (keyboard.keys("="), mouse.turn("Speed", 1))):
        scene = watch(game)
        hurry()
        keyboard.keys("space")
        frames.append(next(frame for frame in range(9999) if scene.update(1 / 60) or not scene.projector.playing))
        assert scene.state.game.digest() == game.digest()
    assert "×4" in keyboard.reads()
    assert 2.5 < frames[0] / frames[1] < 5


def test_winding_anywhere_in_any_order_gives_the_game_as_it_was(watch, tmp_path, monkeypatch):
    monkeypatch.setattr(projector, "LEAST_BETWEEN_BOOKMARKS", 3)
    monkeypatch.setattr(projector, "LEAD_UP", 2)
    digests = digests_of(game := Game.start(dungeon(tmp_path), seed=1, party=[HERO]))
    scene = watch(game)
    for position in Random(1).sample(range(len(digests)), len(digests)):
        scene.projector.wind_to(position)
        while scene.projector.running:
            scene.update(1)
        assert scene.state.game.digest() == digests[position]


def test_the_last_fight_the_timeline_and_the_end(mouse, app, watch, tmp_path):
    scene = watch(delved(tmp_path))
    mouse.command(Command.DOWN)
    run_down(scene)
    assert scene.state.view.source.endswith("below.tmx")
    line = mouse.control("Timeline").rect
    mouse.click((line.right - 1, line.centery))
    run_down(scene)
    assert "The party won." in mouse.reads()
    assert faults(app, app.surface) == []
    mouse.command(Command.CONFIRM)
    assert (app.top, app.notice) == (scene, "The game is over here. Go back to take it over.")


def test_a_move_that_was_taken_back_is_shown(keyboard, watch):
    game = Game.drawn("######\n#1..>#\n######", party=[HERO])
    (undo := Undo(game)).perform(Move((3, 1)), game.view())
    undo.take_back()
    scene = watch(game)
    keyboard.keys("space")
    run_down(scene)
    assert "Ada takes back a move." in keyboard.reads()


def test_it_stops_with_the_reason_before_a_step_that_differs(keyboard, app, watch):
    digests = digests_of(game := Game.start(DUEL, seed=1))
    scene = watch(game, lambda file: file["steps"][1].update(check="0000"))
    keyboard.keys("space")
    run_down(scene)
    assert "step 2 of" in keyboard.reads()
    keyboard.keys("escape", "right")
    assert (app.top, scene.state.game.digest()) == (scene, digests[1])
    assert "It differs from here." in keyboard.reads()
    assert faults(app, app.surface) == []


def test_looking_and_clicking_change_nothing(keyboard, watch):
    scene = watch(played(Game.start(DUEL, seed=1)))
    before = scene.state.game.digest()
    keyboard.keys("tab", "f", "1", "t", "backspace", "f5")
    keyboard.click((400, 300))
    keyboard.keys("i")
    for control in keyboard.focus.controls:
        if control.press and control.key is not Command.BACK:
            keyboard.focus.press(control)
    assert scene.state.game.digest() == before


def test_a_replay_that_is_dropped_on_the_title(keyboard, app, tmp_path):
    Game.start(DUEL, seed=1).save_replay(path := tmp_path / "game.replay")
    navigation.to_title(app)
    keyboard.drop(path)
    assert isinstance(app.top, ReplayScene)
    edit(path, lambda file: file.update(release="0.0.9"))
    navigation.to_title(app)
    keyboard.drop(path)
    assert "made by Starvault 0.0.9" in keyboard.reads()


def test_a_crashs_replay_stops_just_before_the_fault(keyboard, watch, monkeypatch):
    before = (game := played(Game.start(DUEL, seed=1), 1)).digest()
    with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError):
        broken.setattr(Game, "_perform", lambda *_: 1 / 0)
        played(game)
    scene = watch(game)
    keyboard.keys("space")
    run_down(scene)
    assert scene.state.game.digest() == before
    assert "The game crashed." in keyboard.reads()
    assert faults(scene.app, scene.app.surface) == []
