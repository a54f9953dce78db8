"""What it takes to start a game, kept so that it can be started again."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from game.content.parties import PartySource
from game.core.errors import InputError
from game.defs.catalog import Catalog
from game.defs.difficulty import STANDARD
from game.defs.level import Level
from game.maps.files.finding import project_named_by
from game.session.game import Game
from game.session.head_start import HeadStart
from game.session.origin import catalog_for, origin_of, read_level
from game.session.vault import USUAL_RUN, RunOptions
from game.views.records import RunView


@dataclass(frozen=True, slots=True)
class Launch:
    map: str | Path
    rules: str = "d20"  # empty for an encounter's own
    seed: int | None = None
    party: PartySource | None = None
    stock: int | None = None
    watch: bool = False
    one_life: bool = False
    kept: tuple[Level, ...] = field(default=(), repr=False)  # a save's own levels, for when a map has gone
    project: str = ""  # the Tiled project that `map` was found through, unless `map` itself names it
    why_unsaved: str = ""  # given for a game that must leave the player's saves alone
    begin: Callable[[int | None], Game] | None = None  # takes the seed, for a game that `map` doesn't give
    head_start: HeadStart | None = None
    difficulty: str = STANDARD
    options: RunOptions = USUAL_RUN
    taken_over: bool = False  # from a replay, so that not all of it was this player's doing

    def start(self) -> Game:
        if self.begin:
            return self.begin(self.seed)
        catalog = catalog_for(self.map)
        atlas = partial(self._read, catalog)
        origin = origin_of(
            self.map,
            catalog,
            self.rules or None,
            self.seed,
            self.party,
            self.stock,
            self.head_start,
            self.difficulty,
            self.options,
        )
        return Game.from_origin(origin, catalog, atlas)

    def _read(self, catalog: Catalog, source: str) -> Level:
        try:
            return read_level(source, catalog, self.project or project_named_by(self.map))
        except InputError:
            if level := next((level for level in self.kept if level.source == source), None):
                return level
            raise


def options_of(run: RunView | None) -> RunOptions:
    return RunOptions(run.relics, run.challenges) if run else USUAL_RUN
