"""Awareness, pool dice without a cap, Smite with a blow, and the XP that clever play earns."""

import pytest
from support.d20 import HALL, MELEE, Play, fight, ogre, orc
from support.rooms import caster, fighter, hero, monster, thief, thing

from game import Attack, Cast, EndTurn, Hide, Move, Palm, PickPocket, Search, SetOrder
from game.engine.actions.great_blows import plan_great_blow
from game.engine.actions.monsters import Escape, Rout


@pytest.mark.parametrize(("awareness", "needs"), [(10, 15), (11, 15), (18, 11), (7, 17)])
@pytest.mark.parametrize("secret", [thing("trap", dc=15), thing("door", secret=True, dc=15)])
def test_awareness_helps_to_notice_traps_and_secrets(secret, awareness, needs):
    for die in (needs - 1, needs):
        play = Play("#######\n#1..t.#\n#######", fighter(scores={"awareness": awareness}), t=secret)
        play.rolls(die).do(Move((2, 1)))
        assert (play["t"].id in [one.id for one in play.view.things if one.fixture != "wall"]) == (die == needs)


@pytest.mark.parametrize(("kind", "x"), [("spider", 3), ("mimic", 6)])
@pytest.mark.parametrize(("die", "noticed"), [(11, True), (10, False)])
def test_awareness_gives_one_chance_to_notice_an_ambush(kind, x, die, noticed):
    play = Play("##########\n#1......m#\n##########", fighter(scores={"awareness": 18}), m=monster(kind=kind))
    play.rolls(die).do(Move((x, 1)))
    assert play.knows_of("m") == noticed
    assert bool(play.log()) == noticed  # a failure gives nothing away


def test_a_search_unmasks_a_mimic():
    play = Play("######\n#1..m#\n######", fighter(), m=monster(kind="mimic"))
    play.rolls(14).do(Search())
    assert not play.knows_of("m")
    play.rolls(15).do(Search())
    assert play.knows_of("m")


def test_a_save_takes_any_number_of_pool_dice():
    play = fight(MELEE, fighter(3, hp=40), o=orc(caster_level=2, spells="fireball"))  # 5 + 3 Fury dice
    play.do(SetOrder("saves", "8"))
    play.orders("o", Cast("fireball", squares=((1, 1),))).rolls(20, 14, *[1] * 8, 10, 10).end_round()
    assert (play.gauge(1), play.gauge(1, "Fury")) == (40 - 10, 0)


def test_a_counterspell_takes_any_number_and_a_spellcheck_only_one():
    play = fight(MELEE, caster(3), o=orc(caster_level=2))  # 5 + 3 Focus dice
    play.refuses(Cast("firebolt", play["o"].id).dialled(focus=2), "at most one")
    play.do(SetOrder("counterspell", "7"))
    play.orders("o", Cast("firebolt", play[1].id)).rolls(20, 12, *[1] * 7).end_round()
    assert (play.gauge(1), play.gauge(1, "Focus")) == (12, 0)


def test_smite_with_a_blow_keeps_the_sneak_dice_and_the_enchantment():
    both = hero(classes={"thief": 2, "spellcaster": 1}, gear=["shortsword"], hp=20)
    play = fight(MELEE, both, fighter(name="Bo"), o=ogre())
    play[1].pack.items[0].enchantment = 3
    play.rolls(9, 8, 1, 2, 3, 4).cast("smite", "o", option="weapon")  # 9 + 1 + 3 beats AC 12; 1D8 + (1 + 3)D6
    assert play.result.dealt == 18


def test_smite_by_touch_has_neither():
    both = hero(classes={"thief": 2, "spellcaster": 1}, gear=["shortsword"], hp=20)
    play = fight(MELEE, both, fighter(name="Bo"), o=ogre())
    play[1].pack.items[0].enchantment = 3
    plan = play.game.preview(Cast("smite", play["o"].id, option="touch")).forecasts[0].plan
    assert (plan.roll.bonus, str(plan.damage)) == (1, "1D8")


@pytest.mark.parametrize(("species", "edge"), [("fairy", 1), ("elf", 0)])
def test_a_fairy_reads_a_great_blow(species, edge):
    play = fight(MELEE, fighter(species=species), o=ogre())
    with play.world as world:
        assert plan_great_blow(world, play["o"], play[1]).against.edge == edge


def xp(play):
    return play.view.heroes[0].xp


PAST = "########\n#1....>#\n#..o...#\n########"


@pytest.mark.parametrize(("die", "earned"), [(20, 3), (1, 0)])
def test_creeping_past_a_sleeper_earns_half_its_xp_at_the_exit(die, earned):
    play = Play(PAST, thief(), o=ogre(asleep=True), dice=[die] + [20, 1] * (die == 1))
    assert xp(play) == 0
    play.do(Move((6, 1)))
    assert (play.game.outcome, xp(play)) == ("won", earned)


def test_so_does_slipping_by_in_a_guards_blind_spot():
    play = Play("########\n#1+...>#\n###.o..#\n########", thief(), o=ogre())
    play.do(Hide())
    play.rolls(20).do(Move((2, 1)))
    for x in range(3, 7):
        play.do(Move((x, 1)))
    assert (play.game.outcome, xp(play)) == ("won", 3)


def test_tricks_and_a_defeat_together_bring_no_more_than_its_hit_dice():
    both = hero(classes={"thief": 1, "spellcaster": 1}, gear=["sword"])
    play = Play("######\n#1o.>#\n#c...#\n######", both, o=ogre(asleep=True), c=thing("chest", gold=9), dice=[20])
    play.rolls(20).do(PickPocket(play["o"].id))
    assert (xp(play), "3 XP each: tricked Ogre." in play.log()) == (3, True)
    play.rolls(20).do(Palm(play["c"].id))
    play.rolls(20, 1).cast("charm", "o", option="stay")
    assert xp(play) == 3
    play.hurt("o", 1).game.script_dice(20, 1)
    play.do(Attack(play["o"].id))
    assert xp(play) == 5


def test_a_charm_earns_half():
    play = fight(HALL, caster(), o=ogre())
    play.rolls(10, 1).cast("charm", "o", option="stay")
    play.do(EndTurn())
    assert xp(play) == 3


def test_a_rout_earns_half_and_the_rest_when_it_is_gone():
    play = fight(HALL, fighter(), o=ogre())
    play.orders("o", Rout()).end_round()
    assert xp(play) == 3
    play.orders("o", Escape()).end_round()
    assert xp(play) == 5
