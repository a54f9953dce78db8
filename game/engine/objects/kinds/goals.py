"""Goals, which reward the first hero to reach them."""

from game.defs.level import Fixture, MapObject
from game.defs.properties import DEED, TEXT_BY_RULESET, XP
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.things import Prize
from game.engine.ecs.creature import Creature
from game.engine.ecs.object_kind import Footprint, NewThing, ObjectKind
from game.engine.ecs.world import World
from game.engine.messages.events import ThingChanged, Told
from game.engine.story.deeds import do_deed


class GoalKind(ObjectKind):
    id = Fixture.GOAL
    properties = (TEXT_BY_RULESET, XP, DEED)
    footprint = Footprint.WALKED_OVER
    sprite = "thing/goal"
    shows_text = False

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        new.components.append(Prize(xp=placed.xp))

    def entered(self, world: World, mover: Creature, entity: int, stays: bool) -> None:
        if mover.mind or not mover.up:
            return
        identity = world.get(entity, Identity)
        if identity.text:
            world.events.append(Told(identity.name, identity.text))
        world.count("Goals reached")
        world.rules.living.reward_find(world, identity.name, "", world.get(entity, Prize).xp)
        do_deed(world, entity)
        world.events.append(ThingChanged(entity, "removed", mover.id, self.id))
        world.remove_thing(entity)
