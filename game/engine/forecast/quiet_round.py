"""The coming round as it goes if no blow lands, which shows what each monster has declared as things stand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from game.core.dice import Formula, Roll
from game.core.grid import Square
from game.core.odds import exact_odds
from game.core.plans import Plan
from game.engine.combat.intents import is_fighting
from game.engine.combat.modifiers import naming_relics_of
from game.engine.ecs.components.creatures import Intent
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.forecast.copies import copied
from game.engine.forecast.forks import ForkingDice, Forks
from game.engine.forecast.rounds import ComingRound
from game.engine.forecast.scenes import scene_known_to_party
from game.engine.forecast.stage import Stage
from game.engine.messages.action import Action
from game.engine.messages.events import Event, Resolved, TurnBegan


@dataclass(slots=True)
class Deed:
    action: Action
    area: tuple[Square, ...]
    plans: Sequence[Plan]


@dataclass(slots=True)
class MonsterTurn:
    intent: Intent  # as the turn began
    deeds: list[Deed] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)


@dataclass(slots=True)
class QuietRound:
    turns: dict[int, MonsterTurn] = field(default_factory=dict)
    fallen: list[int] = field(default_factory=list)  # the fighters who fall, or are charmed, before their turn
    plans: list[Plan] = field(default_factory=list)  # all that would be rolled, in order


class _Lull:
    """Every blow misses or does nothing, and every check goes the likelier way."""

    def resolve(
        self,
        world: World,
        plans: Sequence[Plan],
        roll: Roll | None,
        make_plans: Callable[[], Sequence[Plan]] | None,
        only_harms: bool,
    ) -> list[Resolved]:
        results = [Resolved(_with_relics(world, plan), None, None, _goes_through(plan)) for plan in plans]
        world.events += results
        return results

    def roll_ahead(self, formula: Formula) -> Roll:
        return Roll(formula, (), formula.bonus)

    def cancels(self, plan: Plan) -> bool:
        return False

    def narrow(self, creature: Creature, question: Callable[[], object]) -> None:
        """Health is never in doubt here."""


def _with_relics(world: World, plan: Plan) -> Plan:
    """Great blows, areas and the ground have yet to name those of their target."""
    target = world.creatures.get(plan.target or 0)
    return naming_relics_of(world, plan, target) if target and plan.kind != "check" else plan


def _goes_through(plan: Plan) -> bool:
    return plan.against is None or (plan.kind == "check" and 2 * exact_odds(plan).hit > 1)


class _WatchedRound(ComingRound):
    def __init__(self, real: World) -> None:
        super().__init__(real)
        self.seen = QuietRound()

    def decide(self, world: World, creature: Creature) -> Action:
        if not creature.hostile:
            return super().decide(world, creature)
        turn = self.seen.turns.setdefault(creature.id, MonsterTurn(copied(creature.intent)))
        action = super().decide(world, creature)
        handler = world.rules.handlers[type(action)]
        plans, area = handler.plans(world, creature, action), handler.area(world, creature, action)
        if upshot := handler.upshot(world, creature, action):
            plans, area = [*plans, *upshot.plans], tuple(dict.fromkeys((*area, *upshot.area)))
        for course in handler.courses(world, creature, action):
            area += course.path
        turn.deeds.append(Deed(action, area, plans))
        return action


def _cut_at_next_turn(events: list[Event]) -> tuple[list[Event], list[Event]]:
    """Play stops at the next one's first choice, when whatever happens as its turn begins is already done."""
    cut = max((place for place, event in enumerate(events) if isinstance(event, TurnBegan)), default=len(events))
    return events[:cut], events[cut:]


def quiet_round(real: World) -> QuietRound:
    if not real.fighting or real.progress.outcome:
        return QuietRound()
    coming = _WatchedRound(real)
    stage, seen = Stage(real, coming, ForkingDice(Forks()), real.rules.health, _Lull()), coming.seen
    with stage.showing(scene_known_to_party(real)) as world:
        opening: list[Event] = []
        while not coming.is_over(world):
            actor, world.events = world.actor.id, []
            coming.play_turn(world)
            seen.plans += [event.plan for event in world.events if isinstance(event, Resolved)]
            own, following = _cut_at_next_turn(world.events)
            if actor in seen.turns:
                seen.turns[actor].events = opening + own
            opening = following
        fighters = [one for one in world.creatures.values() if is_fighting(real.creatures.get(one.id, one))]
        seen.fallen = [one.id for one in fighters if not (one.up and one.hostile) and one.id not in seen.turns]
    return seen
