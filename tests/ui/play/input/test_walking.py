import pygame
import pytest
from support.rooms import fighter, monster, thief, thing

from game.ui.shell.dialogs import Confirm

YARD = """
    #######
    #.....#
    #..1..#
    #.....#
    #....>#
    #######"""
BEND = """
    ##########
    #1.......#
    ########.#
    ########.#
    ########.#
    #>..x....#
    ##########"""


@pytest.mark.parametrize(
    ("keys", "end"),
    [
        (("up", "w", "[8]"), (3, 1)),
        (("left", "a", "[4]"), (2, 2)),
        (("q", "[7]"), (2, 1)),
        (("c", "[3]"), (4, 3)),
    ],
)
def test_arrows_letters_and_the_numpad_step_alike(room, keys, end):
    for key in keys:
        seat = room(YARD, [fighter()])
        seat.keys(key)
        assert seat.square == end


def test_keys_pressed_during_an_animation_are_all_obeyed(room):
    seat = room(YARD, [fighter()])
    seat.player.keys("left", "left", "up")
    assert seat.square == (1, 1)


def test_a_click_walks_there_and_a_key_stops_the_walk(room):
    seat = room(BEND, [fighter()], x=thing("sign"))
    seat.player.click(seat.place((7, 1)))
    seat.keys("escape")
    assert 1 < seat.square[0] < 7
    assert seat.app.top is seat.scene
    seat.click((7, 1))
    assert seat.square == (7, 1)


def test_the_keyboard_cursor_sends_the_party(room):
    seat = room(YARD, [fighter()])
    seat.keys("l", "left", "left", "down")
    assert seat.square == (3, 2)
    seat.keys("return")
    assert seat.square == (1, 3)


def test_a_wall_is_refused_with_a_reason(room):
    seat = room(YARD, [fighter()])
    seat.player.keys("up", "up")
    assert seat.square == (3, 1)
    assert seat.app.notice


@pytest.mark.parametrize("use", [lambda seat: seat.click((3, 1)), lambda seat: seat.keys("tab", "tab", "return")])
def test_a_sign_is_walked_to_and_read_as_a_card(room, use):
    seat = room("#####\n#1.s#\n#####", [fighter()], s=thing("sign", text="Mind the step."))
    use(seat)
    assert "Mind the step." in seat.reads().splitlines()
    seat.keys("escape")
    assert "Mind the step." not in seat.reads().splitlines()


@pytest.mark.parametrize(("locked", "notice"), [(True, "In sight: Chest (locked)."), (False, "In sight: Exit.")])
def test_exploring_stops_only_for_what_it_would_leave_behind(room, locked, notice):
    seat = room(
        BEND.replace(">..x....", ">.#.x..." if locked else ">..x...."),
        [fighter()],
        x=thing("chest", gold=5, locked=locked, dc=12),
    )
    seat.player.keys("x")
    while seat.scene.controls.autopilot.task:
        seat.scene.update(0.25)
    assert seat.app.notice == notice
    assert seat.square[0] >= 7


def test_a_held_key_does_not_carry_on_into_a_fight(room):
    seat = room(BEND, [fighter()], x=monster(weight=200), dice=[20, 1])
    seat.click((8, 1))
    while not seat.view.round:
        seat.keys("down")
    before = seat.game.digest()
    seat.app.input._held.add(pygame.K_UP)
    seat.player.post(pygame.KEYDOWN, key=pygame.K_UP, mod=0)
    seat.app.step(0.25)
    seat.settle()
    assert seat.game.digest() == before


def test_a_known_trap_is_asked_about_first(room):
    seat = room("######\n#1t.>#\n######", [thief()], t=thing("trap", dc=2))
    seat.room.rolls(20)
    seat.press(seat.slot("Search"))
    seat.keys("return")
    seat.click((3, 1))
    assert isinstance(seat.app.top, Confirm)
    seat.keys("escape")
    assert seat.square == (1, 1)


@pytest.mark.parametrize("by_mouse", [True, False])
def test_another_hero_takes_the_lead(room, by_mouse):
    seat = room("######\n#12.>#\n######", [fighter(), thief()])
    wren = seat.room[2].id
    seat.press(f"hero {wren}") if by_mouse else seat.keys("n")
    assert seat.view.actor == wren


def test_reaching_the_exit_shows_the_ending(room):
    seat = room(YARD, [fighter()])
    seat.click((5, 4))
    seat.player.wait(1.5)
    assert seat.game.outcome == "won"
    assert type(seat.app.top).__name__ == "Ending"


def test_clicking_loot_fetches_it_without_complaint(room):
    seat = room("########\n#1...k>#\n########", [fighter()], k=thing("key", key="brass"))
    seat.player.click(seat.place((5, 1)))
    for _ in range(12):
        seat.app.step(0.1)
    assert seat.view.keys == ("brass key",)
    assert not seat.app.notice


def test_a_chest_sensed_through_stone_has_no_known_way_to_it(room):
    seat = room("#######\n#>1#.c#\n#######", [fighter(species="dwarf")], c=thing("chest", gold=5))
    seat.player.click(seat.place((5, 1)))
    assert seat.app.notice == "There is no known way there."


def test_a_far_lock_shows_the_thiefs_odds_and_she_picks_it(room):
    seat = room("###########\n#>21.....c#\n###########", [fighter(), thief(3)], c=thing("chest", locked=True, dc=16))
    seat.hover((9, 1))
    assert {"Wren", "40%"} <= set(seat.reads().splitlines())  # D20 + 3 meets 16 on 13 to 20
    seat.room.rolls(13)
    seat.click((9, 1))
    assert "= 16 against DC 16" in seat.log
