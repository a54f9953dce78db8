"""The one owner of where everything is, and of the ground that can change: doors, barriers, smoke and lamps."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from game.core.grid import Square
from game.defs.level import Fixture
from game.engine.ecs.components.common import Position
from game.engine.ecs.components.things import Lamp, Thing
from game.engine.ecs.creature import Creature

if TYPE_CHECKING:
    from game.engine.ecs.world import World

# Given the world, who moved, from where, how, and whoever made way by changing places.
Entered = Callable[["World", Creature, Square, str, Creature | None], None]


class Piece(NamedTuple):
    """What the board needs to know of something that is no creature."""

    position: Position
    thing: Thing | None
    lamp: Lamp | None
    is_smoke: bool


class Board:
    def __init__(self, entered: Entered) -> None:
        self._entered = entered
        self._pieces: dict[int, Piece] = {}
        self._imagined: list[tuple[Creature, Square]] = []  # where each really is

        # Read these freely, but change them only through the methods.
        self.occupant: dict[Square, Creature] = {}
        self.things_at: dict[Square, list[int]] = {}
        self.barriers: dict[Square, int] = {}
        self.shut: frozenset[Square] = frozenset()  # doors
        self.smoke: frozenset[Square] = frozenset()
        self._haze: frozenset[Square] = frozenset()  # the smoke that is a surface, and no thing
        self.screens: frozenset[Square] = frozenset()  # both of those, which stop sight
        self.lamps: dict[Square, Lamp] = {}
        self.revision = 0  # it rises when any thing changes
        self.light_revision = 0  # it rises when a lamp or a screen changes

        self.stale = False  # something has changed that someone might see
        self.may_strand = True  # spares the search for a way back until something could have cut it

    # Creatures

    def move(self, world: World, mover: Creature, end: Square, how: str) -> None:
        """Every move by anyone, which then fires `entered`. Whoever is on the square changes places with the mover."""
        start = mover.position.square
        self._entered(world, mover, start, how, self._exchange(mover, end))

    def _exchange(self, mover: Creature, end: Square) -> Creature | None:
        occupant, start = self.occupant, mover.position.square
        del occupant[start]
        other = occupant.get(end)
        if other is not None:
            occupant[start] = other
            other.position.square = start
        occupant[end] = mover
        mover.position.square = end
        return other

    def put(self, creature: Creature, square: Square) -> None:
        """For one who was not on the board."""
        creature.position.square = square
        self.occupant[square] = creature

    def lift(self, creature: Creature) -> None:
        del self.occupant[creature.position.square]

    def rearrange(self, occupants: Mapping[Square, Creature]) -> None:
        """Sets every creature down afresh, as when a move is taken back. Nobody enters anything."""
        self.occupant = dict(occupants)
        for square, creature in self.occupant.items():
            creature.position.square = square
        self.may_strand = True

    # Moves that are only thought about

    def imagining(self, only: Iterable[Creature] | None = None) -> _Imagining:
        """Its `with` block allows `suppose`, and then puts everyone back. With `only`, nobody else is there."""
        return _Imagining(self, only)

    def suppose(self, mover: Creature, end: Square, swap: bool = True) -> None:
        """Without `swap`, whoever is on the square is only covered up."""
        self._imagined.append((mover, mover.position.square))
        if not swap and end != mover.position.square:
            self.occupant.pop(end, None)
        if other := self._exchange(mover, end):
            self._imagined.append((other, end))

    def as_if_at(self, creature: Creature, square: Square) -> _Elsewhere:
        """In its `with` block distances are measured from the square, but nobody makes way."""
        return _Elsewhere(creature.position, square)

    @contextmanager
    def as_if_slid(self, entity: int, square: Square) -> Iterator[None]:
        """For a moment, a thing lies on that square."""
        here, stale = self._pieces[entity].position.square, self.stale
        self.move_piece(entity, square)
        try:
            yield
        finally:
            self.move_piece(entity, here)
            self.stale = stale

    # Things

    def add_piece(self, entity: int, piece: Piece) -> None:
        self._pieces[entity] = piece
        self.things_at.setdefault(piece.position.square, []).append(entity)
        self.reindex(piece.position.square)

    def remove_piece(self, entity: int) -> None:
        square = self._pieces.pop(entity).position.square
        self.things_at[square].remove(entity)
        self.reindex(square)

    def move_piece(self, entity: int, end: Square) -> None:
        position = self._pieces[entity].position
        start, position.square = position.square, end
        self.things_at[start].remove(entity)
        self.things_at[end] = sorted([*self.things_at.get(end, ()), entity])
        self.reindex(start)
        self.reindex(end)

    def things_on(self, square: Square) -> list[tuple[int, Thing]]:
        pieces = self._pieces
        return [(entity, thing) for entity in self.things_at.get(square, ()) if (thing := pieces[entity].thing)]

    def set_haze(self, haze: frozenset[Square]) -> None:
        """Call this whenever the ground has changed, with all the squares where it stops sight."""
        if haze != self._haze:
            puffs = [one for one in self.smoke if one in self.things_at and self._has_a_puff(one)]
            self._haze, self.smoke = haze, haze.union(puffs)
            self.screens = self.shut | self.smoke
        self.light_revision += 1
        self.stale = True

    def _has_a_puff(self, square: Square) -> bool:
        return any(self._pieces[entity].is_smoke for entity in self.things_at[square])

    def reindex(self, square: Square) -> None:
        """Call this after changing any thing on the square."""
        self.revision += 1
        self.barriers.pop(square, None)
        lamp_before = self.lamps.pop(square, None)
        is_shut, is_smoky = False, square in self._haze
        for entity in self.things_at[square]:
            _, thing, lamp, is_smoke = self._pieces[entity]
            is_smoky |= is_smoke
            if thing and thing.blocks:
                self.barriers[square] = entity
                is_shut |= thing.fixture == Fixture.DOOR
            if thing and lamp and not thing.used:
                self.lamps[square] = lamp
        if not self.things_at[square]:
            del self.things_at[square]

        screens_changed = is_shut != (square in self.shut) or is_smoky != (square in self.smoke)
        if screens_changed:
            self.shut = self.shut | {square} if is_shut else self.shut - {square}
            self.smoke = self.smoke | {square} if is_smoky else self.smoke - {square}
            self.screens = self.shut | self.smoke
        if screens_changed or lamp_before is not self.lamps.get(square):
            self.light_revision += 1
        self.stale = True


# The bots use these two so often that `contextmanager` is too slow.


class _Imagining:
    __slots__ = ("_board", "_occupant", "_only", "_outer")

    def __init__(self, board: Board, only: Iterable[Creature] | None) -> None:
        self._board, self._only, self._occupant, self._outer = board, only, board.occupant, board._imagined

    def __enter__(self) -> None:
        board, only = self._board, self._only
        board.occupant = self._occupant.copy() if only is None else {one.position.square: one for one in only}
        board._imagined = []

    def __exit__(self, *_: object) -> None:
        board = self._board
        while board._imagined:
            creature, square = board._imagined.pop()
            creature.position.square = square
        board.occupant, board._imagined = self._occupant, self._outer


class _Elsewhere:
    __slots__ = ("_here", "_position", "_there")

    def __init__(self, position: Position, there: Square) -> None:
        self._position, self._here, self._there = position, position.square, there

    def __enter__(self) -> None:
        self._position.square = self._there

    def __exit__(self, *_: object) -> None:
        self._position.square = self._here
