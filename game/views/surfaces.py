"""The ground as the party last saw it. Making these copies no squares, so a View is as quick on a large map."""

from collections.abc import Iterator, Mapping, Set

from game.core.grid import Square
from game.engine.ecs.ground import Ground


class SeenSurfaces(Mapping[Square, str]):
    """The id of the topmost surface on each known square that has one. `under_clouds` leaves out what drifts."""

    def __init__(self, ground: Ground, known: frozenset[Square], under_clouds: bool = False) -> None:
        self._ids = {mark: surface.id for mark, surface in ground.by_mark.items()}
        self._floor, self._known = tuple(ground.seen_floor), known
        self._air = {} if under_clouds else ground.seen_air.copy()
        self._is_empty = ground.bare and ground.is_as_seen()

    def __getitem__(self, square: Square) -> str:
        if square in self._known and (found := self._ids.get(self._mark_at(square))):
            return found
        raise KeyError(square)

    def _mark_at(self, square: Square) -> str:
        return self._air.get(square) or self._floor[square[1]][square[0]]

    def __iter__(self) -> Iterator[Square]:
        return iter(() if self._is_empty else sorted(one for one in self._known if self._mark_at(one) in self._ids))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return not self._is_empty and any(self._mark_at(one) in self._ids for one in self._known)

    def __repr__(self) -> str:
        return repr(dict(self))


class BaredSquares(Set[Square]):
    """The known squares whose painted surface is gone. Ice on a pool hides nothing that is gone."""

    def __init__(self, ground: Ground, known: frozenset[Square]) -> None:
        grid = ground.grid
        pairs = enumerate(zip(grid.painted, ground.seen_floor, strict=True))
        self._rows = {y: (painted, grid.rows[y], seen) for y, (painted, seen) in pairs if painted != seen}
        self._known = known

    def __contains__(self, square: object) -> bool:
        if not isinstance(square, tuple) or square not in self._known or square[1] not in self._rows:
            return False
        painted, terrain, seen = (row[square[0]] for row in self._rows[square[1]])
        return painted not in (terrain, seen)

    def __iter__(self) -> Iterator[Square]:
        return ((x, y) for y, (row, _, _) in self._rows.items() for x in range(len(row)) if (x, y) in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return any(True for _ in self)

    def __repr__(self) -> str:
        return repr(list(self))

    @classmethod
    def _from_iterable(cls, squares: Iterator[Square]) -> frozenset[Square]:  # type: ignore[override]
        """What `&`, `|` and `-` give."""
        return frozenset(squares)
