"""Signs and talking plants."""

from game.defs.level import Fixture
from game.defs.properties import TEXT_BY_RULESET
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.things import Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.object_kind import Interaction, ObjectKind
from game.engine.ecs.world import World
from game.engine.messages.events import Told


def _read(world: World, actor: Creature, entity: int) -> None:
    identity = world.get(entity, Identity)
    world.events.append(Told(identity.name, identity.text or "It has nothing to say."))


_READ = Interaction("Read", _read)
_SPEAK = Interaction("Speak with", _read)


class SignKind(ObjectKind):
    id = Fixture.SIGN
    properties = (TEXT_BY_RULESET,)
    fits_on_walls = True
    sprite = "thing/sign"
    shows_text = False

    def interaction(self, world: World, entity: int, thing: Thing) -> Interaction | None:
        return _READ


class PlantKind(ObjectKind):
    id = Fixture.PLANT
    properties = (TEXT_BY_RULESET,)
    may_be_out_of_reach = True
    sprite = "thing/plant"
    shows_text = False

    def interaction(self, world: World, entity: int, thing: Thing) -> Interaction | None:
        return _SPEAK

    def why_not(self, world: World, actor: Creature, entity: int) -> str:
        company = world.heroes if world.party.following and not world.fighting else [actor]
        if any(hero.up and world.rules.living.senses(hero).plants for hero in company):
            return ""
        return "It only rustles. Nobody here speaks with plants."
