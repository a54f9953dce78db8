from fractions import Fraction
from itertools import product

import pytest
from support.three_d6 import blow, fight, foe, scores, warrior

from game import Attack, EndTurn, GameError, Interact, Move, Resolved
from game.engine.messages.events import Noted

CLOSE = "####\n#1o#\n####"
TOTALS = [sum(faces) for faces in product(range(1, 7), repeat=3)]


def line(length):
    return f"{'#' * (length + 3)}\n#1{'.' * (length - 1)}o#\n{'#' * (length + 3)}"


def plan_of(table, weapon="", **dials):
    return table.game.preview(Attack(table["o"].id, weapon).dialled(**dials)).forecasts[0].plan


@pytest.mark.parametrize(("attack", "modifier"), [(11, 1), (8, -2), (10, 0)])
def test_eleven_is_plus_one_and_eight_is_minus_two(attack, modifier):
    assert plan_of(fight(CLOSE, warrior(attack=attack))).roll.bonus == modifier


@pytest.mark.parametrize(("last_die", "hits"), [(3, True), (4, False), (5, False)])
def test_ties_go_to_the_defender(last_die, hits):
    table = fight(CLOSE, warrior())
    table.rolls(4, 4, 4, 4, 4, last_die).do(Attack(table["o"].id))
    assert blow(table).success == hits


def test_armour_a_shield_and_each_spell_count_once():
    gear = [
        "leather",
        "mail",
        "buckler",
        "shield",
        "invisible-armor",
        "invisible-armor",
        "eye-of-the-tiger",
        "eye-of-the-tiger",
    ]
    table = fight(CLOSE, warrior(gear=["sword", *gear]))
    preview = table.game.preview(Attack(table["o"].id))
    assert (preview.forecasts[0].plan.roll.bonus, preview.retort.plan.against.bonus) == (2, 3 + 3 + 2)


@pytest.mark.parametrize(("weapon", "damage"), [("punch", 1), ("big-punch", 2)])
def test_everyone_has_both_physical_attacks(weapon, damage):
    plan = plan_of(fight(CLOSE, warrior(gear=[])), weapon)
    assert (plan.roll.bonus, plan.damage.bonus) == (-1, damage)


@pytest.mark.parametrize("effort", [-2, -1, 0, 1, 4])
@pytest.mark.parametrize("rolled", [0, 1])
def test_effort_trades_attack_for_damage_and_the_odds_are_exact(effort, rolled):
    table = fight(CLOSE, warrior(attack=12), o=foe(defend=11))
    odds = table.game.preview(Attack(table["o"].id).dialled(effort=effort, rolled=rolled)).forecasts[0].odds
    hit = Fraction(sum(ours + 2 - effort > theirs + 1 for ours in TOTALS for theirs in TOTALS), 216 * 216)
    mean = Fraction(sum(max(0, face + effort) for face in range(1, 7)), 6) if rolled else 3 + effort
    assert (odds.hit, odds.mean_damage) == (hit, hit * mean)


def test_effort_leaves_at_least_one_damage():
    table = fight(CLOSE, warrior())
    with pytest.raises(GameError, match="from -2"):
        table.do(Attack(table["o"].id).dialled(effort=-3))


def test_effort_gains_at_most_three_on_the_undefended():
    table = fight(CLOSE, warrior(), o=foe(move=0))
    table.do(EndTurn())
    with pytest.raises(GameError, match="to 3"):
        table.do(Attack(table["o"].id).dialled(effort=4))
    table.do(Attack(table["o"].id).dialled(effort=3))
    assert blow(table).dealt == 6


@pytest.mark.parametrize(
    ("weapon", "face", "dealt"), [("sword", 5, 5), ("mace", 5, 4), ("dagger", 5, 3), ("dagger", 1, 0)]
)
def test_rolled_damage_is_a_die_less_what_d_lacks_of_three(weapon, face, dealt):
    table = fight(CLOSE, warrior(gear=[weapon]))
    table.rolls(6, 6, 6, 1, 1, 1, face).do(Attack(table["o"].id).dialled(rolled=1))
    assert (blow(table).dealt, scores(table["o"])) == (dealt, (10, 10 - dealt, 1))


