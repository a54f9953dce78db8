"""What a player who knows only what the screen says would try."""

import pytest
from support.rooms import caster, fighter, monster, thief, thing

from game.engine.ecs.components.creatures import State
from game.ui.screens.party.rest import RestDialog
from game.ui.screens.town.stash import Stash
from game.ui.screens.town.workplace import Workplace
from game.ui.shell.dialogs import Confirm

HALL = """
    ##########
    #........#
    #........#
    #........#
    #1.....x.#
    #2.......#
    ##########"""
ALONE = HALL.replace("2", ".")
PAIR = """
    #########
    #1..a..b#
    #.......#
    #########"""
HEROES_FIRST = [20, 1]


def orc(**more):
    return monster(**{"name": "Orc", "weight": 400, "ac": 12, **more})


def lines(seat):
    return seat.reads().splitlines()


@pytest.mark.parametrize(
    ("fixture", "screen"),
    [("camp", RestDialog), ("stash", Stash), ("workshop", Workplace), ("forge", Workplace)],
)
def test_clicking_a_place_walks_there_and_opens_its_screen(room, fixture, screen):
    seat = room(HALL, [fighter(), caster(2)], x=thing(fixture))
    seat.click((7, 4))
    assert seat.square[0] == 6
    assert isinstance(seat.app.top, screen)


def test_walking_into_a_workshop_offers_the_casters_crafts(room):
    seat = room("#####\n#21x#\n#####", [fighter(), caster(gold=10)], x=thing("workshop"))
    seat.keys("right")
    seat.press("Craft a scroll")
    seat.keys("return")
    assert [item.name for item in seat.view.heroes[1].items] == ["Scroll of Firebolt"]


def test_a_things_card_says_what_a_click_does(room):
    seat = room(ALONE, [fighter()], x=thing("sign", text="Keep out."))
    seat.hover((7, 4))
    assert "Click\nRead" in seat.reads()


def test_a_monster_that_can_be_attacked_can_still_be_inspected(room):
    seat = room(ALONE, [fighter()], x=orc(asleep=True), dice=[20])
    seat.hover((7, 4))
    assert all(words in seat.reads() for words in ("Chance to hit", "Weight 400 lb", "Awareness 10", "Asleep"))


def test_a_large_monster_is_struck_anywhere_on_its_picture(room):
    seat = room(ALONE, [fighter(gear=["longbow"])], x=monster(kind="dragon", asleep=True))
    seat.room.rolls(20)
    seat.click((7, 3))
    assert "Brann hits Dragon" in seat.log


def test_a_blast_is_still_aimed_at_the_square_behind_a_large_monster(room):
    seat = room(ALONE, [caster()], x=monster(kind="dragon", asleep=True), dice=[20])
    seat.press(seat.slot("Fireball"))
    seat.hover((7, 3))
    assert seat.scene.controls.pointer.proposal.preview.area == ((7, 3),)


@pytest.mark.parametrize(("hero", "deed"), [(fighter(gear=["longbow"]), "Longbow"), (caster(), "Firebolt")])
def test_the_downed_are_passed_over_and_struck_only_after_a_question(room, hero, deed):
    seat = room(PAIR, [hero], a=orc(), b=orc(), dice=HEROES_FIRST)
    seat.room["a"].body.state = State.DOWN
    seat.click((1, 2))
    seat.press(seat.slot(deed))
    assert seat.scene.controls.pointer.stops() == [(7, 1)]
    seat.click((4, 1))
    assert isinstance(seat.app.top, Confirm)
    assert "Orc 1 is already down" in seat.reads()


def test_no_turn_ends_unasked_under_a_great_blow(room):
    seat = room("#####\n#1x.#\n#...#\n#####", [fighter()], x=orc(), dice=HEROES_FIRST)
    seat.room["x"].mind.aimed_at = [(1, 1)]
    seat.room.rolls(1)
    seat.click((2, 1))
    assert seat.view.round == 1
    assert "Step off the crossed squares" in seat.reads()
    seat.keys("space")
    assert isinstance(seat.app.top, Confirm)


def test_a_thief_walks_up_to_a_pocket(room):
    seat = room(ALONE, [thief()], x=orc(asleep=True, drops="gold:5"), dice=[20, 20])
    seat.press(seat.slot("Pick a pocket"))
    seat.click((7, 4))
    assert "Wren takes 5 gold for the party." in seat.log


def test_a_click_palms_what_a_sleeper_guards(room):
    drawing = "#######\n#1.cx.#\n#######"
    seat = room(drawing, [thief()], c=thing("item", item="dagger"), x=orc(asleep=True), dice=[20, 20])
    seat.click((3, 1))
    assert "Sleight of hand (Dagger) succeeds" in seat.log
    assert seat.room["x"].mind.asleep


def test_a_potion_is_aimed_at_its_owner_though_a_foe_is_in_sight(room):
    seat = room(ALONE, [fighter(gear=["potion-of-invisibility"])], x=orc(asleep=True), dice=[20])
    seat.press(seat.slot("Potion of invisibility"))
    seat.keys("return")
    assert "Brann fades from sight." in seat.log


def test_the_bar_sends_the_leader_scouting(room):
    seat = room(HALL, [thief(), fighter()], x=thing("sign"))
    seat.press("Wait here")
    assert not seat.view.following
    seat.press("Follow me")
    assert seat.view.following


def test_spare_weapons_leave_room_on_the_bar_for_a_potion(room):
    gear = ["sword", "longbow", "dagger", "staff", "sling", "polearm", "potion-of-healing"]
    seat = room(ALONE, [fighter(gear=gear)], x=thing("sign"))
    assert {"Sword", "Longbow", "First aid", "Healing"} <= set(lines(seat))


def test_money_from_the_list_of_actions_moves_by_hundreds(room):
    seat = room(HALL, [fighter(gold=300), thief()], x=thing("sign"))
    seat.keys("v")
    for name in ("Give money", "−100", "Wren"):
        seat.press(name)
    assert [hero.purse for hero in seat.view.heroes] == ["100 gold", "200 gold"]


def test_the_book_casts_after_a_walk_as_the_bar_does(room):
    seat = room(ALONE, [caster()], x=orc(), dice=HEROES_FIRST)
    seat.keys("b")
    seat.press("spell Smite")
    seat.press("By touch")
    seat.click((7, 4))
    assert "Orrin casts Smite on Orc." in seat.log


def test_the_book_opens_at_the_ablest_caster_and_sets_counterspell(room):
    drawing = "######\n#123.#\n######"
    seat = room(drawing, [fighter(), caster(), caster(4, name="Corvo")])
    seat.keys("b")
    seat.press("spell Counterspell")
    seat.keys("down", "return")
    assert "counterspell" in seat.room[3].sheet.orders


def test_a_blasts_dice_are_told_once(room):
    seat = room("########\n#1...ab#\n########", [caster(2)], a=orc(), b=orc(), dice=HEROES_FIRST)
    seat.press(seat.slot("Fireball"))
    seat.click((5, 1))
    assert (seat.log.count(" Fireball: Spellcheck"), seat.log.count("caster level"), seat.log.count("2D10")) == (
        2,
        1,
        1,
    )


def test_a_followers_spell_says_whose_it_is(room):
    seat = room(HALL, [fighter(), caster()], x=thing("sign"))
    seat.keys("b")
    seat.press("spell Fireball")
    assert "Orrin: Fireball. Choose a square" in lines(seat)
