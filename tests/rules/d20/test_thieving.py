"""Sneak attacks and the Thief's seven skills."""

import pytest
from support.d20 import HALL, MELEE, Play, fight, ogre, orc
from support.rooms import fighter, hero, thief, thing

from game import Attack, Disarm, Gained, Hide, Interact, Move, Palm, PickPocket, Resolved, Search, SetOrder, Unlock


def planned(play, key):
    plan = play.game.preview(Attack(play[key].id)).forecasts[0].plan
    return sum(handful.number for handful in plan.damage.dice), plan.roll.edge


def test_hiding_is_part_of_moving_and_attacking_ends_it():
    play = fight(MELEE, thief(2), o=ogre())
    play.rolls(3, 5).do(Hide().dialled(finesse=1))
    play.refuses(Hide(), "once this turn")
    assert (play.view.turn, play.gauge(1, "Finesse")) == ("5 move left, one action", 6)
    assert play.rolls(2, 10, 1, 2, 3, 4).attack("o").dealt == 10
    assert play.states(1) == set()


@pytest.mark.parametrize(("die", "round_"), [(9, 0), (8, 1)])
def test_a_new_watcher_is_judged_as_it_comes_into_sight(die, round_):
    play = Play("#######\n#1+..o#\n#######", thief(), o=orc())
    play.do(Hide())
    play.rolls(die).do(Move((2, 1)))
    assert play.view.round == round_


def test_a_target_beside_another_of_its_foes_is_open_to_a_sneak_attack_even_by_missile():
    room = "########\n#1...o2#\n########"
    assert planned(fight(room, thief(3, gear=["shortbow"]), fighter(), o=ogre()), "o") == (1 + 4, 0)


def test_range_alone_gives_no_sneak_attack():
    assert planned(fight(HALL, thief(3, gear=["shortbow"]), o=ogre()), "o") == (1, 0)


def test_a_fighter_thief_adds_both_kinds_of_dice_against_a_sleeper():
    play = Play(HALL, hero(classes={"fighter": 2, "thief": 1}, gear=["sling"]), o=ogre(asleep=True))
    assert planned(play, "o") == (2 + 2, 1)


def test_only_a_thief_has_sneak_attacks():
    assert planned(Play(HALL, fighter(gear=["sling"]), o=ogre(asleep=True)), "o") == (1, 1)


@pytest.mark.parametrize(("who", "die", "asleep"), [(thief(2), 8, True), (thief(2), 7, False), (fighter(2), 9, False)])
def test_moving_silently_past_a_sleeper(who, die, asleep):
    play = Play(HALL, who, o=orc(asleep=True))
    play.rolls(die).do(Move((2, 1)))
    assert ("asleep" in play.states("o")) == asleep


def test_a_standing_order_adds_pool_dice_to_moving_silently():
    play = Play(HALL, thief(), o=orc(asleep=True))
    play.do(SetOrder("stealth", "1"))
    play.rolls(3, 6).do(Move((2, 1)))
    assert (play.states("o"), play.gauge(1, "Finesse")) == ({"asleep"}, 5)


@pytest.mark.parametrize(
    ("gear", "dials", "dice", "x", "hp"),
    [([], {}, [10], 2, 12), ([], {}, [9, 3], 1, 9), ([], {"finesse": 1}, [4, 6], 2, 12), (["rope"], {}, [], 2, 12)],
)
def test_climbing_a_ledge_is_dc_12_and_a_slip_costs_1d4(gear, dials, dice, x, hp):
    play = Play("#####\n#1^.#\n#####", thief(2, gear=gear))
    play.rolls(*dice).do(Move((2, 1)).dialled(**dials))
    assert (play[1].square[0], play.gauge(1)) == (x, hp)


@pytest.mark.parametrize(("die", "purse", "round_"), [(8, "7 gold", 0), (7, "0 gold", 1)])
def test_picking_a_sleepers_pocket(die, purse, round_):
    play = Play(MELEE, thief(2), o=orc(asleep=True, drops=["gold:7"]), dice=[20])
    play.rolls(die).do(PickPocket(play["o"].id))
    assert (play.view.heroes[0].purse, play.view.round) == (purse, round_)


