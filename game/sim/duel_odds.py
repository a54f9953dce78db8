"""The exact odds of one attack each way, between one of an encounter's heroes and one of its monsters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from game.ai.simple import SimpleBrain
from game.content.encounters import Encounter
from game.core.dice import Dice
from game.core.errors import InputError
from game.core.forms import as_id
from game.defs.gear import Gear
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Dials
from game.session.encounter import Stage, set_stage
from game.views.previews import forecast
from game.views.records import Forecast

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Duel:
    hero_name: str
    monster_name: str
    hero: Forecast
    monster: Forecast


def duel_odds(
    encounter: Encounter, spell: str | None = None, effort: int = 0, hero_number: int = 1, monster_number: int = 1
) -> Duel:
    """The two stand alone at the encounter's distance, or as near as the attacker's weapon needs."""
    level = Stage.of(encounter).level
    drawn = [(placed.monster, 1) for placed in level.objects if placed.monster] if level else []
    entry = _chosen("hero", encounter.heroes, hero_number).model_copy(update={"count": 1})
    monster = replace(_chosen("monster", encounter.monsters or drawn, monster_number)[0], invisible=False)
    gap = 2 if level else encounter.distance
    duel = Encounter(encounter.catalog, encounter.rules, (entry,), ((monster, 1),), gap)
    with set_stage(Stage(duel), SimpleBrain(), Dice(0)) as world:
        hero, foe = world.creatures.values()
        rules, dials = world.rules, (("effort", effort),) if effort else ()
        weapons = {weapon.id: weapon for weapon in rules.contests.weapons(hero)}
        weapon = weapons.get(as_id(spell or "")) or rules.contests.weapons(hero)[0]
        _stand_off(world, hero, foe, weapon, gap)
        _check_effort(world, hero, weapon, foe, dials)
        plan = (
            rules.plan_spell(world, hero, as_id(spell), foe, dials)
            if spell
            else rules.contests.plan_attack(world, hero, weapon, foe, dials)
        )
        ours, claws = forecast(world, plan), rules.contests.weapons(foe)[0]
        _stand_off(world, hero, foe, claws, gap)
        return Duel(hero.name, foe.name, ours, forecast(world, rules.contests.plan_attack(world, foe, claws, hero, ())))


def _chosen(side: str, tables: Sequence[T], number: int) -> T:
    if not 1 <= number <= len(tables):
        raise InputError(f"there is no {side} {number}. Give --{side} from 1 to {len(tables)}.")
    return tables[number - 1]


def _stand_off(world: World, hero: Creature, foe: Creature, weapon: Gear, gap: int) -> None:
    square = (hero.square[0] + min(gap, world.rules.contests.reach(weapon)), hero.square[1])
    if square != foe.square:
        world.board.move(world, foe, square, "walk")


def _check_effort(world: World, hero: Creature, weapon: Gear, foe: Creature, dials: Dials) -> None:
    allowed = {dial.name: dial for dial in world.rules.contests.attack_dials(world, hero, weapon, foe)}
    for name, value in dials:
        if name not in allowed:
            raise InputError(f"the {world.rules.id} rules have no extra effort. Leave out --effort.")
        if not allowed[name].low <= value <= allowed[name].high:
            raise InputError(f"--effort with {weapon.name} must be from {allowed[name].low} to {allowed[name].high}.")
