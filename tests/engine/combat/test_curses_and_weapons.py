"""A curse is a spell that can be lifted, and an enchanted weapon is dropped."""

from dataclasses import replace

import pytest
from support.rooms import Statues, Table, caster, fighter, hero, monster

from game import Cast, Use
from game.engine.combat.damage import fall
from game.engine.ecs.components.common import Pack
from game.engine.effects.powers import set_off
from game.engine.systems.effects import settle

ROOM = "#####\n#1o.#\n#####"


def cursed(who, rules, trait):
    table = Table(ROOM, [who], rules, brain=Statues(), o=monster(weight=200))
    with table.world as world:
        (hook,) = world.rules.book.traits[trait].hooks
        set_off(world, replace(hook, dc=0), table["o"], [table[1]])
        settle(world)
    assert table[1].statuses["cursed"].potency == hook.potency > 0
    return table, hook.potency


@pytest.mark.parametrize("trait", ["curse", "hex"])
@pytest.mark.parametrize("short", [0, 1])
def test_dispel_lifts_a_curse_if_it_meets_the_potency(trait, short):
    table, potency = cursed(caster(), "d20", trait)
    table.rolls(potency - 1 - short).do(Cast("dispel", table[1].id))
    assert ("cursed" in table[1].statuses) == bool(short)


@pytest.mark.parametrize(("rules", "make"), [("d20", fighter), ("3d6", hero)])
def test_witch_salt_lifts_it_under_either_book(rules, make):
    table, _ = cursed(make(gear=["witch-salt"]), rules, "hex")
    table.do(Use(table[1].best_of("witch-salt").id))
    assert "cursed" not in table[1].statuses


def loot_of(table):
    with table.world as world:
        fall(world, table["o"], dead=True)
        return [item for heap in world.board.things_at.get((2, 1), ()) for item in world.get(heap, Pack).items]


@pytest.mark.parametrize(("rules", "make", "gear"), [("d20", fighter, "greatsword"), ("3d6", hero, "sword")])
def test_the_weapon_gives_its_finder_what_it_gave_the_monster(rules, make, gear):
    knight = monster(weight=200, enchantment=3, weapon="greatsword")
    table = Table(ROOM, [make(gear=[gear])], rules, brain=Statues(), o=knight)

    def bonus():
        with table.world as world:
            contests = world.rules.contests
            return contests.plan_attack(world, table[1], contests.weapons(table[1])[0], table[1], ()).roll.bonus

    plain = bonus()
    (prize,) = loot_of(table)
    assert (prize.gear, prize.bonus) == (gear, 3)
    table[1].pack.add(prize)
    assert bonus() == plain + 3


def test_an_enchantment_with_no_weapon_drops_nothing():
    assert loot_of(Table(ROOM, [fighter()], brain=Statues(), o=monster(weight=200, enchantment=3))) == []
