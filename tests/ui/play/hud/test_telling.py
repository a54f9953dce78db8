"""The screen says what a player needs for the next choice."""

from support.rooms import fighter, monster, thief

from game.core.dice import Dice, Formula, Handful, Modifier
from game.core.plans import Plan
from game.engine.messages.basic_actions import Attack
from game.engine.messages.events import Resolved
from game.ui.graphics.portraits import portrait
from game.ui.play.state.last_roll import LastRoll

PAIR = """
    ########
    #1o....#
    #23..4>#
    ########"""
CORNER = """
    #########
    #1.....o#
    ######b.#
    #########"""
FAR_CORNER = """
    #########
    #1.....o#
    ####.####
    ####.####
    ####b####
    #########"""
LONG_WAY = """
    #########
    #1..+...#
    #########"""


def orc(**more):
    return monster(**{"name": "Orc", "weight": 400, "ac": 12, **more})


def four():
    return [fighter(name="A"), fighter(name="B"), fighter(name="C"), thief()]


def test_heroes_of_one_calling_are_told_apart(room):
    seat = room(PAIR, four(), o=orc())
    assert len({portrait(hero.look).get_buffer().raw for hero in seat.view.heroes}) == 4


def test_a_blow_shows_on_the_monster_until_its_gauge_takes_over(room):
    seat = room(PAIR, four(), o=orc(), dice=[20, 19, 18, 17, 1])
    target = seat.room["o"].id
    seat.room.rolls(15, 5)
    seat.scene.controls.attempt(Attack(target))
    seat.settle()
    actor = seat.scene.state.stage.actor_sprites[target]
    full = actor.view.gauges[0].most
    assert (actor.view.gauges[0].value, actor.harm) == (full, 5)
    seat.keys("space", "space", "space")
    assert (actor.view.gauges[0].value, actor.harm) == (full - 5, 0)


def test_a_charge_cut_short_says_why_and_keeps_its_dials(room):
    seat = room(CORNER, [fighter()], o=orc(), b=orc(name="Lurker"), dice=[20, 1])
    seat.hover((7, 1))
    seat.press("dial fury +")
    seat.click((7, 1))
    assert "Spotted: Lurker. Brann stops" in seat.app.notice
    assert seat.scene.controls.pointer.settings == {"fury": 1}


def test_a_charge_goes_on_past_a_far_foe_and_lands_with_its_dials(room):
    seat = room(FAR_CORNER, [fighter()], o=orc(), b=orc(name="Lurker"), dice=[20, 1])
    seat.hover((7, 1))
    seat.press("dial fury +")
    seat.click((7, 1))
    assert "Spotted: Lurker" in seat.log
    assert "(Fury)" in seat.log
    assert seat.square == (6, 1)


def test_a_charge_is_stopped_only_once_a_turn(room):
    drawing = "#########\n#1.....o#\n#####b#c#\n#########"
    seat = room(drawing, [fighter()], o=orc(), b=orc(name="Lurker"), c=orc(name="Skulker"), dice=[20, 1])
    seat.click((7, 1))
    assert "Skulker" not in seat.log
    assert "Brann stops" in seat.app.notice
    seat.click((7, 1))
    assert "Skulker" in seat.log
    assert "against AC" in seat.log


def test_explore_warns_once_of_a_bad_wound(room):
    seat = room(LONG_WAY, [fighter()])
    seat.room[1].sheet.hp = 1
    seat.keys("space", "x")
    assert "badly hurt" in seat.app.notice
    assert seat.square == (1, 1)
    seat.keys("x")
    assert seat.square != (1, 1)


def test_the_card_for_stairs_says_how_to_take_them(room):
    seat = room("#####\n#1.>#\n#####", [fighter()])
    seat.hover((3, 1))
    assert "Go this way" in seat.reads()


def test_a_lost_save_is_not_called_a_success():
    dc, save = Formula((), (Modifier("DC", 30),), "DC"), Formula((Handful(1, 20),), (), "save")
    dice, tray = Dice(1), LastRoll()
    tray.on_event(Resolved(Plan("power", "Curse", 1, 2, dc, save), dice.roll(dc), dice.roll(save), True, None), str)
    assert tray.verdict == "Not saved"
