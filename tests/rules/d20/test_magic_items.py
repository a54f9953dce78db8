"""Potions, scrolls and wands; making them; the forge; gear of unknown power."""

import pytest
from support.d20 import DAY, HALL, MELEE, QUIET, Play, fight, ogre
from support.rooms import caster, fighter, thing

from game import Cast, Craft, EndTurn, Equip, Forge, Give, InventSpell, Lead, Move, Rest, Stow

SHOP = """
    ############
    #w1f..+..o>#
    #c2...######
    ############"""


def shop(*heroes):
    return Play(SHOP, *heroes, w=thing("workshop"), f=thing("forge"), c=thing("camp"), o=ogre())


def test_anyone_drinks_a_potion_once():
    play = Play(QUIET, fighter(gear=["potion-of-healing"])).hurt(1, 1)
    draught = Cast("heal", play[1].id, item=play.items(1)["Potion of healing"])
    play.rolls(8).do(draught)
    assert (play.gauge(1), play.items(1)) == (9, {})
    play.refuses(draught, "no such item")


def test_a_scroll_casts_at_its_own_level_and_spellcheck_and_burns():
    play = fight(HALL, fighter(gear=["scroll-of-fireball"]), o=ogre())
    reading = Cast("fireball", square=(5, 1), item=play.items(1)["Scroll of fireball"])
    play.refuses(reading.dialled(fury=1), "unknown dial")
    play.refuses(reading.but(spell="firebolt"), "doesn't hold that spell")
    play.rolls(14, 10, 9, 8).do(reading)
    assert (play.result.roll.total, play.result.dealt, play.items(1)) == (15, 27, {})


def test_a_wand_has_six_charges_and_costs_no_focus():
    play = fight(MELEE, caster(gear=["wand-of-firebolts"]), o=ogre())
    wand = play.items(1)["Wand of firebolts"]
    for _ in range(6):
        play.rolls(1, 1).do(Cast("firebolt", play["o"].id, item=wand), EndTurn())
    assert (play.gauge("o"), play.gauge(1, "Focus"), play.items(1)) == (50 - 6 * (1 + 2), 6, {})  # each burns for 2


@pytest.mark.parametrize(("form", "focus", "gold"), [("potion", 1, 20), ("scroll", 1, 20), ("wand", 6, 80)])
def test_crafting_takes_a_day_focus_and_gold_and_fixes_the_spellcheck(form, focus, gold):
    play = shop(caster(2, gold=100))
    play.rolls(11, 4).do(Craft(form, "heal").dialled(focus=1))
    made = play.view.heroes[0].items[0]
    assert (made.name, made.summary[:22]) == (f"{form.title()} of Heal", "level 2, Spellcheck 17")
    assert ("6 charges" in made.summary) == (form == "wand")
    assert (play.view.seconds, play.gauge(1, "Focus")) == (DAY, 7 - focus - 1)
    assert play.view.heroes[0].purse == f"{100 - gold} gold"


def test_a_fighter_uses_a_wand_of_a_friends_own_spell():
    play = shop(caster(2, gold=100), fighter())
    play.do(InventSpell("Sting", "poison"))
    play.rolls(15).do(Craft("wand", "Sting"))
    wand = play.items(1)["Wand of Sting"]
    play.do(Give(wand, play[2].id), Lead(by=play[2].id), Move((4, 2)), Move((5, 1)))
    play.rolls(1, 20, 1).do(Move((6, 1)))
    play.rolls(8, 7).cast("Sting", "o", item=wand)
    assert (play.result.roll.total, play.result.dealt) == (17, 15)


@pytest.mark.parametrize(
    ("who", "action", "words"),
    [
        (caster(gold=100), Craft("scroll", "blink"), "caster level 2"),
        (caster(gold=100), Craft("potion", "firebolt"), "won't keep"),
        (caster(gold=100), Craft("scroll", "glow"), "won't keep"),
        (caster(gold=100), Craft("orb", "heal"), "unknown form"),
        (caster(gold=9), Craft("scroll", "heal"), "costs 10 gold"),
        (caster(gold=100, scores={"intelligence": 8}), Craft("wand", "heal"), "takes 6 Focus"),
        (fighter(gold=100), Craft("scroll", "heal"), "no Spellcaster"),
        (caster(gold=100), Forge(), "caster level 2"),
        (caster(2, gold=99), Forge(), "costs 100 gold"),
        (caster(2, gold=100), Forge("0"), "Choose a weapon"),
    ],
)
def test_work_that_cannot_be_done(who, action, words):
    shop(who).refuses(action, words)


def test_work_needs_its_place():
    play = Play(QUIET, caster(2, gold=500, gear=["staff"]))
    play.refuses(Craft("scroll", "heal"), "at a workshop")
    play.refuses(Forge(str(play.items(1)["Staff"])), "at a forge")


def test_the_forge_makes_an_enchantment_last_and_the_better_roll_stays():
    play = shop(caster(2, gold=200), fighter())
    forging = Forge(str(play.items(2)["Sword"]))
    play.rolls(3, 1).do(forging, forging)
    play.refuses(Cast("dispel", play[2].id), "no spell on")
    play.do(*[Rest()] * 25)
    assert (list(play.items(2)), play.fact(2, "Attack")) == (["Sword +3"], "+4")


def test_the_stash_keeps_an_item_for_anyone():
    play = Play("#####\n#s12#\n#####", caster(gear=["rope"]), fighter(gear=[]), s=thing("stash"))
    rope = play.items(1)["Rope"]
    play.do(Stow(rope), Stow(rope, by=play[2].id))
    assert (play.items(1), play.items(2)) == ({}, {"Rope": rope})


def test_a_staff_takes_three_focus_outlasts_its_charges_and_regains_one_an_hour_in_hand():
    play = shop(caster(2, gold=200, hp=60, gear=["dagger"]))
    play.rolls(11).do(Craft("staff", "heal"))
    assert (play.view.seconds, play.gauge(1, "Focus"), play.view.heroes[0].purse) == (DAY, 7 - 3, "40 gold")
    staff = play.items(1)["Staff of Heal"]
    cure = Cast("heal", play[1].id, item=staff)
    play.hurt(1, 1)
    for _ in range(3):
        play.rolls(1, 1).do(cure)
    assert (play.gauge(1), play.gauge(1, "Focus")) == (1 + 3 * 2, 4)
    play.refuses(cure, "no charge left")
    play.do(Rest(), Equip(staff), Rest())
    assert "1 of 3 charges" in play.view.heroes[0].items[-1].summary
