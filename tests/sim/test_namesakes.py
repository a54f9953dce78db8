"""Every fighter can be looked up by name, whichever table it came from."""

import pytest
from support.encounters import GUARD, ORC

from game import Game, InputError, simulate

HEROES = [GUARD, GUARD | {"hp": 40}]


def test_namesakes_in_an_encounter_are_numbered_across_their_tables():
    fight = {"hero": HEROES, "monster": [ORC | {"count": 2}, {"kind": "ogre"}, ORC | {"count": 2, "ac": 19}]}
    names = [one.name for one in simulate(fight, 1).combatants]
    assert sorted(names) == ["Guard 1", "Guard 2", "Ogre", "Orc 1", "Orc 2", "Orc 3", "Orc 4"]
    game = Game.start(fight, seed=1)
    assert [game.creature(f"Orc {number}").ac for number in (1, 2, 3, 4)] == [12, 12, 19, 19]


def test_so_are_those_of_a_party():
    game = Game.drawn("#12.>#", party=HEROES)
    assert [game.creature(name).hp for name in ("Guard 1", "Guard 2")] == [11, 40]


def test_unmet_namesakes_are_told_apart_by_their_squares():
    game = Game.drawn("#1.+gg#", {"g": {"kind": "goblin"}}, [GUARD])
    with pytest.raises(InputError, match=r"\d+ at \(4, 0\), \d+ at \(5, 0\)"):
        game.creature("Goblin")
