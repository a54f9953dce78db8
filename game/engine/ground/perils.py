"""What the ground rolls against whoever is on it."""

from collections.abc import Iterable

from game.core.dice import fixed
from game.core.grid import Square
from game.core.plans import USUAL_DC, Plan
from game.defs.level import Fixture
from game.defs.surfaces import Surface
from game.defs.traits import ENTERS, TURN_START, Hook
from game.engine.combat.damage import provoke, wound
from game.engine.combat.elements import as_taken_by
from game.engine.combat.modifiers import evaded
from game.engine.combat.rolling import resolve
from game.engine.combat.statuses import end_status
from game.engine.ecs.components.creatures import HEROES
from game.engine.ecs.components.things import Thing, Trap
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import HARM
from game.engine.ecs.upshot import Peril
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import ROOT, World
from game.engine.messages.events import Noted
from game.engine.senses.perception import party_knows_of
from game.engine.space.surfaces import flies, halts, surfaces_met, tells_on
from game.engine.space.walkability import spares

DEPTHS_A_DIE = 2  # ★ the ground rolls one more die for each two depths below the first


def peril_of(world: World, hook: Hook, victim: Creature, halves: bool = False) -> Peril:
    """It is resisted as a trap is. With `halves`, resisting it leaves half the harm."""
    contests = world.rules.contests
    damage = fixed("damage", hook.amount) if hook.amount else None
    if hook.dice:
        number, sides, bonus = hook.dice
        damage = contests.hazard((number + max(0, world.level.depth - 1) // DEPTHS_A_DIE, sides, bonus))
    plan = Plan("ground", hook.name, ROOT, victim.id, None, None)
    if hook.dc:
        plan = contests.plan_trap(ROOT, victim, hook.dc, (0, 0, 0))._replace(kind="ground", name=hook.name)
    plan = plan._replace(damage=damage, half_on_failure=halves and hook.dc > 0, element=hook.element)
    return Peril(as_taken_by(evaded(plan, victim), victim), hook)


def perils_in(world: World, surfaces: Iterable[Surface], victim: Creature, moment: str) -> list[Peril]:
    """The fallen are spared, as they are by traps."""
    hooks = [hook for surface in surfaces for hook in surface.hooks if hook.when == moment] if victim.up else []
    return [peril_of(world, hook, victim) for hook in hooks if tells_on(hook, victim)]


def plan_of_trap(world: World, trap: int, victim: Creature) -> Plan:
    dc = world.get(trap, Thing).dc or USUAL_DC
    plan = world.rules.contests.plan_trap(trap, victim, dc, world.get(trap, Trap).damage)
    return as_taken_by(plan._replace(name=world.name_of(trap)), victim)


def plans_on_entering(world: World, creature: Creature, square: Square) -> list[Plan]:
    """What would be rolled against it there. Only the traps that the party knows of count, whoever enters."""
    plans = [peril.plan for peril in perils_in(world, surfaces_met(world, creature, square), creature, ENTERS)]
    if square in world.board.things_at and creature.up and not flies(world, creature):
        for entity, thing in world.board.things_on(square):
            if thing.fixture == Fixture.TRAP and not (thing.used or thing.concealed or spares(world, entity, creature)):
                plans.append(plan_of_trap(world, entity, creature))
    return plans


def plans_at_turn_start(world: World, creature: Creature, square: Square) -> list[Plan]:
    return [peril.plan for peril in perils_in(world, surfaces_met(world, creature, square), creature, TURN_START)]


def step_in(world: World, mover: Creature) -> None:
    """It has come to its square, by any kind of move."""
    square = mover.position.square
    met = surfaces_met(world, mover, square, as_known=False)
    if halts(world, mover, square, as_known=False) and world.backlog.walker == mover.id:
        world.stop_walking()
    if mover.mind is None and any(surface.deadly for surface in met):
        world.board.may_strand = True
    soak(world, mover, met)
    for peril in perils_in(world, met, mover, ENTERS):
        if suffer(world, peril) and halts(world, mover, square, as_known=False):
            mover.turn.points = min(0, mover.turn.points)


def linger(world: World, creature: Creature) -> None:
    """It starts a turn where it stands, or has stood there for a round."""
    met = surfaces_met(world, creature, creature.position.square, as_known=False)
    soak(world, creature, met)
    for peril in perils_in(world, met, creature, TURN_START):
        suffer(world, peril)


def soak(world: World, creature: Creature, surfaces: Iterable[Surface]) -> None:
    for surface in surfaces:
        for status in surface.cures:
            end_status(world, creature, status)


def suffer(world: World, peril: Peril, by: Creature | None = None) -> bool:
    """Rolls it, and returns whether it told in full. `by` is whoever set it off."""
    victim = world.creatures[peril.plan.target or 0]
    if not victim.up:
        return False
    success = roll_against(world, peril.plan, victim, by)
    for effect in peril.hook.effects if success else ():
        if effect.do != HARM.do:
            world.queue(PendingEffect(effect, None, victim.id, seconds=effect.seconds[0] if effect.seconds else 0))
    return success


def roll_against(world: World, plan: Plan, victim: Creature, by: Creature | None = None) -> bool:
    """A trap's plan or the ground's. The party is told nothing of a creature that it doesn't know of."""
    told = len(world.events)
    result = resolve(world, [plan])[0]
    source = by.id if by and by is not victim else None
    world.ground.revision += 1
    if not party_knows_of(world, victim):
        wound(world, victim, result.dealt, source, plan.element)
        del world.events[told:]
    elif result.damage:
        world.queue(PendingEffect(HARM, source, victim.id, result.dealt, element=plan.element))
    if by and by.body.side == HEROES != victim.body.side:
        provoke(world, victim, by)
    elif result.dealt and victim.mind and victim.mind.asleep:
        victim.mind.asleep = False
        world.stir()
        if party_knows_of(world, victim):
            world.events.append(Noted("wakes", victim.id))
    return result.success
