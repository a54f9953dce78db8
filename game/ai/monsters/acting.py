"""Doing what was declared. The monster finds its own way there, and says so if the party has spoilt it."""

from game.ai.monsters import flight, posts
from game.ai.monsters.choosing import comes_first, is_a_caster, missile_preferred, think
from game.ai.monsters.declaring import deed_of
from game.ai.monsters.hazards import clear_of_harm
from game.ai.monsters.hindered import within_bounds
from game.ai.monsters.lanes import clear_of_charges
from game.ai.monsters.melee import brawl
from game.ai.monsters.placing import flank, take_a_stand
from game.ai.monsters.ploys import carry_out
from game.ai.monsters.powers import use_as_declared
from game.ai.monsters.searching import LOST_SINCE
from game.ai.monsters.shooting import shoot
from game.ai.monsters.situation import Decision, Situation, pause, spoilt
from game.ai.monsters.spells import cast, cast_as_declared
from game.ai.walking import leaves_action, way_to_any
from game.core.grid import distance
from game.engine.actions.great_blows import WindUp
from game.engine.actions.monsters import Cry, Rethink
from game.engine.combat.bonds import drawn_to
from game.engine.combat.phases import ENRAGES
from game.engine.ecs.components.creatures import Aims, Condition
from game.engine.ecs.creature import Creature
from game.engine.messages.basic_actions import Move
from game.engine.senses.perception import is_veiled


def act(situation: Situation) -> Decision:
    decision = clear_of_harm(situation, clear_of_charges(situation, _as_declared(situation)))
    begins_a_phase = isinstance(decision.action, Cry) and decision.action.note == ENRAGES  # which nothing can stop
    return within_bounds(situation, decision) if situation.me.statuses and not begins_a_phase else decision


def _as_declared(situation: Situation) -> Decision:
    me = situation.me
    target = situation.world.creatures.get(me.intent.target)
    if target is None:
        return _harmlessly(situation)
    is_foe = target.body.side != me.body.side
    if is_foe:
        situation.foes = [target]
    if first := comes_first(situation):
        return first if me.intent.kind == Aims.ATTACK or not deed_of(first.action)[0] else pause(first.words)
    if me.turn.acted:
        return pause("catch its breath")
    if not target.present or (not target.up if is_foe else not me.intent.means):
        return spoilt("gone")
    if is_foe and (lost := _lost_track(situation, target)):
        return lost
    situation.memory.pop(LOST_SINCE, None)
    if me.intent.kind == Aims.SPELL:
        return cast_as_declared(situation, me.intent.means, target)
    if me.intent.kind == Aims.POWER:
        return use_as_declared(situation, me.intent.means, target)
    if me.intent.kind in (Aims.STUNT, Aims.BARREL):
        return carry_out(situation, target)
    return _go_for(situation, target)


def _harmlessly(situation: Situation) -> Decision:
    """With nothing declared it may walk, run or call out, but no more. A signalled blow still lands."""
    decision = think(situation)
    is_a_deed = deed_of(decision.action)[0] or isinstance(decision.action, WindUp)
    return pause("get ready") if is_a_deed else decision


def _lost_track(situation: Situation, target: Creature) -> Decision | None:
    """It follows a target round a corner, but not into hiding."""
    nearest = situation.threats[0] if situation.threats else target
    if nearest is not target and Condition.DECOY in nearest.statuses and Condition.DECOY not in target.statuses:
        return spoilt("lured", nearest.id)
    if target.statuses and is_veiled(situation.world, situation.me, target):
        return spoilt("lost")
    return None


def _go_for(situation: Situation, target: Creature) -> Decision:
    me = situation.me
    decision = _next_step(situation, target)
    action = decision.action
    if isinstance(action, (WindUp, Rethink)) or deed_of(action)[0]:
        return decision
    gives_up = action.last or not isinstance(action, Move)
    if blocker := _in_the_way(situation, target, gives_up):
        return spoilt("blocked", blocker.id)
    if gives_up and me.intent.kind != Aims.CLOSE:
        return spoilt(_why_not(situation, target), target.id)
    return decision


def _next_step(situation: Situation, target: Creature) -> Decision:
    me, intent = situation.me, situation.me.intent
    if situation.mind.aimed_at:
        return brawl(situation, rooted=True)
    if situation.behaviour.steals and intent.kind != Aims.ATTACK and situation.vigour > 0:
        if theft := flight.steal(situation):
            return theft
        if intent.kind == Aims.STEAL and situation.beside():
            return spoilt("nothing-to-steal")
    if intent.kind == Aims.ATTACK:
        declared = [weapon for weapon in situation.weapons if weapon.id == intent.means]
        situation.weapons = declared or situation.weapons[:1]
        missile = situation.weapons[0] if situation.weapons[0].missile else None
    elif is_a_caster(situation) and (spell := cast(situation, only_harm=True)):
        return spell
    else:
        missile = missile_preferred(situation)
    if missile:
        return take_a_stand(situation, target, missile) or shoot(situation, missile)
    if intent.kind == Aims.ATTACK and not me.turn.heading and _stays_put(situation):
        return brawl(situation, rooted=True)
    return flank(situation, target) or brawl(situation)


def _stays_put(situation: Situation) -> bool:
    return not situation.beside() and posts.is_holding_a_doorway(situation)


def _in_the_way(situation: Situation, target: Creature, gives_up: bool) -> Creature | None:
    """If it can't strike its target this turn: a foe beside it, or a nearer one who bars the only way."""
    world, me = situation.world, situation.me
    nearest = situation.threats[0] if situation.threats else target
    if nearest is target or not situation.can_act or situation.beside():
        return None
    if me.statuses and drawn_to(world, me) is target:
        return None
    is_beside = world.grid.adjacent(me.square, nearest.square)
    if not is_beside and (situation.has_moved or not gives_up):
        return None
    if is_beside and gives_up:
        return nearest
    if any(weapon.missile for weapon in situation.weapons) or is_a_caster(situation):
        return None
    path = way_to_any(world, me, [target])
    if not is_beside:
        is_nearer = distance(me.square, nearest.square) < distance(me.square, target.square)
        return nearest if is_nearer and not path and way_to_any(world, me, [nearest]) else None
    arrives = bool(path) and world.grid.adjacent(path[-1], target.square)
    return None if arrives and leaves_action(world, me, path, guarded=False) else nearest


def _why_not(situation: Situation, target: Creature) -> str:
    if situation.beside() or not situation.can_act:
        return "winded"
    return "no-shot" if situation.weapons[0].missile else "out-of-reach"
