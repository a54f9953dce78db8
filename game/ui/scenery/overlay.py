"""Marks on a picture of a map what the game understood: its terrain, its objects and their coordinates."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import count

import pygame

from game.core.grid import Square, Terrain
from game.defs.level import Fixture, MapObject
from game.ui.graphics import text
from game.ui.graphics.theme import Colour, Style

MARGIN = 30  # pixels round the map, for the coordinates
LEAST_WIDTH = 480  # so that the key has room
LABELLED_FROM = 24  # pixels a square: smaller ones have frames, but no words

_PAPER, _INK, _DARK = (34, 36, 44), (240, 240, 240), (0, 0, 0)
_TINTS = {
    Terrain.WALL: (255, 50, 50),
    Terrain.ORE: (255, 160, 30),
    Terrain.PIT: (190, 90, 255),
    Terrain.WATER: (50, 150, 255),
    Terrain.LEDGE: (240, 230, 70),
}
_OTHER_TINT = (70, 220, 200)
_MONSTER, _WAY, _TREASURE, _MECHANISM = (255, 130, 200), (110, 240, 110), (255, 215, 70), (90, 220, 255)
_TRIGGER = (255, 165, 90)
_FRAMES = {
    Fixture.TRIGGER: _TRIGGER,
    Fixture.MONSTER: _MONSTER,
    **dict.fromkeys((Fixture.START, Fixture.EXIT, Fixture.SHORTCUT), _WAY),
    **dict.fromkeys((Fixture.CHEST, Fixture.ITEM, Fixture.KEY, Fixture.GOAL), _TREASURE),
    **dict.fromkeys((Fixture.DOOR, Fixture.LEVER, Fixture.TRAP, Fixture.BOULDER), _MECHANISM),
}
_FRAME_NAMES = {
    _WAY: "way in or out",
    _MONSTER: "monster",
    _TREASURE: "reward",
    _MECHANISM: "mechanism",
    _TRIGGER: "trigger",
    _INK: "other",
}
_LEFT_OUT = (255, 70, 70)
_LABEL, _SMALL = Style(11, bold=True), Style(10)
_KEY_LINE = 22


def with_overlay(
    picture: pygame.Surface, rows: Sequence[str], objects: Sequence[MapObject], left_out: Sequence[MapObject] = ()
) -> pygame.Surface:
    """The picture has square squares. `left_out` are the objects that were drawn but are not in play."""
    side = picture.width // len(rows[0])
    width = max(LEAST_WIDTH, picture.width + 2 * MARGIN)
    key = _key(rows, objects, left_out, width - 2 * MARGIN)
    sheet = pygame.Surface((width, picture.height + 2 * MARGIN + key.height))
    sheet.fill(_PAPER)
    board = sheet.subsurface(picture.get_rect(topleft=(MARGIN, MARGIN)))
    board.blit(picture, (0, 0))
    _tint_terrain(board, rows, side)
    _rule(sheet, board, side)
    _draw_areas(board, objects, side)
    _draw_targets(board, objects, side)
    _draw_objects(board, objects, left_out, side)
    sheet.blit(key, (MARGIN, picture.height + 2 * MARGIN))
    return sheet


def _box(square: Square, side: int) -> pygame.Rect:
    return pygame.Rect(square[0] * side, square[1] * side, side, side)


def _swatch(terrain: str, side: int) -> pygame.Surface:
    """Hatched as well as tinted, so that it shows on art of its own colour."""
    colour = _TINTS.get(Terrain(terrain), _OTHER_TINT)
    swatch = pygame.Surface((side, side), pygame.SRCALPHA)
    swatch.fill((*colour, 60 if side >= 8 else 150))
    for start in range(0, 2 * side, side // 2) if side >= 8 else ():
        pygame.draw.line(swatch, (*colour, 150), (start, 0), (0, start))
    return swatch


def _tint_terrain(board: pygame.Surface, rows: Sequence[str], side: int) -> None:
    swatches = {terrain: _swatch(terrain, side) for terrain in set("".join(rows)) - {Terrain.FLOOR}}
    for y, row in enumerate(rows):
        board.fblits([(swatches[one], (x * side, y * side)) for x, one in enumerate(row) if one in swatches])
    for y, row in enumerate(rows if side >= 8 else ()):
        for x, terrain in enumerate(row):
            if terrain in swatches:
                _outline(board, rows, (x, y), side)


def _outline(board: pygame.Surface, rows: Sequence[str], square: Square, side: int) -> None:
    """The sides on which a square meets other terrain."""
    (x, y), box = square, _box(square, side)
    edges = {
        (x - 1, y): (box.left, box.top, 2, side),
        (x + 1, y): (box.right - 2, box.top, 2, side),
        (x, y - 1): (box.left, box.top, side, 2),
        (x, y + 1): (box.left, box.bottom - 2, side, 2),
    }
    for (across, down), edge in edges.items():
        if 0 <= down < len(rows) and 0 <= across < len(rows[0]) and rows[down][across] != rows[y][x]:
            board.fill(_TINTS.get(Terrain(rows[y][x]), _OTHER_TINT), edge)


def _rule(sheet: pygame.Surface, board: pygame.Surface, side: int) -> None:
    """Lines between the squares, and their numbers on all four sides."""
    columns, lines = board.width // side, board.height // side
    widest = text.width(str(max(columns, lines) - 1), _LABEL, 1) + 4
    every = next(step * 10**power for power in count() for step in (1, 2, 5) if step * 10**power * side >= widest)
    for length, is_across in ((columns, True), (lines, False)):
        for number in range(0, length, every):
            at = number * side
            line = pygame.Surface((1, board.height) if is_across else (board.width, 1), pygame.SRCALPHA)
            line.fill((*_INK, 90 if number % (5 * every) == 0 else 28))
            board.blit(line, (at, 0) if is_across else (0, at))
            figure, middle = text.render(str(number), _LABEL, 1, _INK), MARGIN + at + side // 2
            for edge in (MARGIN // 2, MARGIN * 3 // 2 + (board.height if is_across else board.width)):
                sheet.blit(figure, figure.get_rect(center=(middle, edge) if is_across else (edge, middle)))


def _draw_areas(board: pygame.Surface, objects: Sequence[MapObject], side: int) -> None:
    """The squares in which each trigger fires. One that fires anywhere has only its own frame."""
    for thing in objects:
        if thing.area and not thing.setting("anywhere"):
            box = _box(thing.area[:2], side).union(_box(thing.area[2:], side)).clip(board.get_rect())
            tint = pygame.Surface(box.size, pygame.SRCALPHA)
            tint.fill((*_TRIGGER, 70))
            board.blit(tint, box)
            pygame.draw.rect(board, _TRIGGER, box, 2 if side >= 8 else 1)


def _draw_targets(board: pygame.Surface, objects: Sequence[MapObject], side: int) -> None:
    """From a lever to what it works, and along a patrol."""
    squares = {thing.id: thing.square for thing in objects}
    for thing in objects:
        for target in (thing.target, *thing.other_targets):
            if target in squares and thing.fixture != Fixture.QUEST:
                ends = _box(thing.square, side).center, _box(squares[target], side).center
                pygame.draw.aaline(board, _FRAMES.get(thing.fixture, _MONSTER), *ends)


def _draw_objects(
    board: pygame.Surface, objects: Sequence[MapObject], left_out: Sequence[MapObject], side: int
) -> None:
    on_square = defaultdict(list)
    for thing in sorted((*objects, *left_out), key=lambda one: (one.area is not None, one.fixture not in _FRAMES)):
        on_square[thing.square].append(thing)
    for square, things in on_square.items():
        pygame.draw.rect(board, _DARK, _box(square, side), 3 if side >= 16 else 0)
        pygame.draw.rect(board, _FRAMES.get(things[0].fixture, _INK), _box(square, side), 2 if side >= 16 else 0)
    for thing in left_out:
        _cross(board, _box(thing.square, side))
    for square, things in on_square.items() if side >= LABELLED_FROM else ():
        box, colour = _box(square, side), _FRAMES.get(things[0].fixture, _INK)
        words = " + ".join(dict.fromkeys(map(_label, things)))
        label = _tag(text.shorten(words, _SMALL, 1, _room(square, on_square) * side - 2), colour)
        board.blit(label, label.get_rect(midbottom=box.midbottom).clamp(board.get_rect()))
        board.blit(_tag(str(things[0].id), colour), box.topleft)


def _room(square: Square, taken: Collection[Square]) -> int:
    """How many squares wide a label may be: it shares the gap with the nearest one in its row."""
    x, y = square
    return next((gap for gap in (1, 2) if (x - gap, y) in taken or (x + gap, y) in taken), 3)


def _label(thing: MapObject) -> str:
    if thing.monster:
        return thing.monster.name
    return ", ".join([thing.fixture] + ["secret"] * thing.secret + ["locked"] * thing.locked)


def _tag(words: str, colour: Colour) -> pygame.Surface:
    letters = text.render(words, _SMALL, 1, colour)
    tag = pygame.Surface((letters.width + 2, letters.height), pygame.SRCALPHA)
    tag.fill((*_DARK, 215))
    tag.blit(letters, (1, 0))
    return tag


def _cross(surface: pygame.Surface, box: pygame.Rect) -> None:
    for colour, width in ((_DARK, 6), (_LEFT_OUT, 3)):
        pygame.draw.line(surface, colour, box.topleft, box.bottomright, width)
        pygame.draw.line(surface, colour, box.topright, box.bottomleft, width)


def _key(
    rows: Sequence[str], objects: Sequence[MapObject], left_out: Sequence[MapObject], width: int
) -> pygame.Surface:
    """Of only those marks that this map has."""
    used, size = set("".join(rows)) - {Terrain.FLOOR}, 16
    entries = [(_swatch(terrain, size), terrain.name.lower()) for terrain in Terrain if terrain in used]
    frames = {_FRAMES.get(thing.fixture, _INK) for thing in objects}
    for colour, name in _FRAME_NAMES.items():
        if colour in frames:
            entries.append((mark := pygame.Surface((size, size), pygame.SRCALPHA), name))
            pygame.draw.rect(mark, colour, mark.get_rect(), 2)
    if left_out:
        entries.append((mark := pygame.Surface((size, size), pygame.SRCALPHA), "left out of play"))
        _cross(mark, mark.get_rect())
    placed, x, y = [], 0, 0
    for mark, name in entries:
        words = text.render(name, _LABEL, 1, _INK)
        if x + size + 5 + words.width > width:
            x, y = 0, y + _KEY_LINE
        placed += [(mark, (x, y)), (words, (x + size + 5, y + 1))]
        x += size + words.width + 22
    key = pygame.Surface((width, y + _KEY_LINE + 4), pygame.SRCALPHA)
    key.fblits(placed)
    return key
