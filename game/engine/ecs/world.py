"""A game's entities on one level, with the indexes that find them quickly."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core.dice import Dice
from game.core.grid import Square, grid_of
from game.defs.level import Fixture, Level
from game.engine.ecs.board import Board, Piece
from game.engine.ecs.components.common import Identity, Pack, Position
from game.engine.ecs.components.creatures import HEROES, Body, Mind, State, Statuses, Turn
from game.engine.ecs.components.game import Fight, Fog, Party, Place, Progress
from game.engine.ecs.components.things import Lamp, Smoke, Thing
from game.engine.ecs.creature import UP, Creature
from game.engine.ecs.outlook import Outlook
from game.engine.ecs.store import Store
from game.engine.ecs.terms import Terms
from game.engine.messages.action import Dials
from game.engine.messages.events import Event

if TYPE_CHECKING:
    from game.engine.ecs.brain import Brain
    from game.engine.ecs.effect_kind import Pending
    from game.engine.ecs.ruleset import Ruleset

ROOT = 0  # the entity that holds the game-wide components


@dataclass(slots=True)
class Walk:
    mover: Creature
    path: deque[Square]
    dials: Dials = ()


class LevelFacts(NamedTuple):
    """What follows from a level's objects."""

    deeds: dict[int, str]  # by map id
    thins_out: bool  # some monsters come only against a larger party
    inhabited: bool
    is_town: bool  # it has people and no monsters, and so nothing to hide


def _facts_of(level: Level) -> LevelFacts:
    classes = {placed.fixture for placed in level.objects}
    return LevelFacts(
        deeds={placed.id: placed.deed for placed in level.objects if placed.deed and placed.fixture != Fixture.QUEST},
        thins_out=any(placed.monster and placed.monster.party > 1 for placed in level.objects),
        inhabited=Fixture.PERSON in classes,
        is_town=Fixture.PERSON in classes and Fixture.MONSTER not in classes,
    )


class World(Store):
    """Make one with `systems.loop.new_world`, which installs its processors."""

    def __init__(
        self, level: Level, rules: Ruleset, brain: Brain, dice: Dice, terms: Terms, board: Board, root: Iterable[object]
    ) -> None:
        super().__init__()
        self.level, self.rules, self.brain, self.dice, self.terms = level, rules, brain, dice, terms
        self.facts = _facts_of(level)
        self.grid = grid_of(level.rows, tuple(one.square for one in level.objects if one.fixture == Fixture.DOOR))
        self.board = board

        given: dict[type, Any] = {type(part): part for part in root}
        self.party: Party = given.get(Party) or Party()
        self.progress: Progress = given.get(Progress) or Progress()
        self.fight: Fight = given.get(Fight) or Fight()
        self.fog: Fog = given.get(Fog) or Fog()
        with self:
            self.create(Identity(ROOT, "The game"), self.party, self.progress, self.fight, self.fog)

        self.creatures: dict[int, Creature] = {}
        self._standing: list[list[Creature]] = []  # by side; empty until asked for
        self.outlook = Outlook()

        # Work in progress. All of it is empty whenever a player has a choice to make.
        self.events: list[Event] = []
        self.walk: Walk | None = None
        self.effects: deque[Pending] = deque()
        self.elapsed = 0
        self.unseated = False  # someone is engaged who has no place in the order yet
        self.departure: Place | None = None
        self.next_expiry = 0.0

    def new_id(self) -> int:
        self.progress.last_id += 1
        return self.progress.last_id

    def add(self, identity: Identity, *components: object) -> int:
        self.create(identity, *components)
        parts: dict[type, Any] = {type(part): part for part in components}
        if Body not in parts:
            piece = Piece(parts[Position], parts.get(Thing), parts.get(Lamp), Smoke in parts)
            self.board.add_piece(identity.id, piece)
            return identity.id
        creature = Creature(
            identity.id,
            identity,
            parts[Position],
            parts[Body],
            parts[Turn],
            parts[Pack],
            parts[Statuses].active,
            parts.get(Mind),
            parts[self.rules.sheet_type],
        )
        self.creatures[identity.id], self._standing = creature, []
        if creature.present:
            self.board.put(creature, creature.square)
        return identity.id

    def remove_thing(self, thing: int) -> None:
        self.board.remove_piece(thing)
        self.delete(thing)

    def remove_creature(self, creature: int) -> None:
        """One that is dead or gone."""
        del self.creatures[creature]
        self.delete(creature)

    def stir(self) -> None:
        """Something has happened that could change who knows of whom. Without fog, everyone knows already."""
        if self.terms.fog:
            self.board.stale = True

    def square_of(self, entity: int) -> Square:
        return self.get(entity, Position).square

    def name_of(self, entity: int) -> str:
        return self.get(entity, Identity).name

    @property
    def fighting(self) -> bool:
        return bool(self.fight.order)

    @property
    def actor(self) -> Creature:
        """Whose turn it is or, outside a fight, the leader."""
        fight = self.fight
        return self.creatures[fight.order[fight.index] if fight.order else self.party.leader]

    @property
    def heroes(self) -> list[Creature]:
        """Those who are still alive, in party order."""
        return [hero for entity in self.party.heroes if (hero := self.creatures[entity]).present]

    def standing(self, side: int) -> list[Creature]:
        if not self._standing:
            self._standing = [[], []]
            for one in self.creatures.values():
                if one.body.state is UP:
                    self._standing[one.body.side].append(one)
        return self._standing[side].copy()

    def set_body(self, creature: Creature, state: State | None = None, side: int | None = None) -> None:
        """The one way to change who stands on which side."""
        creature.body.state = state or creature.body.state
        creature.body.side = creature.body.side if side is None else side
        self._standing = []

    def foes_of(self, creature: Creature) -> list[Creature]:
        return self.standing(1 - creature.body.side)

    def knows(self, creature: Creature, square: Square) -> bool:
        """Monsters know their own dungeon."""
        return not self.terms.fog or creature.body.side != HEROES or square in self.fog.known

    def levels_behind(self) -> list[str]:
        """Those that the party found before this one."""
        found = list(dict.fromkeys(place.source for place in self.party.places))
        return found[: found.index(self.level.source)] if self.level.source in found else found

    def count(self, what: str, amount: int = 1) -> None:
        self.party.tally[what] = self.party.tally.get(what, 0) + amount
