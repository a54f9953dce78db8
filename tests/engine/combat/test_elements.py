"""Resistance halves, immunity stops and weakness adds half: on the card, in the roll and in the log."""

import random
from fractions import Fraction
from itertools import product

import pytest
from support.rooms import Statues, Table, caster, fighter, monster

from game import Attack, Cast, EndTurn, Game, InputError
from game.ai.appraisal import estimate
from game.core.plans import ELEMENTS
from game.engine.actions.great_blows import plan_great_blow
from game.engine.effects.powers import plans_of
from game.engine.ground.perils import peril_of
from game.engine.messages.events import Hurt
from game.views.forecasts import forecast

ROOM = "#####\n#1o.#\n#...#\n#####"
TAKEN = {"resists": lambda harm: harm // 2, "immune": lambda harm: 0, "weak": lambda harm: harm + harm // 2}


def facing(hero, **properties):
    return Table(ROOM, [hero], dice=[20, 1], brain=Statues(), o=monster(weight=1600, ac=10, **properties))


@pytest.mark.parametrize(
    ("how", "dealt", "name"),
    [("resists", 3, "resists fire"), ("immune", 0, "immune to fire"), ("weak", 10, "weak to fire")],
)
def test_a_firebolt_of_7(how, dealt, name):
    table = facing(caster(), **{how: ["fire"]})
    bolt = Cast("firebolt", table["o"].id)
    # A D20 + 1 beats AC 10 on 11 faces.
    mean = Fraction(11, 20) * Fraction(sum(map(TAKEN[how], range(1, 11))), 10)
    assert table.game.preview(bolt).forecasts[0].odds.mean_damage == mean

    table.rolls(15, 7).do(bolt)
    assert sum(hurt.amount for hurt in table.all(Hurt)) == dealt
    assert any(f"7, which becomes {dealt} ({name})." in line for line in table.log())


def test_a_save_halves_before_a_weakness_adds():
    table = Table(
        "######\n#1..o#\n######", [caster()], dice=[20, 1], brain=Statues(), o=monster(weight=1600, weak="fire")
    )
    table.rolls(2, 20, 7).do(Cast("fireball", square=table.squares["o"]))
    assert [hurt.amount for hurt in table.all(Hurt)] == [4]
    assert any("halved to 3, which becomes 4 (weak to fire)" in line for line in table.log())


def test_each_part_of_a_smite_has_its_own_element():
    table = facing(caster(gear=["dagger"]), weak=["life"], resists=["physical"])
    smite = Cast("smite", table["o"].id, option="weapon")
    plan, odds = (card := table.game.preview(smite).forecasts[0]).plan, card.odds
    sides = plan.damage.dice[1].sides
    throws = [life + life // 2 + blade // 2 for life, blade in product(range(1, 9), range(1, sides + 1))]
    assert odds.mean_damage == Fraction(11, 20) * Fraction(sum(throws), len(throws))
    assert estimate(plan).mean == pytest.approx(float(odds.mean_damage))

    table.rolls(15, 5, 3).do(smite)
    assert [hurt.amount for hurt in table.all(Hurt)] == [7 + 1]


def test_a_resistance_and_a_weakness_cancel_and_immunity_beats_both():
    table = facing(fighter(), resists=["fire", "cold"], weak=["fire", "cold"], immune=["cold"])
    assert table["o"].stats.responses == {"cold": "immune"}


@pytest.mark.parametrize("rules", ["d20", "3d6"])
@pytest.mark.parametrize("weight", [200, 20_000])
def test_a_monsters_blows_are_of_its_element(rules, weight):
    game = Game.drawn(ROOM, {"o": monster(weight=weight, element="cold")}, rules=rules, seed=1)
    with game.world as world:
        foe = next(one for one in world.creatures.values() if one.mind)
        assert world.rules.contests.plan_retort(world, foe, world.heroes[0]).element == "cold"
        assert plan_great_blow(world, foe, world.heroes[0]).element == "cold"


def test_an_ordinary_blow_lands_as_its_element():
    table = Table(ROOM, [fighter(hp=60)], dice=[20, 1], o=monster(weight=200, element="cold"))
    table.rolls(20, 1).do(EndTurn())
    assert [hurt.element for hurt in table.all(Hurt)] == ["cold"]


def harmful_plans(world, hero, foe):
    """Every weapon, spell, hook and surface, and a trap, aimed at the foe."""
    rules = world.rules
    for gear in rules.book.gear.values():
        if gear.die or gear.damage:
            yield rules.contests.plan_attack(world, hero, gear, foe, ())
    for spell in rules.book.spells.values():
        if spell.effects[0].do == "harm" and spell.id in hero_spells(world, hero):
            yield rules.plan_spell(world, hero, spell.id, foe, ())
    powers = [gear.power for gear in rules.book.gear.values() if gear.power]
    for hook in (*powers, *(hook for trait in rules.book.traits.values() for hook in trait.hooks)):
        if any(effect.do == "harm" for effect in hook.effects):
            yield from plans_of(world, hook, hero, [foe])
    for hook in (hook for surface in rules.catalog.surfaces.values() for hook in surface.hooks if hook.dice):
        yield peril_of(world, hook, foe, halves=True).plan
    yield rules.contests.plan_trap(0, foe, 12, (2, 6, 1))


def hero_spells(world, hero):
    return [one.action.spell for one in world.rules.handlers[Cast].abilities(world, hero)]


@pytest.mark.parametrize("rules", ["d20", "3d6"])
@pytest.mark.parametrize("seed", range(2))
def test_every_harmful_plan_is_its_plain_twin_with_each_amount_changed(rules, seed):
    draw = random.Random(seed)
    hows = {element: draw.choice(list(TAKEN)) for element in ELEMENTS}
    lists = {how: [element for element in ELEMENTS if hows[element] == how] for how in TAKEN}

    def cards(**properties):
        heroes = [caster(2)] if rules == "d20" else [{"name": "Ash"}]
        table = Table(ROOM, heroes, rules, brain=Statues(), o=monster(weight=800, **properties))
        with table.world as world:
            return [(plan, forecast(world, plan)) for plan in harmful_plans(world, table[1], table["o"])]

    pairs = list(zip(cards(), cards(**lists), strict=True))
    assert {plan.kind for _, (plan, _) in pairs} >= {"attack", "power", "trap", "ground"}
    for (_, plain), (plan, card) in pairs:
        expected = {}
        for amount, chance in plain.odds.damage:
            taken = TAKEN[hows[plan.element]](amount)
            expected[taken] = expected.get(taken, 0) + chance
        assert dict(card.odds.damage) == expected, plan.name
        assert estimate(plan).mean == pytest.approx(float(card.odds.mean_damage)), plan.name


def test_a_plan_that_forgot_is_put_right_on_the_card_and_in_the_roll(monkeypatch):
    monkeypatch.setattr("game.rules.d20.contests.as_taken_by", lambda plan, target: plan)
    table = facing(fighter(), resists=["physical"])
    blow = Attack(table["o"].id)
    assert table.game.preview(blow).forecasts[0].plan.responses == (("resists", "physical"),)
    table.rolls(15, 5).do(blow)
    assert [hurt.amount for hurt in table.all(Hurt)] == [2]


def test_they_are_on_its_card_and_in_the_bestiary_and_outlast_a_save(tmp_path):
    table = facing(fighter(), element="fire", weak=["cold"], resists=["physical"], immune=["fire", "poison"])
    table.game.save(tmp_path / "game.json")
    game = Game.load(tmp_path / "game.json")
    lines = {"Weak to cold", "Resists physical harm", "Immune to fire, poison", "Strikes with fire"}
    seen = next(one for one in game.view().creatures if one.id == table["o"].id)
    assert lines <= {fact.name for fact in seen.facts}
    assert lines <= {fact.name for page in game.bestiary() if page.met for fact in page.traits}


def test_an_unknown_element_is_named():
    with pytest.raises(InputError, match="frie"):
        facing(fighter(), weak=["frie"])
