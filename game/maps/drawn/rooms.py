"""From a drawing and its legend to a Level. The objects are read as a Tiled map's are."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from game.content.monsters import MONSTER_KEYS, build_monster
from game.core.errors import InputError, blaming
from game.core.forms import as_id, entries_in
from game.core.grid import Square, Terrain
from game.defs.catalog import Catalog
from game.defs.level import DEEPEST, WORKERS, Fixture, Level, Lighting, MapObject
from game.maps.checks.inspection import refusal
from game.maps.diagnostics import limits
from game.maps.diagnostics.problems import Problem, Report, printable, quoted
from game.maps.drawn.legend import HERO_MARKS, SCORES, START, Meaning, Piece, place_of, read_legend
from game.maps.level.objects import Placed, read_objects
from game.maps.level.placement import settle
from game.maps.level.properties import IGNORED, map_readers
from game.maps.routes.flood_fill import UNWALKABLE
from game.maps.tiled.layers import FlatLayer
from game.maps.tiled.model import Drawing, DrawnLayer, DrawnObject, UsedTile
from game.maps.tiled.shapes import Shape

SOURCE, TITLE = "drawing", "A drawn room"
LONGEST = 4 * limits.SIDE**2  # characters, with room to indent the largest


class Room(NamedTuple):
    level: Level
    hero_squares: tuple[Square, ...]  # of the first heroes; the rest stand near the start


class _Drawn(NamedTuple):
    mark: str
    square: Square
    piece: Piece


@dataclass(frozen=True, slots=True)
class _Entry(FlatLayer):
    """Stands for a layer, so that a message names the legend's entry."""

    @property
    def place(self) -> str:
        return place_of(self.name)


def read_room(drawing: str, legend: Mapping[str, Any], light: str, catalog: Catalog, depth: int = 1) -> Room:
    with blaming(SOURCE):
        meanings, lines = read_legend(legend), _lines(drawing)
        _check_marks(lines, meanings)
        terrains = str.maketrans({mark: meaning.terrain for mark, meaning in meanings.items()})
        rows = tuple(line.translate(terrains) for line in lines)
        places = _places(lines, rows)
        drawn = _objects(lines, meanings, places.get(START) or places[HERO_MARKS[0]])
        lighting = Lighting(str(map_readers(catalog)["light"](light)))
        if not 1 <= depth <= DEEPEST:
            raise InputError(f"depth is {depth}. Give one from 1 to {DEEPEST}.")
    level = Level(rows, _read(drawn, rows, catalog), SOURCE, TITLE, lighting, depth=depth)
    return Room(level, tuple(places[mark] for mark in HERO_MARKS if mark in places))


def _lines(drawing: str) -> list[str]:
    limits.check_count(len(drawing), LONGEST, "characters")
    lines = [line.strip() for line in normalize("NFC", drawing).removeprefix("\ufeff").strip().splitlines()]
    if not lines:
        raise InputError('it is empty. Draw a row of marks on each line, such as "#1.g#".')
    limits.check_size(max(map(len, lines)), len(lines))
    ((usual, _),) = Counter(map(len, lines)).most_common(1)
    for y, line in enumerate(lines):
        if len(line) != usual:
            fault = f"row {y}, {quoted(line)}, is {len(line)} wide where others are {usual}."
            raise InputError(printable(f"{fault} Make all the rows the same width."))
    return lines


def _check_marks(lines: list[str], meanings: Mapping[str, Meaning]) -> None:
    for y, line in enumerate(lines):
        if strange := set(line).difference(meanings):
            x = min(map(line.index, strange))
            if line[x].isspace():
                raise InputError(f'there is a space at square ({x}, {y}). Write "." for floor, or "#" for wall.')
            mend = 'Add it to the legend, or write "." for floor.'
            raise InputError(f"the mark {line[x]!r} at square ({x}, {y}) means nothing. {mend}")


def _places(lines: list[str], rows: tuple[str, ...]) -> dict[str, Square]:
    """Of the start and the heroes. Hero 1 stands at the start unless it has a place of its own."""
    marks, places = "".join(lines), {}
    for mark in (mark for mark in START + HERO_MARKS if mark in marks):
        if marks.count(mark) > 1:
            raise InputError(f'"{mark}" is drawn {marks.count(mark):,} times. Keep one.')
        y, x = divmod(marks.index(mark), len(lines[0]))
        if Terrain(rows[y][x]) in UNWALKABLE:
            raise InputError(f"{place_of(mark)}: a hero can't stand there. Give it another terrain.")
        places[mark] = x, y
    if START in places:
        places.setdefault(HERO_MARKS[0], places[START])
    if not places:
        raise InputError('the party has no place. Draw "@" for the start, or "1" to "4" for each hero.')
    missing = next((mark for mark in HERO_MARKS if mark not in places), None)
    if missing and (last := max(places.keys() - {START})) > missing:
        raise InputError(f'it has a "{last}" but no "{missing}". Number the heroes from 1.')
    return places


