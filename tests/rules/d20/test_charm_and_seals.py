"""Charm and Polymorph take hold as the round ends, and a boss's seals keep them off until they are broken."""

from fractions import Fraction
from itertools import product

import pytest
from support.d20 import MELEE, fight, ogre, orc
from support.rooms import Statues, Table, caster, fighter, monster

from game import Attack, Cast, EndTurn, Game, Move, Stunt, Use

OMENS = {"charm": ("stay", "swayed", "charmed"), "polymorph": ("toad", "changing", "polymorphed")}


def states(table, key):
    return {status.id for status in table.game.creature(table[key].id).statuses}


@pytest.mark.parametrize("spell", OMENS)
def test_this_rounds_blow_still_comes_and_the_forecast_shows_it(spell):
    option, omen, status = OMENS[spell]
    table = Table(MELEE, [caster(3, hp=50)], dice=[20, 1], o=ogre())
    me, before = table[1].id, table.game.threat()
    table.rolls(20, 1).do(Cast(spell, table["o"].id, option=option))
    intent = table.game.creature(table["o"].id).intent
    assert (states(table, "o"), intent.kind, intent.target, intent.spoiled) == ({omen}, "attack", me, "")
    assert table.game.threat()[me].mean_damage == before[me].mean_damage > 0
    table.rolls(20, 1, 2, 3, 4, 5).do(EndTurn())
    assert (table.game.creature(me).hp, states(table, "o")) == (50 - 15, {status})


def test_one_that_has_had_its_turn_strikes_no_more():
    table = Table(MELEE, [caster(3, hp=50)], dice=[1, 20, 1], o=ogre())
    table.rolls(20, 1).do(Cast("charm", table["o"].id, option="fight"))
    assert "charm takes hold" in table.game.creature(table["o"].id).intent.spoiled
    assert not any(odds.mean_damage for odds in table.game.threat().values())


@pytest.mark.parametrize("round_ends", [False, True])
def test_a_charm_on_one_monster_adds_10_to_the_others_saves_against_charm_alone(round_ends):
    play = fight("#######\n#o.1.p#\n#..2..#\n#######", caster(3), caster(3, name="Bo"), o=orc(), p=orc())

    def chance(spell, option):
        return play.game.preview(Cast(spell, play["p"].id, option=option)).forecasts[0].odds.hit

    assert chance("charm", "stay") == chance_to_hold(3, 0)
    play.rolls(20, 1).cast("charm", "o", option="stay")
    play.end_round() if round_ends else play.do(EndTurn())
    assert (chance("charm", "stay"), chance("polymorph", "toad")) == (chance_to_hold(3 - 10, 0), chance_to_hold(3, 0))


def test_an_attack_by_the_party_spoils_a_charm_that_has_yet_to_take_hold():
    play = fight(MELEE, caster(), fighter(), o=ogre())
    play.rolls(10, 1).cast("charm", "o", option="stay")
    play.do(EndTurn())
    assert "break the charm" in play.game.preview(Attack(play["o"].id)).confirm
    assert not isinstance(play.game.suggest(), Attack | Stunt)
    play.rolls(1).attack("o")
    play.end_round()
    assert play.states("o") == set()


def test_a_heros_reaction_to_its_last_blow_leaves_the_charm_alone():
    watcher = caster(3, name="Bo", talents=["aegis", "rebuke"])
    table = Table("######\n#o1.2#\n######", [caster(3, hp=50), watcher], dice=[20, 2, 1], o=ogre())
    table.rolls(20, 1).do(Cast("charm", table["o"].id, option="stay"), EndTurn())
    table.rolls(20, 1, 1, 1, 1, 1).do(EndTurn())
    assert (table.game.creature(table[1].id).hp, states(table, "o")) == (45, {"charmed"})


def test_a_save_made_in_mid_round_keeps_the_charm_coming(tmp_path):
    table = Table(MELEE, [caster(3, hp=50)], dice=[20, 1], o=orc())
    table.rolls(20, 1).do(Cast("charm", table["o"].id, option="fight"))
    table.game.save(tmp_path / "game.save")
    twin = Game.load(tmp_path / "game.save")
    for game in (table.game, twin):
        game.perform(EndTurn())
    assert twin.creature(table["o"].id).friendly and twin.digest() == table.game.digest()


