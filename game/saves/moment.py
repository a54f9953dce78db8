"""A game's state at one choice, apart from its levels, which never change and so are shared and not copied."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from game.defs.catalog import Catalog
from game.defs.level import Level
from game.engine.ecs.brain import Brain
from game.engine.story.journey import Journey
from game.saves.codec.levels import write_level
from game.saves.files import at_home, joined
from game.saves.schema.file import SnapshotRecord
from game.saves.snapshot import revive, snapshot


@dataclass(frozen=True, slots=True)
class Moment:
    here: dict[str, str]  # a snapshot's fields as JSON, but for its levels
    left: tuple[str, ...]  # how each earlier level was left, as JSON
    levels: tuple[Level, ...]  # the one in play, and then those

    @classmethod
    def of(cls, journey: Journey) -> Self:
        here = snapshot(journey)
        del here["level"], here["visited"]
        left = tuple(journey.written[id(visited)][1] for visited in journey.visited.values())
        return cls(here, left, tuple(journey.levels()))

    def text(self) -> str:
        return joined({**self.here, "left": f"[{', '.join(self.left)}]"})

    def table(self) -> dict[str, Any]:
        return dict(at_home(self.text()))


def journey_from(table: dict[str, Any], levels: Sequence[Level], brain: Brain, catalog: Catalog) -> Journey:
    """Takes a moment's `table()` and `levels`. Raises as `revive` does."""
    here = {key: value for key, value in table.items() if key != "left"}
    level, *earlier = map(write_level, levels)
    visited = [{"level": one, "state": state} for one, state in zip(earlier, table["left"], strict=True)]
    return revive(SnapshotRecord.read({**here, "level": level, "visited": visited}), brain, catalog)
