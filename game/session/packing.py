"""A game's state, and its adviser's notes, in a form that pickles.

The entities live in esper's globals, so they travel as they do in a save.
"""

import io
import pickle
from dataclasses import dataclass
from typing import Any, Self

from game.ai.heroes.bot import HeroBot
from game.defs.catalog import Catalog
from game.engine.ecs.brain import Brain
from game.engine.ecs.creature import Creature
from game.engine.ecs.ruleset import Ruleset
from game.engine.ecs.world import World
from game.engine.story.journey import Journey
from game.saves.snapshot import restored, snapshot

WORLD, RULES = "world", "rules"


@dataclass(frozen=True, slots=True)
class Packed:
    state: dict[str, str]
    brain: Brain
    catalog: Catalog
    adviser: bytes
    occupants: tuple[int, ...] = ()  # in the board's own order, which a save drops and which breaks the adviser's ties

    @classmethod
    def of(cls, journey: Journey, adviser: HeroBot) -> Self:
        world, file = journey.world, io.BytesIO()
        adviser.drop_stale_kits(world)
        _NotesPickler(file).dump(adviser)
        occupants = tuple(one.id for one in world.board.occupant.values())
        return cls(snapshot(journey), world.brain, world.rules.catalog, file.getvalue(), occupants)

    def unpacked(self) -> tuple[Journey, HeroBot]:
        journey = restored(self.state, self.brain, self.catalog, trusted=True)
        world = journey.world
        if self.occupants:
            world.board.rearrange({world.creatures[one].square: world.creatures[one] for one in self.occupants})
        return journey, _NotesUnpickler(io.BytesIO(self.adviser), world).load()


class _NotesPickler(pickle.Pickler):
    """Where the notes point into the game, their copy must point into the game's copy."""

    def persistent_id(self, part: object) -> int | str | None:
        if isinstance(part, Creature):
            return part.id
        if isinstance(part, World):
            return WORLD
        return RULES if isinstance(part, Ruleset) else None


class _NotesUnpickler(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, world: World) -> None:
        super().__init__(file)
        self._parts: dict[Any, object] = {WORLD: world, RULES: world.rules, **world.creatures}

    def persistent_load(self, key: Any) -> object:
        return self._parts[key]
