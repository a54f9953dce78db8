"""`Game.drawn` and `script_dice`."""

import random

import pytest
from support.rooms import fighter, hero

from game import Attack, EndTurn, Game, InputError, Interact, Move, Resolved

ORC = {"o": {"name": "Orc", "weight": 200, "ac": 12}}


def duel(seed=0):
    return Game.drawn("#1o#", ORC, [fighter(hp=500)], seed=seed, dice=[20, 1])


def blows(events):
    return [event for event in events if isinstance(event, Resolved)]


@pytest.mark.parametrize("seed", range(8))
def test_everything_stands_where_it_is_drawn(seed):
    chance = random.Random(seed)
    marks = [*"1234cz>", *chance.choices("....#~OW", k=23)]
    chance.shuffle(marks)
    rows = ["".join(marks[start : start + 6]) for start in range(0, 30, 6)]
    legend = {"c": {"class": "chest"}, "z": {"kind": "orc", "behaviour": "sleeper"}, "W": {"terrain": "water"}}
    game = Game.drawn("\n    ".join(rows), legend, [hero(name) for name in "1234"], dice=[20, 20, 20, 20, 1])
    squares = {mark: (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row)}
    assert [game.creature(name).square for name in (*"1234", "Orc")] == [squares[mark] for mark in "1234z"]
    assert game.view().rows == tuple(row.translate(str.maketrans("1234cz>OW", "......._~")) for row in rows)


def test_a_lever_names_its_door_by_its_mark():
    legend = {"l": {"class": "lever", "target": "d"}, "d": {"class": "door", "locked": True}}
    game = Game.drawn("#######\n#l@.d>#\n#######", legend, [fighter()])
    game.perform(Interact(next(thing.id for thing in game.view().things if thing.fixture == "lever")))
    game.perform(Move((5, 1)))
    assert game.outcome == "won"


@pytest.mark.parametrize(
    ("drawing", "legend", "complaint"),
    [
        ("#1.#\n#..#\n#.#", {}, "row 2"),
        ("#1x#", {}, r"'x' at square \(2, 0\)"),
        ("#..#", {}, "the party has no place"),
        ("#11#", {}, "drawn 2 times"),
        ("#13#", {}, 'no "2"'),
        ("#1g#", {"g": {"kind": "gobln"}}, 'legend "g".*Did you mean "goblin"'),
        ("#1g#", {"g": {"gold": 3}}, 'Give a "class"'),
        ("#1g#", {"g": {"terrain": "pitt"}}, 'Did you mean "pit"'),
        ("#1g#", {"g": "goblin"}, "Give a dict"),
    ],
)
def test_a_mistake_is_named(drawing, legend, complaint):
    with pytest.raises(InputError, match=complaint):
        Game.drawn(drawing, legend, [fighter()])


@pytest.mark.parametrize(("face", "hits"), [(10, False), (11, True)])
def test_a_scripted_attack_must_meet_ac(face, hits):
    game = duel()
    game.script_dice(face, 7)
    (blow,) = blows(game.perform(Attack(game.creature("Orc").id)))
    assert (blow.success, blow.dealt, game.scripted_dice) == ((True, 7, ()) if hits else (False, 0, (7,)))


@pytest.mark.parametrize("seed", range(3))
def test_the_seeded_dice_go_on_where_they_left_off(seed):
    plain, scripted = duel(seed), duel(seed)
    scripted.script_dice(1)
    scripted.perform(Attack(scripted.creature("Orc").id))
    assert [one.roll for one in blows(scripted.perform(EndTurn()))] == [
        one.roll for one in blows(plain.perform(EndTurn()))
    ]


def test_a_face_that_the_die_lacks_changes_nothing():
    game = duel()
    before = game.digest()
    game.script_dice(20, 15)
    with pytest.raises(InputError, match=r"15.*D8"):
        game.perform(Attack(game.creature("Orc").id))
    assert game.digest() == before
