"""A quick copy of what a quiet move can change, which can be put back in place.

It takes the kinds of component from the saves' codec, and copies each one whole, so a new kind or field needs no change
here. It doesn't write the codec's records: on a large level that takes several times as long as a step.
"""

from dataclasses import fields
from operator import attrgetter
from typing import Any

import esper

from game.engine.ecs.components.common import Identity, Pack, Position
from game.engine.ecs.components.creatures import Acting, Mind, Seat, Shape, Statuses, Turn
from game.engine.ecs.components.game import Progress
from game.engine.ecs.components.things import Lamp, Thing
from game.engine.ecs.world import World
from game.engine.senses.party_sight import refresh_outlook
from game.saves.codec.entities import PARTS

MOST_CHECKPOINTS = 32  # and so, moves in a row that can be taken back

# There are too many of these to copy at each step. `restore` puts back positions, doors, seats and turns.
_LEFT_OUT = (Identity, Position, Pack, Statuses, Turn, Thing, Lamp, Seat, Acting, Shape)
# These are never wound back, so that no secret roll is made twice and no id is given out twice.
_STANDING = {(Mind, "crept_past"), (Progress, "last_id")}
_CONTAINERS = (list, dict, set)


class Checkpoint:
    """Use it inside `with world`. The dice and the fog stay as they are, and so do entities that have come or gone."""

    def __init__(self, world: World) -> None:
        self._last_id = world.progress.last_id
        self._occupants = world.board.occupant.copy()
        self._seats = list(world.turns.order), world.turns.index
        self._barriers = world.board.barriers.copy()
        self._owners: dict[type, list[tuple[int, Any]]] = {
            kind: esper.get_component(kind) for kind in PARTS if kind not in _LEFT_OUT
        }
        groups: list[list[Any]] = [
            [world.party],
            [world.progress],
            [world.fight],
            [hero.turn for hero in world.heroes],
            [hero.sheet for hero in world.heroes],
            *([component for _, component in owners] for owners in self._owners.values()),
        ]
        self._copies = [_Copy(group) for group in groups if group and fields(group[0])]

    def restore(self, world: World) -> None:
        for kind, owners in self._owners.items():
            self._restore_owners(kind, dict(owners))
        for each in self._copies:
            each.restore()
        world.turns.resume(world, *self._seats)
        world.board.rearrange(self._occupants)
        world.set_body(world.actor)  # so that the world works out afresh who is standing
        for square in self._barriers.keys() - world.board.barriers.keys():  # doors that a monster opened out of sight
            door = world.get(self._barriers[square], Thing)
            door.used, door.blocks = False, True
            world.board.reindex(square)
        world.foreseen = None
        refresh_outlook(world)
        world.board.stale = False

    def _restore_owners(self, kind: type, earlier: dict[int, Any]) -> None:
        """Takes the component from the entities that have gained it, and gives it back to those that have lost it."""
        now: dict[int, Any] = dict(esper.get_component(kind))
        for entity in now.keys() - earlier.keys():
            if esper.component_for_entity(entity, Identity).id <= self._last_id:
                esper.remove_component(entity, kind)
        for entity, component in earlier.items():
            if now.get(entity) is not component and esper.entity_exists(entity):
                esper.add_component(entity, component)


class _Copy:
    """The fields of some components of one kind. Lists and tables are copied, but not the items in them."""

    def __init__(self, components: list[Any]) -> None:
        self._components = components
        first = components[0]
        self._names = [field.name for field in fields(first) if (type(first), field.name) not in _STANDING]
        # With the class first, attrgetter gives a tuple even for one field.
        self._rows = list(map(attrgetter("__class__", *self._names), components))
        self._contents = {
            id(row[column]): row[column].copy()
            for column, value in enumerate(self._rows[0])
            if isinstance(value, _CONTAINERS)
            for row in self._rows
            if row[column]  # most are empty, and are quicker to make afresh
        }

    def restore(self) -> None:
        for component, (_, *values) in zip(self._components, self._rows, strict=True):
            for name, value in zip(self._names, values, strict=True):
                if isinstance(value, _CONTAINERS):
                    setattr(component, name, self._contents.get(id(value)) or type(value)())
                else:
                    setattr(component, name, value)
