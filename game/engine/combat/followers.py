"""Monsters that have joined the party. None is ever lost, since the story may need it."""

from game.core.forms import as_id
from game.engine.combat.statuses import vanish
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.creatures import HEROES, MONSTERS, Condition, State
from game.engine.ecs.components.story import Follower, Presence
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.events import Arrived, Noted
from game.engine.space.landing import free_square_near
from game.engine.story.deeds import deeds_of
from game.engine.story.quests import record_deeds


def join_the_party(world: World, monster: Creature) -> None:
    mind = monster.mind
    if mind is None or not monster.up or monster.body.side != MONSTERS:
        return
    monster.pop_status(Condition.PEACEFUL)
    mind.leave_the_fight()
    mind.asleep, mind.inert, mind.route = False, False, []
    monster.intent.set()
    world.set_body(monster, side=HEROES)
    whole = world.rules.health.state_of(monster)
    world.attach(monster.id, Follower(as_id(mind.kind.name), deeds_of(world, monster.id), whole))
    if presence := world.find(monster.id, Presence):
        presence.after = ""
    world.get(monster.id, Identity).map_id = 0  # on another map that is another object's
    world.events.append(Noted("follows", monster.id))
    world.backlog.someone_left, world.board.stale = world.fighting, True


def drops_out(world: World, creature: Creature) -> bool:
    """Whether it is a follower, who then hides in place of falling or fleeing."""
    follower = world.find(creature.id, Follower) if creature.mind and creature.body.side == HEROES else None
    if follower:
        world.events.append(Noted("hides-away", creature.id))
        vanish(world, creature)
        record_deeds(world, follower.deed)
    return follower is not None


def call_back_followers(world: World) -> None:
    """Once the fight is over."""
    for entity, follower in world.every(Follower):
        creature = world.creatures[entity]
        if not creature.present and (square := free_square_near(world, world.actor.square)):
            for status in list(creature.statuses):
                creature.pop_status(status)
            world.set_shape(creature, None)
            world.rules.health.set_state(creature, follower.whole)
            come_on_stage(world, creature, square)


def come_on_stage(world: World, creature: Creature, square: tuple[int, int]) -> None:
    world.set_body(creature, State.UP)
    world.board.put(creature, square)
    world.board.stale = True
    is_veiled = not creature.statuses.keys().isdisjoint((Condition.HIDDEN, Condition.INVISIBLE, Condition.DISGUISED))
    if square in world.outlook.visible and not is_veiled:
        world.events.append(Arrived(creature.id, square))
