"""Weighing what the ground would do, and getting off ground that hurts."""

from collections.abc import Iterable

from game.ai.appraisal import estimate
from game.ai.monsters.ground import ways
from game.ai.monsters.situation import Decision, Situation, pause
from game.ai.simple import END_TURN
from game.ai.walking import advance, along, leaves_action
from game.core.grid import Square, around
from game.core.plans import Plan
from game.defs.traits import TURN_START
from game.engine.actions.stunts import Stunt
from game.engine.ecs.components.creatures import Aims
from game.engine.ecs.creature import Creature
from game.engine.ecs.upshot import Upshot
from game.engine.ecs.world import World
from game.engine.ground.passing import spreading_from
from game.engine.ground.perils import perils_in, plans_at_turn_start
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Attack, Move
from game.engine.space.paths import Path, search
from game.engine.space.surfaces import flies, is_passing, wounds
from game.engine.space.walkability import is_hazard

OWN_SIDE = 2  # a point of harm to a friend outweighs so many to a foe
SIDESTEP = 3  # steps
SHORT_SEARCH = 40  # squares tried
_WORDS, _WAITS = "get clear", "wait for the way to clear"


def worth_of_plans(situation: Situation, plans: Iterable[Plan]) -> float:
    """The harm to the foes that it knows of, less that to its own side."""
    side, known, worth = situation.me.body.side, [foe.id for foe in situation.threats], 0.0
    for plan in plans:
        if plan.target in known:
            worth += estimate(plan).mean
        elif situation.world.creatures[plan.target or 0].body.side == side:
            worth -= OWN_SIDE * estimate(plan).mean
    return worth


def worth_of_upshot(situation: Situation, upshot: Upshot | None) -> float:
    return worth_of_plans(situation, upshot.plans) if upshot else 0.0


def will_hurt(world: World, creature: Creature, square: Square) -> bool:
    """If it is still there when its next turn begins. That includes fuel beside a fire."""
    if world.ground.bare:
        return False
    if plans_at_turn_start(world, creature, square):
        return True
    fires = [near for near in around(square) if near in world.ground.timers]
    coming = spreading_from(world, fires).floor.get(square) if fires else None
    return coming is not None and bool(perils_in(world, [coming], creature, TURN_START)) and not flies(world, creature)


def clear_of_harm(situation: Situation, decision: Decision) -> Decision:
    """It steps off harmful ground before its deed if it can do that from elsewhere, and otherwise afterwards."""
    world, me, action = situation.world, situation.me, decision.action
    if situation.mind.aimed_at:
        return decision
    if not will_hurt(world, me, me.position.square):
        return _short_of_fire(situation, decision, action) if isinstance(action, Move) else decision
    if action is END_TURN:
        move = advance(world, me, _way_off(situation))
        return Decision(move.but(last=True), _WORDS) if move and situation.allows(move) else decision
    if isinstance(action, Move) or not action.last:
        return decision
    is_aimed = getattr(action, "target", None) is not None and me.intent.kind not in (Aims.STUNT, Aims.BARREL)
    if is_aimed and not situation.has_moved and (path := _sidestep(situation, action)):
        return Decision(along(path), _WORDS)
    return decision._replace(action=action.but(last=False)) if _is_a_blow(action) else decision


def _short_of_fire(situation: Situation, decision: Decision, move: Move) -> Decision:
    """It will dash across one burning square. Where there are more, it waits for them to burn out."""
    world, me, path = situation.world, situation.me, (*move.via, move.square)
    if world.ground.bare or not situation.behaviour.cunning:
        return decision
    burning = [
        steps for steps, square in enumerate(path) if is_passing(world, me, square) and wounds(world, me, square)
    ]
    if len(burning) < 2:
        return decision
    shorter = along(path[: burning[0]], last=True) if burning[0] else None
    return Decision(shorter, _WAITS) if shorter and situation.allows(shorter) else pause(_WAITS)


def _is_a_blow(action: Action) -> bool:
    """It spends the monster's action, so nothing else can follow it but a walk."""
    return isinstance(action, Attack | Stunt) or hasattr(action, "spell")


def _sidestep(situation: Situation, deed: Action) -> Path:
    world, me = situation.world, situation.me
    for path in ways(world, me, min(SIDESTEP, me.turn.points)):
        if leaves_action(world, me, path, guarded=True) and not will_hurt(world, me, path[-1]):
            with world.board.as_if_at(me, path[-1]):
                if situation.allows(deed):
                    return path
    return ()


def _way_off(situation: Situation) -> Path:
    """Through more of the same if need be, but only if it gets clear this turn."""
    world, me = situation.world, situation.me

    def is_safe(square: Square) -> bool:
        return not (square in world.board.occupant or is_hazard(world, me, square) or will_hurt(world, me, square))

    path = search(world, me, is_safe, swaps=False, effort=SHORT_SEARCH) or ()
    move = advance(world, me, path)
    return path if move and move.square == path[-1] else ()
