"""★ A stunt is a check against a target number that comes from the foe's weight. Fighters are best at it."""

from collections.abc import Iterable
from typing import Final

from game.core.dice import Formula, Handful, Modifier, named
from game.core.plans import Plan
from game.defs.stunts import SKILL, StuntKind
from game.defs.weights import build_of
from game.engine.combat.modifiers import stunt_with_traits
from game.engine.combat.wariness import FELL_FOR, times
from game.engine.ecs.creature import Creature
from game.engine.ecs.ruleset import MOST_MIGHT, Attempt
from game.engine.ecs.world import World
from game.engine.messages.action import Dials
from game.engine.messages.descriptions import Dial
from game.rules.d20.pools import declared, pool_dials
from game.rules.d20.sheet import FIGHTER, D20Sheet, half

AGAINST_A_FOE: Final = 11
AGAINST_A_THING: Final = 6
LEAST_MIGHT: Final = 200
UNTRAINED_POUNDS, POUNDS_A_LEVEL = 100, 300
IMPACT_DIE: Final = 6
CRASH_DIE: Final = 4


class D20Stunts:
    def might(self, creature: Creature) -> int:
        stats = creature.stats
        if not stats.might:
            stats.might = min(MOST_MIGHT, int(2 * creature.form.weight) if creature.form else _might(creature.sheet))
        return stats.might

    def is_schooled_in(self, creature: Creature, stunt: StuntKind) -> bool:
        return creature.form is None and any(name in creature.sheet.classes for name in stunt.classes)

    def impact(self, creature: Creature) -> Formula:
        if creature.build:
            dice = half(creature.build.hit_dice)
        else:
            fighter_levels = creature.sheet.classes.get(FIGHTER, 0)
            dice = fighter_levels + half(creature.sheet.level - fighter_levels)
        return Formula((Handful(dice, IMPACT_DIE),), name="damage")

    def crash(self, creature: Creature, halved: bool) -> Formula:
        number = half(self.impact(creature).dice[0].number)
        return Formula((Handful(number, CRASH_DIE // 2 if halved else CRASH_DIE),), name="damage")

    def further(self, dials: Dials) -> int:
        return 0

    def dials(self, attempt: Attempt) -> Iterable[Dial]:
        return pool_dials(attempt.actor.sheet)

    def plan_stunt(self, world: World, attempt: Attempt, dials: Dials) -> Plan:
        stunt, actor, target = attempt.stunt, attempt.actor, world.creatures.get(attempt.target)
        own = actor.stats
        if not (target and own.is_steady and target.stats.is_steady):
            return self._by_the_book(world, attempt, target, dials)
        key = target.stats, stunt.id, dials, times(world, target, FELL_FOR, stunt.id)
        if (known := own.plans.get(key)) and known[0] is stunt:
            return known[1]
        own.remember(key, stunt, plan := self._by_the_book(world, attempt, target, dials))
        return plan

    def _by_the_book(self, world: World, attempt: Attempt, target: Creature | None, dials: Dials) -> Plan:
        stunt, actor = attempt.stunt, attempt.actor
        if actor.build:
            terms = [("weight", actor.build.to_hit)]
        else:
            terms = [_score(actor.sheet, nimble=stunt.contest == SKILL), *_training(actor.sheet, stunt.classes)]
        roll, against = Formula(declared(dials), named(*terms), "stunt"), _target_number(target, attempt.pounds)
        damage = self.impact(actor) if stunt.hurts else None
        plan = Plan("stunt", stunt.name, actor.id, attempt.target, roll, against, damage=damage)
        return stunt_with_traits(world, plan, stunt.id, actor, target)


def _might(sheet: D20Sheet) -> int:
    return max(LEAST_MIGHT, UNTRAINED_POUNDS + POUNDS_A_LEVEL * sum([value for _, value in _training(sheet)]))


def _training(sheet: D20Sheet, classes: tuple[str, ...] = ()) -> list[tuple[str, int]]:
    """Every level of those classes counts, or else every Fighter level, and half of the rest."""
    in_full = [(name.title(), sheet.classes.get(name, 0)) for name in classes or (FIGHTER,)]
    return [*in_full, ("half level", (sheet.level - sum([levels for _, levels in in_full])) // 2)]


def _score(sheet: D20Sheet, nimble: bool) -> tuple[str, int]:
    """The nimble may use Agility in place of Strength."""
    strength, agility = sheet.scores.get("strength", 10), sheet.scores.get("agility", 10)
    return ("Agility", (agility - 10) // 2) if nimble and agility > strength else ("Strength", (strength - 10) // 2)


def _target_number(target: Creature | None, pounds: float) -> Formula:
    if target is None or target.build:
        terms = [("weight", build_of(pounds).to_hit)]
    else:
        terms = [_score(target.sheet, nimble=True), ("half level", target.sheet.level // 2)]
    return Formula((), (Modifier("DC", AGAINST_A_FOE if target else AGAINST_A_THING), *named(*terms)), "DC")
