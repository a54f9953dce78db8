"""The monsters' brain: it gathers what a monster perceives, and tries its behaviour's urges in order."""

from mypy_extensions import mypyc_attr

from game.ai.monsters import flight, posts
from game.ai.monsters.great_blows import follow_through
from game.ai.monsters.melee import brawl
from game.ai.monsters.retorts import harm_chosen, roused
from game.ai.monsters.searching import LOST_SINCE, search
from game.ai.monsters.shooting import shoot
from game.ai.monsters.situation import Decision, Situation, on_its_next_turn, pause
from game.ai.monsters.spells import cast
from game.ai.monsters.strolling import next_step, pastime, way_about
from game.ai.simple import END_TURN
from game.ai.walking import EFFORT
from game.core.clock import ROUND_SECONDS
from game.core.grid import Square, distance
from game.core.plans import Plan
from game.defs.behaviours import Behaviour
from game.engine.actions.monsters import Cry
from game.engine.ecs.components.creatures import CALLED, FLEEING, HEROES, LOOT, Condition, Mind
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.senses.perception import is_veiled, sees_square
from game.engine.space.paths import route

HEEL = 2  # squares within which an idle ally keeps of the leader
_ENRAGED = "enraged"


@mypyc_attr(allow_interpreted_subclasses=True)
class MonsterBrain:
    def decide(self, world: World, creature: Creature) -> Action:
        mind = creature.mind
        if mind is None or mind.inert:
            return END_TURN
        return _think(_situation(world, creature, mind, mind.memory, 0)).action

    def stroll(self, world: World, creature: Creature) -> Square | None:
        return next_step(world, creature, creature.mind) if creature.mind else None

    def retort(self, world: World, monster: Creature, hero: Creature) -> Plan:
        mind = monster.mind
        if mind is None:
            return world.rules.contests.plan_retort(world, monster, hero)
        with roused(world, monster, mind):
            situation = _situation(world, monster, monster.mind or mind, dict(mind.memory), 1)
            situation.foes = [hero]
            return harm_chosen(situation, hero, _fight)

    def intention(self, world: World, creature: Creature) -> str:
        mind = creature.mind
        if mind is None or mind.inert or not creature.up:
            return ""
        if creature.hostile and not mind.alert:
            return pastime(creature, mind)
        has_had_turn = world.turns.has_begun_turn(creature.id) and creature is not world.actor
        with on_its_next_turn(world, creature):
            return _think(_situation(world, creature, mind, dict(mind.memory), has_had_turn)).words


def _situation(world: World, me: Creature, mind: Mind, memory: dict[str, int], rounds_ahead: int) -> Situation:
    now = world.progress.seconds // ROUND_SECONDS + rounds_ahead
    behaviour = _behaviour(world, me, mind, memory)
    single_minded = behaviour.picks == "nearest" and not (
        mind.kind.caster_level or behaviour.phase or FLEEING in memory
    )
    foes = (single_minded and _sparring_partner(world, me)) or _foes(world, me)
    return Situation(world, me, mind, memory, behaviour, now, foes)


def _sparring_partner(world: World, me: Creature) -> list[Creature]:
    """Most turns are one more blow at the same foe. Where no guard can drop and no magic is about, that will do."""
    foe = world.creatures.get(me.turn.last_struck)
    if foe is None or len(world.rules.turns.bands) > 1 or foe.body.side == me.body.side or not foe.up:
        return []
    if foe.position.square not in world.grid.neighbours(me.position.square) or world.rules.health.vigour(foe) <= 0:
        return []
    return [] if any(one.statuses for one in world.creatures.values()) else [foe]


def _behaviour(world: World, me: Creature, mind: Mind, memory: dict[str, int]) -> Behaviour:
    catalog = world.rules.catalog
    if me.form and Condition.POLYMORPHED in me.statuses:
        return catalog.behaviour_of(me.form)
    behaviour = catalog.behaviour_of(mind.kind)
    if behaviour.phase and _ENRAGED in memory:
        return catalog.behaviour_of(mind.kind, behaviour.phase.becomes)
    return behaviour


