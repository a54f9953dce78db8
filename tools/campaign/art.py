"""The campaign's own sprites, and its copies of the shipped tilesets."""

import shutil
from pathlib import Path

import pygame

from game.content.files import shipped
from tools.art.strips import draw_strips, save_strips

FOLDER = shipped("levels") / "adventures" / "campaign"
SOURCES = Path(__file__).parent / "sources"
ALSO_FOLK = ("bishop",)  # he both talks and fights


def pictures() -> dict[str, pygame.Surface]:
    return draw_strips(SOURCES, ALSO_FOLK)


def tileset_files() -> list[Path]:
    return sorted(path for path in (shipped("levels") / "tilesets").iterdir() if path.suffix in (".tsx", ".png"))


def build(folder: Path) -> None:
    save_strips(pictures(), folder)
    # An adventure holds every file that its maps use.
    copies = folder / "tilesets"
    copies.mkdir(exist_ok=True)
    for path in tileset_files():
        shutil.copyfile(path, copies / path.name)
