"""What lies on the ground or hangs over it, and what barrels and braziers hold."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from game.defs.traits import ENTERS, TURN_START, Hook

CONDUCTS: Final = "conducts"  # the hook's element has touched it
SURFACE_MOMENTS = (ENTERS, TURN_START, CONDUCTS)
COALS: Final = "coals"  # what a brazier holds, and no barrel does
LAY: Final = "lay"  # the effect that puts a surface down


@dataclass(frozen=True, slots=True)
class Surface:
    id: str
    name: str
    mark: str  # its letter in a level's rows and in saves
    text: str = ""
    cost: int = 0  # more movement for a step onto it
    cover: bool = False
    slippery: bool = False
    holds: bool = False  # it ends a walk
    blocks_sight: bool = False
    light: bool = False
    deadly: bool = False  # no route crosses it
    permanent: bool = False  # nothing can be laid in its place
    airborne: bool = False  # it hangs over whatever lies there, and reaches fliers
    drifts: bool = False
    element: str = ""  # with which it meets another surface
    spreads: bool = False  # each round its element touches all around it
    lasts: int = 0  # rounds; 0 for ever
    leaves: str = ""  # when its time is up
    turns: Mapping[str, str] = field(default_factory=dict)  # what each element makes of it; "" for nothing
    cures: tuple[str, ...] = ()  # statuses
    hooks: tuple[Hook, ...] = ()


@dataclass(frozen=True, slots=True)
class Vessel:
    id: str
    name: str
    pounds: float
    text: str = ""
    radius: int = 1
    spills: str = ""  # a surface
    blast: Hook | None = None  # unless it is tipped
    topples: bool = False  # even a blow sends its contents away from the striker
    set_off_by: tuple[str, ...] = ()  # elements that touch its square; a blow that is aimed at it always does
