"""Swarms, soldiers, hunters, archers and brutes."""

from game import Attack, EndTurn
from game.engine.ecs.components.creatures import State
from tests.support.monsters import Room, either_rules, sturdy
from tests.support.rooms import monster

HALL = """
    ################
    #..............#
    #..............#
    #.1....m.......#
    #..............#
    #.............>#
    ################"""
NEST = """
    ###########
    #.........#
    #.....a...#
    #..1..b...#
    #.....c...#
    #........>#
    ###########"""
DOORWAY = """
    #############
    #.....#.....#
    #1......m...#
    #2....#.....#
    #############"""
PAIR = """
    #########
    #.......#
    #..m1.2.#
    #.......#
    #########"""


def nest(rules, **kind):
    return Room(NEST, rules, **dict.fromkeys("abc", monster(**kind)))


@either_rules
def test_a_swarm_gets_behind_its_prey(rules):
    room = nest(rules, weight=30, move=8).wait(2)
    assert [room.gap(rat, 1) for rat in "abc"] == [1, 1, 1]
    assert min(room[rat].square[0] for rat in "abc") < room[1].square[0]


@either_rules
def test_a_swarm_breaks_when_most_have_fallen_and_drops_its_loot(rules):
    room = nest(rules, weight=30, drops="key:iron").weaken("a", 0).wait(2)
    assert not room.told("breaks and runs")
    room.weaken("b", 0).wait_for(lambda: room.told("breaks and runs"), rounds=2)
    assert room["c"].pack.keys == []
    room.wait_for(lambda: not room.world.fighting, rounds=4)
    assert room["c"].body.state is State.GONE
    assert room.world.party.tally["Monsters defeated"] == 3


@either_rules
def test_a_soldier_runs_only_when_hurt_and_losing(rules):
    room = nest(rules, weight=500).weaken("a", 0.3).wait(2)
    assert not room.told("breaks and runs")
    room.weaken("b", 0).weaken("c", 0).wait_for(lambda: room.told("breaks and runs"), rounds=2)


@either_rules
def test_the_mindless_never_run(rules):
    room = nest(rules, weight=500, behaviour="mindless").weaken("a", 0.3).weaken("b", 0).weaken("c", 0).wait(3)
    assert not room.told("breaks and runs") and room.gap("a", 1) == 1


@either_rules
def test_a_hunter_passes_the_strong_for_the_weak(rules):
    room = Room(PAIR, rules, m=monster(weight=300, behaviour="hunter", move=8)).weaken(2, 0.3).wait(2)
    assert room.victims_of("m")[-1] == room[2].id


@either_rules
def test_an_archer_backs_away_and_shoots(rules):
    room = Room(HALL.replace("1....m", "1m...."), rules, m=monster(kind="goblin-archer")).wait(2)
    assert room.gap("m", 1) == 5
    assert room.victims_of("m")


@either_rules
def test_an_archer_comes_no_nearer_than_it_must(rules):
    room = Room(HALL.replace("m..", "..m"), rules, m=monster(weight=80, reach=6)).wait(3)
    assert room.gap("m", 1) == 6 and room.victims_of("m")


@either_rules
def test_a_brute_holds_the_doorway_and_then_loses_patience(rules):
    room = Room(DOORWAY, rules, m=monster(kind="ogre")).wait(2)
    assert room["m"].square == (6, 2) and not room.victims_of("m")
    room.wait_for(lambda: room.victims_of("m"), rounds=4)


@either_rules
def test_a_brute_that_is_shot_charges(rules):
    room = Room(DOORWAY, rules, m=monster(kind="ogre"))
    room.wait_for(lambda: room["m"].square == (6, 2), rounds=2)
    room.weaken("m", 0.9).wait_for(lambda: room["m"].square != (6, 2), rounds=2)


@either_rules
def test_a_brute_charges_a_lone_hero(rules):
    assert Room(DOORWAY.replace("2", "."), rules, m=monster(kind="ogre")).wait(3).victims_of("m")


@either_rules
def test_armour_that_it_cannot_dent_draws_a_great_blow(rules):
    scores = {"agility": 20} if rules == "d20" else {"attack": 100, "defend": 14}
    gear = ["plate" if rules == "d20" else "mail", "shield"]
    room = Room(HALL, rules, [sturdy(rules, scores=scores, gear=gear)], m=monster(kind="goblin", behaviour="breaker"))
    room.wait_for(lambda: room["m"].mind.aimed_at)
    assert room[1].square in room["m"].mind.aimed_at and len(room["m"].mind.aimed_at) < 8
    room.wait_for(lambda: room.told("brings the great blow down"), rounds=2)
    assert room.rolls_by("m")[-1].dealt > 0


def test_3d6_soldiers_keep_a_point_back():
    room = Room(HALL.replace("m.", ".m"), "3d6", m=monster(kind="orc"))
    for _ in range(4):
        assert room["m"].sheet.guarding
        room.do(EndTurn())
    assert room.victims_of("m")


def test_3d6_the_undefended_are_hit_with_all_the_effort_allowed():
    room = Room(PAIR, "3d6", m=monster(kind="orc")).wait(1)
    target = room.world.creatures[room["m"].intent.target]
    while room.world.actor is not target:
        room.do(EndTurn())
    target.turn.points = 0
    room.history.clear()
    room.wait_for(lambda: room.rolls_by("m"))
    blow = room.rolls_by("m")[0].plan
    assert blow.target == target.id and blow.against is None
    assert ("effort", 3) in blow.damage.modifiers


def test_3d6_effort_buys_damage_against_the_clumsy_and_accuracy_against_the_nimble():
    def effort(defend):
        hero = sturdy("3d6", scores={"attack": 100, "defend": defend})
        room = Room(HALL, "3d6", [hero], m=monster(kind="troll")).wait(3)
        return dict(room.rolls_by("m")[0].plan.damage.modifiers).get("effort", 0)

    assert effort(6) > 0 > effort(21)


def test_3d6_a_slow_hero_is_stalked_from_just_out_of_reach():
    hero = sturdy("3d6", scores={"attack": 100, "defend": 6, "move": 3})
    room = Room(HALL.replace("m...", "...m"), "3d6", [hero], m=monster(kind="orc"))
    room.wait_for(lambda: room.gap("m", 1) < 8)
    # Move 3 walks three squares and strikes a fourth.
    assert room.gap("m", 1) == 5
    room.do(EndTurn())
    assert room.victims_of("m") and room["m"].sheet.guarding


def test_d20_whoever_is_about_to_fall_strikes_back_rather_than_runs():
    room = Room(PAIR.replace("2", ">"), "d20", dice=[20, 1], m=monster(kind="goblin-cutpurse"))
    room.rolls(20, 4).do(Attack(room["m"].id), EndTurn())
    assert room.victims_of("m") == [room[1].id] and not room.told("runs")


@either_rules
def test_an_archer_gives_ground_four_times_and_then_stands(rules):
    room = Room(HALL, rules, m=monster(kind="goblin-archer"))
    retreats = 0
    for _ in range(6):
        room.put("m", (3, 3)).do(EndTurn())
        retreats += room.gap("m", 1) > 1
    assert retreats == 4


def test_3d6_a_hero_too_slow_to_dodge_draws_a_great_blow():
    def draws_one(move):
        hero = sturdy("3d6", scores={"attack": 100, "defend": 6, "move": move})
        return Room(HALL, "3d6", [hero], m=monster(kind="orc", behaviour="breaker")).wait(3).told("winds up")

    assert draws_one(3) and not draws_one(4)