def _objects(lines: list[str], meanings: Mapping[str, Meaning], start: Square) -> list[_Drawn]:
    """In reading order, which gives them their ids from 1."""
    marks = Counter("".join(lines))
    limits.check_count(sum(len(meanings[mark].pieces) * n for mark, n in marks.items()), limits.OBJECTS, "objects")
    drawn = [_Drawn(START, start, Piece(Fixture.START, {}))]
    for y, line in enumerate(lines):
        drawn += [_Drawn(mark, (x, y), piece) for x, mark in enumerate(line) for piece in meanings[mark].pieces]
    return sorted(drawn, key=lambda one: one.square[::-1])


def _read(drawn: list[_Drawn], rows: tuple[str, ...], catalog: Catalog) -> tuple[MapObject, ...]:
    ids: dict[str, list[int]] = {}  # of the first object on each square that has the mark
    for number, one in enumerate(drawn, 1):
        if number == 1 or drawn[number - 2][:2] != one[:2]:
            ids.setdefault(one.mark, []).append(number)
    sheets = tuple(
        DrawnLayer(_Entry((one.mark,)), things=(_as_in_tiled(one, number, ids, catalog),))
        for number, one in enumerate(drawn, 1)
    )
    size = len(rows[0]), len(rows)
    drawing = Drawing(*size, (1, 1), (0, 0), size, render_order="", properties={}, tiles=(UsedTile(),), sheets=sheets)
    report = Report(Path(SOURCE))
    read = read_objects(drawing, 1, catalog, report)
    placed = [_beyond_tiled(entry, one, catalog) for entry, one in zip(read, drawn, strict=True)]
    kept = settle(placed, rows, drawing, whole=True, report=report)
    # What Tiled's reader passes over, as perhaps meant for another game, is a mistake here.
    faults = [
        Problem("error", problem.message.removesuffix(IGNORED).strip())
        for problem in report.problems
        if problem.level == "error" or problem.message.endswith(IGNORED)
    ]
    if faults:
        raise refusal(faults)
    return tuple(replace(entry.object, layer="") for entry in kept)


def _as_in_tiled(drawn: _Drawn, number: int, ids: Mapping[str, list[int]], catalog: Catalog) -> DrawnObject:
    fixture, given = drawn.piece
    typed = {key: _as_text(value) for key, value in given.items()}
    if "target" in typed:
        most = None if fixture in WORKERS else 1  # a lever works all that have the mark
        targets = (ids[name][:most] if name in ids else [name] for name in entries_in(typed["target"]))
        typed["target"] = ", ".join(str(target) for group in targets for target in group)
    name = typed.get("name", "")
    is_described = typed.get("kind") or typed.get("weight") or as_id(name) in catalog.bestiary
    if fixture == Fixture.MONSTER and not is_described:
        if "scores" not in given:
            mend = 'Add "kind": "goblin" or "weight": 100, or give another "class".'
            raise InputError(f"{SOURCE}: {place_of(drawn.mark)}: a monster needs a kind or a weight. {mend}")
        typed["weight"] = "1"  # it is built afresh from its scores
    return DrawnObject(number, name, fixture, typed, Shape("rectangle", drawn.square, (1, 1)))


def _as_text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_as_text, value))
    return str(value).lower() if isinstance(value, bool) else str(value).strip()


def _beyond_tiled(placed: Placed, drawn: _Drawn, catalog: Catalog) -> Placed:
    """Tiled has no scores, and takes 0 or nothing for "not set". A monster with those is read as an encounter's is."""
    read = placed.object.monster
    given = {key: value for key, value in drawn.piece.properties.items() if key in MONSTER_KEYS or key in SCORES}
    if read is None or (given.keys().isdisjoint(SCORES) and all(value or value is False for value in given.values())):
        return placed
    with blaming(f"{SOURCE}: {place_of(drawn.mark)}"):
        monster = replace(build_monster(given | {"kind": read.kind}, catalog), named_boss=read.named_boss)
    return replace(placed, object=replace(placed.object, monster=monster))
