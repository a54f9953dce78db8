"""All of a game's state: the level in play, and those that the party has left."""

from dataclasses import dataclass, field
from typing import Any

from game.defs.level import Level
from game.engine.ecs.components.game import Fog
from game.engine.ecs.ground import Ground
from game.engine.ecs.world import World


@dataclass(slots=True)
class Visited:
    """A level as the party left it."""

    level: Level
    fog: Fog
    entities: list[list[Any]]
    ground: Ground


@dataclass(slots=True)
class Journey:
    world: World
    seed: int
    stock: int | None = None
    visited: dict[str, Visited] = field(default_factory=dict)
    written: dict[int, tuple[object, str]] = field(default_factory=dict, init=False, repr=False)  # by saves.snapshot

    @property
    def project(self) -> str:
        """The Tiled project that the game was opened through, if any. A generated level doesn't know it."""
        return next((level.project for level in self.levels() if level.project), "")

    def levels(self) -> list[Level]:
        return [self.world.level, *(left.level for left in self.visited.values())]
