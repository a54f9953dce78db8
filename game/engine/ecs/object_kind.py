"""The shape of a class of map object: all that the game knows of doors, or of chests."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from game.defs.level import MapObject
from game.defs.properties import Property, Setting
from game.engine.ecs.components.things import Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.upshot import Upshot
from game.engine.ecs.world import World
from game.engine.messages.descriptions import Option

# By the `how` of a ThingChanged: a line for the log, which may name its {subject} and {target}, and the line's tone.
Words = Mapping[str, tuple[str, str]]


class Footprint(Enum):
    NO_THING = auto()  # it never becomes a Thing
    WALKED_OVER = auto()
    GIVES_WAY = auto()  # it blocks its square, but the party can get it out of the way
    FURNITURE = auto()  # it blocks its square for good


class Interaction(NamedTuple):
    """What `Interact` does with a thing."""

    verb: str
    deed: Callable[[World, Creature, int], None]  # given who does it, and the thing
    takes_action: bool = False  # in a fight; otherwise it is free
    needs_peace: bool = False
    seconds: int = 1  # outside a fight
    upshot: Callable[[World, Creature, int], Upshot] | None = None  # what the deed would do to the ground
    tip: str = ""  # for its button
    icon: str = "icon/interact"


@dataclass(slots=True)
class NewThing:
    """A thing that is about to be added to the world."""

    name: str
    is_named: bool  # by the map's maker
    has_lever: bool
    thing: Thing
    components: list[object] = field(default_factory=list)


class ObjectKind:
    """Subclass it in `objects/kinds`, and list it in the registry there. One instance serves every game."""

    # On a map
    id: ClassVar[str]  # its class in Tiled, in lower case
    properties: ClassVar[tuple[Property, ...]] = ()
    targets: ClassVar[tuple[str, ...]] = ()  # the classes that its `target` may point at
    layer_names: ClassVar[tuple[str, ...]] = ()  # of layers that hold it, besides its id with or without an "s"
    footprint: ClassVar[Footprint] = Footprint.FURNITURE
    fits_on_walls: ClassVar[bool] = False
    one_a_square: ClassVar[bool] = False  # two on a square earn a warning
    may_be_out_of_reach: ClassVar[bool] = False  # without a warning
    worked_by_levers: ClassVar[bool] = False
    takes_conditions: ClassVar[bool] = True  # `after` and `until`

    # In play
    is_vessel: ClassVar[bool] = False  # it can be struck, and `holds` in its OwnState names what then comes out
    initial_state: ClassVar[Mapping[str, Setting]] = {}  # it joins the settings in the thing's OwnState

    # On the screen
    sprite: ClassVar[str] = "thing/statue"
    visit: ClassVar[Option | None] = None  # the screen that it opens
    shows_text: ClassVar[bool] = True  # its `text` can be read from afar
    does: ClassVar[Words] = {}  # when someone changes it
    happens: ClassVar[Words] = {}  # when it changes by itself

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        """Gives a new thing its components, and may change its name or its Thing."""

    def interaction(self, world: World, entity: int, thing: Thing) -> Interaction | None:
        """None if there is nothing to do with it now."""
        return None

    def why_not(self, world: World, actor: Creature, entity: int) -> str:
        """Why its interaction is refused, if it is. Changes nothing."""
        return ""

    def entered(self, world: World, mover: Creature, entity: int, stays: bool) -> None:
        """A hero or a monster has come to its square. One who `stays` chose to come, and walks no further."""

    def worked(self, world: World, puller: Creature, entity: int) -> None:
        """Its lever has been pulled."""

    def sprite_of(self, world: World, entity: int, thing: Thing) -> str:
        return self.sprite

    def describe(self, world: World, entity: int, thing: Thing) -> str:
        """Its state, for its card. If this is empty, the card shows its `text`."""
        return ""
