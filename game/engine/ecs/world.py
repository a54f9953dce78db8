"""A game's entities on one level, with the indexes that find them quickly."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from game.core.dice import Dice
from game.core.grid import Square, grid_of
from game.defs.level import Fixture, Level
from game.engine.ecs.components.common import Identity, Pack, Position
from game.engine.ecs.components.creatures import HEROES, Body, Mind, State, Statuses, Turn
from game.engine.ecs.components.game import Fight, Fog, Party, Place, Progress
from game.engine.ecs.components.things import Lamp, Smoke, Thing
from game.engine.ecs.creature import UP, Creature
from game.engine.ecs.store import Store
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


@dataclass(frozen=True, slots=True)
class Glow:
    square: Square
    radius: int
    color: tuple[int, int, int]
    squares: frozenset[Square]
    carrier: int | None = None


@dataclass(frozen=True, slots=True)
class Lamplight:
    glows: tuple[Glow, ...]
    squares: frozenset[Square]


@dataclass(slots=True)
class Outlook:
    """What the party sees now. It follows from the state, so it is not saved."""

    by_hero: dict[int, frozenset[Square]] = field(default_factory=dict)
    visible: frozenset[Square] = frozenset()
    sensed: frozenset[Square] = frozenset()
    lights: tuple[Glow, ...] = ()
    creatures: tuple[tuple[int, Square], ...] = ()
    basis: object = None  # what it was worked out from
    only: frozenset[int] | None = None  # while a move is rehearsed: the creatures known before it


class World(Store):
    def __init__(self, level: Level, rules: Ruleset, brain: Brain, dice: Dice, root: Iterable[object] = ()) -> None:
        super().__init__()
        self.level, self.rules, self.brain, self.dice = level, rules, brain, dice
        self.grid = grid_of(level.rows, tuple(o.square for o in level.objects if o.fixture is Fixture.DOOR))
        given: dict[type, Any] = {type(part): part for part in root}
        self.party: Party = given.get(Party) or Party()
        self.progress: Progress = given.get(Progress) or Progress()
        self.fight: Fight = given.get(Fight) or Fight()
        self.fog: Fog = given.get(Fog) or Fog()
        self.staged = self.progress.staged
        self.deeds = {one.id: one.deed for one in level.objects if one.deed and one.fixture is not Fixture.QUEST}
        self.thins_out = any(one.monster and one.monster.party > 1 for one in level.objects)  # for a small party
        self.inhabited = any(one.fixture is Fixture.PERSON for one in level.objects)
        with self:
            self.create(Identity(ROOT, "The game"), self.party, self.progress, self.fight, self.fog)

        self.creatures: dict[int, Creature] = {}
        self._standing: list[list[Creature]] = []  # by side; empty until asked for
        self.occupant: dict[Square, Creature] = {}
        self.things_at: dict[Square, list[int]] = {}
        self.barriers: dict[Square, int] = {}
        self.shut: frozenset[Square] = frozenset()
        self.smoke: frozenset[Square] = frozenset()
        self.screens: frozenset[Square] = frozenset()  # both of those
        self.lamps: dict[Square, Lamp] = {}
        self.lamplight: dict[frozenset[Square], Lamplight] = {}  # by the part of the level that it is seen from
        self.outlook = Outlook()
        self.may_be_stranded = True  # spares the search for a way back until something could have cut it
        self.unattended = False  # the brain plays the heroes too
        self.trusting = False  # the brain's actions go unchecked

        # Work in progress. All of it is empty whenever a player has a choice to make.
        self.events: list[Event] = []
        self.walk: Walk | None = None
        self.effects: deque[Pending] = deque()
        self.elapsed = 0
        self.stale = False  # something changed that someone might see
        self.unseated = False  # someone is engaged who has no place in the order yet
        self.departure: Place | None = None
        self.next_expiry = 0.0

    def new_id(self) -> int:
        self.progress.last_id += 1
        return self.progress.last_id

    def add(self, identity: Identity, *components: object) -> int:
        self.create(identity, *components)
        parts: dict[type, Any] = {type(part): part for part in components}
        square = parts[Position].square
        if Body in parts:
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
                self.occupant[square] = creature
        else:
            self.things_at.setdefault(square, []).append(identity.id)
            self.reindex(square)
        return identity.id

    def remove_thing(self, thing: int) -> None:
        square = self.square_of(thing)
        self.things_at[square].remove(thing)
        self.delete(thing)
        self.reindex(square)

    def remove_creature(self, creature: int) -> None:
        """One that is dead or gone."""
        del self.creatures[creature]
        self.delete(creature)

    def move_thing(self, thing: int, to: Square) -> None:
        position = self.get(thing, Position)
        start, position.square = position.square, to
        self.things_at[start].remove(thing)
        self.things_at[to] = sorted([*self.things_at.get(to, ()), thing])
        self.reindex(start)
        self.reindex(to)

    def reindex(self, square: Square) -> None:
        """Call after changing any thing on the square."""
        self.barriers.pop(square, None)
        lamp_before, screens_before = self.lamps.pop(square, None), self.screens
        shut = smoky = False
        for entity in self.things_at[square]:
            smoky |= self.find(entity, Smoke) is not None
            if thing := self.find(entity, Thing):
                if thing.blocks:
                    self.barriers[square] = entity
                    shut |= thing.fixture is Fixture.DOOR
                if (lamp := self.find(entity, Lamp)) and not thing.used:
                    self.lamps[square] = lamp
        if not self.things_at[square]:
            del self.things_at[square]
        if shut != (square in self.shut) or smoky != (square in self.smoke):
            self.shut = self.shut | {square} if shut else self.shut - {square}
            self.smoke = self.smoke | {square} if smoky else self.smoke - {square}
            self.screens = self.shut | self.smoke
        if lamp_before is not self.lamps.get(square) or screens_before is not self.screens:
            self.lamplight.clear()
        self.stale = True

    def square_of(self, entity: int) -> Square:
        return self.get(entity, Position).square

    def name_of(self, entity: int) -> str:
        return self.get(entity, Identity).name

    def things_on(self, square: Square) -> list[tuple[int, Thing]]:
        return [(entity, thing) for entity in self.things_at.get(square, ()) if (thing := self.find(entity, Thing))]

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
        return self.staged or creature.body.side != HEROES or square in self.fog.known

    def levels_behind(self) -> list[str]:
        """Those that the party found before this one."""
        found = list(dict.fromkeys(place.source for place in self.party.places))
        return found[: found.index(self.level.source)] if self.level.source in found else found

    def count(self, what: str, amount: int = 1) -> None:
        self.party.tally[what] = self.party.tally.get(what, 0) + amount
