"""One esper world for each game. esper keeps its current world in module globals, so use it only inside `with`."""

import itertools
import threading
import weakref
from contextlib import suppress
from typing import Any, Self, TypeVar

import esper
from mypy_extensions import mypyc_attr

from game.defs.weights import Build
from game.engine.ecs.components.common import Identity, Unsaved

C = TypeVar("C")
_NOT_STATE = (Unsaved, Build)
_serial = itertools.count()
_switch = threading.RLock()  # games on different threads take turns at the globals


@mypyc_attr(weakrefs=True)
class Store:
    def __init__(self) -> None:
        self._name = f"starvault-{next(_serial)}"
        self._entities: dict[int, int] = {}  # esper's id, by ours
        self._outer: list[str] = []
        weakref.finalize(self, _forget_world, self._name).atexit = False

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
        self._entities[identity.id] = esper.create_entity(identity, *components)

    def delete(self, entity: int) -> None:
        esper.delete_entity(self._entities.pop(entity), immediate=True)

    def attach(self, entity: int, component: object) -> None:
        esper.add_component(self._entities[entity], component)

    def detach(self, entity: int, kind: type) -> None:
        esper.try_remove_component(self._entities[entity], kind)

    def hand_on(self, component: object, giver: int, taker: int) -> None:
        if giver != taker:
            esper.add_component(self._entities[taker], component)
            esper.remove_component(self._entities[giver], type(component))

    def get(self, entity: int, kind: type[C]) -> C:
        return esper.component_for_entity(self._entities[entity], kind)

    def find(self, entity: int | None, kind: type[C]) -> C | None:
        return esper.try_component(self._entities[entity], kind) if entity in self._entities else None

    def every_even_if_away(self, kind: type[C]) -> list[tuple[int, C]]:
        """In order of id, which survives a save as esper's own order doesn't."""
        found = [(identity.id, other) for _, (identity, other) in esper.get_components(Identity, kind)]
        return sorted(found, key=lambda pair: pair[0])

    def everything(self) -> dict[int, tuple[Any, ...]]:
        """Each entity's components, but for those that are derived or are work in progress."""
        return {entity: self.parts_of(entity) for entity in sorted(self._entities)}

    def parts_of(self, entity: int) -> tuple[Any, ...]:
        parts: tuple[Any, ...] = esper.components_for_entity(self._entities[entity])
        return tuple([part for part in parts if not isinstance(part, _NOT_STATE)])


def _forget_world(name: str) -> None:
    with suppress(KeyError):  # it was never entered
        esper.delete_world(name)
