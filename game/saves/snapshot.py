"""Entities to plain JSON values and back."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from game.engine.ecs.components.common import COMPONENTS, Identity
from game.engine.ecs.world import World

Entity = dict[str, Any]  # each component by its class's name


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def freeze(components: Iterable[object]) -> Entity:
    kinds: dict[str, Any] = {type(part).__name__: part for part in components}
    return {name: adapter(COMPONENTS[name]).dump_python(kinds[name], mode="json") for name in sorted(kinds)}


def thaw(entity: Mapping[str, Any]) -> list[Any]:
    return [adapter(COMPONENTS[name]).validate_python(value) for name, value in entity.items()]


def restore(world: World, entities: Iterable[Iterable[Any]]) -> None:
    """Adds them in order of id, which is the order that the systems rely on."""
    split = [{type(part): part for part in parts} for parts in entities]
    for parts in sorted(split, key=lambda parts: parts[Identity].id):
        world.add(parts.pop(Identity), *parts.values())
