"""The second shipped adventure, from late in its story."""

import pytest
from support.adventures import named, say, use, walk

from game import Game, Reply

HALL = "runaway-pudding/sugar-hall.tmx"
JUDGE = "The fair needs a judge. Why not you?"
SERVE = "You were made to be served, and you will be splendid."


def before_the_beaten_king(rules, *deeds):
    deeds = ["sent", "king-met", "flambe", "king-beaten", *deeds]
    return Game.start(HALL, rules, 1, "two-spoons", at=(28, 4), deeds=deeds, give="judges-rosette")


@pytest.mark.parametrize(
    ("rules", "words", "way_out"),
    [
        ("d20", [JUDGE, "Ask the goose. We gave her breakfast.", "(Pin the rosette on him.)"], "Open the fair"),
        ("3d6", [SERVE, "(Tickle his nose.)"], "Serve the pudding"),
    ],
)
def test_each_ending_is_reached(rules, words, way_out):
    game = before_the_beaten_king(rules, "goose-friend")
    for reply in words:
        say(game, reply)
    walk(game, (20, 7))
    walk(game, (16, 7))
    use(game, "Mayor Plum")
    assert {"Open the fair", "Serve the pudding"} & {thing.name for thing in game.view().things} == {way_out}
    walk(game, named(game, way_out).square)
    assert game.outcome == "won"


def test_with_no_kindness_done_there_is_one_roll_to_win_him_round():
    game = before_the_beaten_king("d20")
    say(game, JUDGE)
    game.script_dice(1)
    game.perform(Reply(0))
    say(game, "Let us think again.")
    say(game, JUDGE)
    assert game.view().conversation.replies == ("Let us think again.",)
