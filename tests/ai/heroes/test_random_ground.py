"""Whatever lies about, the bot's actions are legal and the game comes to an end."""

import random

import pytest

from game import Game

MARKS = "." * 22 + "%%,,,==&&::~~!;O^##pqwz"
LEGEND = {
    "p": {"class": "barrel", "holds": "powder"},
    "q": {"class": "barrel", "holds": "oil"},
    "w": {"class": "barrel", "holds": "water"},
    "z": {"class": "brazier"},
}
KINDS = ("orc", "goblin-archer", "oil-thrower", "torch-bearer", "web-spinner", "wolf", "ogre")
WIDTH, HEIGHT = 12, 6


def littered(seed, rules):
    """The top row holds nothing that bars a way for good."""
    chance = random.Random(seed)
    rows = [[chance.choice(MARKS if y else "...%,&;q") for _ in range(WIDTH)] for y in range(HEIGHT)]
    for x, y, mark in [(0, 0, "1"), (1, 0, "2"), (0, 1, "3"), (1, 1, "4"), (WIDTH - 1, 0, ">")]:
        rows[y][x] = mark
    for mark, x in zip("abc", chance.sample(range(5, WIDTH - 1), 3), strict=True):
        rows[chance.randrange(HEIGHT)][x] = mark
    drawing = "\n".join(["#" * (WIDTH + 2), *["#" + "".join(row) + "#" for row in rows], "#" * (WIDTH + 2)])
    return Game.drawn(
        drawing, LEGEND | {mark: {"kind": chance.choice(KINDS)} for mark in "abc"}, "company", rules, seed
    )


@pytest.mark.parametrize("rules", ["d20", "3d6"])
@pytest.mark.parametrize("seed", range(3))
def test_a_littered_room_is_played_to_an_end(seed, rules):
    game = littered(seed, rules)
    for _ in range(1500):
        if game.outcome:
            break
        game.perform(game.suggest())
    assert game.outcome
