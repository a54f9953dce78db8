import pytest
from support.replays import DUEL, HERO, delved, played, run_down

from game import EndTurn, Game
from game.content.files import user_folder
from game.saves import slots
from game.ui.devices.keymap import Command
from game.ui.play.scene import PlayScene
from game.ui.shell import navigation
from game.ui.shell.launch import Launch


def saves():
    slots.finish_writing()
    return {path: path.read_bytes() for path in user_folder().rglob("saves/**/*") if path.is_file()}


def test_it_is_a_new_game_that_leaves_the_saves_of_the_replayed_one_alone(keyboard, app, watch, tmp_path):
    delved(tmp_path)
    navigation.play(app, Launch(tmp_path / "top.tmx", seed=1))
    own = app.top
    for _ in range(2):
        own.state.act(EndTurn())
    own.saver.quick_save()
    before = saves()
    assert len(before) >= 2

    scene = watch(own.state.game)
    keyboard.keys("right")
    run_down(scene)
    keyboard.keys("return")
    app.top.leave(lambda: None)
    assert saves() == before  # nothing has been played yet

    taken = app.top.state
    while taken.view.source.endswith("top.tmx"):  # a map that the replay never reached
        taken.act(taken.game.suggest())
    app.top.saver.quick_save()
    after = saves()
    assert {path: after.get(path) for path in before} == before
    assert Game.load(slots.quick_save_of(app.top.saver.run).path).digest() == taken.game.digest()
    assert app.top.launch.start().digest() == own.launch.start().digest()


@pytest.mark.parametrize(
    "start",
    [lambda: Game.start(DUEL, seed=1), lambda: Game.drawn("######\n#1.g>#\n######", {"g": {"kind": "ogre"}}, [HERO])],
)
def test_a_game_with_no_map_is_played_on_and_started_again_but_never_saved(start, mouse, app, watch, tmp_path):
    scene = watch(played(start(), 2))
    mouse.command(Command.RIGHT)  # taken over in the middle of its animation
    mouse.command(Command.CONFIRM)
    assert isinstance(app.top, PlayScene)
    taken, twin = app.top.state.game, Game.replay(scene.projector.player.path)
    assert taken.digest() == played(start(), 1).digest() != twin.digest()
    app.top.state.act(EndTurn())
    app.top.leave(lambda: None)
    assert saves() == {}
    assert app.top.launch.start().digest() == start().digest()


def test_the_menu_saves_a_replay_and_never_over_another(mouse, app, tmp_path):
    delved(tmp_path)
    navigation.play(app, Launch(tmp_path / "top.tmx", seed=1))
    game = app.top.state.game
    app.top.state.act(EndTurn())
    app.top.screens.pause()
    app.step()
    for _ in range(2):
        mouse.press("Save a replay")
        assert str(user_folder() / "replays") in mouse.reads()
        mouse.press("Close")
    assert [Game.replay(path).digest() for path in (user_folder() / "replays").iterdir()] == [game.digest()] * 2
