"""What a monster makes of the fight, as it begins to think."""

from game.ai.monsters.situation import Situation
from game.core.clock import ROUND_SECONDS
from game.core.grid import distance
from game.defs.behaviours import Behaviour
from game.defs.traits import TURN_START
from game.engine.ecs.components.creatures import FLEEING, HEROES, Condition, Mind
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.perception import is_veiled, sees_square

ENRAGED = "enraged"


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
    if foe is None or len(world.rules.turns.bands) > 1 or foe.body.side == me.body.side or not foe.up:
        return []
    if TURN_START in me.stats.hooks or me.intent.target not in (0, foe.id):
        return []
    if foe.position.square not in world.grid.neighbours(me.position.square) or world.rules.health.vigour(foe) <= 0:
        return []
    return [] if any(one.statuses for one in world.creatures.values()) else [foe]


def behaviour_now(world: World, me: Creature, mind: Mind) -> Behaviour:
    catalog = world.rules.catalog
    if me.form and Condition.POLYMORPHED in me.statuses:
        return catalog.behaviour_of(me.form)
    behaviour = catalog.behaviour_of(mind.kind)
    if behaviour.phase and ENRAGED in mind.memory:
        return catalog.behaviour_of(mind.kind, behaviour.phase.becomes)
    return behaviour


def _foes(world: World, me: Creature) -> list[Creature]:
    """In an encounter everyone knows where everyone is, veils apart. A decoy that it believes in draws its eye."""
    here, found, decoys = me.position.square, [], []
    for one in world.foes_of(me):
        if me.body.side == HEROES and not (one.hostile and one.mind and one.mind.engaged):
            continue
        if one.statuses and Condition.SWAYED in one.statuses and me.body.side == HEROES:
            continue  # a blow would break the charm
        if not (one.statuses and is_veiled(world, me, one)) and (
            not world.terms.fog or sees_square(world, me, one.square)
        ):
            entry = (distance(here, one.position.square), one.id, one)
            found.append(entry)
            if Condition.DECOY in one.statuses:
                decoys.append(entry)
    return [one for _, _, one in sorted(decoys or found)]
