"""The tables of surfaces and vessels."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.content.typed_entries import read_typed
from game.core.frozen import frozen
from game.defs.surfaces import Surface, Vessel


def read_surface(surface_id: str, table: Mapping[str, Any]) -> Surface:
    surface = read_typed(Surface, surface_id, table)
    hooks = tuple(replace(hook, id=surface_id, name=hook.name or surface.name) for hook in surface.hooks)
    return replace(surface, hooks=hooks, turns=frozen(surface.turns))


def read_vessel(vessel_id: str, table: Mapping[str, Any]) -> Vessel:
    vessel = read_typed(Vessel, vessel_id, table)
    blast = vessel.blast
    return replace(vessel, blast=replace(blast, id=vessel_id, name=blast.name or vessel.name)) if blast else vessel
