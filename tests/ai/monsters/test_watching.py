"""Guards, patrols, sleepers and ambushers; searching, giving up and going home."""

from game import Move
from game.engine.messages.events import Moved
from game.engine.senses.alarm import make_noise
from tests.support.monsters import Room, either_rules, sturdy
from tests.support.rooms import monster, thing

GALLERY = """
    ################
    #..............#
    #.1.......m....#
    #.............>#
    ################"""
CELLS = """
    ###############
    #1#...........#
    ###.m......w..#
    #>#...........#
    ###############"""
BARRACKS = """
    ###################
    #..........#......#
    #1.....m...+....f.#
    #>.........#......#
    ###################"""
CHASM = """
    #########
    #1.__..m#
    #>.__...#
    #########"""


def squares_of(room, key):
    return [event.end for event in room.history if isinstance(event, Moved) and event.mover == room[key].id]


def visits(room, key, seconds):
    seen = []
    with room.world as world:
        for _ in range(seconds):
            world.elapsed = 1
            room.arrange(lambda world: None)
            seen.append(room[key].square)
    return seen


@either_rules
def test_a_guard_keeps_its_post_until_a_hero_comes_near(rules):
    room = Room(GALLERY, rules, m=monster(kind="skeleton"))
    room.wait_for(lambda: not room.world.fighting, rounds=4)
    assert not squares_of(room, "m")
    room.do(Move((3, 2)), Move((4, 2)))
    room.wait_for(lambda: room.victims_of("m"), rounds=4)


@either_rules
def test_a_guard_that_is_shot_leaves_its_post(rules):
    room = Room(GALLERY, rules, m=monster(kind="sentinel")).wait(1)
    room.weaken("m", 0.9).wait_for(lambda: room.victims_of("m"), rounds=5)


@either_rules
def test_a_patrol_walks_to_its_waypoint_and_back(rules):
    sentry = monster(kind="orc", behaviour="patrol", target="w")
    room = Room(CELLS, rules, m=sentry, w=thing("waypoint"))
    trip = visits(room, "m", 14)
    assert (trip[6], trip[13]) == (room.squares["w"], room.squares["m"])


@either_rules
def test_a_patrol_with_no_waypoint_paces(rules):
    room = Room(CELLS.replace("w", "."), rules, m=monster(kind="orc", behaviour="patrol"))
    trip = visits(room, "m", 12)
    assert len(set(trip)) > 5 and trip[-1] == room.squares["m"]


@either_rules
def test_a_patrol_runs_through_a_door_for_help(rules):
    room = Room(BARRACKS, rules, m=monster(kind="orc", behaviour="patrol"), f=monster(kind="orc", asleep=True))
    room.wait_for(lambda: room.told("shouts for help"), rounds=3)
    assert room["f"].mind.alert and not room.victims_of("m")
    room.wait_for(lambda: room.victims_of("f"), rounds=6)


@either_rules
def test_an_animal_cannot_open_the_door_and_fights_instead(rules):
    room = Room(BARRACKS, rules, m=monster(kind="wolf", behaviour="patrol"), f=monster(kind="orc", asleep=True))
    room.wait_for(lambda: room.victims_of("m"), rounds=3)
    assert room["f"].mind.asleep and room.world.board.shut


@either_rules
def test_a_sleeper_lies_still_until_a_noise_beside_it(rules):
    room = Room(GALLERY, rules, m=monster(weight=200, behaviour="sleeper")).wait(3)
    assert not room.world.fighting and not squares_of(room, "m")
    room.arrange(lambda world: make_noise(world, (9, 2), 8)).wait_for(lambda: room.victims_of("m"), rounds=4)


@either_rules
def test_an_ambusher_is_unseen_until_a_hero_is_three_squares_off(rules):
    room = Room(GALLERY, rules, m=monster(kind="spider"))
    room.rolls(*[1] * (1 if rules == "d20" else 3))  # nobody notices it
    room.do(*(Move((x, 2)) for x in range(3, 7)))
    room.wait(2)
    assert not room.world.fighting and room["m"].id not in [one.id for one in room.game.view().creatures]
    room.do(Move((7, 2)))
    assert room.told("springs from hiding")
    room.wait_for(lambda: room.victims_of("m"), rounds=2)


def test_a_fairy_sees_an_ambusher_and_reads_its_mind():
    room = Room(GALLERY, "d20", [sturdy("d20", species="fairy")], m=monster(kind="spider"))
    assert not room.world.fighting and room.game.creature(room["m"].id).intention == "lie in wait"


@either_rules
def test_a_noise_draws_a_monster_which_later_goes_home(rules):
    room = Room(CELLS.replace("w", "."), rules, m=monster(kind="orc"))
    room.arrange(lambda world: make_noise(world, (11, 2), 8))
    trip = visits(room, "m", 50)
    assert trip[5] == trip[25] == (10, 2) and trip[-1] == room.squares["m"]


@either_rules
def test_it_searches_where_it_last_saw_a_hero_then_gives_up_and_goes_home(rules):
    drawing = """
        ############
        #1.......m.#
        ############
        #.>#########
        ############"""
    room = Room(drawing, rules, m=monster(kind="orc", move=4)).put(1, (1, 3))
    start = room["m"].square[0]
    room.wait_for(lambda: room["m"].square[0] < start, rounds=2).wait_for(lambda: not room.world.fighting, rounds=3)
    room.wait(2)
    assert room["m"].square == room.squares["m"]


@either_rules
def test_it_soon_tires_of_a_hero_that_it_cannot_reach(rules):
    room = Room(CHASM, rules, m=monster(kind="orc"))
    room.wait_for(lambda: not room.world.fighting, rounds=4).wait(3)
    assert room.told("loses interest") and room.world.party.tally["Fights"] == 1


@either_rules
def test_a_flier_crosses_the_pit(rules):
    assert Room(CHASM, rules, m=monster(kind="bat")).wait(3).victims_of("m")


@either_rules
def test_the_idle_look_for_no_path(rules, monkeypatch):
    room = Room(CELLS.replace("w", "m"), rules, m=monster(kind="skeleton"))
    monkeypatch.setattr("game.ai.monsters.strolling.route", None)
    assert set(visits(room, "m", 10)) == {room.squares["m"]}


@either_rules
def test_the_forecast_knows_that_a_guard_will_keep_its_post(rules):
    room = Room(GALLERY, rules, m=monster(kind="skeleton"))
    assert room.world.fighting
    assert room.game.coming().intents[room["m"].id].kind in ("wait", "move")
    assert not room.game.threat()[room[1].id].hit
    assert not room.wait(1).victims_of("m") and not squares_of(room, "m")
