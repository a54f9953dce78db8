import re

import pytest
from support.rooms import caster, fighter, hero, monster, thing

from game.ui.shell.dialogs import Confirm

DUEL = """
    #######
    #1o...#
    #.....#
    #######"""
APART = """
    #########
    #1...o..#
    #2......#
    #########"""
RINGED = """
    ######
    #ab..#
    #c1..#
    #.d..#
    ######"""
HEROES_FIRST = [20, 1]


def orc(**more):
    return monster(**{"name": "Orc", "weight": 400, "ac": 12, **more})


def maelis(*gear):
    return hero("Maelis", scores={"attack": 10, "defend": 10, "move": 9}, gear=list(gear))


def lines(seat):
    return seat.reads().splitlines()


def test_the_card_gives_the_chance_and_follows_a_pool_die(room):
    seat = room(DUEL, [fighter()], o=orc(), dice=HEROES_FIRST)
    seat.hover((2, 1))
    assert "50%" in lines(seat)  # D20 + 1 meets 12 on 11 to 20
    seat.press("dial fury +")
    assert "67.5%" in lines(seat)  # the D6 adds 3.5 faces of the 20, on average


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_dialled_attack_rolls_and_spends_the_die(room, by_mouse):
    seat = room(DUEL, [fighter()], o=orc(), dice=HEROES_FIRST)
    fury = seat.view.heroes[0].gauges[1].value
    seat.room.rolls(9, 4, 7)
    if by_mouse:
        seat.hover((2, 1))
        seat.hover((3, 2))
        seat.press("dial fury +")
        seat.click((2, 1))
    else:
        seat.keys("=", "f")
    assert seat.view.heroes[0].gauges[1].value == fury - 1
    assert "= 14 against AC 12" in seat.log
    assert [throw.roll.faces for throw in seat.scene.state.event_log.tray.throws] == [((9,), (4,)), ()]
    assert seat.scene.state.event_log.tray.damage.roll.faces == ((7,),)


def test_one_click_walks_up_and_strikes(room):
    seat = room(APART, [fighter()], o=orc(), dice=HEROES_FIRST)
    seat.room.rolls(15, 3)
    seat.click((5, 1))
    assert seat.square[0] == 4
    assert "hits Orc" in seat.log


def test_a_turn_ends_itself_beside_a_foe_unless_that_is_turned_off(room):
    seat = room(DUEL, [fighter()], o=orc(), dice=HEROES_FIRST)
    seat.keys("right")
    assert seat.view.round == 2
    seat.app.settings.ends_turns = False
    seat.keys("right")
    assert seat.view.round == 2
    seat.keys("space")
    assert seat.view.round == 3


def test_a_turn_waits_while_the_hero_could_still_step_away_from_a_blow(room):
    seat = room(APART, [fighter()], o=orc(), dice=HEROES_FIRST, brain=None)
    seat.room.rolls(15, 3)
    seat.click((5, 1))
    assert "hits Orc" in seat.log
    assert seat.view.round == 1


def test_a_monsters_bar_holds_back_its_harm_until_the_round_ends(room):
    seat = room(APART, [fighter(), fighter(name="Isolde")], o=orc(), dice=[20, 1, 1])
    seat.room.rolls(15, 7)
    seat.click((5, 1))
    shown = seat.scene.state.stage.actor_sprites[seat.room["o"].id]
    assert shown.view.gauges[0].value == 20  # 400 lb / 20
    seat.hover((5, 1))
    assert "It has taken 7 this round." in lines(seat)
    seat.keys("space")
    assert shown.view.gauges[0].value == 13


def test_the_card_warns_of_a_blow_that_can_kill_outright(room):
    seat = room(DUEL, [fighter()], o=monster(weight=1200, ac=13, die=12), dice=HEROES_FIRST)
    assert any(line.startswith("It can kill outright") for line in lines(seat))


def test_a_blast_that_catches_a_friend_asks_first(room):
    seat = room(APART, [caster(2), fighter()], o=orc(), dice=[20, 1, 1])
    seat.press(seat.slot("Fireball"))
    seat.click((1, 2))
    assert isinstance(seat.app.top, Confirm)
    assert "casts" not in seat.log
    seat.press("Go ahead")
    assert "casts Fireball" in seat.log


def test_tab_goes_round_the_targets(room):
    seat = room("########\n#1..a.b#\n########", [caster()], a=orc(name="Ada"), b=orc(name="Bo"), dice=HEROES_FIRST)
    opening = seat.log
    seat.keys(seat.slot("Fireball")[-1], "tab", "return")
    assert "Bo" in seat.log.removeprefix(opening)
    assert "Ada" not in seat.log.removeprefix(opening)


def test_a_spell_once_cast_is_on_the_bar(room):
    seat = room(APART, [caster()], o=orc(), dice=HEROES_FIRST)
    seat.keys("v")
    seat.press("Force bolt")
    seat.keys("return")
    assert "casts Force bolt" in seat.log
    assert seat.slot("Force bolt")


def test_a_lock_shows_its_odds(room):
    seat = room("#####\n#1c>#\n#####", [fighter()], c=thing("chest", locked=True, dc=16))
    seat.hover((2, 1))
    assert "25%" in lines(seat)


def test_effort_changes_the_odds_of_opposed_rolls(room):
    foe = monster(scores={"attack": 10, "defend": 10, "move": 5}, damage=1)
    seat = room(DUEL, [maelis("sword")], rules="3d6", o=foe, dice=[6, 1])
    assert "45.4%" in lines(seat)  # 3d beats 3d in 21,162 of 46,656 throws
    seat.keys("=")
    assert "36.3%" in lines(seat)  # and by 2 or more in 16,941


@pytest.mark.parametrize("by_mouse", [True, False])
def test_ring_of_fire_burns_only_the_squares_picked(room, by_mouse):
    foes = {letter: orc(name=f"Orc {letter.upper()}") for letter in "abcd"}
    seat = room(RINGED, [maelis("ring-of-fire")], rules="3d6", dice=[6, 1, 1, 1, 1], **foes)
    button, opening = seat.slot("Ring of Fire: pick squares"), seat.log
    if by_mouse:
        seat.press(button)
        seat.click((1, 1))
        seat.click((1, 2))
        seat.press("Go ahead")
    else:
        seat.keys(button[-1], "return", "down", "return", "f")
    assert set(re.findall(r"Orc (\w)", seat.log.removeprefix(opening))) == {"A", "C"}


def test_3d6_shows_no_idea_of_d20(room):
    seat = room(APART, [maelis("bow")], rules="3d6", o=orc(), dice=[6, 1])
    seat.hover((5, 1))
    words = seat.reads()
    seat.click((5, 1))
    for key in ("v", "h"):
        seat.keys(key)
        words += seat.reads()
        seat.keys("escape")
    words += seat.reads()
    assert "Effort" in words
    assert not re.findall(r"\b(?:AC|HP|XP|D20|Fury|Finesse|Focus|[Pp]ool)\b", words)


def test_auto_fight_stops_at_any_input_and_can_finish_a_fight(room):
    seat = room(DUEL, [fighter(3)], o=orc(weight=1000, ac=5), dice=HEROES_FIRST)
    seat.player.keys("t")
    seat.keys("space")
    assert seat.game.outcome is None
    assert not seat.scene.controls.autopilot.task
    seat.keys("t")
    assert seat.game.outcome == "won"
