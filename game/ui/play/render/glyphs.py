"""Small signs for the board and the cards. Each has a shape of its own, so that none needs its colour."""

from functools import lru_cache

import pygame

from game.ui.graphics import theme
from game.ui.graphics.sprites import outlined

GLYPHS = {
    "skull": ((255, 225, 215), (".#####.", "#######", "#..#..#", "#..#..#", "###.###", ".#####.", ".#.#.#.")),
    "harm": (theme.BAD, ("..#..", "..#..", ".###.", "#####", "#####", "#####", ".###.")),
    "life": (theme.BAD, (".##.##.", "#######", "#######", ".#####.", "..###..", "...#...")),
    "life-spent": (theme.MUTED, (".##.##.", "#..#..#", "#.....#", ".#...#.", "..#.#..", "...#...")),
    "safe": (theme.GOOD, (".....#", "....##", "#..##.", "####..", ".##...")),
    "safer": (theme.PALE_GOLD, (".##.", "#..#", "#..#", ".##.")),
    "flank": (theme.GOLD, ("#.....#", "##...##", "###.###", "##...##", "#.....#")),
    "high": (theme.GOLD, ("..#..", ".###.", "##.##", "..#..", ".###.", "##.##")),
    "cover": (theme.STAR, ("#####", "###.#", "###.#", ".###.", "..#..")),
    "catching": ((255, 190, 80), ("..#..", "..##.", ".#.#.", "#...#", "#...#", ".###.")),
}


@lru_cache(maxsize=64)
def glyph(name: str, scale: int = 1, opacity: int = 255) -> pygame.Surface:
    colour, rows = GLYPHS[name]
    art = pygame.Surface((len(rows[0]) + 2, len(rows) + 2), pygame.SRCALPHA)
    for y, row in enumerate(rows, 1):
        for x, cell in enumerate(row, 1):
            if cell == "#":
                art.set_at((x, y), colour)
    picture = pygame.transform.scale_by(outlined(art), scale)
    picture.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
