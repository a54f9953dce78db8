"""Flanking, height, cover and lying prone: advantage under D20, and 2 points each under 3d6."""

import random
from fractions import Fraction

import pytest
from support.rooms import Statues, Table, caster, fighter, hero, monster, thing
from support.shipped import CATALOG

from game import Attack, Cast, EndTurn, GameError, Move, Stance
from game.ai.simple import SimpleBrain
from game.content.encounters import Encounter
from game.content.heroes import read_heroes
from game.content.monsters import build_monster
from game.content.rulesets import load_ruleset
from game.core.dice import Dice
from game.engine.combat.conditions import CONDITIONS, Occasion
from game.engine.ecs.components.creatures import Condition, Status
from game.engine.messages.events import Resolved
from game.engine.space.position import stance_at
from game.session.encounter import Stage, set_stage
from game.views.roll_words import edge_line, position_line

RULES = ["d20", "3d6"]
BOWS = {"d20": "shortbow", "3d6": "bow"}


def room(*rows):
    wall = "#" * (len(rows[0]) + 2)
    return "\n".join([wall, *(f"#{row}#" for row in rows), wall])


def table_of(rules, *rows, **legend):
    gear = ["sword", BOWS[rules]]
    count = sum(mark.isdigit() for row in rows for mark in row)
    heroes = [fighter(name=name, gear=gear) if rules == "d20" else hero(name, gear=gear) for name in "AB"[:count]]
    legend = {"o": monster(weight=800), "b": thing("boulder"), **legend}
    used = {mark: entry for mark, entry in legend.items() if mark in "".join(rows)}
    return Table(room(*rows), heroes, rules, brain=Statues(), **used)


def plan_of(table, attacker, target, weapon=""):
    with table.world as world:
        contests = world.rules.contests
        weapons = contests.weapons(table[attacker])
        gear = next(one for one in weapons if one.id == weapon) if weapon else weapons[0]
        return contests.plan_attack(world, table[attacker], gear, table[target], ())


def assert_counts(plan, *lines):
    """Each line is a name, and 1 if it helps or -1 if it hinders."""
    assert plan.position == lines
    if plan.roll.dice[0].sides == 20:
        net = sum(value for _, value in lines)
        assert plan.roll.edge == (net > 0) - (net < 0)
        assert all(name in plan.roll.edge_reason for name, _ in lines)
    else:
        assert all((name, 2 * value) in plan.roll.modifiers for name, value in lines)
    assert all(name in position_line(plan) for name, _ in lines)


def put(table, key, square):
    with table.world as world:
        world.board.move(world, table[key], square, "teleport")


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(
    ("rows", "flanking"),
    [
        (("...", "1o2", "..."), True),
        (("1..", ".o.", "..2"), True),
        (("...", "1o.", "..2"), False),
        (("2..", "1o.", "..."), False),
        (("1..", ".o#", "..2"), False),  # the friend can't strike round the corner
    ],
)
def test_flanking_takes_a_friend_straight_across(rules, rows, flanking):
    assert_counts(plan_of(table_of(rules, *rows), 1, "o"), *[("flanking", 1)] * flanking)


@pytest.mark.parametrize("rules", RULES)
def test_monsters_flank_too_but_not_with_a_dummy_or_a_bow(rules):
    assert_counts(plan_of(table_of(rules, "o1p", p=monster(weight=200)), "o", 1), ("flanking", 1))
    assert_counts(plan_of(table_of(rules, "o1p", p=monster(weight=200, behaviour="inert")), "o", 1))
    assert plan_of(table_of(rules, "1o2"), 1, "o", BOWS[rules]).position == ()


def test_flanking_turns_11_faces_in_20_into_319_in_400():
    table = Table(
        room("1o2"), [fighter(), fighter(name="B")], dice=[20, 1], brain=Statues(), o=monster(weight=800, ac=11)
    )
    blow = Attack(table["o"].id)
    card = table.game.preview(blow).forecasts[0]
    assert card.odds.hit == 1 - Fraction(9, 20) ** 2
    table.rolls(2, 10, 3).do(blow)
    (result,) = table.all(Resolved)
    assert (result.plan, result.success, result.roll.dropped) == (card.plan, True, 2)


def test_a_remembered_blow_of_an_encounter_follows_the_flank():
    heroes = read_heroes([fighter(), fighter(name="B")], load_ruleset("d20", CATALOG))
    encounter = Encounter(CATALOG, "d20", tuple(heroes), ((build_monster({"weight": 200}, CATALOG), 1),))
    with set_stage(Stage(encounter), SimpleBrain(), Dice(0)) as world:
        one, friend, foe = world.creatures.values()
        contests, edges = world.rules.contests, []
        for square in [(4, 3), (4, 2), (4, 3), (4, 2)]:
            with world.board.imagining():
                for creature, place in ((one, (2, 2)), (foe, (3, 2)), (friend, square)):
                    world.board.suppose(creature, place)
                edges.append(contests.plan_attack(world, one, contests.weapons(one)[0], foe, ()).roll.edge)
    assert edges == [0, 1, 0, 1]


@pytest.mark.parametrize("rules", RULES)
def test_a_ledge_is_high_ground_for_whoever_stands_on_it(rules):
    table = table_of(rules, "1.o", "^^^")
    put(table, 1, (2, 2))
    assert_counts(plan_of(table, 1, "o"), ("high ground", 1))
    assert_counts(plan_of(table, "o", 1))
    put(table, "o", (3, 2))
    assert_counts(plan_of(table, 1, "o"))
    put(table, 1, (2, 1))
    assert_counts(plan_of(table, "o", 1), ("high ground", 1))


