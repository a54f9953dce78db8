"""One esper world for each game. esper keeps its current world in module globals, so use it only inside `with`."""

import itertools
import threading
import weakref
from collections.abc import Sequence
from typing import Any, Self, TypeVar

import esper

from game.defs.weights import Build
from game.engine.ecs.components.common import Identity, Unsaved

C = TypeVar("C")
_serial = itertools.count()
_switch = threading.RLock()  # games on different threads take turns at the globals


class Store:
    def __init__(self) -> None:
        self._name = f"starvault-{next(_serial)}"
        self._entities: dict[int, int] = {}  # esper's id, by ours
        self._ids: dict[int, int] = {}  # ours, by esper's
        self._outer: list[str] = []
        self._attached: dict[type, int] = {}  # how many of each kind, which spares the queries that would find none
        with self:
            weakref.finalize(self, esper.delete_world, self._name).atexit = False

    def __enter__(self) -> Self:
        _switch.acquire()
        self._outer.append(esper.current_world)
        if esper.current_world != self._name:
            esper.switch_world(self._name)
        return self

    def __exit__(self, *_: object) -> None:
        outer = self._outer.pop()
        if outer != self._name:
            esper.switch_world(outer)
        _switch.release()

    def create(self, identity: Identity, *components: object) -> None:
        theirs = self._entities[identity.id] = esper.create_entity(identity, *components)
        self._ids[theirs] = identity.id

    def delete(self, entity: int) -> None:
        theirs = self._entities.pop(entity)
        del self._ids[theirs]
        for kind in self._attached:
            self._attached[kind] -= esper.has_component(theirs, kind)
        esper.delete_entity(theirs, immediate=True)

    def replace_component(self, entity: int, kind: type[C], component: C | None) -> None:
        esper.try_remove_component(self._entities[entity], kind)
        if component is not None:
            esper.add_component(self._entities[entity], component)

    def get(self, entity: int, kind: type[C]) -> C:
        return esper.component_for_entity(self._entities[entity], kind)

    def find(self, entity: int | None, kind: type[C]) -> C | None:
        return esper.try_component(self._entities[entity], kind) if entity in self._entities else None

    def every(self, kind: type[C]) -> list[tuple[int, C]]:
        """In order of id, which survives a save as esper's own order doesn't."""
        found = [(identity.id, other) for _, (identity, other) in esper.get_components(Identity, kind)]
        return sorted(found, key=lambda pair: pair[0])

    def everything(self) -> dict[int, tuple[Any, ...]]:
        """Each entity's components, but for those that are derived or are work in progress."""
        found = {}
        for ours, theirs in sorted(self._entities.items()):
            parts: tuple[Any, ...] = esper.components_for_entity(theirs)
            found[ours] = tuple(part for part in parts if not isinstance(part, Unsaved | Build))
        return found

    # Components that come and go. Add and remove those only through these methods.

    def attach(self, entity: int, component: object) -> None:
        """The entity must not have one of that kind already."""
        esper.add_component(self._entities[entity], component)
        kind = type(component)
        self._attached[kind] = self._attached.get(kind, 0) + 1

    def detach(self, entity: int, kind: type) -> None:
        esper.remove_component(self._entities[entity], kind)
        self._attached[kind] -= 1

    def create_unnamed(self, component: object) -> None:
        """An entity that is only a piece of work. It has no id of ours, and no save holds it."""
        esper.create_entity(component)
        kind = type(component)
        self._attached[kind] = self._attached.get(kind, 0) + 1

    def delete_unnamed(self, theirs: int, kind: type) -> None:
        esper.delete_entity(theirs, immediate=True)
        self._attached[kind] -= 1

    def id_of(self, theirs: int) -> int:
        return self._ids[theirs]

    def has(self, kind: type) -> bool:
        return self._attached.get(kind, 0) > 0

    def query(self, kind: type[C]) -> Sequence[tuple[int, C]]:
        """Each component of that kind, after esper's id for its entity. The order is arbitrary."""
        return esper.get_component(kind) if self._attached.get(kind) else ()
