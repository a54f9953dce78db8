"""Going back after a defeat."""

import pytest
from support.adventures import adventure

from game import EndTurn, Game, Interact, Move, Reply
from game.saves import slots
from game.saves.snapshot import snapshot
from game.ui.screens.ending.screen import Ending
from game.ui.shell.launch import Launch

ROOM = "#########\n#...#...#\n#@..+.o>#\n#a.t#...#\n#########"
LEGEND = {
    "o": {"kind": "ogre", "weight": 9000},
    "a": {"kind": "ogre", "name": "Host", "weight": 9000, "dialogue": "talk"},
    "t": {"class": "trigger", "damage": "90D6"},
}
TALK = '[start]\ntext = "Well?"\nchoices = [{ say = "Die.", fight = true }]'
AGAIN = "Try this fight again"


@pytest.fixture
def launch(tmp_path):
    folder = adventure(tmp_path / "bell", ROOM, LEGEND, {"dialogue/talk.toml": TALK})
    return Launch(folder, seed=1, party="lone")


def state_of(game):
    state = snapshot(game.journey)
    return state.pop("dice"), state


def lose(seat, *actions):
    state = seat.scene.state
    for action in actions:
        state.act(action)
    for _ in range(60):
        if not state.view.outcome:
            state.act(EndTurn())
    state.playback.skip()
    seat.player.wait(1.25)
    assert isinstance(seat.app.top, Ending)


def test_the_party_goes_back_to_its_last_choice_with_new_dice_one_autosave_and_a_sound_replay(sit, launch, tmp_path):
    seat = sit(launch.start(), launch)
    seat.scene.state.act(Move((3, 2)))
    seat.scene.state.act(Move((2, 1)))
    seat.scene.state.take_back()
    dice, before = state_of(seat.game)
    tried = {dice}
    for _ in range(2):
        lose(seat, Move((4, 2)))
        seat.player.keys("return")
        dice, now = state_of(seat.scene.state.game)
        assert seat.app.top is seat.scene and now == before and dice not in tried
        tried.add(dice)
    game = seat.scene.state.game
    seat.scene.leave(lambda: None)
    assert [Game.load(save.path).digest() for save in slots.all_saves()] == [game.digest()]
    seat.scene.state.act(Move((2, 2)))
    game.save_replay(tmp_path / "again.replay")
    assert Game.replay(tmp_path / "again.replay").digest() == game.digest()


def test_a_fight_that_talk_began_goes_back_to_before_the_talk(sit, launch):
    seat = sit(launch.start(), launch)
    lose(seat, Interact(seat.game.creature("Host").id), Reply(0))
    seat.player.press(AGAIN)
    view = seat.scene.state.view
    assert (view.round, view.conversation, view.outcome) == (0, None, None)


def test_a_game_that_was_loaded_in_the_fight_goes_back_to_there(sit, launch, tmp_path):
    game = Game.drawn("#####\n#1.o#\n#####", {"o": LEGEND["o"]}, "lone", dice=(20, 1))
    game.save(tmp_path / "save.json")
    seat = sit(Game.load(tmp_path / "save.json"), launch)
    lose(seat)
    seat.player.press(AGAIN)
    assert seat.scene.state.view.round == 1 and state_of(seat.scene.state.game)[1] == state_of(game)[1]


@pytest.mark.parametrize("one_life", [False, True])
def test_a_loss_outside_a_fight_is_worded_so_and_one_life_has_no_way_back(sit, launch, one_life):
    launch = Launch(launch.map, seed=1, party="lone", one_life=one_life)
    seat = sit(launch.start(), launch)
    lose(seat, Move((3, 3)))
    assert AGAIN not in seat.reads() and ("Go back a step" in seat.reads()) != one_life
