"""Shipped monsters take their threat from the book's means, and answer to the elements in different ways."""

from collections import Counter

import pytest
from support.campaign import CAMPAIGN, MAPS, level
from support.shipped import CATALOG, load_ruleset, read_level

from game.ai.simple import SimpleBrain
from game.content import rulesets
from game.content.encounters import Encounter
from game.content.parties import find_party
from game.core.dice import Dice
from game.core.odds import exact_odds
from game.defs.traits import ATTACK_ROLL
from game.defs.weights import COLOSSAL_ABOVE, build_of
from game.maps.generator.monsters import fair_die
from game.session.encounter import Stage, set_stage
from game.sim.odds.repertoire import harmful_spells, harmful_traits

# By depth, the maximum HP and the AC of the first party's Thief, who gains a level on each. She is an elf with
# Stamina 12, so she has 6 HP, 6 for her first Health Die, and 3.5 for each other.
FRAILEST = {depth: (int(12 + 3.5 * (depth - 1)), 12 if depth < 3 else 13) for depth in range(1, 9)}


@pytest.fixture(scope="module")
def met():
    """Each kind of the bestiary, and each monster of our maps, with the depth at which it is met."""
    levels = [(0, read_level("training-ground")), *((level(name).depth, level(name)) for name in MAPS)]
    placed = {
        (depth, thing.monster)
        for depth, place in levels
        for thing in place.objects
        if thing.monster and "rules:3d6" not in thing.after  # under which no blow kills outright
    }
    assert len(placed) > 80
    return [*((kind.depth, kind) for kind in CATALOG.bestiary.values()), *placed]


def test_an_enchantment_is_a_real_weapon_of_at_most_four(met):
    enchanted = [kind for _, kind in met if kind.enchantment]
    assert enchanted
    for rules in ("d20", "3d6"):
        gear = load_ruleset(rules).book.gear
        assert [kind.name for kind in enchanted if kind.weapon not in gear or kind.enchantment > 4] == []


def test_no_monster_has_a_trait_that_always_helps_it_to_hit(met):
    hooks = {hook for _, kind in met for name in kind.traits for hook in CAMPAIGN.traits[name].hooks}
    assert [hook.id for hook in hooks if hook.when == ATTACK_ROLL and hook.adds > 0 and not hook.only] == []


def test_curses_are_spells():
    hooks = [hook for trait in CAMPAIGN.traits.values() for hook in trait.hooks]
    curses = [hook for hook in hooks if any(effect.status == "cursed" for effect in hook.effects)]
    assert curses
    assert all(hook.potency for hook in curses)


def chance_of_more_than(most, number, sides):
    totals = {0: 1.0}
    for _ in range(number):
        rolled = {}
        for total, chance in totals.items():
            for face in range(1, sides + 1):
                rolled[total + face] = rolled.get(total + face, 0) + chance / sides
        totals = rolled
    return sum(chance for total, chance in totals.items() if total > most)


def chance_to_kill(kind, hp, ac):
    build = build_of(kind.weight, kind.boss_dice)
    bonus = sum(CAMPAIGN.traits[name].adds_to("damage") for name in kind.traits)
    hits = 1 if kind.weight > COLOSSAL_ABOVE else min(1, (21 + build.to_hit + kind.enchantment - ac) / 20)
    return hits * chance_of_more_than(hp - bonus, build.hit_dice, kind.die)


def test_an_ordinary_blow_seldom_kills_an_unhurt_hero_of_its_depth(met):
    """The Sleeper is there to be crept past."""
    chances = [(chance_to_kill(kind, *FRAILEST[depth]), depth, kind) for depth, kind in met if depth]
    deadly = [
        (depth, kind.name, kind.weight, kind.die, round(chance, 3)) for chance, depth, kind in chances if chance >= 0.05
    ]
    assert sorted(one for one in deadly if one[1] != "The Sleeper") == []


@pytest.mark.parametrize("depth", FRAILEST)
def test_a_spell_or_a_power_seldom_kills_an_unhurt_hero_of_its_depth(met, depth):
    """Even one who has no armour and no bonus to save. Under 3d6 no blow kills outright."""
    rules, (hp, _) = rulesets.load_ruleset("d20", CAMPAIGN), FRAILEST[depth]
    party = find_party([{"classes": {"thief": 1}, "hp": hp}], rules)
    kinds = {kind for its_depth, kind in met if its_depth == depth and (kind.caster_level or kind.traits)}
    encounter = Encounter(CAMPAIGN, rules.id, party, tuple((kind, 1) for kind in kinds))
    with set_stage(Stage(encounter), SimpleBrain(), Dice(0)) as world:
        hero, plans = world.heroes[0], []
        for foe in world.foes_of(hero):
            plans += [(foe.name, plan) for _, plan in harmful_spells(world, foe, hero)]
            plans += [(foe.name, plan) for plan in harmful_traits(world, foe, hero)]
    assert plans
    assert [(name, plan.name) for name, plan in plans if exact_odds(plan, to_kill=hp + 1).kill >= 0.05] == []


@pytest.mark.parametrize(("die", "dice", "depth"), [(10, 1, 1), (8, 4, 4), (12, 6, 7), (10, 8, 9)])
def test_the_endless_vault_gives_dice_that_seldom_kill_its_frailest_hero(die, dice, depth):
    fair, ways = fair_die(die, dice, depth), Counter([0])
    for _ in range(dice):
        ways = sum((Counter({total + face: n for total, n in ways.items()}) for face in range(1, fair + 1)), Counter())
    assert 3 < fair <= die
    assert sum(n for total, n in ways.items() if total > {1: 12, 4: 19, 7: 29, 9: 36}[depth]) < ways.total() / 20


@pytest.mark.parametrize("element", ["fire", "cold", "lightning", "force"])
def test_each_element_is_best_against_some_and_poor_against_others(element):
    kinds = CATALOG.bestiary.values()
    assert sum(element in kind.weak for kind in kinds) >= 4
    assert sum(element in kind.resists + kind.immune for kind in kinds) >= 4
