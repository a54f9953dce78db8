"""Where a map keeps monsters for larger parties, a small one's rewards are scaled."""

import pytest
from support.rooms import Table, fighter, monster, thing
from support.three_d6 import warrior

from game import Interact
from game.engine.combat.damage import fall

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


@pytest.mark.parametrize(("size", "kept_for", "silver"), [(1, 4, 80), (2, 4, 60), (4, 4, 50), (1, 1, 200)])
def test_a_small_3d6_party_finds_less_silver_but_more_for_each_hero(size, kept_for, silver):
    table = room([warrior()] * size, "3d6", kept_for)
    table.do(Interact(table["c"].id))
    assert table[1].pack.coins == silver


@pytest.mark.parametrize(
    ("weight", "size", "met"), [(1200, 1, 600), (1200, 2, 900), (4500, 1, 1500), (4500, 2, 2700), (4500, 3, 4500)]
)
def test_a_boss_is_lighter_against_one_or_two(weight, size, met):
    table = Table(
        "#######\n#1234>#\n#######\n#b#####\n#######", [fighter()] * size, b=monster(weight=weight, scales=True)
    )
    assert table["b"].mind.kind.weight == met
