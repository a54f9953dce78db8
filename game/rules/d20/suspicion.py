"""★ Monsters that have seen one of their number charmed are on their guard, so that no fight is all Charm."""

from collections.abc import Sequence

from game.core.dice import Modifier
from game.core.plans import Plan
from game.defs.traits import Effect
from game.engine.combat.seals import with_resistance
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World

SUSPICION = 10  # added to the save, as much as a seal adds
_WON_OVER = (Condition.SWAYED, Condition.CHARMED)


def against_the_suspicious(world: World, plan: Plan, effects: Sequence[Effect], target: Creature) -> Plan:
    is_a_charm = any(effect.status == Condition.CHARMED for effect in effects)
    if not (is_a_charm and target.mind and _has_a_charmed_fellow(world, target)):
        return plan
    note = "Suspicious: another monster in this fight is under a charm."
    return with_resistance(plan, [Modifier("Suspicious", SUSPICION)], [note])


def _has_a_charmed_fellow(world: World, monster: Creature) -> bool:
    fighters = [world.creatures[entity] for entity in world.turns.order if entity != monster.id]
    return any(one.mind and one.up and status in one.statuses for one in fighters for status in _WON_OVER)
