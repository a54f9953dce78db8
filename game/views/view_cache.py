"""Spares each View the work that would come out as it did last time, so that a step on a large map stays quick."""

from dataclasses import dataclass, field
from itertools import product
from weakref import WeakKeyDictionary

from game.core.grid import Square
from game.defs.level import Fixture
from game.engine.ecs.components.things import Thing
from game.engine.ecs.world import World
from game.views.days import counts_days
from game.views.records import ThingView

_PLENTIFUL = (Fixture.DOOR, Fixture.LIGHT)


@dataclass(slots=True)
class Recollection:
    known: frozenset[Square] = frozenset()
    visible: frozenset[Square] = frozenset()  # without fog, every square
    keys: tuple[str, ...] = ()
    counts_days: bool | None = None  # until the level has been searched
    things: dict[int, ThingView] = field(default_factory=dict)

    def unchanged(self, entity: int, thing: Thing) -> ThingView | None:
        """Out of sight, a door or a light can only be opened or put out."""
        old = self.things.get(entity)
        fits = old and old.changed == thing.used and thing.fixture in _PLENTIFUL and old.square not in self.visible
        return old if fits else None


_BY_WORLD: WeakKeyDictionary[World, Recollection] = WeakKeyDictionary()


def recollection_of(world: World) -> Recollection:
    past = _BY_WORLD.setdefault(world, Recollection())
    if world.terms.fog:
        if len(past.known) != len(world.fog.known):  # it only ever grows
            past.known = frozenset(world.fog.known)
        past.visible = world.outlook.visible
    elif not past.known:
        past.known = past.visible = frozenset(product(range(world.level.width), range(world.level.height)))
    if past.counts_days is None:
        past.counts_days = counts_days(world.level, world.rules.catalog)
    if past.keys != tuple(world.party.keys):  # a locked door says whether the party has its key
        past.keys, past.things = tuple(world.party.keys), {}
    return past
