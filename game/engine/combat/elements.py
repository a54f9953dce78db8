"""The one place where a harmful plan learns how its target takes the element."""

from game.core.plans import Plan, Response
from game.engine.ecs.creature import Creature


def as_taken_by(plan: Plan, target: Creature) -> Plan:
    """The plan with what the target resists, is immune to or is weak to. Asking twice changes nothing.

    Call it last when making a plan, so that the bots weigh the truth. The roll and the odds card call it anyway.
    """
    by_element = target.stats.responses
    if not (by_element or plan.responses):
        return plan
    elements = (plan.element, plan.weapon_element) if plan.damage and not plan.helps else ()
    responses = tuple([Response(by_element[element], element) for element in elements if element in by_element])
    return plan if responses == plan.responses else plan._replace(responses=responses)