def test_nobody_picks_the_pocket_of_a_monster_that_is_watching():
    play = fight(MELEE, thief(), o=orc(drops=["gold:7"]))
    play.refuses(PickPocket(play["o"].id), "is watching")


def test_an_empty_pocket_is_found_only_by_picking_it():
    play = Play(MELEE, thief(), o=orc(asleep=True), dice=[20])
    play.rolls(20).do(PickPocket(play["o"].id))
    assert play.all(Gained) == [Gained(play[1].id, ())]


@pytest.mark.parametrize(("deed", "dice", "asleep"), [(Palm, [8], True), (Palm, [7], False), (Interact, [], False)])
def test_sleight_of_hand_takes_a_thing_from_under_its_guards_nose(deed, dice, asleep):
    play = Play("#######\n#1c..o#\n#######", thief(2), c=thing("chest", gold=9), o=orc(asleep=True))
    play.rolls(*dice).do(deed(play["c"].id))
    assert (play.view.heroes[0].purse, "asleep" in play.states("o")) == ("9 gold", asleep)


def sees(play, key):
    return play[key].id in [one.id for one in play.view.things if one.fixture != "wall"]


@pytest.mark.parametrize("secret", [thing("trap", dc=15), thing("door", secret=True, dc=15)])
def test_searching_finds_traps_and_secret_doors_within_three_squares(secret):
    play = Play("#######\n#1..t.#\n#######", thief(2), t=secret)
    play.rolls(12).do(Search())
    assert not sees(play, "t")
    play.rolls(12, 1).do(Search().dialled(finesse=1))
    assert sees(play, "t")


@pytest.mark.parametrize(("die", "found"), [(13, True), (12, False)])
def test_the_best_eye_has_one_secret_chance_in_passing(die, found):
    play = Play("########\n#21..t.#\n########", fighter(), thief(2), t=thing("trap", dc=15))
    play.rolls(die).do(Move((3, 1)))
    assert (sees(play, "t"), len(play.all(Resolved))) == (found, found)


@pytest.mark.parametrize(
    ("dice", "text", "hp"),
    [([13], "It is harmless now.", 12), ([9], "It is armed.", 12), ([8, 1, 4], "It is harmless now.", 8)],
)
def test_disarming_a_trap_and_springing_it_by_missing_by_five(dice, text, hp):
    play = Play("#####\n#1t.#\n#####", thief(2), t=thing("trap", dc=15), dice=[20])
    play.rolls(*dice).do(Disarm(play["t"].id))
    assert (next(one.text for one in play.view.things if one.fixture == "trap"), play.gauge(1)) == (text, hp)


@pytest.mark.parametrize(("who", "needs"), [(thief(3), 12), (fighter(3), 15)])
@pytest.mark.parametrize("fixture", ["door", "chest"])
def test_anyone_may_pick_a_lock_but_only_a_thief_adds_a_level(who, needs, fixture):
    play = Play("#####\n#1d.#\n#####", who, d=thing(fixture, locked=True, dc=15))
    play.rolls(needs - 1).do(Unlock(play["d"].id))
    play.refuses(Interact(play["d"].id), "locked")
    play.rolls(needs).do(Unlock(play["d"].id), Interact(play["d"].id))
    assert next(one.changed for one in play.view.things if one.fixture == fixture)


def test_a_keyed_door_with_no_dc_cannot_be_picked():
    play = Play("#####\n#1d.#\n#####", thief(), d=thing("door", locked=True, key="iron"))
    play.refuses(Unlock(play["d"].id), "needs the iron key")


@pytest.mark.parametrize(("die", "x"), [(10, 3), (9, 2)])
def test_a_boulder_moves_for_strength(die, x):
    play = Play("######\n#1b..#\n######", fighter(scores={"strength": 14}), b=thing("boulder", weight=200))
    play.rolls(die).do(Interact(play["b"].id))
    assert next(one.square for one in play.view.things if one.fixture == "boulder") == (x, 1)
