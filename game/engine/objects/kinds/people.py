"""People, and the quests that they give."""

from dataclasses import replace

from game.defs.level import Fixture, MapObject, Service
from game.defs.properties import (
    BAND,
    DEED,
    DIALOGUE,
    GOLD,
    ITEMS,
    TARGET,
    TEXT_BY_RULESET,
    XP,
    Property,
    ValueType,
)
from game.engine.ecs.components.things import Person, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.object_kind import Footprint, Interaction, NewThing, ObjectKind
from game.engine.ecs.world import World
from game.engine.messages.descriptions import Option
from game.engine.story.quests import quests_of, talk
from game.engine.talk.conversations import begin_conversation, opening_line


def _talk(world: World, hero: Creature, person: int) -> None:
    """Quests come first, so that the conversation knows of what they have done."""
    talk(world, hero, person, small_talk=not opening_line(world, person))
    begin_conversation(world, hero, person)


_TALK = Interaction("Talk to", _talk, needs_peace=True)
_TRADES = {
    Service.SHOP: "Buys and sells.",
    Service.INN: "Lets rooms.",
    Service.TEMPLE: "Tends the stricken, and names strange magic.",
    Service.TRAINER: "Gives lessons.",
    Service.RECRUITS: "Finds new companions.",
}


class PersonKind(ObjectKind):
    id = Fixture.PERSON
    properties = (
        Property("sprite", ValueType.FOLK, field="sprite"),
        TEXT_BY_RULESET,
        Property("service", ValueType.SERVICE, field="service"),
        Property("items", ValueType.WARES, field="items"),
        DIALOGUE,
        BAND,
    )
    layer_names = ("people",)
    one_a_square = True
    sprite = "folk/generic"
    visit = Option("talk", "Talk to")
    shows_text = False

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        quests = quests_of(world, placed.id, new.name)
        new.components.append(Person(placed.sprite, placed.service, placed.items, quests))

    def interaction(self, world: World, entity: int, thing: Thing) -> Interaction | None:
        return _TALK

    def sprite_of(self, world: World, entity: int, thing: Thing) -> str:
        chosen = world.get(entity, Person).sprite
        return f"folk/{chosen}" if chosen else self.sprite

    def describe(self, world: World, entity: int, thing: Thing) -> str:
        service = world.get(entity, Person).service
        return _TRADES[service] if service else ""


class QuestKind(ObjectKind):
    id = Fixture.QUEST
    properties = (
        replace(TARGET, if_unset='nobody gives it. Set its "target" to a person.'),
        DEED,
        Property("wants", ValueType.ITEMS, field="wants"),
        Property("done", ValueType.DEED, field="done"),
        TEXT_BY_RULESET,
        Property("thanks", ValueType.TEXT, field="thanks"),
        XP,
        GOLD,
        ITEMS,
    )
    targets = (Fixture.PERSON,)
    footprint = Footprint.NO_THING
    fits_on_walls = True
    may_be_out_of_reach = True
