"""Spellchecks, bolts, blasts, healing, wards and the spell maker."""

import pytest
from support.d20 import DAY, HALL, HOUR, MELEE, MINUTE, QUIET, Play, fight, ogre, orc
from support.rooms import caster, fighter, hero, thing

from game import Attack, Cast, EndTurn, Hurt, InventSpell, Resolved, SetOrder


@pytest.mark.parametrize("level", [1, 2, 3, 7])
@pytest.mark.parametrize(("spell", "sides"), [("firebolt", 10), ("lightning-bolt", 10), ("force-bolt", 6)])
def test_a_bolt_rolls_a_die_a_level_and_costs_one_focus(spell, sides, level):
    play = fight(HALL, caster(level), o=ogre())
    play.rolls(13 - level, *[sides] * level).cast(spell, "o")
    assert (str(play.result.damage.formula), play.result.dealt) == (f"{level}D{sides}", level * sides)
    assert play.gauge(1, "Focus") == 5 + level - 1


def test_a_bolt_that_only_meets_ac_misses():
    play = fight(HALL, caster(), o=ogre())
    play.rolls(11).cast("firebolt", "o")
    assert (play.result.roll.total, play.all(Hurt)) == (12, [])


def test_a_spellcheck_takes_one_pool_die_at_most():
    play = fight(HALL, hero(classes={"fighter": 2, "spellcaster": 1}), o=ogre())
    bolt = Cast("firebolt", play["o"].id)
    play.refuses(bolt.dialled(focus=2), "at most one")
    play.refuses(bolt.dialled(focus=1, fury=1), "at most one")
    play.rolls(6, 6, 9).do(bolt.dialled(focus=1))
    assert (play.result.roll.total, play.result.dealt, play.gauge(1, "Focus")) == (13, 9, 4)


def test_the_last_focus_die_pays_for_the_spell_and_cannot_boost_it():
    play = fight(HALL, caster(), o=ogre())
    play[1].sheet.pools["focus"] = 1
    play.refuses(Cast("firebolt", play["o"].id).dialled(focus=1), "from 0 to 0")
    play.rolls(1).cast("firebolt", "o")
    play.end_round()
    play.refuses(Cast("firebolt", play["o"].id), "no Focus dice")


@pytest.mark.parametrize(
    ("spell", "level"),
    [
        *[(spell, 2) for spell in ("insight", "enchant-weapon", "enchant-armour", "blink", "conjure", "summon")],
        *[(spell, 3) for spell in ("commune", "teleport", "recall", "summon-pack", "polymorph")],
        ("portal", 4),
    ],
)
def test_some_spells_need_a_level(spell, level):
    Play(QUIET, hero(classes={"fighter": 5, "spellcaster": level - 1})).refuses(Cast(spell), f"caster level {level}")


def test_only_a_spellcaster_casts():
    Play(QUIET, fighter()).refuses(Cast("glow"), "no Spellcaster")


FIELD = """
    ###########
    #1........#
    #.........#
    #.....op..#
    #.....2...#
    #.........#
    #........q#
    ###########"""


def field(level):
    return fight(FIELD, caster(level), fighter(hp=40), o=ogre(ac=20), p=ogre(), q=ogre())


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
def test_an_area_is_level_by_level_squares(level):
    area = field(level).game.preview(Cast("fireball", square=(6, 3))).area
    assert (len(area), len({x for x, _ in area}), len({y for _, y in area})) == (level * level, level, level)


@pytest.mark.parametrize("spell", ["fireball", "frost-blast"])
def test_a_blast_ignores_ac_catches_friends_and_a_save_that_meets_it_halves_it(spell):
    play, blast = field(2), Cast(spell, square=(6, 3))
    assert play.game.preview(blast).confirm == "That will catch Brann."
    play.rolls(10, 11, 10, 5, 12, 13).do(blast)
    assert [(hurt.creature, hurt.amount) for hurt in play.all(Hurt)] == [
        (play["o"].id, 15),
        (play["p"].id, 7),
        (play[2].id, 7),
    ]


