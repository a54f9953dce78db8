from support.rooms import Table, fighter, hero

ROOM = """
    ###
    #1#
    ###"""


def endurance_after(table, *hits):
    with table.world as world:
        for amount in hits:
            world.rules.health.harm(world, table[1], amount, None)
        return world.rules.health.endurance(table[1])


def test_hit_points_can_all_go_to_one_blow():
    assert endurance_after(Table(ROOM, [fighter(hp=12)]), 5) == (7, 7, 5)


def test_nothing_heals_a_hero_hit_for_more_than_the_maximum():
    assert endurance_after(Table(ROOM, [fighter(hp=12)]), 13) == (0, 0, 0)


def test_under_3d6_one_blow_wears_down_only_the_highest_score():
    table = Table(ROOM, [hero(scores={"attack": 11, "defend": 9, "move": 5})], rules="3d6")
    # Attack 11 − 3 = 8 and Defend 9 must both come down to 5.
    assert endurance_after(table, 3) == (3 + 4, 4, 3)
