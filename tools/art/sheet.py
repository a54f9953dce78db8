"""Gathers every sprite and packs them into one sheet."""

import json
from pathlib import Path

import pygame

from tools.art.grids import GridError, read_drawings

Sprites = dict[str, list[pygame.Surface]]
Index = dict[str, list[int]]

SOURCES = Path(__file__).parent / "sources"
SHEET_WIDTH = 512


def draw_all(sources: Path = SOURCES) -> Sprites:
    """The frames of every sprite in the folder's text files. Map tiles have a sheet of their own."""
    sprites: Sprites = {}
    for path in sorted(sources.rglob("*.txt")):
        if path.relative_to(sources).parts[0] == "tiles":
            continue
        for drawing in read_drawings(path):
            if drawing.name in sprites:
                raise GridError(f"{path.name}: {drawing.name} is drawn twice")
            frames = sprites[drawing.name] = drawing.frames()
            if frames[0].width * len(frames) > SHEET_WIDTH:
                raise GridError(f"{path.name}: {drawing.name} is wider than the sheet's {SHEET_WIDTH} pixels")
    return dict(sorted(sprites.items()))


def pack(sprites: Sprites) -> tuple[pygame.Surface, Index]:
    """The sheet, and for each name its x, y, width, height and number of frames. Frames lie side by side."""
    index: Index = {}
    x = y = bottom = 0
    for name, frames in sorted(sprites.items(), key=lambda entry: (entry[1][0].height, entry[0])):
        width, height = frames[0].size
        if x + width * len(frames) > SHEET_WIDTH:
            x, y = 0, bottom
        index[name] = [x, y, width, height, len(frames)]
        x, bottom = x + width * len(frames), y + height
    sheet = pygame.Surface((SHEET_WIDTH, bottom), pygame.SRCALPHA)
    for name, (x, y, width, _, _) in index.items():
        for number, frame in enumerate(sprites[name]):
            sheet.blit(frame, (x + number * width, y))
    return sheet, dict(sorted(index.items()))


def save(sprites: Sprites, folder: Path) -> None:
    sheet, index = pack(sprites)
    folder.mkdir(parents=True, exist_ok=True)
    pygame.image.save(sheet, folder / "sprites.png")
    entries = ",\n".join(f"  {json.dumps(name)}: {place}" for name, place in index.items())
    (folder / "sprites.json").write_text(f"{{\n{entries}\n}}\n", encoding="utf-8")