def test_nobody_is_above_a_flier():
    table = table_of("d20", "1o", "^^", o=monster(weight=200, flies=True))
    put(table, 1, (1, 2))
    assert_counts(plan_of(table, 1, "o"))


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(
    ("rows", "covered"),
    [
        (("1..bo",), True),
        (("1....", "...bo"), True),
        (("1b..o",), False),  # it is beside the archer
        (("1..ob",), False),
        (("...b", "1..o"), False),
        (("1..", "...", ".bo"), False),  # at 45 degrees the shot is past it
        (("1...", "...o", "..#."), False),
    ],
)
def test_a_boulder_beside_the_target_and_towards_the_archer_is_cover(rules, rows, covered):
    assert_counts(plan_of(table_of(rules, *rows), 1, "o", BOWS[rules]), *[("cover", -1)] * covered)


@pytest.mark.parametrize("rules", RULES)
def test_rubble_covers_whoever_stands_in_it_from_shots_alone(rules):
    table = table_of(rules, "o:...", "....q", "1....", q=monster(weight=200, reach=6))
    put(table, 1, (2, 1))
    assert_counts(plan_of(table, "q", 1), ("cover", -1))
    assert_counts(plan_of(table, "o", 1))


def test_cover_hinders_a_bolt_but_not_a_blast():
    table = Table(room("1..bo"), [caster()], dice=[20, 1], brain=Statues(), o=monster(weight=800), b=thing("boulder"))
    assert_counts(table.game.preview(Cast("firebolt", table["o"].id)).forecasts[0].plan, ("cover", -1))
    assert_counts(table.game.preview(Cast("fireball", square=table.squares["o"])).forecasts[0].plan)


@pytest.mark.parametrize("rules", RULES)
def test_height_and_cover_cancel_and_both_are_named(rules):
    table = table_of(rules, "1^.bo")
    put(table, 1, (2, 1))
    plan = plan_of(table, 1, "o", BOWS[rules])
    assert_counts(plan, ("high ground", 1), ("cover", -1))
    assert rules == "3d6" or edge_line(plan.roll) == "these cancel out: high ground against cover"


@pytest.mark.parametrize("rules", RULES)
def test_the_prone_are_easier_to_strike_harder_to_shoot_and_strike_badly(rules):
    table = table_of(rules, "1o..2")
    table["o"].set_status(Condition.PRONE, Status())
    assert_counts(plan_of(table, 1, "o"), ("target prone", 1))
    assert_counts(plan_of(table, 2, "o", BOWS[rules]), ("target prone", -1))
    assert_counts(plan_of(table, "o", 1), ("attacker prone", -1))


def test_hooks_can_name_each_of_them():
    table = table_of("d20", "^1o2", "b...", "....", "p...", p=monster(weight=200))

    def holding(owner, other):
        names = ("flanking", "flanked", "higher", "lower", "cover", "prone", "other-prone", "friend-beside")
        with table.world as world:
            return {name for name in names if CONDITIONS[name](world, Occasion(table[owner], table[other]))}

    assert (holding(1, "o"), holding("o", 1)) == ({"flanking", "friend-beside"}, {"flanked"})
    put(table, 1, (1, 1))
    table["p"].set_status(Condition.PRONE, Status())
    assert (holding(1, "p"), holding("p", 1)) == ({"higher", "cover", "other-prone"}, {"lower", "prone"})


def test_a_stance_tells_of_a_square_before_the_walk():
    table = table_of("d20", "2o.p.", "....b", "1...^", p=monster(weight=200))
    while table.game.view().actor != table[1].id:
        table.do(EndTurn())
    both = table["o"].id, table["p"].id
    assert table.game.stance((3, 1)) == Stance(both[:1], tuple(sorted(both)), False, ())
    assert table.game.stance((5, 3)) == Stance((), (), True, both[1:])
    assert table.game.preview(Attack(both[0]), after=Move((3, 1))).forecasts[0].plan.position == (("flanking", 1),)
    with pytest.raises(GameError, match="hasn't seen"):
        table.game.stance((99, 1))


@pytest.mark.parametrize("seed", range(8))
def test_a_stance_agrees_with_the_plans_made_there(seed):
    draw = random.Random(seed)
    marks = draw.sample([*"12opqbc^^", *"." * 7], 16)
    rows = ["".join(marks[at : at + 4]) for at in range(0, 16, 4)]
    table = table_of("d20", *rows, p=monster(weight=200), q=monster(weight=200, reach=6), c=thing("boulder"))
    with table.world as world:
        empty = [(x + 1, y + 1) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in ".^"]
        stances = {square: stance_at(world, table[1], square) for square in empty}
    for square, stance in stances.items():
        put(table, 1, square)
        for mark in "op":
            assert (table[mark].id in stance.flanks) == (("flanking", 1) in plan_of(table, 1, mark).position)
            assert (table[mark].id in stance.flanked_by) == (("flanking", 1) in plan_of(table, mark, 1).position)
        assert (table["q"].id in stance.cover_from) == (("cover", -1) in plan_of(table, "q", 1).position)


def test_one_of_a_swarm_goes_to_the_square_across_from_its_friend():
    legend = {"o": monster(weight=200, behaviour="swarm"), "p": monster(weight=200, behaviour="swarm")}
    table = Table(room("..o...", "..1...", ".....p"), [fighter(hp=90)], dice=[20, 1], **legend)
    table.do(EndTurn())
    assert table["p"].square == (3, 3)
