"""The short cut for a monster's step must leave all as a fresh look at everyone would."""

import random

import pytest

from game import Game


def cluttered_room(chance):
    squares = [(x, y) for x in range(1, 15) for y in range(1, 9)]
    marks = dict(zip(chance.sample(squares, 32), "12" + "o" * 6 + "a" * 2 + "#" * 22, strict=True))
    return "\n".join(
        "".join(marks.get((x, y), "." if (x, y) in squares else "#") for x in range(16)) for y in range(10)
    )


@pytest.mark.parametrize("seed", range(8))
def test_after_every_step_a_fresh_look_finds_nothing_new(seed, monkeypatch):
    def play():
        legend = {"o": {"kind": "orc"}, "a": {"kind": "goblin", "reach": 6}}
        party = [{"classes": {"fighter": 1}, "gear": ["sword"], "hp": 500, "count": 2}]
        game = Game.drawn(cluttered_room(random.Random(seed)), legend, party, "d20", seed=seed)
        return [game.perform(game.suggest()) for _ in range(12) if not game.outcome], game.digest()

    with_short_cut = play()
    monkeypatch.setattr("game.engine.objects.entering.took_quiet_step", lambda world, monster: False)
    assert play() == with_short_cut
