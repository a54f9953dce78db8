"""Conversations, monsters that talk, and what a story makes appear, on the play screen."""

import pygame
import pytest
from support.adventures import HERO, adventure, named

from game import Game
from game.session.replays.player import ReplayPlayer
from game.ui.devices.keymap import Command
from game.ui.play.dialogs.conversation import ConversationScreen
from game.ui.replay.scene import ReplayScene
from game.ui.screens.town.shop import Shop
from game.ui.shell.dialogs import Confirm

TALK = """
[start]
text = "Down? {0} {giver} 100%s"
choices = [
  { say = "We will.", deed = "promised", gives = "rope" },
  { say = "A gift.", takes = "gold:90000" },
  { say = "Pay us.", dc = 14, to = "pays", fail = "angry" },
  { say = "No." },
]
[pays]
text = "Five, then."
[angry]
text = "Have at you!"
fight = true
"""
SEXTON = {"class": "person", "name": "Sexton", "dialogue": "talk"}
GOBLIN = {"kind": "goblin", "name": "Gob", "dialogue": "talk"}
CORRIDOR = "##########\n#@.a....>#\n##########"


@pytest.fixture
def start(sit, tmp_path):
    def begin(legend, drawing="#######\n#@a..>#\n#.b...#\n#######"):
        folder = adventure(tmp_path / "bell", drawing, {"b": []} | legend, {"dialogue/talk.toml": TALK})
        return sit(Game.start(folder, "d20", 1, HERO["d20"]))

    return begin


def listen(seat):
    seat.app.step(0.5)
    assert isinstance(seat.app.top, ConversationScreen)


def test_a_gamepad_answers_and_is_told_what_it_gained(start, pad):
    seat = start({"a": SEXTON})
    seat.click((2, 1))
    listen(seat)
    pad.press("reply 0")
    assert "promised" in seat.view.deeds and "rope" in pad.reads().lower()
    listen(seat)
    pad.command(Command.BACK)
    assert seat.app.top is seat.scene


def test_a_reply_shows_its_odds_its_cost_and_its_danger(start, keyboard):
    seat = start({"a": GOBLIN})
    assert not seat.scene.state.foes()
    seat.click((2, 1))
    listen(seat)
    words, answers = keyboard.reads(), seat.app.top.panel.answers
    assert all(part in words for part in ("{0} {giver} 100%s", "Hand over", "Failure leads to a fight.", "%\n"))
    keyboard.keys("=", "2")
    dialled = seat.app.top.panel.answers[2].proposal
    assert dialled.preview.forecasts[0].odds.hit > answers[2].proposal.preview.forecasts[0].odds.hit
    assert seat.view.conversation.replies[0] == "We will."  # the gift was refused
    keyboard.keys("3")
    listen(seat)
    seat.app.step(1)
    assert {"Success", "Failed"} & set(keyboard.reads().splitlines())


def test_no_stray_input_answers_or_walks_away(start, keyboard, mouse):
    seat = start({"a": {"class": "trigger", "dialogue": "talk"}}, CORRIDOR)
    keyboard.keys("right", "right", "right", "space", "x")
    seat.settle()
    keyboard.keys("return", "1", "escape")
    listen(seat)
    keyboard.keys("space")
    mouse.click((5, 5))
    mouse.click((5, 5), pygame.BUTTON_RIGHT)
    assert (seat.square, seat.view.deeds) == ((3, 1), ()) and seat.view.conversation


def test_a_shopkeeper_with_a_quest_and_a_dialogue_offers_all_three(start, mouse):
    quest = {"class": "quest", "name": "Ropes", "target": 2, "wants": "rope, rope"}
    seat = start({"a": SEXTON | {"service": "shop"}, "b": quest})
    seat.click((2, 1))
    listen(seat)
    assert "New quest" in mouse.reads()
    mouse.press("service")
    assert isinstance(seat.app.top, Shop)
    seat.keys("escape", "j")
    assert "Rope: 0 of 2" in mouse.reads()


def test_a_monster_at_peace_is_attacked_only_on_purpose(start):
    seat = start({"a": GOBLIN})
    seat.keys("f")
    assert seat.app.notice == "No foe is in sight."
    seat.hover((2, 1))
    seat.keys("f", "f")
    assert isinstance(seat.app.top, Confirm) and "at peace" in seat.app.top.text


def test_a_triggers_words_outlast_the_next_steps_and_things_come_and_go(start):
    trigger = {"class": "trigger", "text": "A bell tolls.", "deed": "rung"}
    chests = [{"class": "chest", "name": "Old", "until": "rung"}, {"class": "sign", "name": "New", "after": "rung"}]
    seat = start({"a": trigger, "b": chests[0], "c": chests[1]}, "#######\n#@a..>#\n#.bc..#\n#######")
    seat.keys("right", "right")
    assert "A bell tolls." in seat.reads()
    assert {"Old", "New"} & {thing.name for thing in seat.scene.state.stage.things.values()} == {"New"}
    assert named(seat.game, "New")


def test_a_replay_shows_the_conversation(start, mouse, tmp_path):
    seat = start({"a": SEXTON})
    seat.click((2, 1))
    seat.game.save_replay(tmp_path / "talk.replay")
    seat.app.show(ReplayScene(seat.app, ReplayPlayer(tmp_path / "talk.replay", Game)))
    mouse.wait(1)
    assert "Pay us." in mouse.reads()
