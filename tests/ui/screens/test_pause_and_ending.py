from game import Move
from game.ui.devices.keymap import Command
from game.ui.play.scene import PlayScene
from game.ui.screens.ending.screen import Ending
from game.ui.screens.title.screen import Title
from game.ui.shell.launch import Launch


def test_the_pause_menu_opens_the_page_of_keys_and_leaves(player, delve):
    delve("d20")
    player.command(Command.BACK)
    assert all(key in player.reads() for key in ("F5", "F9"))
    player.press("Keys and commands")
    assert all(command.value in player.reads() for command in (Command.EXPLORE, Command.UP_LEFT, Command.QUICK_LOAD))
    player.press("Close")
    player.press("Leave for the title")
    assert [type(scene) for scene in player.app.scenes] == [Title]


def test_victory_shows_the_party_and_its_tally_and_plays_again(player, delve):
    game = delve("3d6")
    game.world.count("Secrets found", 1200)
    game.perform(Move((7, 2)))
    player.open(Ending(player.app, game, player.app.top.launch))
    assert all(words in player.reads() for words in ("Victory", "Tamsin", "1,200\nSecrets found"))
    player.press("Play again")
    (scene,) = player.app.scenes
    assert isinstance(scene, PlayScene)
    assert (scene.state.game.outcome, scene.launch.rules) == (None, "3d6")


def test_the_end_turn_key_does_not_sweep_the_ending_away(keyboard, delve):
    game = delve("d20")
    game.world.progress.outcome = "lost"
    keyboard.open(Ending(keyboard.app, game, keyboard.app.top.launch))
    keyboard.keys("space", "space")
    assert "Defeat" in keyboard.reads()


def test_playing_again_on_a_map_that_has_gone_says_so(player, delve, tmp_path):
    game = delve("d20")
    game.world.progress.outcome = "lost"
    player.open(Ending(player.app, game, Launch(tmp_path / "gone.tmx")))
    assert "Defeat" in player.reads()
    player.press("Play again")
    assert "no such map" in player.reads()
    player.press("Close")
    player.press("Title screen")
    assert isinstance(player.app.top, Title)