def test_an_area_may_be_smaller_but_never_larger():
    play = field(2)
    assert play.game.preview(Cast("fireball", square=(6, 3)).dialled(shrink=1)).area == ((6, 3),)
    assert play.game.preview(Cast("fireball", squares=((6, 3), (7, 3)))).area == ((6, 3), (7, 3))
    play.refuses(Cast("fireball", squares=((6, 3), (8, 3))), "must fit within 2 × 2")


def test_a_blast_is_on_offer_though_the_only_known_foe_is_behind_stone():
    play = Play("#######\n#1..#o#\n#######", caster(species="dwarf"), o=orc())
    play.cast("fireball", square=(3, 1))
    assert play.gauge(1, "Focus") == 5


def test_a_shut_door_shelters_what_is_behind_it():
    play = Play("#######\n#1..+o#\n#######", caster(5), o=orc())
    play.refuses(Cast("fireball", square=(4, 1)), "door is shut")
    assert max(play.game.preview(Cast("fireball", square=(3, 1))).area) == (3, 1)


def test_a_standing_order_adds_pool_dice_to_saves_while_they_last():
    play = fight(HALL, fighter(hp=30), o=orc(caster_level=1))
    play[1].sheet.pools["fury"] = 2
    play.do(SetOrder("saves", "3"))
    play.orders("o", Cast("fireball", square=(1, 1))).rolls(14, 3, 6, 6, 9).end_round()
    assert (play.gauge(1), play.gauge(1, "Fury")) == (30 - 4, 0)


def test_a_caster_in_their_own_blast_cannot_save_with_the_dice_that_cast_it():
    play = Play(QUIET, caster())
    play[1].sheet.pools["focus"] = 3
    play.do(SetOrder("saves", "3"))
    play.rolls(10, 1, 10, 2, 4).cast("fireball", square=(1, 1), dials={"focus": 1})
    assert (play.gauge(1), play.gauge(1, "Focus")) == (12 - 2, 0)


def test_heal_is_a_d8_a_level_by_touch():
    play = fight(MELEE, caster(3), fighter(hp=30), o=orc()).hurt(2, 2)
    play.refuses(Cast("heal", play[1].id), "unhurt")
    play.refuses(Cast("heal", play["o"].id), "for friends")
    play.rolls(1, 8, 8, 8).cast("heal", 2)
    assert (str(play.result.damage.formula), play.gauge(2)) == ("3D8", 26)
    far = field(1).hurt(2, 2)
    far.refuses(Cast("heal", far[2].id), "touch")


@pytest.mark.parametrize(
    ("option", "dice", "dealt"),
    [("touch", [11, 8, 8], 16), ("weapon", [11, 8, 8, 12, 12, 12], 52), ("weapon", [10], 0)],
)
def test_smite_must_beat_ac_and_adds_to_a_weapons_damage(option, dice, dealt):
    play = fight(MELEE, hero(classes={"fighter": 3, "spellcaster": 2}, gear=["greatsword"]), o=ogre())
    play.rolls(*dice).cast("smite", "o", option=option)
    assert play.result.dealt == dealt


@pytest.mark.parametrize(("level", "seconds"), [(1, MINUTE), (2, HOUR), (3, DAY), (4, DAY)])
def test_protection_is_a_d4_a_level_for_a_minute_an_hour_or_a_day(level, seconds):
    play = Play(QUIET, caster(level), fighter(gear=[]))
    play.rolls(10, *[3] * level).cast("protection", 2)
    assert str(play.result.damage.formula) == f"{level}D4"
    assert play.lasts(seconds, lambda: play.fact(2, "AC") == str(5 + 3 * level))


