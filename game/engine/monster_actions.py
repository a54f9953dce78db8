"""What only a monster does. Its brain chooses these, as it chooses a move or an attack."""

from dataclasses import dataclass
from typing import Final

from game.engine.actions import Action
from game.engine.level import Square

# Keys of Mind.memory that these actions set.
FLEEING: Final = "fleeing"
LOOT: Final = "loot"
CALLED: Final = "called"


@dataclass(frozen=True, slots=True)
class Snatch(Action):
    """Grab a share of an adjacent hero's coins or, failing those, something loose."""

    target: int
    share: float


@dataclass(frozen=True, slots=True)
class WindUp(Action):
    """Mark the squares that a great blow will strike next turn. It costs nothing."""

    squares: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Unleash(Action):
    """The great blow lands, and can't miss. It uses the turn's action only if it catches a foe."""


@dataclass(frozen=True, slots=True)
class Falter(Action):
    """The great blow is spoilt."""


@dataclass(frozen=True, slots=True)
class Cry(Action):
    """Rouse the friends within earshot. `note` is a key of the phrase book."""

    note: str


@dataclass(frozen=True, slots=True)
class Rout(Action):
    """Turn to run. All but a thief with its prize drop what they carry."""


@dataclass(frozen=True, slots=True)
class Escape(Action):
    """Leave the level for good."""


@dataclass(frozen=True, slots=True)
class StandDown(Action):
    """Leave the fight. A `bored` monster ignores the foes that it can see until one comes close."""

    bored: bool = False