def chance_to_hold(bonus, seals, extra_dice=0):
    """The save must beat the Spellcheck."""
    rolls = list(product(range(1, 21), range(1, 21), *[range(1, 7)] * extra_dice))
    return Fraction(sum(save + 10 * seals <= check + bonus + sum(more) for check, save, *more in rolls), len(rolls))


@pytest.mark.parametrize("spell", OMENS)
def test_four_casters_take_the_last_boss_in_the_first_round_under_a_quarter_of_the_time(spell):
    table = Table(MELEE, [caster(10)], dice=[20, 1], o=monster(kind="wizard-king"))
    cast = Cast(spell, table["o"].id, option=OMENS[spell][0]).dialled(focus=1)
    chance = table.game.preview(cast).forecasts[0].odds.hit
    assert chance == chance_to_hold(10, seals=3, extra_dice=1)
    assert 1 - (1 - chance) ** 4 < Fraction(1, 4)


@pytest.mark.parametrize("boss", ["orc-chief", "embalmer", "minotaur", "briar-queen", "forge-golem", "chimera"])
def test_each_boss_shows_a_seal(boss):
    table = Table(MELEE, [caster()], dice=[20, 1], o=monster(kind=boss))
    assert any(status.seal for status in table.game.creature(table["o"].id).statuses)


def seals_on_the_card(play):
    plan = play.game.preview(Cast("charm", play["o"].id)).forecasts[0].plan
    return [name for name, _ in plan.against.modifiers]


def test_each_seal_is_a_term_on_the_card_until_it_breaks_in_its_own_way():
    play = fight(MELEE, caster(2), o=ogre(traits="seal-of-blood,seal-of-wax,seal-of-stars"))
    assert seals_on_the_card(play) == ["Seal of blood", "Seal of wax", "Seal of stars"]
    for spell, dice, left in (
        ("smite", (15, 8, 8), {"seal-of-blood", "seal-of-wax", "seal-of-stars"}),  # 34 of 50 HP
        ("fireball", (15, 1, 4, 4), {"seal-of-blood", "seal-of-stars"}),  # 26
        ("dispel", (19,), {"seal-of-blood", "seal-of-stars"}),
        ("dispel", (20,), {"seal-of-blood"}),
        ("smite", (15, 1, 1), set()),  # 24
    ):
        play.game.script_dice(*dice)
        play.game.perform(Cast(spell, play["o"].id))
        assert play.states("o") == left
        play.end_round()
    assert seals_on_the_card(play) == []


def test_a_seal_is_no_help_against_other_spells():
    play = fight(MELEE, caster(2), o=ogre(traits="seal-of-blood"))
    assert not play.game.preview(Cast("fireball", play["o"].id)).forecasts[0].plan.against.modifiers


def test_pride_breaks_at_a_wound_while_flanked_and_that_spoils_a_great_blow():
    play = fight("#####\n#1o2#\n#####", fighter(), fighter(name="Bo"), o=ogre(traits="seal-of-pride"))
    play["o"].mind.aimed_at = [(1, 1)]
    play.rolls(20, 20, 1).attack("o")
    assert (play.states("o"), "Ogre loses Seal of pride, and reels." in play.log()) == (set(), True)


def test_pride_breaks_at_a_fall():
    play = fight(MELEE, fighter(), o=orc(traits="seal-of-pride"))
    play.rolls(20).do(Stunt("trip", play["o"].id))
    assert play.states("o") == {"prone"}


def test_under_3d6_a_seal_counts_for_half_and_a_charm_takes_hold_at_once():
    reader = {"gear": ["scroll-of-charm"]}
    table = Table(MELEE, [reader], "3d6", dice=[6, 1], brain=Statues(), o=orc(traits="seal-of-blood"))
    read = next(one.action for one in table.game.choices() if isinstance(one.action, Use)).but(target=table["o"].id)
    assert ("Seal of blood", 5) in table.game.preview(read).forecasts[0].plan.against.modifiers
    table.rolls(1, 1, 1).do(read)
    assert "charmed" in states(table, "o")


def test_deep_sight_senses_a_monster_whatever_statuses_it_has():
    table = Table("#######\n#1.#.o#\n#######", [fighter(species="dwarf")], o=orc(traits="seal-of-blood"))
    table.do(Move((2, 1)))
    assert table["o"].id in {one.id for one in table.game.view().creatures}
