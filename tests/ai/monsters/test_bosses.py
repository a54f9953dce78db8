"""A great blow is signalled, and can be dodged, taken or spoilt."""

from game import Attack, EndTurn, Game
from game.core.grid import around
from tests.support.monsters import Room, either_rules
from tests.support.rooms import monster

THRONE = """
    ##############
    #............#
    #...1........#
    #....m.......#
    #...2......s.#
    #............#
    ##############"""
SLEEPER = monster(kind="goblin", asleep=True, awareness=1)


def wound_up(rules, drawing=THRONE, **kind):
    room = Room(drawing, rules, m=monster(**kind or {"weight": 1000, "behaviour": "boss"}), s=SLEEPER)
    room.wait_for(lambda: room["m"].mind.aimed_at, rounds=2)
    room.history.clear()
    return room


def land(room):
    return room.wait_for(lambda: room.told("great blow"), rounds=2)


@either_rules
def test_those_who_stay_are_all_hurt_though_they_may_save(rules):
    room = wound_up(rules)
    assert set(room.game.view().threatened) == set(around(room["m"].square)) - {room["m"].square}
    blows = land(room).rolls_by("m")
    assert {blow.plan.target for blow in blows} == {room[1].id, room[2].id}
    assert all(blow.dealt > 0 and blow.against is not None for blow in blows)


@either_rules
def test_if_all_step_out_it_misses_and_the_boss_fights_on(rules):
    room = land(wound_up(rules).put(1, (3, 2)).put(2, (3, 4)))
    assert room.told("finds only the floor")
    assert [blow.plan.name for blow in room.rolls_by("m")] == ["Blow"]


@either_rules
def test_staying_and_hurting_it_costs_it_the_turn(rules):
    room = land(wound_up(rules).weaken("m", 0.8))
    assert room.told("staggers") and not room.rolls_by("m") and not room["m"].mind.aimed_at


@either_rules
def test_a_staggered_monster_threatens_no_square_and_nothing_in_return(rules):
    room = wound_up(rules).weaken("m", 0.8)
    assert room.game.view().threatened == ()
    assert room.game.preview(Attack(room["m"].id)).retort is None
    assert not room.game.preview(EndTurn()).confirm


@either_rules
def test_a_scratch_does_not_stagger_it(rules):
    assert land(wound_up(rules).weaken("m", 0.95)).told("brings the great blow down")


@either_rules
def test_a_shove_spoils_it(rules):
    assert land(wound_up(rules).put("m", (7, 3))).told("spoilt")


@either_rules
def test_at_half_strength_it_calls_for_help_and_turns_on_the_weakest(rules):
    room = land(wound_up(rules))
    assert room["s"].mind.asleep
    room.weaken("m", 0.5).weaken(2, 0.5).history.clear()
    room.wait_for(lambda: room.told("berserk"), rounds=2)
    assert room["s"].mind.alert and room["m"].intent.target == room[2].id


@either_rules
def test_a_dragon_marks_where_the_party_is_thickest(rules):
    drawing = THRONE.replace("#...1........#", "#...1....23..#").replace("#...2...", "#.......")
    room = wound_up(rules, drawing, kind="dragon")
    assert {room[2].square, room[3].square} <= set(room["m"].mind.aimed_at)
    assert room[1].square not in room["m"].mind.aimed_at


@either_rules
def test_a_save_keeps_the_wind_up(rules, tmp_path):
    room = wound_up(rules)
    room.game.save(tmp_path / "game.json")
    loaded = Game.load(tmp_path / "game.json")
    for _ in range(6):
        action = next(one for one in loaded.legal_actions() if type(one).__name__ == "EndTurn")
        assert loaded.perform(action) == room.do(action)
    assert room.told("great blow")


@either_rules
def test_the_odds_card_says_that_it_will_hurt_even_one_who_saves(rules):
    room = wound_up(rules)
    retort = room.game.preview(Attack(room["m"].id)).retort
    assert retort.plan.name == "Great blow" and retort.odds.damage[0][0] > 0
