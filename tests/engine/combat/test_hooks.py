"""One form of hook serves heroes and monsters alike."""

import pytest
from support.rooms import Statues, Table, caster, fighter, monster

from game import Attack, Cast, EndTurn, Healed, Hurt, Move
from game.content.rulesets import load_ruleset
from game.content.traits import read_trait
from game.engine.ecs.components.creatures import Status

ROOM = "########\n#1o....#\n#......#\n########"
MENDS = [{"do": "mend", "share": 0.1}]


@pytest.fixture
def lend(monkeypatch):
    """Gives a creature a new trait, as a status."""

    def give(creature, **table):
        monkeypatch.setitem(load_ruleset("d20").book.traits, "trial", read_trait("trial", {"name": "Trial", **table}))
        creature.set_status("trial", Status())

    return give


def duel():
    table = Table(ROOM, [fighter(hp=100)], dice=[20, 1], brain=Statues(), o=monster(weight=2000, ac=10))
    table[1].sheet.hp = table["o"].sheet.hp = 40
    return table


def healings(table, who, rounds):
    return [
        any(isinstance(event, Healed) and event.creature == table[who].id for event in table.do(EndTurn()))
        for _ in range(rounds)
    ]


@pytest.mark.parametrize("who", [1, "o"])
def test_uses_and_every_limit_a_hero_as_they_do_a_monster(lend, who):
    table = duel()
    lend(table[who], when="turn", on="self", every=2, uses=2, effects=MENDS)
    assert healings(table, who, 6) == [True, False, True, False, False, False]


def test_a_trait_may_have_several_hooks_each_with_its_own_count(lend):
    table = duel()
    mending = {"when": "turn", "on": "self", "uses": 1, "effects": MENDS}
    lend(table[1], hooks=[mending, mending, {"when": "attack", "adds": 3, "only": ["wounded", "first-blood"]}])
    roll = table.game.preview(Attack(table["o"].id)).forecasts[0].plan.roll
    assert "Trial" not in dict(roll.modifiers)  # the hero is wounded, but so is the foe
    table["o"].sheet.hp = table["o"].sheet.max_hp
    assert dict(table.game.preview(Attack(table["o"].id)).forecasts[0].plan.roll.modifiers)["Trial"] == 3
    table.do(EndTurn())
    assert [event.amount for event in table.all(Healed)] == [10, 10]


def test_a_reaction_waits_for_its_condition(lend):
    table = duel()
    lend(table[1], when="turn", on="self", only="wounded", effects=MENDS)
    assert healings(table, 1, 3) == [True, True, False]  # 40, 50 and 60 of 100


def test_every_step_is_a_square_entered(lend):
    table = duel()
    lend(table[1], when="enters", on="self", amount=1, element="cold", effects=[{"do": "harm"}])
    table.do(Move((3, 2), via=((1, 2), (2, 2))))
    assert [(event.amount, event.element) for event in table.all(Hurt)] == [(1, "cold")] * 3


def test_harm_carries_the_element_that_its_plan_named():
    table = Table(ROOM, [caster(2, gear=["staff"])], dice=[20, 1], brain=Statues(), o=monster(weight=2000, ac=1))
    for action, element in ((Cast("firebolt", table["o"].id), "fire"), (Attack(table["o"].id), "physical")):
        assert table.game.preview(action).forecasts[0].plan.element == element
        table.do(action)
        assert [event.element for event in table.all(Hurt)] == [element]
        table.do(EndTurn())
