"""Barrels and braziers: struck, tipped and set off."""

import pytest
from support.ground import bearer, lying, room
from support.rooms import caster, fighter, monster, thing

from game import Attack, Cast, EndTurn, Hurt, Ignite, Interact, Move, Resolved, ThingChanged

BOTH = pytest.mark.parametrize("rules", ["d20", "3d6"])
KINDS = {
    "p": thing("barrel", holds="powder"),
    "q": thing("barrel", holds="powder"),
    "b": thing("barrel", holds="oil"),
    "w": thing("barrel"),
    "z": thing("brazier"),
    "o": monster(weight=1000),
}


def yard(drawing, heroes=None, rules="d20"):
    table = room(drawing, heroes, rules, **KINDS)
    while table.game.view().actor != table[1].id:
        table.do(EndTurn())
    return table


@BOTH
def test_an_arrow_sets_off_a_chain_of_powder_just_as_the_preview_says(rules):
    table = yard("#############\n#1...p.q.o..#\n#############", rules=rules)
    shot = Attack(table["p"].id)
    assert table.game.obvious((5, 1)) == (shot,)
    assert table["p"].id in next(one for one in table.game.choices() if one.group == "attack").targets
    preview = table.game.preview(shot)
    assert sorted(preview.area) == [(x, 1) for x in range(3, 10)]
    assert not preview.confirm
    table.do(shot)
    assert [one.how for one in table.all(ThingChanged)] == ["exploded", "exploded"]
    assert [one.plan for one in table.all(Resolved)] == [one.plan for one in preview.forecasts]
    assert [(one.creature, one.element) for one in table.all(Hurt)] == [(table["o"].id, "fire")]


def test_a_blast_that_would_catch_the_striker_asks_first_and_a_save_halves_it():
    table = yard("######\n#1.p.#\n######")
    assert table.game.preview(Attack(table["p"].id)).confirm == "That will catch Brann."
    table.rolls(20, 3, 4, 4).do(Attack(table["p"].id))
    assert [one.amount for one in table.all(Hurt)] == [5]


@pytest.mark.parametrize(("mark", "surface"), [("b", "oil"), ("w", "water"), ("z", "fire")])
def test_what_is_tipped_spills_away_from_the_hero(mark, surface):
    table = yard(f"#######\n#.....#\n#1{mark}...#\n#.....#\n#######")
    (tip,) = table.game.obvious((2, 2))
    assert tip == Interact(table[mark].id)
    area = set(table.game.preview(tip).area)
    table.do(tip)
    assert lying(table, surface) == area == {(x, y) for x in (2, 3, 4) for y in (1, 2, 3)}


def test_tipping_powder_clears_the_way_without_harm():
    table = yard("######\n#1p..#\n######")
    table.do(Interact(table["p"].id), Move((4, 1)))
    assert table[1].square == (4, 1)
    assert not table.all(Hurt)


def test_a_firebolt_bursts_an_oil_barrel_and_lights_the_oil():
    table = yard("########\n#1...bo#\n########", [caster()])
    table.do(Cast("firebolt", table["b"].id))
    assert lying(table, "fire") == {(4, 1), (5, 1), (6, 1)}
    assert table["o"].id in [one.creature for one in table.all(Hurt)]


def test_a_trail_of_oil_is_a_fuse_and_the_blast_is_marked_a_round_ahead():
    table = yard("###########\n#1%%%%p...#\n###########", [bearer()])
    table.do(Ignite((4, 1)))
    assert {(7, 1), (8, 1)} <= set(table.game.view().catching)
    table.do(EndTurn())
    assert "Powder barrel blows up!" in table.log()


def test_a_click_on_powder_draws_a_bow_and_never_spoils_it():
    drawing = "##########\n#1...p..o#\n##########"
    archer = yard(drawing, [fighter(gear=["sword", "shortbow"])])
    assert archer.game.obvious((5, 1)) == (Attack(archer["p"].id, "shortbow"),)
    swordsman = yard(drawing, [fighter(gear=["sword"])])
    assert Interact(swordsman["p"].id) not in swordsman.game.obvious((5, 1))
