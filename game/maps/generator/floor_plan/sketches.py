"""One room's outline, made from its design, and the places where a passage may meet it."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.core.grid import Square
from game.maps.generator.floor_plan.designs import Design
from game.maps.generator.floor_plan.geometry import SIDES, block, bounds, disc, moved

Cells = dict[Square, tuple[str, str]]  # for each square of floor, the letter of what is on it and then of its ground
_UNSAFE_GROUND = "_lnswGW"
_WAY_IN = "+"  # a zone
_DEEPEST_MOUTH = 2  # squares of rock dug away to reach a cave


class Port(NamedTuple):
    square: Square  # in the wall round the room's bounds
    outward: Square
    dug: int  # squares of rock between that wall and the floor

    def lines_up_with(self, square: Square) -> bool:
        return square[1] == self.square[1] if self.outward[0] else square[0] == self.square[0]


@dataclass(frozen=True, slots=True)
class Sketch:
    """Square (0, 0) is the corner of the wall round it, which the size includes."""

    design: Design
    cells: Cells
    width: int
    height: int
    ports: tuple[Port, ...]
    zones: dict[Square, str]  # the letters of the plan's third drawing


def sketch(design: Design, random: Random, roomy: bool = False) -> Sketch:
    """One that is `roomy` is grown wider round its plan, if it is grown at all."""
    cells, zones = _drawn(design, mirrored=random.random() < 0.5)
    if design.shape != "drawn":
        outline = (_hall if design.shape == "hall" else _cave)(*bounds(cells)[2:], random, roomy)
        cells = dict.fromkeys(outline, (".", design.floor)) | cells
    left, top, width, height = bounds(cells)
    cells = {moved(square, (1 - left, 1 - top)): letters for square, letters in sorted(cells.items())}
    zones = {moved(square, (1 - left, 1 - top)): letter for square, letter in zones.items()}
    ports = _ports(cells, width, height, _DEEPEST_MOUTH if design.shape == "cave" else 0)
    if _WAY_IN in zones.values():
        ports = tuple(port for port in ports if zones.get(moved(port.square, port.outward, -1)) == _WAY_IN)
    return Sketch(design, cells, width + 2, height + 2, ports, zones)


def _drawn(design: Design, mirrored: bool) -> tuple[Cells, dict[Square, str]]:
    cells, zones = {}, {}
    for y, line in enumerate(design.plan.strip().splitlines()):
        drawings = line.split()
        squares = list(zip(*drawings, *["." * len(drawings[0])] * (3 - len(drawings)), strict=True))
        for x, (thing, under, zone) in enumerate(reversed(squares) if mirrored else squares):
            if thing != "#":
                cells[x, y] = thing, under.replace(".", design.floor)
            if zone != ".":
                zones[x, y] = zone
    return cells, zones


def _hall(width: int, height: int, random: Random, roomy: bool) -> list[Square]:
    """A margin round the plan, perhaps with its corners cut."""
    across, down = random.choice((2, 3) if width < 5 else (2,)) + roomy, 2 + roomy
    cut_x, cut_y = random.choice(((0, 0), (0, 0), (1, 1)))
    wide = block(-across, cut_y - down, width + 2 * across, height + 2 * (down - cut_y))
    return wide + block(cut_x - across, -down, width + 2 * (across - cut_x), height + 2 * down)


def _cave(width: int, height: int, random: Random, roomy: bool) -> list[Square]:
    """Hollows that overlap a path round the plan."""
    squares = block(-1, -1, width + 2, height + 2)
    rim = [(x, y) for x, y in squares if x in (-1, width) or y in (-1, height)]
    for centre in random.sample(rim, 6):
        squares += disc(centre, random.choice((1, 1, 2)) + roomy)
    return squares


def _ports(cells: Cells, width: int, height: int, deepest: int) -> tuple[Port, ...]:
    clear = {square for square, (thing, ground) in cells.items() if thing == "." and ground not in _UNSAFE_GROUND}
    north, south = (block(2, y, width - 2, 1) for y in (0, height + 1))
    west, east = (block(x, 2, 1, height - 2) for x in (0, width + 1))
    ports = []
    for outward, wall in zip(SIDES, (north, east, south, west), strict=True):
        for square in wall:
            for dug in range(deepest + 1):
                inside = moved(square, outward, -1 - dug)
                if inside in cells:
                    flanks = [moved(inside, outward[::-1], side) in clear for side in (-1, 1)]
                    if inside in clear and (any(flanks) if deepest else all(flanks)):
                        ports.append(Port(square, outward, dug))
                    break
    return tuple(ports)
