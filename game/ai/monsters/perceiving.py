"""What a monster makes of the fight, as it begins to think."""

from operator import itemgetter

from game.ai.monsters.situation import Situation
from game.core.clock import ROUND_SECONDS
from game.core.grid import distance
from game.defs.behaviours import Behaviour
from game.defs.traits import TURN_START
from game.engine.combat.phases import phases_begun
from game.engine.ecs.components.creatures import FLEEING, HEROES, PHASES, Condition, Mind
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.perception import is_veiled, sees_square

_CREATURE = itemgetter(2)


def situation_of(world: World, me: Creature, mind: Mind) -> Situation:
    memory, now = mind.memory, world.progress.seconds // ROUND_SECONDS
    behaviour = behaviour_now(world, me, mind)
    single_minded = behaviour.picks == "nearest" and not (
        mind.kind.caster_level or behaviour.phase or behaviour.wind_up or FLEEING in memory
    )
    foes = (single_minded and _sparring_partner(world, me)) or _foes(world, me)
    return Situation(world, me, mind, memory, behaviour, now, foes, foes, world.rules.contests.weapons(me))


def _sparring_partner(world: World, me: Creature) -> list[Creature]:
    """Most turns are one more blow at the same foe. Where no guard can drop and no magic is about, that will do."""
    foe = world.creatures.get(me.turn.last_struck)
    if foe is None or foe.statuses or me.statuses or len(world.rules.turns.bands) > 1:
        return []
    if foe.body.side == me.body.side or not foe.up:
        return []
    if TURN_START in me.stats.hooks or me.intent.target not in (0, foe.id):
        return []
    if foe.position.square not in world.grid.neighbours(me.position.square) or world.rules.health.vigour(foe) <= 0:
        return []
    for one in world.creatures.values():
        if one.statuses:
            return []
    return [foe]


def behaviour_now(world: World, me: Creature, mind: Mind) -> Behaviour:
    catalog = world.rules.catalog
    if me.form and Condition.POLYMORPHED in me.statuses:
        return catalog.behaviour_of(me.form)
    behaviour = me.stats.behaviour
    if behaviour is None:
        behaviour = me.stats.behaviour = catalog.behaviour_of(mind.kind)
    if behaviour.phase and PHASES in mind.memory:
        return catalog.behaviour_of(mind.kind, phases_begun(catalog, mind)[-1].becomes)
    return behaviour


def _foes(world: World, me: Creature) -> list[Creature]:
    """In an encounter everyone knows where everyone is, veils apart. A decoy that it believes in draws its eye."""
    here, found, decoys = me.position.square, [], []
    is_ally, fog = me.body.side == HEROES, world.terms.fog
    for one in world.foes_of(me):
        statuses, there = one.statuses, one.position.square
        if is_ally and not (one.hostile and one.mind and one.mind.engaged):
            continue
        if is_ally and Condition.SWAYED in statuses:
            continue  # a blow would break the charm
        if not (statuses and is_veiled(world, me, one)) and (not fog or sees_square(world, me, there)):
            entry = (distance(here, there), one.id, one)
            found.append(entry)
            if statuses and Condition.DECOY in statuses:
                decoys.append(entry)
    return list(map(_CREATURE, sorted(decoys or found)))
