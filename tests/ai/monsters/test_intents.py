"""A monster shows what it will do, and does it unless the party has spoilt it."""

from copy import deepcopy
from itertools import pairwise

import pytest

from game import EndTurn, Game, Interact, Move, Moved, Resolved, Stunt
from game.core.dice import Dice
from game.engine.senses.alarm import alert
from tests.support.monsters import Room, either_rules, sturdy
from tests.support.rooms import monster
from tools.prove_forecast import is_all_in_sight, random_fight

ORC = monster(kind="orc", behaviour="mindless")
HALL = """
    ################
    #..............#
    #.......1..m...#
    #.....2........#
    ################"""


def first_to_move(drawing, rules="d20", **legend):
    heroes = sum(digit in drawing for digit in "1234")
    return Room(drawing, rules, dice=(20, *[1] * heroes) if rules == "d20" else (), **legend or {"m": ORC})


def intent_of(room, key="m"):
    return room.game.creature(room[key].id).intent


def test_it_shows_its_target_its_way_and_its_odds():
    room = first_to_move(HALL)
    intent = intent_of(room)
    assert (intent.kind, intent.target, intent.words, intent.spoiled) == ("attack", room[1].id, "attack Ada", "")
    assert intent.path == ((10, 2), (9, 2)) and intent.forecast.plan.target == room[1].id


@either_rules
def test_heroes_and_monsters_outside_a_fight_have_none(rules):
    room = Room(HALL, rules, m=monster(kind="orc", asleep=True, awareness=1))
    assert [one.intent for one in room.game.view().creatures] == [None] * 3


def test_it_keeps_to_its_target_though_another_comes_nearer():
    room = first_to_move(HALL).put(2, (10, 3))
    assert intent_of(room).target == room[1].id
    assert room.wait().victims_of("m") == [room[1].id]


def test_walking_out_of_reach_spoils_it_beforehand_and_in_the_log():
    room = first_to_move(HALL).put(2, (1, 1))
    away = Move((2, 2))
    assert room.game.coming(away).intents[room["m"].id].spoiled == "Orc can't get at Ada."
    room.do(away)
    assert intent_of(room).spoiled == "Orc can't get at Ada."
    assert not room.wait().victims_of("m") and room.told("Orc can't get at Ada.")


def test_a_hero_who_bars_the_way_draws_the_blow():
    room = first_to_move("#.2.1..m#").put(2, (6, 0))
    assert intent_of(room).target == room[2].id
    assert room.wait().victims_of("m") == [room[2].id] and room.told("Bo is in the way")


def test_one_that_is_too_far_to_strike_only_closes():
    room = first_to_move("#1.........m#")
    intent = intent_of(room.arrange(lambda world: alert(world, room["m"], (1, 0))))
    assert (intent.kind, intent.forecast, len(intent.path)) == ("move", None, 6)


@either_rules
def test_a_great_blow_is_fixed_to_its_squares(rules):
    room = Room("#.....#\n#.1m..#\n#.....#", rules, m=monster(weight=1000, behaviour="boss"))
    intent = intent_of(room.wait_for(lambda: room["m"].mind.aimed_at))
    assert (intent.kind, intent.fixed, intent.target) == ("area", True, room[1].id)
    assert set(intent.squares) == set(room.game.view().threatened)


