"""What a bot remembers of a story. Asking it twice about one moment leaves this as asking once does."""

from collections import Counter
from dataclasses import dataclass, field

from game.defs.conditions import Standing
from game.defs.level import Fixture, MapObject
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.creatures import Mind
from game.engine.ecs.components.story import Trigger
from game.engine.ecs.components.things import Thing
from game.engine.ecs.world import World
from game.engine.story.standing import standing_of
from game.maps.routes.advice import Loader

Key = tuple[object, ...]


@dataclass(slots=True)
class Memory:
    load: Loader | None = None  # reads an adventure's other maps, to see what would shut every ending
    ways: dict[str, set[str]] = field(default_factory=dict)  # by level, those that its known exits lead to
    done_with: dict[str, Standing] = field(default_factory=dict)  # by level, how it stood when nothing was left there
    is_rough: bool = False  # it is stuck, and attacks even those who are at peace until it gets somewhere new
    daunting: set[str] = field(default_factory=set)  # levels where it left a foe that it dared not face
    trodden: set[int] = field(default_factory=set)  # triggers, and newcomers that it has been to see
    coins_kept: tuple[object, int] = (None, 0)  # with how the party stood, since the proof is slow
    _times: Counter[Key] = field(default_factory=Counter)
    _used_up: dict[str, set[tuple[str, int]]] = field(default_factory=dict)  # by level, as last seen
    _advised: tuple[object, tuple[Key, ...]] = (None, ())  # a moment, and what was advised then

    def used_up(self, world: World) -> frozenset[tuple[str, int]]:
        """Each object that has been taken, opened, fired, paid or beaten, by its level and map id."""
        source, party = world.level.source, world.party
        left = {identity.map_id: entity for entity, identity in world.every_even_if_away(Identity)}
        used = [one.id for one in world.level.objects if _is_used_up(world, one, left.get(one.id))]
        self._used_up[source] = {(source, map_id) for map_id in used}
        return frozenset([(quest.source, quest.map_id) for quest in party.quests_done]).union(*self._used_up.values())

    def times(self, key: Key) -> int:
        return self._times[key]

    def advise(self, world: World, *keys: Key) -> None:
        """They count as done once the game has moved on."""
        self._advised = _moment(world), keys

    def update(self, world: World) -> None:
        moment, keys = self._advised
        if keys and moment != _moment(world):
            self._times.update(keys)
            self._advised = None, ()


def _moment(world: World) -> object:
    return standing_of(world), world.party.conversation, world.progress.seconds, world.actor.id, world.actor.square


def _is_used_up(world: World, placed: MapObject, entity: int | None) -> bool:
    if entity is None:
        return placed.fixture in (Fixture.ITEM, Fixture.KEY, Fixture.GOAL, Fixture.BOULDER)
    if placed.fixture == Fixture.TRIGGER:
        return world.get(entity, Trigger).spent and not placed.setting("repeats")
    if mind := world.find(entity, Mind):
        return mind.beaten
    thing = world.find(entity, Thing)
    return thing is not None and thing.used and placed.fixture in (Fixture.CHEST, Fixture.DOOR)