def test_a_minute_is_ten_rounds_and_each_blow_meets_the_ac_of_its_moment():
    play, met = fight(MELEE, caster(hp=99), o=orc()), []
    play.orders("o", Attack(play[1].id)).rolls(20, 1).end_round()
    met.append(play.result.against.total)
    play.rolls(10, 4).cast("protection", 1)
    for _ in range(11):
        play.orders("o", Attack(play[1].id), EndTurn()).rolls(20, 1).end_round()
        play.brain.orders.clear()
        met.append(play.result.against.total)
    assert met == [5, *[9] * 10, 5]


def test_protection_stacks_with_enchantment_but_not_with_itself():
    play = Play(QUIET, caster(2, gear=["robes"]))
    play.rolls(10, 4, 4).cast("protection", 1)
    play.rolls(10, 1, 2).cast("protection", 1)
    play.rolls(10, 4).cast("enchant-armour", 1)
    assert play.fact(1, "AC") == str(5 + 2 + 3 + 4)


@pytest.mark.parametrize(("level", "seconds"), [(2, HOUR), (3, DAY), (6, DAY)])
@pytest.mark.parametrize(
    ("spell", "fact", "value"), [("enchant-weapon", "Attack", "+4"), ("enchant-armour", "AC", "14")]
)
def test_enchantment_is_one_d4_for_an_hour_or_a_day(spell, fact, value, level, seconds):
    play = Play(QUIET, caster(level), fighter(gear=["sword", "mail"]))
    play.refuses(Cast(spell, play[1].id), "has no")
    play.rolls(10, 3).cast(spell, 2)
    assert play.lasts(seconds, lambda: play.fact(2, fact) == value)


def test_an_enchanted_weapon_adds_to_the_attack_and_not_to_the_damage():
    play = fight(MELEE, caster(2), fighter(), o=ogre())
    play.rolls(10, 4).cast("enchant-weapon", 2)
    play.do(EndTurn())
    assert play.rolls(7, 5).attack("o").dealt == 5


SCHOOLS = {"force": 6, "life": 8, "radiance": 8, "poison": 8, "fire": 10, "lightning": 10, "cold": 10}


@pytest.mark.parametrize(("school", "sides"), SCHOOLS.items())
@pytest.mark.parametrize("shape", ["bolt", "blast", "touch"])
def test_an_invented_spell_has_its_schools_die_and_scales(school, sides, shape):
    play = Play(MELEE, caster(3), o=ogre(asleep=True), dice=[20])
    play.do(InventSpell("Orrin’s Ire", school, shape, "shadow"))
    spell = Cast("Orrin’s Ire", square=(3, 2)) if shape == "blast" else Cast("Orrin’s Ire", play["o"].id)
    play.rolls(20).do(spell)
    assert (str(play.result.damage.formula), play.result.plan.look) == (f"3D{sides}", "shadow")
    assert play.result.against.formula.name == ("save" if shape == "blast" else "AC")


def test_an_invented_spell_of_life_may_heal():
    play = Play(QUIET, caster(2)).hurt(1, 1)
    play.do(InventSpell("Balm", "life", "mending"))
    play.rolls(10, 8, 2).cast("Balm", 1)
    assert (play.gauge(1), len(play.all(Resolved))) == (11, 1)


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (InventSpell("  "), "Give it a name"),
        (InventSpell("x" * 41), "Give it a name"),
        (InventSpell("FIREBALL"), "already a spell"),
        (InventSpell("Zap", school="lightening"), 'Did you mean "lightning"'),
        (InventSpell("Zap", "fire", "mending"), "school of life"),
    ],
)
def test_a_bad_invention_is_refused(action, words):
    Play(QUIET, caster()).refuses(action, words)


def test_a_bolt_needs_a_clear_line_and_reach():
    far = Play(f"{'#' * 17}\n#1{'.' * 12}o.#\n{'#' * 17}", caster(species="elf"), o=orc(asleep=True))
    far.refuses(Cast("firebolt", far["o"].id), "out of reach")
    walled = Play("######\n#1.do#\n######", caster(species="dwarf"), o=orc(), d=thing("door"))
    walled.refuses(Cast("firebolt", walled["o"].id), "no clear line")
