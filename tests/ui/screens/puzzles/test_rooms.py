"""From the title to a puzzle room, through its fight, and on."""

import json

import pytest

from game import EndTurn, Move, Stunt
from game.content.files import user_folder
from game.core.errors import InputError
from game.ui.screens.puzzles.ending import PuzzleEnding
from game.ui.screens.puzzles.room_list import RoomList
from game.ui.screens.puzzles.solved import mark_solved, read_solved
from game.ui.screens.title.screen import Title
from game.ui.shell import navigation
from game.ui.shell.launch import Launch
from tools.puzzles.solutions import SOLUTIONS


def finish(player, choose):
    scene = player.app.top
    while not scene.state.game.outcome:
        scene.state.act(choose(scene.state.game))
    scene.state.playback.skip()
    player.wait(1.5)
    assert isinstance(player.app.top, PuzzleEnding)


def stored():
    return {path.name for path in user_folder().rglob("*") if path.is_file()} - {"settings.toml"}


def test_any_device_reads_a_hint_changes_the_rules_and_starts_a_room_in_its_fight(anyone):
    anyone.open(Title(anyone.app))
    anyone.press("Puzzle rooms")
    assert "old mine shaft" in anyone.reads()
    assert "shove" not in anyone.reads()
    anyone.press("Hint")
    assert "shove" in anyone.reads()
    anyone.press("3d6")
    anyone.press("Play")
    view = anyone.app.top.state.game.view()
    assert (view.rules, view.round, view.title) == ("3d6", 1, "The Long Drop")


def test_a_win_is_marked_and_offers_the_next_room_and_nothing_is_saved(keyboard):
    navigation.play(keyboard.app, Launch("powder-store", seed=1))
    finish(keyboard, SOLUTIONS["powder-store"])
    assert (read_solved(), stored()) == ({"powder-store": ["d20"]}, {"puzzles.json"})
    keyboard.keys("return")
    assert keyboard.app.top.state.game.view().title == "The Lamp Room"
    keyboard.open(RoomList(keyboard.app))
    assert keyboard.reads().count("✓ D20") == 1


def test_a_loss_offers_another_try_in_one_press_with_new_dice(keyboard, monkeypatch):
    navigation.play(keyboard.app, Launch("champion", seed=1))
    finish(keyboard, lambda _: EndTurn())
    monkeypatch.setattr("secrets.randbelow", lambda _: 77)
    keyboard.keys("return")
    game = keyboard.app.top.state.game
    assert (game.view().title, game.outcome, game.seed, stored()) == ("The Champion", None, 77, set())


def test_a_win_with_another_party_is_not_marked(keyboard):
    party = [{"classes": {"fighter": 12}, "gear": ["greatsword"]}]
    navigation.play(keyboard.app, Launch("champion", seed=1, party=party))
    finish(keyboard, lambda game: game.suggest())
    assert (keyboard.app.top.outcome, read_solved()) == ("won", {})


def test_marks_add_up_and_keep_rooms_that_this_version_lacks(app):
    for room, rules in (("gone", "d20"), ("champion", "3d6"), ("champion", "d20"), ("champion", "3d6")):
        mark_solved(room, rules)
    table = json.loads((user_folder() / "puzzles.json").read_bytes())
    assert table == {"version": 1, "solved": {"gone": ["d20"], "champion": ["3d6", "d20"]}}


@pytest.mark.parametrize(
    "text", ['{"version": 2, "solved": {}}', '{"version": 1, "sol', "[]", '{"version": 1, "solved": {"a": 1}}']
)
def test_a_record_that_cannot_be_used_is_reported_and_left_as_it_is(app, text):
    path = user_folder() / "puzzles.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    with pytest.raises(InputError):
        mark_solved("champion", "d20")
    assert RoomList(app).solved == {}
    assert "puzzles.json" in app.notice
    assert path.read_text(encoding="utf-8") == text


def test_keys_come_back_from_the_hint_to_the_same_room(keyboard):
    keyboard.open(RoomList(keyboard.app))
    keyboard.keys("down", "right", "return", "left", "return")
    assert keyboard.app.top.state.game.view().title == "The Powder Store"


@pytest.mark.parametrize("square", [(3, 3), (1, 4)], ids=["beside it", "a walk away"])
def test_the_shove_key_aims_at_a_barrel_when_no_foe_is_within_a_walk(keyboard, square):
    navigation.play(keyboard.app, Launch("curling-pond", "3d6", seed=1))
    scene = keyboard.app.top
    if square != scene.state.actor.square:
        scene.state.act(Move(square))
    keyboard.wait(1)
    keyboard.keys("y")
    assert scene.controls.pointer.choice.action == Stunt("shove")
