"""The picture of a hero or a monster, from its look."""

import pygame

from game.engine.messages.descriptions import Look
from game.ui.graphics.sprites import hero_sprite, sprite


def portrait(look: Look, frame: int = 0, scale: int = 1) -> pygame.Surface:
    if look.sprite:
        return sprite(look.sprite if "/" in look.sprite else f"monster/{look.sprite}", frame, scale)
    return hero_sprite(
        look.species,
        look.calling,
        look.weapon,
        look.armour,
        look.shield,
        look.outfit,
        frame,
        scale,
        look.named,
        look.dye,
    )
