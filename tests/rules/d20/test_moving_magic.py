"""Telekinesis, teleportation, summoning and polymorph."""

import pytest
from support.d20 import DAY, HALL, HOUR, MELEE, MINUTE, QUIET, Play, fight, ogre, orc
from support.rooms import caster, fighter, monster, thing

from game import Arrived, Attack, Cast, Dismiss, Experience, Fell, Interact, Move, Stow, Travelled


def view_of(play, key):
    return next(one for one in play.view.things if one.id == play[key].id)


@pytest.mark.parametrize("level", [1, 2, 5])
def test_telekinesis_moves_100_lb_a_level(level):
    room = "###########\n#1..b.....#\n#...h.....#\n###########"
    light, heavy = thing("boulder", weight=100 * level), thing("boulder", weight=100 * level + 1)
    play = Play(room, caster(level), b=light, h=heavy)
    play.refuses(Cast("telekinesis", play["h"].id), f"moves {100 * level}")
    play.cast("telekinesis", "b", option="push")
    assert view_of(play, "b").square == (7, 1)


def test_telekinesis_works_a_lever_and_fetches_loot_across_a_pit():
    room = "#######\n#1.__l#\n#d.__g#\n#######"
    gate, gold = thing("door", locked=True), thing("item", item="gold:5")
    play = Play(room, caster(), l=thing("lever", target="d"), d=gate, g=gold)
    play.cast("telekinesis", "l")
    play.cast("telekinesis", "g")
    assert (view_of(play, "d").changed, play.view.heroes[0].purse) == (True, "5 gold")


@pytest.mark.parametrize(("option", "save", "x"), [("push", 12, 8), ("pull", 12, 2), ("push", 13, 5)])
def test_telekinesis_moves_a_creature_that_fails_its_save(option, save, x):
    play = fight(HALL, caster(2), o=orc())
    play.rolls(10, save).cast("telekinesis", "o", option=option)
    assert play["o"].square == (x, 1)


def test_a_polymorphed_monster_weighs_what_its_new_shape_does():
    play = fight(HALL, caster(3), o=ogre())
    play.refuses(Cast("telekinesis", play["o"].id), "1,000 lb")
    play.rolls(10, 1).cast("polymorph", "o", option="toad")
    play.end_round()
    play.rolls(10, 1).cast("telekinesis", "o", option="push")
    assert play["o"].square == (8, 1)


def test_at_level_2_the_caster_alone_steps_to_a_square_in_sight():
    room = "#########\n#21__..##\n######.>#\n#########"
    play = Play(room, caster(2, species="dwarf"), fighter())
    play.refuses(Cast("blink", square=(3, 1)), "empty square of floor")
    play.refuses(Cast("blink", square=(7, 2)), "can't see")
    play.cast("blink", square=(5, 1))
    assert (play[1].square, play[2].square) == ((5, 1), (1, 1))


def test_at_level_3_the_party_goes_to_any_square_that_it_knows():
    play = Play("##############\n#21##...#....#\n##############", caster(3, species="dwarf"), fighter())
    play.refuses(Cast("teleport", square=(11, 1)), "hasn't seen")
    play.cast("teleport", square=(5, 1))
    assert (play[1].square, play[2].square) == ((5, 1), (6, 1))


def test_at_level_3_the_party_returns_to_a_place_that_it_knows():
    play = Play(QUIET, caster(3), fighter())
    play.do(Move((7, 2)))
    play.cast("recall", option="0")
    assert (play[1].square, max(play[2].square)) == ((1, 1), 2)


def test_at_level_4_a_portal_leads_to_the_sanctuary_and_back_to_the_same_spot():
    play = Play(QUIET, caster(4), fighter())
    play.cast("portal")
    assert (len(play.all(Travelled)), play.view.round, sum(one.hero for one in play.view.creatures)) == (1, 0, 2)
    assert play.view.source.endswith("sanctuary.tmx")
    play.refuses(Cast("portal"), "No portal opens from here")
    way_back = next(placed.square for placed in play.world.level.objects if placed.back)
    play.do(Move(way_back))
    assert (play.view.source, play.view.heroes[0].square) == ("drawing", (1, 1))


def test_recall_reaches_another_level():
    play = Play(QUIET, caster(4))
    play.do(Cast("portal"), Cast("recall", option="0"))
    assert play.view.source == "drawing"


def test_at_level_2_an_item_comes_from_the_stash():
    play = Play("###########\n#s1.......#\n###########", caster(2, gear=["rope"]), s=thing("stash"))
    rope = play.items(1)["Rope"]
    play.refuses(Cast("conjure"), "stash is empty")
    play.do(Stow(rope), Move((9, 1)))
    play.refuses(Stow(rope), "must be at a stash")
    play.cast("conjure", option=str(rope))
    assert (list(play.items(1)), play.view.stash) == (["Rope"], ())


