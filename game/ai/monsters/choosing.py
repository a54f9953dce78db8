"""A free choice of what to do: a monster tries its behaviour's urges in order."""

from game.ai.monsters import flight, posts
from game.ai.monsters.escorting import escort
from game.ai.monsters.great_blows import follow_through
from game.ai.monsters.melee import brawl
from game.ai.monsters.powers import use_a_power
from game.ai.monsters.searching import LOST_SINCE, search
from game.ai.monsters.shooting import shoot
from game.ai.monsters.situation import Decision, Situation, pause
from game.ai.monsters.spells import cast
from game.ai.monsters.strolling import pastime, way_about
from game.ai.walking import EFFORT
from game.core.grid import distance
from game.defs.gear import Gear
from game.engine.actions.monsters import Cry
from game.engine.combat.phases import ENRAGES, phases_to_come
from game.engine.ecs.components.creatures import CALLED, FLEEING, HEROES, LOOT, Condition
from game.engine.space.paths import route

HEEL = 2  # squares within which an idle ally keeps of the leader


def think(situation: Situation) -> Decision:
    me, mind = situation.me, situation.mind
    if me.body.side == HEROES:
        return fight(situation) if situation.foes else _heel(situation)
    if charm := me.statuses.get(Condition.CHARMED):
        run = charm.detail == "flee" and not situation.has_moved and flight.run_from_foes(situation, "flee")
        return run or pause("obey")
    if not mind.alert:
        path = way_about(situation.world, me, mind, situation.memory) if not situation.has_moved else ()
        return situation.walk(path, pastime(me, mind)) or pause(pastime(me, mind))
    if first := comes_first(situation):
        return first
    if situation.behaviour.steals and situation.vigour > 0 and (theft := flight.steal(situation)):
        return theft
    if not situation.foes:
        return search(situation)
    situation.memory.pop(LOST_SINCE, None)
    return fight(situation)


def comes_first(situation: Situation) -> Decision | None:
    """Whatever comes before fighting, and before a declared intent too."""
    behaviour, memory = situation.behaviour, situation.memory
    if situation.mind.aimed_at and (landing := follow_through(situation)):
        return landing
    if situation.vigour <= 0:
        return None  # whoever is to fall when the round ends has nothing to lose, and only strikes back
    if FLEEING in memory:
        return flight.flee(situation)
    if LOOT in memory or (behaviour.breaks and flight.loses_nerve(situation, behaviour.breaks)):
        return flight.rout(situation)
    is_hurt_enough = behaviour.phase is not None and situation.vigour <= behaviour.phase.below
    if is_hurt_enough and phases_to_come(situation.world.rules.catalog, situation.mind):
        return Decision(Cry(ENRAGES), "fly into a rage")
    return posts.raise_alarm(situation) if behaviour.alarm and CALLED not in memory else None


def fight(situation: Situation) -> Decision:
    me, behaviour = situation.me, situation.behaviour
    if situation.mind.aimed_at:
        return brawl(situation, rooted=True)
    if power := use_a_power(situation):
        return power
    if is_a_caster(situation) and (spell := cast(situation)):
        return spell
    if me.turn.acted:
        return pause("catch its breath")
    if missile := missile_preferred(situation):
        return shoot(situation, missile)
    if behaviour.escorts and (cover := escort(situation)):
        return cover
    if me.hostile and behaviour.leash and (post := posts.keep_post(situation)):
        return post
    if me.hostile and behaviour.holds_doorway and (stand := posts.hold_doorway(situation)):
        return stand
    return brawl(situation)


def is_a_caster(situation: Situation) -> bool:
    return bool(situation.mind.kind.caster_level) and Condition.POLYMORPHED not in situation.me.statuses


def missile_preferred(situation: Situation) -> Gear | None:
    for weapon in situation.weapons:
        if weapon.missile and (situation.behaviour.keeps or situation.mind.kind.reach > 1 or not _can_close(situation)):
            return weapon
    return None


def _can_close(situation: Situation) -> bool:
    return distance(situation.me.square, situation.foes[0].square) <= max(1, situation.me.turn.points)


def _heel(situation: Situation) -> Decision:
    world, me = situation.world, situation.me
    leader = world.creatures[world.party.leader].square
    far = distance(me.square, leader) > HEEL and not situation.has_moved
    path = route(world, me, leader, beside=True, swaps=False, effort=EFFORT) if far else None
    return situation.walk(path, "follow the party") or pause("follow the party")
