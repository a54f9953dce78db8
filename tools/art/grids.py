"""Reads sprites drawn as text.

    # A comment.
    defaults size=16x16 shadow      options for the rest of the file
    = monster/rat bob=4             a name, then its options
    ..55..                          a palette character a pixel; "." is clear; short rows are padded
    --                              starts another frame

Options:
    size=WxH   the least size of the picture; the drawing is centred in it
    shadow     stands the drawing on the bottom edge, on a ground shadow
    flat       no outline
    bob=N      adds a second frame, in which the top N rows sink by a pixel
    flicker=AB adds a second frame, or changes the one from bob, in which colours A and B change places
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

import pygame

from game.ui.graphics.sprites import outlined, shadowed
from tools.art.palette import BY_KEY

OPTION = re.compile(r"size=\d{1,3}x\d{1,3}|shadow|flat|bob=\d{1,3}|flicker=[" + "".join(BY_KEY) + "]{2}")
CLEAR = "."


class GridError(ValueError):
    """A source that can't be drawn. The message names the file and the line."""


@dataclass
class Drawing:
    name: str
    options: dict[str, str]
    grids: list[list[str]] = field(default_factory=lambda: [[]])

    def frames(self) -> list[pygame.Surface]:
        grids = list(self.grids)
        if "bob" in self.options:
            rows = int(self.options["bob"])
            grids.append(["", *grids[0][:rows], *grids[0][rows + 1 :]])
        if pair := self.options.get("flicker"):
            grids[1:2] = [[row.translate(str.maketrans(pair, pair[::-1])) for row in grids[:2][-1]]]
        size = max(len(row) for grid in grids for row in grid), max(len(grid) for grid in grids)
        return [self._finish(paint(grid, size)) for grid in grids]

    def _finish(self, art: pygame.Surface) -> pygame.Surface:
        margin = 0 if "flat" in self.options else 2
        width, height = map(int, self.options.get("size", "1x1").split("x"))
        size = max(width, art.width + margin), max(height, art.height + margin)
        picture = pygame.Surface(size, pygame.SRCALPHA)
        spare = picture.height - art.height
        top = spare - margin // 2 if "shadow" in self.options else spare // 2
        picture.blit(art, ((picture.width - art.width) // 2, top))
        if margin:
            picture = outlined(picture)
        return shadowed(picture, art.width) if "shadow" in self.options else picture


def paint(grid: list[str], size: tuple[int, int]) -> pygame.Surface:
    """The grid's pixels, from the top left of a clear surface."""
    art = pygame.Surface(size, pygame.SRCALPHA)
    for y, row in enumerate(grid):
        for x, key in enumerate(row):
            if key != CLEAR:
                art.set_at((x, y), BY_KEY[key])
    return art


def read_drawings(path: Path) -> list[Drawing]:
    drawings: list[Drawing] = []
    defaults: dict[str, str] = {}
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        place = f"{path.name}, line {number}"
        match line.partition("#")[0].split():
            case []:
                pass
            case ["defaults", *words]:
                defaults = _options(words, place)
            case ["=", name, *words]:
                drawings.append(Drawing(name, defaults | _options(words, place)))
            case ["--"] if drawings:
                drawings[-1].grids.append([])
            case [row] if drawings:
                if unknown := sorted(set(row) - {CLEAR, *BY_KEY}):
                    raise GridError(f"{place}: {unknown[0]!r} is not in the palette")
                drawings[-1].grids[-1].append(row)
            case _:
                raise GridError(f"{place}: expected '= name', or a row of pixels without spaces below one")
    for drawing in drawings:
        if not all(drawing.grids):
            raise GridError(f"{path.name}: {drawing.name} has a frame with no rows")
    return drawings


def _options(words: list[str], place: str) -> dict[str, str]:
    for word in words:
        if not OPTION.fullmatch(word):
            raise GridError(f"{place}: {word!r} is not an option; use size=WxH, shadow, flat, bob=N or flicker=AB")
    return {key: value for key, _, value in (word.partition("=") for word in words)}
