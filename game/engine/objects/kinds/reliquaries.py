"""Reliquaries, from which the party may take one relic."""

from typing import ClassVar

from game.defs.level import Fixture, MapObject
from game.defs.properties import DEED, Property, ValueType
from game.engine.ecs.components.things import Lamp, OwnState, Thing
from game.engine.ecs.object_kind import NewThing, ObjectKind, Words
from game.engine.ecs.world import World
from game.engine.items.relics import CHOICES, CURSED, PRICE, RELICS, SEED, on_offer, price_at
from game.engine.messages.descriptions import Option

_GLOW = {False: (255, 232, 160), True: (190, 146, 245)}  # by whether it is cursed


class ReliquaryKind(ObjectKind):
    id = Fixture.RELIQUARY
    properties = (
        Property(RELICS, ValueType.RELICS),
        Property(CURSED, ValueType.SWITCH, False),
        Property(CHOICES, ValueType.WHOLE, 3, least=1, most=4),
        Property(PRICE, ValueType.WHOLE, 0),
        Property(SEED, ValueType.WHOLE, 0, most=1_000_000_000),
        DEED,
    )
    layer_names = ("reliquaries",)
    one_a_square = True
    sprite = "thing/reliquary"
    visit = Option("relics", "Choose a relic", "The party may take one relic from it.")
    does: ClassVar[Words] = {"emptied": ("The reliquary goes dark.", "quiet")}

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        new.components.append(Lamp(radius=3, color=_GLOW[placed.setting(CURSED)]))

    def sprite_of(self, world: World, entity: int, thing: Thing) -> str:
        if thing.used:
            return "thing/reliquary-empty"
        return "thing/reliquary-cursed" if world.get(entity, OwnState).values[CURSED] else self.sprite

    def describe(self, world: World, entity: int, thing: Thing) -> str:
        if not (offered := on_offer(world, entity)):
            return "It is empty."
        price, is_cursed = price_at(world, entity), all(relic.curse for relic in offered)
        terms = f", for {world.rules.wording.money(price)}" if price else ""
        return f"The party may take one relic from it{terms}." + " Each has a curse." * is_cursed
