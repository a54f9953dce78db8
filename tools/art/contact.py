"""Labelled contact sheets, for judging sprites as a player sees them."""

from itertools import groupby
from pathlib import Path

import pygame

from game.ui.graphics.sprites import FIGURES, hero_sprite
from tools.art.palette import PALETTE
from tools.art.sheet import Sprites

PAGE_WIDTH = 1280
GAP = 12
KITS = [
    ("fighter", "sword", "plate", "shield", ""),
    ("fighter", "polearm", "mail", "", "clothing"),
    ("thief", "shortbow", "leather", "", "clothing"),
    ("thief", "dagger", "", "buckler", ""),
    ("spellcaster", "staff", "robes", "", ""),
]
NAMED_KITS = [
    (("fighter", "sword", "plate", "shield", ""), ("ember-blade", "kings-plate", "mirror-shield")),
    (("fighter", "polearm", "mail", "", ""), ("frost-spear", "thorn-mail")),
    (("fighter", "greatsword", "mail", "", ""), ("thunder-maul", "star-mail")),
    (("thief", "longbow", "leather", "", ""), ("comet-bow", "warded-leather")),
    (("spellcaster", "staff", "robes", "", ""), ("staff-of-dawn", "robe-of-stars")),
]


def contact_sheet(sprites: Sprites, scale: int) -> pygame.Surface:
    pygame.font.init()
    font = pygame.font.Font(None, 17)
    placed: list[tuple[pygame.Surface, tuple[int, int]]] = []
    x = y = bottom = GAP
    for name, frames in sprites.items():
        label = font.render(name.split("/", 1)[-1], True, PALETTE["bone1"])
        width, height = frames[0].width * scale, frames[0].height * scale
        cell = max(width * len(frames), label.width) + GAP
        if x + cell > PAGE_WIDTH:
            x, y = GAP, bottom
        placed += [(pygame.transform.scale_by(frame, scale), (x + n * width, y)) for n, frame in enumerate(frames)]
        placed.append((label, (x, y + height + 2)))
        x, bottom = x + cell, max(bottom, y + height + label.height + GAP)
    page = pygame.Surface((PAGE_WIDTH, bottom))
    page.fill(PALETTE["stone2"])
    page.blits(placed)
    return page


def save_contact_sheets(sprites: Sprites, folder: Path, scale: int) -> None:
    """One picture for each group of sprites: monster.png, item.png and so on."""
    folder.mkdir(parents=True, exist_ok=True)
    for group, names in groupby(sorted(sprites), key=lambda name: name.split("/")[0]):
        pygame.image.save(contact_sheet({name: sprites[name] for name in names}, scale), folder / f"{group}.png")


def sample_heroes() -> Sprites:
    """Each species in a few kits, stacked from the saved sheet, since a layer can't be judged alone."""
    return {
        f"hero/{species} {(named or kit[1:])[0]}": [hero_sprite(species, *kit, frame=n, named=named) for n in (0, 1)]
        for species in FIGURES
        for kit, named in [*((kit, ()) for kit in KITS), *NAMED_KITS]
    }
