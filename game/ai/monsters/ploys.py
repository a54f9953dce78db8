"""Turning the ground on the party: a shove into harm, or a blow at a barrel. Neither comes without warning."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.appraisal import hit_chance
from game.ai.monsters.blows import MOST_TARGETS
from game.ai.monsters.hazards import worth_of_plans, worth_of_upshot
from game.ai.monsters.melee import way_onto
from game.ai.monsters.situation import Decision, Situation, spoilt
from game.ai.monsters.spells import harmful_bolts
from game.ai.walking import along
from game.core.grid import Square, Terrain, around, distance
from game.engine.actions.stunts import Stunt
from game.engine.ecs.components.creatures import Aims, Condition
from game.engine.ecs.course import AT_A_CREATURE, AT_A_WALL, IN_A_PIT, Course
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.effects.impacts import plans_at_end
from game.engine.ground.perils import plans_at_turn_start
from game.engine.ground.vessels import vessel_of, vessels_in_sight
from game.engine.messages.basic_actions import Attack, Move
from game.engine.space.paths import Path

SHOVE = "shove"
NEAR = 3  # squares from a foe within which a hazard or a barrel is worth a thought
A_FALL = 1000.0  # what a foe in a pit is worth, in damage
_PLAIN = Terrain.FLOOR + Terrain.WALL


class Ploy(NamedTuple):
    worth: float
    kind: str  # of Intent
    foe: Creature
    means: str
    decision: Decision  # its next step


def _is_crafty(situation: Situation) -> bool:
    is_itself = Condition.POLYMORPHED not in situation.me.statuses
    return situation.behaviour.cunning and not situation.mind.kind.animal and is_itself


def best_ploy(situation: Situation) -> Ploy | None:
    if not _is_crafty(situation):
        return None
    foes = [foe for foe in situation.threats[:MOST_TARGETS] if _is_near_anything(situation.world, foe.square)]
    ploys = [ploy for foe in foes for ploy in (*_shoves(situation, foe), *_bursts(situation, foe))]
    return max(ploys, key=lambda ploy: ploy.worth, default=None)


def carry_out(situation: Situation, foe: Creature) -> Decision:
    """The ploy that it declared. If the foe has got clear, it falls back on an ordinary attack."""
    intent = situation.me.intent
    is_a_shove = intent.kind == Aims.STUNT
    ploys = _shoves(situation, foe) if is_a_shove else _bursts(situation, foe)
    best = max((ploy for ploy in ploys if ploy.means == intent.means), key=lambda ploy: ploy.worth, default=None)
    return best.decision if best else spoilt("shove" if is_a_shove else "barrel", foe.id)


def beats(situation: Situation, ploy: Ploy, usual: Decision) -> bool:
    """It would do more harm than the attack or the spell that it had in mind. Any other plan stands."""
    world, me, action = situation.world, situation.me, usual.action
    if isinstance(action, Move):
        return bool(usual.quarry)
    if not (isinstance(action, Attack) or hasattr(action, "spell")):
        return False
    handler = world.rules.handlers[type(action)]
    plans = [plan for plan in handler.plans(world, me, action) if plan.damage and not plan.helps]
    by_the_ground = worth_of_upshot(situation, handler.upshot(world, me, action))
    return bool(plans) and ploy.worth > worth_of_plans(situation, plans) + by_the_ground


def _is_near_anything(world: World, square: Square) -> bool:
    """A quick test that spares the slower ones."""
    x, y = square
    rows = world.ground.floor[max(0, y - NEAR) : y + NEAR + 1]
    if world.ground.air or any(row[max(0, x - NEAR) : x + NEAR + 1].strip(_PLAIN) for row in rows):
        return True
    return not world.board.things_at.keys().isdisjoint(around(square, NEAR))


def _shoves(situation: Situation, foe: Creature) -> Iterator[Ploy]:
    """One from each side that it can get to. Those who fight from afar don't walk up for it."""
    world, me, shove = situation.world, situation.me, Stunt(SHOVE, foe.id, last=True)
    handler = world.rules.handlers[Stunt]
    steps = 0 if situation.has_moved or situation.behaviour.keeps else me.turn.points
    for place in world.grid.steps_from(foe.square):
        if distance(me.square, place) > steps or world.board.occupant.get(place, me) is not me:
            continue
        with world.board.imagining():
            world.board.suppose(me, place)
            courses = handler.courses(world, me, shove) if situation.allows(shove) else ()
            harm = sum([_worth_of_course(situation, course) for course in courses])
            worth = harm * hit_chance(handler.plans(world, me, shove)[0]) if harm > 0 else 0
        path: Path | None = () if place == me.square or not worth else way_onto(situation, place)
        if worth and path is not None:
            step = Decision(along(path) if path else shove, f"shove {foe.name}", foe.id)
            yield Ploy(worth, Aims.STUNT, foe, SHOVE, step)


def _worth_of_course(situation: Situation, course: Course) -> float:
    """A mere crash isn't worth a turn."""
    world = situation.world
    if course.ends_in == IN_A_PIT:
        return A_FALL
    if course.ends_in in ("", AT_A_WALL, AT_A_CREATURE):
        return 0.0
    if course.struck is not None and vessel_of(world, course.struck) is None:
        return 0.0
    lingering = plans_at_turn_start(world, world.creatures[course.who], course.end)
    return worth_of_plans(situation, [*plans_at_end(world, course), *lingering])


def _bursts(situation: Situation, foe: Creature) -> Iterator[Ploy]:
    """Each way to strike a barrel or a brazier from where it stands, so that the foe is caught."""
    world, me = situation.world, situation.me
    for vessel in vessels_in_sight(world, me):
        if distance(world.square_of(vessel), foe.square) > NEAR:
            continue
        for means, unaimed in [("", Attack()), *harmful_bolts(situation)]:
            action = unaimed.but(target=vessel, last=True)
            upshot = world.rules.handlers[type(action)].upshot(world, me, action) if situation.allows(action) else None
            if upshot and any(plan.target == foe.id for plan in upshot.plans):
                worth, words = worth_of_upshot(situation, upshot), f"set off the {world.name_of(vessel).lower()}"
                if worth > 0:
                    yield Ploy(worth, Aims.BARREL, foe, means, Decision(action, words, foe.id))
