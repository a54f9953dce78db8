"""Stunts can be reached and aimed by each device."""

from support.rooms import fighter, monster, thing
from support.window import PadPlayer

from game.ui.devices.keymap import Command

BRINK = """
    ########
    #.1o.O.#
    #2....>#
    ########"""
ORC = monster(name="Orc", weight=200)
HEROES = [fighter(), fighter(name="Wren")]
BRANN_FIRST = [20, 2, 1]


def at_the_brink(room, drawing=BRINK, **legend):
    seat = room(drawing, HEROES, o=ORC, dice=BRANN_FIRST, **legend)
    seat.game.script_dice(20)
    return seat


def test_the_mouse_shoves_a_foe_into_a_pit(room):
    seat = at_the_brink(room)
    seat.press("SHOVE")
    seat.hover((3, 1))
    assert "can manage 400" in seat.reads().replace("\n", " ")
    seat.click((3, 1))
    assert "Orc drops into the pit." in seat.log


def test_a_key_pressed_twice_trips_it_and_leaves_time_to_step_away(room):
    seat = at_the_brink(room)
    seat.keys("0", "0")
    assert "Orc is knocked prone." in seat.log and seat.view.actor == seat.room[1].id


def test_the_gamepad_finds_them_under_all_actions(room):
    seat = at_the_brink(room)
    pad = PadPlayer(seat.app)
    pad.command(Command.ACTIONS)
    pad.press("Shove")
    pad.command(Command.CONFIRM)
    seat.settle()
    assert "Orc drops into the pit." in seat.log


def test_a_boulder_is_walked_up_to_and_shoved(room):
    seat = at_the_brink(room, "########\n#1.b.O.#\n#2...o>#\n########", b=thing("boulder"))
    seat.keys("y")
    seat.click((3, 1))
    assert "Boulder drops into the pit." in seat.log and seat.room["b"].id not in seat.scene.state.stage.things


def test_use_slams_the_door_on_a_foe_that_stands_in_it(room):
    seat = room("#######\n#2.#..#\n#.1+o>#\n#######", HEROES, o=ORC)
    seat.game.script_dice(*BRANN_FIRST)
    seat.keys("g", "left")
    with seat.game.world as world:
        world.board.move(world, seat.room["o"], (3, 2), "walk")
    seat.keys("right")
    seat.game.script_dice(20, 1)
    seat.keys("g", "g")
    assert seat.game.world.board.shut == {(3, 2)} and seat.room["o"].square == (4, 2)
