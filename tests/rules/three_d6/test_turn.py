import pytest
from support.three_d6 import blow, fight, foe, warrior

from game import Attack, EndTurn, GameError, Move, Resolved, Rolled
from game.ai.simple import SimpleBrain

HALL = """
    ##########
    #1......o#
    #........#
    #........#
    ##########"""


def line(length):
    return f"{'#' * (length + 3)}\n#1{'.' * (length - 1)}o#\n{'#' * (length + 3)}"


@pytest.mark.parametrize(
    ("dice", "moves", "hero_first"),
    [
        ((2, 3), (5, 3), True),
        ((1, 4), (5, 3), False),
        ((2, 4), (5, 3), True),  # 7 each: the higher Move
        ((3, 3, 4, 4, 2, 5), (5, 5), False),  # the same again: a die, until they differ
    ],
)
def test_initiative_is_a_die_plus_move(dice, moves, hero_first):
    table = fight(HALL, warrior(move=moves[0]), o=foe(move=moves[1]), dice=dice)
    assert (table.game.view().order[0] == table[1].id) == hero_first


@pytest.mark.parametrize(
    ("path", "cost"),
    [
        ([(2, 1)], 0),
        ([(2, 1), (3, 1), (4, 1)], 2),
        ([(2, 1), (3, 2), (3, 3)], 2),  # two gentle turns
        ([(2, 1), (2, 2)], 2),  # a right angle
        ([(2, 1), (1, 1)], 2),  # about turn
    ],
)
def test_the_landing_square_is_free_and_a_sharp_turn_costs_one_more(path, cost):
    at_once, in_steps = fight(HALL, warrior()), fight(HALL, warrior())
    at_once.do(Move(path[-1], tuple(path[:-1])))
    in_steps.do(*map(Move, path))
    assert at_once[1].turn.points == in_steps[1].turn.points == 5 - cost


def test_the_map_shows_what_is_left_after_a_move():
    reach = fight(HALL, warrior()).game.reach()
    assert [reach.squares[x, 1] for x in range(1, 8)] == [0, 0, 0, 0, 0, 1, 2]
    assert reach.bands[0] == "Attack and defend"


def test_running_flat_out_leaves_neither_attack_nor_defence():
    table = fight(line(7), warrior(), o=foe(move=2), brain=SimpleBrain())
    table.do(Move((7, 1)))
    assert (blow(table).plan.actor, blow(table).against, blow(table).success) == (table["o"].id, None, True)


@pytest.mark.parametrize(("steps", "defends"), [(4, True), (5, False)])
def test_one_point_is_kept_to_attack_and_one_to_defend(steps, defends):
    table = fight(line(steps + 1), warrior(), o=foe(move=2), brain=SimpleBrain())
    table.do(Move((1 + steps, 1)))
    table.rolls(1, 1, 1, 6, 6, 6).do(Attack(table["o"].id))
    assert (table.all(Resolved)[1].against is not None) == defends


def test_attacking_ends_the_turn():
    table = fight(line(1), warrior())
    table.rolls(1, 1, 1, 6, 6, 6).do(Attack(table["o"].id))
    assert table.game.view().round == 2


def test_an_aware_creature_defends_before_its_first_turn():
    table = fight(line(1), warrior())
    assert table.game.preview(Attack(table["o"].id)).forecasts[0].plan.against is not None


def test_after_a_slow_weapon_the_next_turn_has_no_attack():
    table = fight(line(1), warrior(gear=["bow", "sword"]), o=foe(30, 30))
    table.do(Attack(table["o"].id, "bow"))
    assert not any("Attack" in band for band in table.game.reach().bands)
    with pytest.raises(GameError, match="only move and defend"):
        table.do(Attack(table["o"].id, "sword"))
    table.do(EndTurn(), Attack(table["o"].id, "bow"))
    assert blow(table).plan.name == "Bow"


def test_only_the_first_shot_of_a_surprise_is_undefended():
    room = "#############\n#1.........o#\n#2..........#\n#############"
    table = fight(room, warrior(gear=["bow"]), warrior(gear=["bow"]), o=foe(30, 30), dice=(6, 5, 1))
    table.do(Attack(table["o"].id))
    assert (blow(table).against, blow(table).dealt) == (None, 3)
    table.do(Attack(table["o"].id))
    assert blow(table).against is not None


@pytest.mark.parametrize("weapon", ["dart", "flying-fist"])
def test_surprise_needs_a_missile_weapon_in_range(weapon):
    table = fight(line(10), warrior(gear=[weapon]))
    table.do(Attack(table["o"].id))
    assert blow(table).against is not None


def test_a_click_on_a_distant_foe_keeps_a_point_to_defend():
    table = fight(line(9), warrior())
    (move,) = table.game.obvious(table["o"].square)
    table.do(move)
    assert (table[1].square, table[1].turn.points) == ((6, 1), 1)


def test_a_click_towards_a_distant_foe_costs_what_the_shading_says():
    table = fight("##############\n#............#\n#12.........o#\n#............#\n##############",
                  warrior(), warrior(), dice=(6, 2, 1))  # fmt: skip
    (move,) = table.game.obvious(table["o"].square)
    table.do(move)
    assert (table[1].square[0], table[1].turn.points) == (6, 1)


def test_initiative_gives_no_unseen_monster_away():
    table = fight(line(6), warrior(), light="dark")
    assert table.game.view().round == 1
    assert [event.creature for event in table.all(Rolled)] == [table[1].id]
