"""One form of hook serves heroes and monsters alike."""

import pytest
from support.rooms import Statues, Table, caster, fighter, monster
from support.shipped import catalog_with

from game import Attack, Cast, EndTurn, Healed, Hurt, Move, narrate
from game.engine.ecs.components.creatures import Status

ROOM = "########\n#1o....#\n#......#\n########"
MENDS = 'effects = [{ do = "mend", share = 0.1 }]'
TRAITS = f"""
[rationed]
when = "turn"
on = "self"
every = 2
uses = 2
{MENDS}

[threefold]
name = "Trial"
hooks = [
  {{ when = "turn", on = "self", uses = 1, {MENDS} }},
  {{ when = "turn", on = "self", uses = 1, {MENDS} }},
  {{ when = "attack", adds = 3, only = ["wounded", "first-blood"] }},
]

[second-wind-when-wounded]
when = "turn"
on = "self"
only = "wounded"
{MENDS}

[budding]
when = "turn"
on = "self"
uses = 1
effects = [{{ do = "spawn", seconds = [60] }}]

[cold-feet]
when = "enters"
on = "self"
amount = 1
element = "cold"
effects = [{{ do = "harm" }}]
"""


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    return catalog_with(tmp_path_factory.mktemp("content"), {"traits.toml": TRAITS})


@pytest.fixture
def table(catalog):
    foe = monster(weight=2000, ac=10)
    duel = Table(ROOM, [fighter(hp=100)], dice=[20, 1], brain=Statues(), catalog=catalog, o=foe)
    duel[1].sheet.hp = duel["o"].sheet.hp = 40
    return duel


def healings(table, who, rounds):
    return [
        any(isinstance(event, Healed) and event.creature == table[who].id for event in table.do(EndTurn()))
        for _ in range(rounds)
    ]


@pytest.mark.parametrize("who", [1, "o"])
def test_uses_and_every_limit_a_hero_as_they_do_a_monster(table, who):
    table[who].set_status("rationed", Status())
    assert healings(table, who, 6) == [True, False, True, False, False, False]


def test_a_reaction_with_no_words_leaves_no_empty_line_in_the_log(table):
    table[1].set_status("rationed", Status())
    events = table.do(EndTurn())
    assert any(isinstance(event, Healed) for event in events)
    assert all(line.text for event in events if (line := narrate(event, table.game.name)))


@pytest.mark.parametrize(("who", "copies"), [(1, 0), ("o", 1)])
def test_only_a_monster_spawns_copies_of_itself(table, who, copies):
    table[who].set_status("budding", Status())
    table.do(EndTurn())
    assert len(table.game.view().creatures) == 2 + copies


def test_a_trait_may_have_several_hooks_each_with_its_own_count(table):
    table[1].set_status("threefold", Status())
    roll = table.game.preview(Attack(table["o"].id)).forecasts[0].plan.roll
    assert "Trial" not in dict(roll.modifiers)  # the hero is wounded, but so is the foe
    table["o"].sheet.hp = table["o"].sheet.max_hp
    assert dict(table.game.preview(Attack(table["o"].id)).forecasts[0].plan.roll.modifiers)["Trial"] == 3
    table.do(EndTurn())
    assert [event.amount for event in table.all(Healed)] == [10, 10]


def test_a_reaction_waits_for_its_condition(table):
    table[1].set_status("second-wind-when-wounded", Status())
    assert healings(table, 1, 3) == [True, True, False]  # 40, 50 and 60 of 100


def test_every_step_is_a_square_entered(table):
    table[1].set_status("cold-feet", Status())
    table.do(Move((3, 2), via=((1, 2), (2, 2))))
    assert [(event.amount, event.element) for event in table.all(Hurt)] == [(1, "cold")] * 3


def test_harm_carries_the_element_that_its_plan_named():
    table = Table(ROOM, [caster(2, gear=["staff"])], dice=[20, 1], brain=Statues(), o=monster(weight=2000, ac=1))
    for action, element in ((Cast("firebolt", table["o"].id), "fire"), (Attack(table["o"].id), "physical")):
        assert table.game.preview(action).forecasts[0].plan.element == element
        table.do(action)
        assert [event.element for event in table.all(Hurt)] == [element]
        table.do(EndTurn())
