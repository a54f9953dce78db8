"""What it is worth to disturb the ground: whom that hurts now, and what it leaves under whose feet."""

from collections.abc import Sequence
from typing import Final

from game.ai.appraisal import estimate
from game.ai.heroes.barriers import worth_of_barrier
from game.ai.heroes.changes import worth_of_change
from game.ai.heroes.positioning import standing_at
from game.ai.heroes.stakes import Luck, Stakes
from game.core.grid import DIRECTIONS, Direction, Square
from game.core.plans import FIRE
from game.defs.surfaces import LAY, Surface
from game.defs.traits import TURN_START, Effect
from game.engine.ecs.creature import Creature
from game.engine.ecs.outcomes import Alters
from game.engine.ecs.upshot import Upshot
from game.engine.ground.consequences import may_stir
from game.engine.ground.perils import perils_in, plans_at_turn_start
from game.engine.messages.action import Action
from game.engine.senses.perception import party_knows_of
from game.engine.space.paths import Path
from game.engine.space.surfaces import reaches
from game.engine.space.walkability import PIT

PRIMED: Final = 0.3  # the share of the worth that goes to whoever makes ready for a friend's deed
SPREADS: Final = 0.3  # the chance that a creature is still there when a fire beside it has spread


def worth_of_stirring(stakes: Stakes, action: Action, path: Path, effects: Sequence[Effect] = ()) -> float:
    """Of all that the action would do to the ground, from the end of the path."""
    world, hero = stakes.world, stakes.hero
    if not may_stir(world, effects):
        return 0.0
    with standing_at(world, hero, path):
        upshot = world.rules.handlers[type(action)].upshot(world, hero, action)
        bars = any(effect.do == LAY for effect in effects)
        return worth_of_upshot(stakes, upshot) + (worth_of_barrier(stakes, upshot) if upshot and bars else 0.0)


def worth_of_upshot(stakes: Stakes, upshot: Upshot | None) -> float:
    """A hero who may not use the ground gets no good of it, but still minds the harm."""
    if upshot is None or upshot.is_nothing:
        return 0.0
    world = stakes.world
    plans = [plan for plan in upshot.plans if party_knows_of(world, world.creatures[plan.target or 0])]
    worth = stakes.situation.worth_of_all(plans) + aftermath(stakes, upshot)
    return worth if stakes.uses_ground else min(0.0, worth)


def aftermath(stakes: Stakes, upshot: Upshot) -> float:
    """All but the damage that is rolled at once."""
    world, worth = stakes.world, 0.0
    for plan, hook in upshot.perils:
        victim = world.creatures[plan.target or 0]
        for effect in hook.effects if party_knows_of(world, victim) else ():
            if effect.status and effect.seconds:
                held = Alters(victim, effect.seconds[0], effect.status)
                worth += estimate(plan).hit * worth_of_change(stakes, held, Luck())
    for one in (*stakes.situation.friends, *stakes.situation.foes) if upshot.causes else ():
        worth += _underfoot(stakes, upshot, one)
    return worth


def _underfoot(stakes: Stakes, upshot: Upshot, one: Creature) -> float:
    """The change in what it will suffer as its next turn starts."""
    world, square = stakes.world, one.square
    if square in upshot.causes:
        lying = upshot.floor.get(square, world.ground.lying_at(square))
        hanging = upshot.air.get(square, world.ground.hanging_at(square))
        before = stakes.situation.worth_of_all(plans_at_turn_start(world, one, square))
        return _lingering(stakes, one, [lying, hanging]) - before + _primed(stakes, upshot, one)
    fuel = world.ground.lying_at(square)
    for near in world.grid.steps_from(square) if fuel else ():
        flames = upshot.floor.get(near)
        if fuel and flames and flames.spreads and fuel.turns.get(flames.element) == flames.id:
            return SPREADS * _lingering(stakes, one, [flames])
    return 0.0


def _primed(stakes: Stakes, upshot: Upshot, foe: Creature) -> float:
    """Fuel that a friend may light, or ice on which a friend may send it into a pit, before it can move."""
    world, laid = stakes.world, upshot.floor.get(foe.square)
    others = [one for one in stakes.situation.friends if one is not stakes.hero]
    if laid is None or not (stakes.is_foe(foe) and any(stakes.acts_before(one, foe) for one in others)):
        return 0.0
    if laid.slippery and any(_slides_into_a_pit(stakes, upshot, foe.square, way) for way in DIRECTIONS):
        return PRIMED * stakes.situation.prize(foe)
    return PRIMED * _lingering(stakes, foe, [world.rules.catalog.surfaces.get(laid.turns.get(FIRE, ""))])


def _slides_into_a_pit(stakes: Stakes, upshot: Upshot, square: Square, direction: Direction) -> bool:
    world = stakes.world
    while (lying := upshot.floor.get(square, world.ground.lying_at(square))) and lying.slippery:
        square = square[0] + direction[0], square[1] + direction[1]
    return world.grid.terrain(square) == PIT and world.knows(stakes.hero, square)


def _lingering(stakes: Stakes, one: Creature, surfaces: list[Surface | None]) -> float:
    met = [surface for surface in surfaces if surface and reaches(stakes.world, surface, one)]
    return stakes.situation.worth_of_all([peril.plan for peril in perils_in(stakes.world, met, one, TURN_START)])