@pytest.mark.parametrize(("save", "come"), [(12, 1), (13, 0)])
def test_at_level_2_one_animal_comes_unless_it_saves(save, come):
    play = Play(QUIET, caster(2))
    play.refuses(Cast("summon", option="tiger"), "unknown animal")
    play.rolls(10, save).cast("summon", option="wolf")
    assert len(play.all(Arrived)) == come


def test_at_level_3_a_group_comes_and_each_saves_for_itself():
    play = Play(QUIET, caster(3))
    play.rolls(10, 1, 20, 13).cast("summon-pack", option="tiger")
    assert [(one.name, one.friendly) for one in play.view.creatures[1:]] == [("Tiger 1", True), ("Tiger 2", True)]
    assert play.lasts(10 * MINUTE, lambda: len(play.view.creatures) == 3)


def test_a_summoned_animal_fights_and_gives_no_xp_when_it_falls():
    play = fight("#####\n#1.o#\n#####", caster(2), o=orc())
    play.rolls(10, 1).cast("summon", option="wolf")
    wolf = play.all(Arrived)[0].creature
    play.brain.orders[wolf] = [Attack(play["o"].id)]
    play.orders("o", Attack(wolf)).rolls(12, 6, 15, 7).end_round()
    assert (play.gauge("o"), len(play.view.creatures), play.all(Experience)) == (4, 2, [])


def test_an_animals_hp_and_bite_replace_a_heros_and_gear_drops_but_speech_stays():
    play = fight(MELEE, caster(3, gear=["staff", "robes"]), o=ogre())
    play.rolls(10).cast("polymorph", 1, option="tiger")
    play.end_round()
    assert (play.gauge(1), play.fact(1, "AC"), play.items(1)) == (30, "13", {})
    assert "Staff, Robes" in [one.name for one in play.view.things]
    assert play.rolls(9, 8, 8, 8).attack("o").dealt == 24
    play.end_round()
    play.cast("firebolt", "o")


def test_the_animals_hd_are_limited_by_caster_level_or_the_targets_own():
    play = fight(MELEE, caster(3), o=ogre())
    play.refuses(Cast("polymorph", play[1].id, option="bear"), "4 HD")
    play.rolls(10, 13).cast("polymorph", "o", option="bear")
    play.end_round()
    assert (play.gauge("o"), play.fact("o", "Damage")) == (40, "4D8")


def test_the_unwilling_resist_by_beating_the_spellcheck():
    play = fight(MELEE, caster(3), o=ogre())
    play.rolls(10, 14).cast("polymorph", "o", option="toad")
    assert play.states("o") == set()


def test_at_0_hp_the_shape_is_lost_and_no_more():
    play = fight(MELEE, caster(3), o=ogre()).hurt(1, 9)
    play.rolls(10).cast("polymorph", 1, option="toad")
    play.end_round()
    play.orders("o", Attack(play[1].id)).rolls(15, 6, 6, 6, 6, 6).end_round()
    assert (play.gauge(1), play.states(1), play.all(Fell)) == (9, set(), [])


@pytest.mark.parametrize(("level", "seconds"), [(3, HOUR), (4, DAY)])
def test_a_shape_holds_for_an_hour_or_a_day(level, seconds):
    play = Play(QUIET, caster(level))
    play.cast("polymorph", 1, option="wolf")
    assert play.lasts(seconds, lambda: play.gauge(1) == 7)


def test_a_hawk_crosses_a_pit_and_changes_back_at_will():
    play = Play("######\n#1__.#\n######", caster(3))
    play.cast("polymorph", 1, option="hawk")
    play.do(Move((4, 1)), Dismiss(play[1].id))
    assert (play[1].square, play.gauge(1)) == ((4, 1), 12)


def test_an_animal_gets_hold_of_nothing_by_hand_or_by_spell():
    room = "######\n#s1c.#\n######"
    play = Play(room, caster(3, gear=["rope"]), s=thing("stash"), c=thing("chest", items=("plate",)))
    play.do(Stow(play.items(1)["Rope"]))
    play.cast("polymorph", 1, option="wolf")
    for action in (Interact(play["c"].id), Cast("telekinesis", play["c"].id), Cast("conjure")):
        play.refuses(action, "no hands")


def test_tugging_at_a_mimic_unmasks_it():
    play = Play("#######\n#1...m#\n#######", caster(), m=monster(kind="mimic"))
    play.do(Cast("telekinesis", play.thing_on("m")))
    assert (play.knows_of("m"), play.view.round) == (True, 1)
