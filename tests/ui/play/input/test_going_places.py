import pytest
from support.rooms import Statues, Table, fighter, monster, thief, thing

from game.ui.devices.keymap import Command
from game.ui.play.dialogs.full_map import FullMap
from game.ui.screens.party.rest import RestDialog
from game.ui.shell.dialogs import Confirm
from game.ui.shell.launch import Launch

from ..conftest import Seat

HALL = """
    ##############
    #21.......c..#
    #............#
    #..........f>#
    ##############"""
THINGS = {"c": thing("chest", gold=5, locked=True, dc=12), "f": thing("camp")}


@pytest.fixture
def hall(anyone):
    table = Table(HALL, [fighter(), thief()], brain=Statues(), **THINGS)
    seat = Seat(anyone, table.game, Launch("room"))
    seat.room = table
    return seat


def give(seat, command):
    seat.player.command(command)
    seat.settle()


def test_any_device_travels_to_a_place_and_takes_the_walk_back(hall):
    digest = hall.game.digest()
    give(hall, Command.TRAVEL)
    assert "8 squares east" in hall.reads()
    hall.press(f"place {hall.room['c'].id}")
    assert hall.square == (9, 1)
    assert "%" in hall.reads()  # the lock's odds are shown, and nothing is rolled
    give(hall, Command.UNDO)
    assert hall.game.digest() == digest
    assert hall.scene.state.stage.find(hall.view.actor) == (2, 1)
    give(hall, Command.UNDO)
    assert "no move to take back" in hall.app.notice


def test_travel_opens_a_camp_and_stops_short_of_the_stairs(room):
    seat = room(HALL, [fighter(), thief()], **THINGS)
    seat.keys("o", "return")
    assert not seat.view.outcome
    assert max(abs(seat.square[0] - 12), abs(seat.square[1] - 3)) == 1
    seat.keys("o", "down", "return")
    assert isinstance(seat.app.top, RestDialog)


def test_any_known_square_can_be_picked_on_the_map(room):
    seat = room(HALL, [fighter(), thief()], **THINGS)
    seat.keys("m", "right", "right", "right", "down", "return")
    assert seat.square == (5, 2)
    seat.keys("m", "up", "up", "return")
    assert isinstance(seat.app.top, FullMap)
    assert "no known way" in seat.app.notice
    seat.player.click(seat.player.control("chart").rect.center)
    seat.settle()
    assert seat.square in ((6, 2), (7, 2))  # the middle of a map 14 squares wide


SIDE_PASSAGE = """
    ##############
    #1...........#
    ######.#######
    #>####.#######
    ######.#######
    ######.#######
    ######.#######
    ######c#######
    ##############"""


def test_travel_passes_loot_by(room):
    seat = room(SIDE_PASSAGE, [fighter()], c=thing("chest", gold=5))
    seat.scene.controls.travel((12, 1))
    seat.settle()
    assert seat.square == (12, 1)


def test_travel_stops_for_a_foe_and_offers_to_carry_on(room):
    seat = room(SIDE_PASSAGE, [fighter()], c=monster(kind="orc", asleep=True))
    seat.scene.controls.travel((12, 1))
    seat.player.wait(2)
    assert seat.app.notice == "Spotted: Orc."
    assert seat.square[0] < 12
    seat.keys("o", "return")
    assert seat.square == (12, 1)


def test_use_takes_the_stairs_that_travel_stopped_beside(room):
    seat = room("########\n#1....>#\n########", [fighter()])
    seat.keys("o", "return")
    seat.keys("g")
    assert seat.view.outcome == "won"


def test_ways_out_keep_their_rows_wherever_the_party_stands(room):
    ways = {"u": thing("exit", name="Up"), "d": thing("exit", name="Down")}
    seat = room("########\n#u1...d#\n########", [fighter()], **ways)
    seat.keys("o", "return")
    assert seat.square == (5, 1)


def test_resting_away_from_a_known_camp_offers_the_walk_to_it(room):
    seat = room(HALL, [fighter(), thief()], **THINGS)
    seat.keys("r")
    seat.press("Go to the camp")
    assert isinstance(seat.app.top, RestDialog)
    assert "A camp is safe" in seat.reads()
    assert "Go to the camp" not in seat.reads()


def test_travel_asks_before_a_climb(room):
    seat = room("########\n#1.^..>#\n########", [fighter()])
    seat.keys("o", "return")
    assert isinstance(seat.app.top, Confirm)
    assert seat.square == (1, 1)


def test_there_is_no_travel_in_a_fight_but_a_move_can_be_undone(room):
    seat = room("##########\n#1......o#\n##########", [fighter()], o=monster(kind="orc"), dice=[20, 1])
    seat.keys("o")
    assert "Finish the fight" in seat.app.notice
    seat.player.keys("right", "right", "right", "backspace", "backspace")  # all within one animation
    seat.settle()
    assert seat.square == (2, 1)
    assert seat.view.turn.startswith("5 move")


def test_explore_takes_over_from_a_walk_at_once(room):
    seat = room("#" * 22 + "\n#1" + "." * 18 + ">#\n" + "#" * 22, [fighter()])
    seat.player.click(seat.place((4, 1)))
    seat.keys("x")
    assert seat.square[0] > 4


@pytest.mark.parametrize(("steps", "words"), [(1, "wading"), (2, "flies"), (3, "Climbing"), (4, "Wall")])
def test_the_ground_can_be_inspected(room, steps, words):
    seat = room("######\n#1~_^#\n#>####", [fighter()])
    seat.keys("l", *["right"] * steps)
    assert words in seat.reads()


def test_a_buttons_key_pressed_during_an_animation_meets_the_buttons_as_they_will_be(room):
    seat = room("#######\n#1..c>#\n#######", [fighter()], c=thing("chest", gold=5))
    seat.player.keys("right", "right", "g")  # nothing is within reach until the second step
    seat.settle()
    assert "takes 5 gold" in seat.log


def test_use_offers_a_choice_between_two_things(room):
    seat = room("######\n#c1s>#\n######", [fighter()], c=thing("chest", gold=5), s=thing("sign", text="Keep out."))
    seat.keys("g")
    assert "Within reach" in seat.reads()
