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
    seat.press("STUNTS")
    seat.press("Shove")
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


def test_the_list_gives_each_stunts_odds_or_why_it_cannot_be_used(room):
    seat = at_the_brink(room)
    seat.press("STUNTS")
    shown = seat.reads().replace("\n", " ")
    # +1 against 11 + 1, for a foe of 200 lb.
    assert "50%" in shown and "Brann has nothing loose to throw." in shown and "Dirty trick" not in shown


def test_a_number_picks_a_stunt_from_the_list_and_the_card_says_what_it_spoils(room):
    seat = at_the_brink(room)
    seat.keys(";", "1")
    assert "Spoils its intent: attack Brann." in seat.reads().replace("\n", " ")
    seat.keys("return")
    assert "Orc's weapon goes flying." in seat.log


def test_a_small_foe_is_thrown_at_the_square_that_is_clicked(room):
    seat = room(BRINK, HEROES, o=monster(name="Imp", weight=50), dice=BRANN_FIRST)
    seat.game.script_dice(20)
    seat.press("STUNTS")
    seat.press("Throw: Imp")
    seat.click((5, 1))
    assert "Imp drops into the pit." in seat.log
