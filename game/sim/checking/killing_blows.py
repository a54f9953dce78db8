"""Monsters and traps that can kill an unhurt hero with one blow."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.ai.appraisal import chance_of_at_least
from game.ai.simple import SimpleBrain
from game.content.encounters import Encounter
from game.core.dice import Dice
from game.core.plans import USUAL_DC, Plan
from game.defs.heroes import HeroEntry
from game.defs.level import Fixture, Level, MapObject
from game.defs.monsters import Monster
from game.engine.ecs.creature import Creature
from game.engine.ecs.ruleset import Ruleset
from game.engine.ecs.world import ROOT, World
from game.session.encounter import Stage, set_stage


class Killer(NamedTuple):
    trap: MapObject
    victims: list[str]
    chance: float  # for the frailest of them


def monster_warning(rules: Ruleset, heroes: Sequence[HeroEntry], kinds: Iterable[Monster]) -> str:
    """Names the first that can. Empty if none can."""
    with _meeting(rules, heroes, kinds) as world:
        for monster in world.foes_of(world.actor):
            blows = ((hero, rules.contests.plan_retort(world, monster, hero)) for hero in world.heroes)
            if victims := [hero.name for hero, blow in blows if _can_kill(rules, blow, hero)]:
                return f"{monster.name} can kill {' or '.join(victims)} outright."
    return ""


def deadly_traps(level: Level, rules: Ruleset, heroes: Sequence[HeroEntry]) -> list[Killer]:
    traps = [thing for thing in level.objects if thing.fixture == Fixture.TRAP]
    if not traps:
        return []
    with _meeting(rules, heroes, ()) as world:
        alike = {(trap.dc, trap.damage): trap for trap in traps}
        risks = {likeness: dict(_risks(world, trap)) for likeness, trap in alike.items()}
    return [Killer(trap, list(risk), max(risk.values())) for trap in traps if (risk := risks[trap.dc, trap.damage])]


def _risks(world: World, trap: MapObject) -> Iterator[tuple[str, float]]:
    rules = world.rules
    for hero in world.heroes:
        blow = rules.contests.plan_trap(ROOT, hero, trap.dc or USUAL_DC, trap.damage)
        if _can_kill(rules, blow, hero) and (chance := chance_of_at_least(blow, rules.health.thresholds(hero)[1])):
            yield hero.name, chance


def _can_kill(rules: Ruleset, blow: Plan, hero: Creature) -> bool:
    damage, lethal = blow.damage, rules.health.thresholds(hero)[1]
    if not (damage and lethal):
        return False
    return blow.dealt(damage.bonus + sum(dice.number * dice.sides for dice in damage.dice), True) >= lethal


def _meeting(rules: Ruleset, heroes: Sequence[HeroEntry], kinds: Iterable[Monster]) -> World:
    encounter = Encounter(rules.catalog, rules.id, tuple(heroes), tuple((kind, 1) for kind in kinds))
    return set_stage(Stage(encounter), SimpleBrain(), Dice(0))