def _foes(world: World, me: Creature) -> list[Creature]:
    """In an encounter everyone knows where everyone is, veils apart. A decoy that it believes in draws its eye."""
    here, found, decoys = me.position.square, [], []
    for one in world.foes_of(me):
        if me.body.side == HEROES and not (one.hostile and one.mind and one.mind.engaged):
            continue
        if not (one.statuses and is_veiled(world, me, one)) and (
            not world.terms.fog or sees_square(world, me, one.square)
        ):
            entry = (distance(here, one.position.square), one.id, one)
            found.append(entry)
            if Condition.DECOY in one.statuses:
                decoys.append(entry)
    return [one for _, _, one in sorted(decoys or found)]


def _think(situation: Situation) -> Decision:
    me, mind = situation.me, situation.mind
    if me.body.side == HEROES:
        return _fight(situation) if situation.foes else _heel(situation)
    if charm := me.statuses.get(Condition.CHARMED):
        run = charm.detail == "flee" and not situation.has_moved and flight.run_from_foes(situation, "flee")
        return run or pause("obey")
    if not mind.alert:
        path = way_about(situation.world, me, mind, situation.memory) if not situation.has_moved else ()
        return situation.walk(path, pastime(me, mind)) or pause(pastime(me, mind))
    if mind.aimed_at and (landing := follow_through(situation)):
        return landing
    # Whoever is to fall when the round ends has nothing to lose, and only strikes back.
    if situation.vigour > 0 and (urge := _urge(situation)):
        return urge
    if not situation.foes:
        return search(situation)
    if LOST_SINCE in situation.memory:
        del situation.memory[LOST_SINCE]
    return _fight(situation)


def _urge(situation: Situation) -> Decision | None:
    """Whatever comes before fighting."""
    behaviour, memory = situation.behaviour, situation.memory
    if FLEEING in memory:
        return flight.flee(situation)
    if LOOT in memory or (behaviour.breaks and flight.loses_nerve(situation, behaviour.breaks)):
        return flight.rout(situation)
    if behaviour.phase and _ENRAGED not in memory and situation.vigour <= behaviour.phase.below:
        memory[_ENRAGED] = 1
        return Decision(Cry("enrages"), "fly into a rage")
    if behaviour.alarm and CALLED not in memory and (alarm := posts.raise_alarm(situation)):
        return alarm
    return flight.steal(situation) if behaviour.steals else None


def _fight(situation: Situation) -> Decision:
    world, me, behaviour = situation.world, situation.me, situation.behaviour
    if situation.mind.aimed_at:
        return brawl(situation, rooted=True)
    if situation.mind.kind.caster_level and Condition.POLYMORPHED not in me.statuses and (spell := cast(situation)):
        return spell
    if me.turn.acted:
        return pause("catch its breath")
    for weapon in world.rules.contests.weapons(me):
        if weapon.missile and (behaviour.keeps or situation.mind.kind.reach > 1 or not _can_close(situation)):
            return shoot(situation, weapon)
    if me.hostile and behaviour.leash and (post := posts.keep_post(situation)):
        return post
    if me.hostile and behaviour.holds_doorway and (stand := posts.hold_doorway(situation)):
        return stand
    return brawl(situation)


def _can_close(situation: Situation) -> bool:
    return distance(situation.me.square, situation.foes[0].square) <= max(1, situation.me.turn.points)


def _heel(situation: Situation) -> Decision:
    world, me = situation.world, situation.me
    leader = world.creatures[world.party.leader].square
    far = distance(me.square, leader) > HEEL and not situation.has_moved
    path = route(world, me, leader, beside=True, swaps=False, effort=EFFORT) if far else None
    return situation.walk(path, "follow the party") or pause("follow the party")
