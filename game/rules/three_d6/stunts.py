"""★ A stunt is an opposed roll, in which weight counts and armour doesn't."""

from collections.abc import Iterable
from typing import Final

from game.core.dice import Formula, Modifier, fixed, named
from game.core.plans import Plan
from game.defs.stunts import StuntKind
from game.engine.combat.modifiers import stunt_with_traits
from game.engine.ecs.creature import Creature
from game.engine.ecs.ruleset import MOST_MIGHT, Attempt
from game.engine.ecs.world import World
from game.engine.messages.action import Dials
from game.engine.messages.descriptions import Dial
from game.rules.three_d6.contests import EFFORT, THREE_DICE, why_off_guard
from game.rules.three_d6.sheet import ATTACK, AVERAGE, DEFEND, halved

POUNDS_A_POINT: Final = 200  # of Attack above WEAKEST
WEAKEST: Final = 8
POUNDS_A_PLUS: Final = 400  # to the defender's roll
AGAINST_A_THING: Final = 8
MOST_EFFORT: Final = 2


class ThreeD6Stunts:
    def might(self, creature: Creature) -> int:
        if creature.form:
            return min(MOST_MIGHT, int(2 * creature.form.weight))
        return min(MOST_MIGHT, POUNDS_A_POINT * max(1, int(creature.sheet.current[ATTACK]) - WEAKEST))

    def is_schooled_in(self, creature: Creature, stunt: StuntKind) -> bool:
        return False

    def impact(self, creature: Creature) -> Formula:
        return fixed("damage", 2 + max(0, creature.sheet.current[ATTACK] - AVERAGE) // 2)

    def crash(self, creature: Creature, halved: bool) -> Formula:
        points = self.impact(creature).bonus - 1
        return fixed("damage", (points + 1) // 2 if halved else points)

    def further(self, dials: Dials) -> int:
        return dict(dials).get(EFFORT, 0)

    def dials(self, attempt: Attempt) -> Iterable[Dial]:
        if attempt.squares:
            tip = "Each point up is −1 Attack for a square more. Each point down is the reverse."
            return [Dial(EFFORT, "Effort", 1 - attempt.squares, MOST_EFFORT, tip)]
        gain = "a turn more" if attempt.lingers else "+1 damage"
        return [Dial(EFFORT, "Effort", 0, MOST_EFFORT, f"Each point is −1 Attack for {gain}.")]

    def plan_stunt(self, world: World, attempt: Attempt, dials: Dials) -> Plan:
        stunt, actor, target = attempt.stunt, attempt.actor, world.creatures.get(attempt.target)
        effort, weight = dict(dials).get(EFFORT, 0), ("weight", int(attempt.pounds // POUNDS_A_PLUS))
        terms = (self.impact(actor).modifiers if stunt.hurts else ()) + named(("effort", effort))
        damage = Formula((), terms, "damage") if terms and not (attempt.squares or attempt.lingers) else None
        if target and (why := why_off_guard(target)):
            notes = (f"Undefended: {why}. It can't fail.",)
            plan = Plan("stunt", stunt.name, actor.id, target.id, None, None, damage=damage, notes=notes)
            return stunt_with_traits(world, plan, stunt.id, actor, target, halved)
        own = named(("Attack", actor.sheet.current[ATTACK] - AVERAGE), ("effort", -effort))
        if target:
            against = Formula(THREE_DICE, named(("Defend", target.sheet.current[DEFEND] - AVERAGE), weight), "defence")
        else:
            against = Formula((), (Modifier("difficulty", AGAINST_A_THING), *named(weight)), "difficulty")
        roll = Formula(THREE_DICE, own, "stunt")
        plan = Plan("stunt", stunt.name, actor.id, attempt.target, roll, against, target is None, damage)
        return stunt_with_traits(world, plan, stunt.id, actor, target, halved)