@either_rules
def test_a_save_keeps_what_was_declared(rules, tmp_path):
    room = Room(HALL, rules, m=ORC).put(2, (10, 3))
    room.game.save(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json").coming() == room.game.coming()


LANE = """
    ##############
    #............#
    #O..1....b...#
    #............#
    ##############"""


def lined_up(drawing=LANE):
    room = Room(drawing, "d20", [sturdy("d20", classes={"fighter": 5})], dice=(20, 1), b=monster(kind="boar-rider"))
    assert intent_of(room, "b").kind == "charge" and room[1].square in intent_of(room, "b").squares
    return room


def test_a_charge_strikes_whoever_stays_in_its_line():
    assert [blow.plan.name for blow in lined_up().wait().rolls_by("b")] == ["Charge"]


def test_a_charge_that_meets_nobody_runs_on_into_a_pit():
    room = lined_up(LANE.replace("#O..1....b", "#...O1...b"))
    room.do(Move((5, 1)))
    assert not room.wait()["b"].present


def test_a_trip_spoils_a_charge():
    room = lined_up()
    room.do(Move((8, 1)))
    room.game.script_dice(20)
    room.do(Stunt("trip", room["b"].id))
    assert not room["b"].mind.aimed_at and room.told("spoilt")


@pytest.mark.parametrize("seed", range(200, 216))
def test_the_next_monster_to_act_does_as_it_showed(seed):
    game = random_fight(seed)
    while is_all_in_sight(game):
        view = game.view()
        following = game.creature(view.order[(view.order.index(view.actor) + 1) % len(view.order)])
        if following.intent and view.order[-1] != view.actor and not (following.statuses or view.surfaces):
            break
        game.perform(EndTurn())
        if game.view().round > 6:
            return
    else:
        return
    intent, risks = following.intent, [risk.plan for risk in following.intent.risks]
    for dice in range(200):  # until it gets past all that it showed might stop it
        twin = deepcopy(game)
        twin.world.dice = Dice(dice) if dice else twin.world.dice
        events = twin.perform(EndTurn())
        met = [one for one in events if isinstance(one, Resolved) and one.plan in risks]
        if not any(one.success for one in met):
            break
    assert [one.plan for one in met][: len(risks)] == risks
    steps = [one.end for one in events if isinstance(one, Moved) and one.mover == following.id and one.how != "shove"]
    struck = [one.plan for one in events if isinstance(one, Resolved) and one.plan.actor == following.id]
    assert tuple(steps[: len(intent.path)]) == intent.path
    if intent.forecast:
        assert intent.forecast.plan in struck


def test_the_line_of_a_charge_runs_on_through_a_door_that_is_opened():
    room = lined_up(LANE.replace("#O..1....b", "#...+1...b"))
    assert (4, 2) not in intent_of(room, "b").squares
    room.do(Interact(next(one.id for one in room.game.view().things)))
    assert (4, 2) in intent_of(room, "b").squares


def test_a_d20_fight_ends_as_its_last_foe_goes_into_a_pit():
    room = first_to_move("#21mO.>#")
    room.game.script_dice(20)
    room.do(Stunt("shove", room["m"].id))
    assert room.game.view().round == 0


def test_the_path_shown_begins_with_a_leap_that_comes_as_the_turn_begins():
    leaps = 0
    for seed in range(8):
        game = Game.drawn(HALL, {"m": {"kind": "void-stalker"}}, [sturdy("d20"), sturdy("d20")], seed=seed)
        for _ in range(6):
            stalker = game.creature("Void stalker")
            if game.outcome:
                break
            steps = [one for one in game.perform(EndTurn()) if isinstance(one, Moved) and one.mover == stalker.id]
            if steps and steps[0].how == "teleport":
                assert stalker.intent.path == tuple(step.end for step in steps)
                leaps += 1
    assert leaps


@either_rules
def test_a_leap_lands_beside_the_hero_whom_it_has_declared_against_and_the_blow_follows(rules):
    room = Room(HALL, rules, m=monster(kind="void-stalker")).wait(4)
    mine = [one for one in room.history if isinstance(one, Moved) and one.mover == room["m"].id]
    mine = [one for one in room.history if one in mine or one in room.rolls_by("m")]
    after = [(one, then) for one, then in pairwise(mine) if isinstance(one, Moved) and one.how == "teleport"]
    assert after and all(isinstance(then, Resolved) for _, then in after)
    assert after[0][1].plan.target == room[2].id


@pytest.mark.parametrize("start", [5, 9])
def test_a_monster_ends_its_walk_off_the_line_of_a_friends_charge(start):
    rows = ["#" * 18, "#" + "." * 16 + "#", "#...1....b.......#", "#" + "." * 16 + "#", "#" * 18]
    rows[1] = rows[1][: start + 3] + "m" + rows[1][start + 4 :]
    room = Room(
        "\n".join(rows),
        "d20",
        [sturdy("d20", classes={"fighter": 5})],
        dice=(20, 1),
        m=ORC,
        b=monster(kind="boar-rider"),
    )
    line, path = intent_of(room, "b").squares, intent_of(room, "m").path
    assert line and path and path[-1] not in line
    room.wait()
    assert room.victims_of("b") == [room[1].id]
