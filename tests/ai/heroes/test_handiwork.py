"""Crafting and forging."""

import pytest
from support.rooms import caster, fighter, thing

from game import Craft, Forge

SHOP = "#########\n#21..w..#\n#......>#\n#########"


def works(table):
    actions = [action for action in table.play() if isinstance(action, Craft | Forge)]
    assert table.game.outcome == "won"
    return actions


def test_a_party_with_no_cures_brews_as_many_as_it_can_pay_for(room):
    party = [fighter(gold=45, gear=["sword", "wand-of-firebolts"]), caster(2)]
    table = room(SHOP, party, w=thing("workshop"))
    assert [work.option for work in works(table)] == ["heal", "heal"]  # 10 gold for each caster level
    assert sum(item.spell == "heal" for hero in table.world.heroes for item in hero.pack.items) == 2


def test_a_master_with_the_gold_makes_a_wand(room):
    table = room(SHOP, [fighter(gold=280, gear=["sword", *["wand-of-mending"] * 2]), caster(7)], w=thing("workshop"))
    assert [(work.form, work.option) for work in works(table)] == [("wand", "fireball")]


def test_the_forge_goes_to_gear_in_use_that_has_no_enchantment(room):
    party = [fighter(gold=900, gear=["star-sword", "mail", "dagger"]), caster(4, gear=["staff"])]
    table = room(SHOP, party, w=thing("forge")).rolls(3)
    assert [table[1].item(int(work.option)).gear for work in works(table)] == ["mail"]


@pytest.mark.parametrize("place", ["workshop", "forge"])
@pytest.mark.parametrize(("gold", "never"), [(5, []), (900, ["craft", "forge"])])
def test_nothing_is_made_without_the_gold_or_against_never(room, place, gold, never):
    assert works(room(SHOP, [fighter(gold=gold), caster(3, never=never)], w=thing(place))) == []
