"""Blasts have no holes, and nobody casts a way out of a fight."""

import pytest
from support.rooms import Statues, Table, caster, monster

from game import Cast, GameError
from game.engine.ecs.components.common import Item

HALL = """
    #########
    #1......#
    #....o..#
    #...#...#
    #.......#
    #########"""


def hall(level=3):
    return Table(HALL, [caster(level)], dice=[20, 1], brain=Statues(), o=monster(weight=800))


def block(left, top, right, bottom):
    return tuple((x, y) for y in range(top, bottom + 1) for x in range(left, right + 1))


def test_a_blast_may_be_any_filled_rectangle_that_fits():
    game = hall().game
    for squares in (block(4, 1, 6, 2), block(5, 1, 5, 3), block(5, 2, 5, 2)):
        assert game.preview(Cast("fireball", squares=squares)).area == squares
    with pytest.raises(GameError, match="within 3 × 3"):
        game.perform(Cast("fireball", squares=block(3, 1, 6, 1)))


@pytest.mark.parametrize("hole", block(4, 1, 6, 2))
def test_a_blast_with_a_hole_is_refused(hole):
    squares = tuple(square for square in block(4, 1, 6, 2) if square != hole)
    with pytest.raises(GameError, match="no holes") as refusal:
        hall().do(Cast("fireball", squares=squares))
    assert str(hole) in str(refusal.value)


def test_a_wall_in_the_rectangle_may_be_named_or_left_out():
    game, floor = hall().game, ((5, 3), (5, 2))
    for squares in (((4, 3), *floor, (4, 2)), (*floor, (4, 2))):
        assert set(floor) <= set(game.preview(Cast("fireball", squares=squares)).area) <= {*floor, (4, 2)}


@pytest.mark.parametrize("spell", ["recall", "portal"])
def test_no_escape_is_cast_in_a_fight_even_from_a_scroll(spell):
    table = hall(4)
    with table.world as world:
        scroll = Item(world.new_id(), "scroll", spell=spell, level=4, potency=15, charges=1)
        table[1].pack.add(scroll)
    for cast in (Cast(spell), Cast(spell, item=scroll.id)):
        with pytest.raises(GameError, match="in a fight"):
            table.do(cast)
    assert scroll.charges == 1
    assert all("in a fight" in one.why_not for one in table.game.choices() if one.spell == spell)
