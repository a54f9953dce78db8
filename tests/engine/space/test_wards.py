"""A ward bars teleporting into its room."""

import pytest
from support.rooms import Table, caster, fighter, hero, thing

from game import Cast, Game, GameError, Interact, Use

ROOMS = """
    ##########
    #l...#...#
    #1...d.w.#
    #2...#...#
    ##########"""
INSIDE, DOORWAY = (6, 2), (5, 2)


def at_the_door(heroes, rules="d20", **ward):
    legend = {"d": thing("door"), "w": thing("ward", **ward), "l": thing("lever", target="w")}
    table = Table(ROOMS, heroes, rules, **legend)
    table.do(*table.game.obvious(DOORWAY))
    return table


def wizards():
    return [caster(3), fighter()]


@pytest.mark.parametrize("spell", ["blink", "teleport"])
def test_it_bars_the_way_in_through_an_open_door_even_after_a_save(spell, tmp_path):
    at_the_door(wizards()).game.save(tmp_path / "game.json")
    with pytest.raises(GameError, match="A ward bars"):
        Game.load(tmp_path / "game.json").perform(Cast(spell, square=INSIDE))


def test_it_bars_a_3d6_scroll():
    table = at_the_door([hero(gear=["scroll-of-blink"]), hero("B")], "3d6")
    with pytest.raises(GameError, match="A ward bars"):
        table.do(Use(table[1].best_of("scroll-of-blink").id, square=INSIDE))


def test_a_party_that_lands_in_the_doorway_does_not_spill_in():
    table = at_the_door(wizards())
    table.do(*table.game.obvious((2, 2)), Cast("teleport", square=DOORWAY))
    assert table[1].square == DOORWAY
    assert table[2].square[0] < DOORWAY[0]


def test_one_who_is_inside_may_blink_about():
    table = at_the_door(wizards())
    table.do(*table.game.obvious(INSIDE), Cast("blink", square=(8, 1)))
    assert table[1].square == (8, 1)


def test_a_lever_puts_it_out():
    table = at_the_door(wizards())
    table.do(*table.game.obvious((2, 2)))
    table.do(Interact(table["l"].id))
    assert "The ward goes dark." in table.log()
    table.do(Cast("teleport", square=INSIDE))
    assert table[1].square == INSIDE