@pytest.mark.parametrize(("away", "penalty"), [(5, 0), (6, 1), (7, 1), (8, 2)])
def test_r_four_reaches_five_away_and_each_two_more_cost_a_point(away, penalty):
    assert plan_of(fight(line(away), warrior(gear=["dart"]))).roll.bonus == -penalty


def test_range_may_be_paid_for_in_damage():
    plan = plan_of(fight(line(7), warrior(gear=["flying-fist"])), stretch=1)
    assert (plan.roll.bonus, plan.damage.bonus) == (0, 1)


def test_melee_has_no_extended_range():
    table = fight(line(2), warrior())
    with pytest.raises(GameError, match="out of reach"):
        table.do(Attack(table["o"].id))


@pytest.mark.parametrize("weapon", ["dart", "spear"])
def test_a_thrown_weapon_lands_by_its_target_and_must_be_fetched(weapon):
    table = fight(line(3), warrior(gear=[weapon]), o=foe(30, 30))
    table.do(Attack(table["o"].id))
    (heap,) = [found for found in table.game.view().things if found.fixture == "item"]
    assert (heap.square, table[1].pack.items) == ((4, 1), [])
    assert [note.key for note in table.all(Noted)] == ["weapon-lands"]
    table.do(Move((3, 1)), Interact(heap.id), EndTurn(), Attack(table["o"].id))
    assert blow(table).plan.name == weapon.title()


def test_a_swordsman_who_throws_and_fetches_a_dart_still_holds_the_sword():
    table = fight(line(3), warrior(gear=["sword", "dart"]), o=foe(30, 30))
    table.do(Attack(table["o"].id, "dart"))
    (heap,) = [found for found in table.game.view().things if found.fixture == "item"]
    table.do(Move((3, 1)), Interact(heap.id))
    assert [(item.gear, item.equipped) for item in table[1].pack.items] == [("sword", True), ("dart", False)]


@pytest.mark.parametrize("weapon", ["spear", "dagger", "damaging-touch"])
def test_a_hero_keeps_one_costume_whatever_is_in_hand(weapon):
    table = fight(CLOSE, warrior(gear=["bow", weapon]), o=foe(30, 30))
    before = table.game.view().heroes[0].look.calling
    table.do(Attack(table["o"].id, weapon))
    assert table.game.view().heroes[0].look.calling == before == "thief"


RING = """
    #####
    #ab.#
    #.1c#
    #2.d#
    #####"""


def ring():
    legend = dict.fromkeys("abcd", foe())
    return fight(RING, warrior(move=20, gear=["ring-of-fire"]), warrior(name="Wren"), dice=(6, 6, 1, 2, 3, 4), **legend)


def test_ring_of_fire_burns_four_squares_and_each_defender_rolls():
    table = ring()
    table.rolls(4, 4, 4, 1, 1, 1, 6, 6, 6, 3, 4, 4).do(Attack(squares=((1, 1), (2, 1), (3, 2), (3, 1))))
    assert [result.success for result in table.all(Resolved)] == [True, False, True]
    assert [scores(table[name])[1] for name in "abcd"] == [8, 10, 8, 10]


def test_ring_of_fire_warns_of_a_friend_and_refuses_other_squares():
    table = ring()
    assert "Wren" in table.game.preview(Attack(squares=((1, 3),))).confirm
    assert "up to 4" in table.game.preview(Attack(squares=((1, 1), (2, 1), (3, 1), (3, 2), (3, 3)))).why_not
    assert "next to" in table.game.preview(Attack(squares=((2, 2),))).why_not
    assert set(table.game.preview(Attack(table["a"].id)).area) == {table[name].square for name in "abcd"}
