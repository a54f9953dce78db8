"""One plan with its exact odds against its target."""

from game.core.odds import exact_odds
from game.core.plans import Plan
from game.engine.combat.elements import as_taken_by
from game.engine.combat.modifiers import naming_relics_of
from game.engine.combat.phases import lives_left
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.views.records import Forecast


def forecast(world: World, plan: Plan) -> Forecast:
    target = world.creatures.get(plan.target or 0)
    harmed = target is not None and plan.damage is not None and not plan.helps
    if not (target and harmed):
        return Forecast(plan, exact_odds(plan))
    plan = as_taken_by(naming_relics_of(world, plan, target), target)
    return Forecast(plan, exact_odds(plan, *world.rules.health.thresholds(target)), would_rise(world, target))


def would_rise(world: World, creature: Creature) -> bool:
    return Condition.POLYMORPHED not in creature.statuses and lives_left(world.rules.catalog, creature) > 0
