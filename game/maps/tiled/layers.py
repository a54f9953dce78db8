"""A layer's settings, with all that it inherits from the groups round it."""

from dataclasses import dataclass, field

from game.defs.scenery import WHITE, Colour
from game.maps.diagnostics.problems import quoted
from game.maps.tiled.formats.values import Properties
from game.maps.tiled.shapes import Point


@dataclass(frozen=True, slots=True)
class FlatLayer:
    names: tuple[str, ...] = ()  # its groups', then its own
    offset: Point = (0, 0)
    opacity: float = 1
    tint: Colour = WHITE
    visible: bool = True
    classes: tuple[str, ...] = ()  # its groups', then its own
    properties: Properties = field(default_factory=dict)  # its own, over its groups'
    blend: str = "normal"  # a group has none to pass on
    repeat: tuple[bool, bool] = (False, False)  # of its image, across and down
    draws_in_order: bool = False  # its objects, which are otherwise drawn from the top down

    @property
    def name(self) -> str:
        return self.names[-1]

    @property
    def place(self) -> str:
        return f"layer {quoted(self.name)}"
