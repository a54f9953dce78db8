"""Where a map keeps monsters for larger parties, a small one's rewards are scaled."""

import pytest
from support.rooms import Table, fighter, monster, thing
from support.three_d6 import warrior

from game import Interact
from game.engine.vitals import fall

ROOM = """
    #######
    #c1234#
    #....>#
    #######
    #abk###
    #######"""


def room(heroes, rules, kept_for):
    ogre = monster(weight=400)  # 2 HD
    return Table(ROOM, heroes, rules, a=ogre, b=ogre, k=monster(weight=1, party=kept_for), c=thing("chest", gold=40))


@pytest.mark.parametrize(("size", "kept_for", "xp"), [(1, 4, 16), (2, 4, 8), (3, 4, 5), (4, 4, 4), (1, 1, 4)])
def test_xp_is_multiplied_by_four_over_the_partys_size(size, kept_for, xp):
    table = room([fighter()] * size, "d20", kept_for)
    with table.world as world:
        for letter in "ab":
            fall(world, table[letter], dead=True)
    assert table[1].sheet.xp == xp


@pytest.mark.parametrize(("size", "kept_for", "silver"), [(1, 4, 50), (2, 4, 50), (4, 4, 50), (1, 1, 200)])
def test_each_3d6_hero_finds_the_same_silver(size, kept_for, silver):
    table = room([warrior()] * size, "3d6", kept_for)
    table.do(Interact(table["c"].id))
    assert table[1].pack.coins == silver
