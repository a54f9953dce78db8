"""Small signs on the squares within reach: which are safer or deadlier, and where position would count."""

from collections import Counter
from collections.abc import Mapping, Set

import pygame

from game.core.grid import Square
from game.core.odds import Odds
from game.engine.space.position import Stance
from game.ui.play.animation.camera import Camera
from game.ui.play.render.glyphs import glyph
from game.ui.play.render.prospect import DEADLY, fall_of, is_threat

MANY = 24  # signs of one kind, beyond which they are drawn smaller and fainter


def danger_sign(here: Odds | None, there: Odds | None) -> str:
    """Only a square that differs in kind from the hero's own has one, or the floor would be covered in them."""
    if not is_threat(there):
        return "safe" if is_threat(here) else ""
    if (fall_of(there) >= DEADLY) == (fall_of(here) >= DEADLY):
        return ""
    return "skull" if fall_of(there) >= DEADLY else "safer"


def stance_signs(stance: Stance, shooters: Set[int]) -> list[str]:
    """Nearly every square has cover from someone, so it has a sign only against a shot that is coming."""
    counts = {"flank": stance.flanks, "high": stance.high, "cover": shooters & set(stance.cover_from)}
    return [sign for sign, holds in counts.items() if holds]


def draw_signs(
    surface: pygame.Surface, camera: Camera, dangers: Mapping[Square, str], stances: Mapping[Square, list[str]]
) -> None:
    scale, unit = max(1, round(camera.cell / 32)), camera.art_scale
    counts = Counter(dangers.values())
    for square, sign in dangers.items():
        if sign:
            image = glyph(sign, max(1, scale - 1), opacity=140) if counts[sign] > MANY else glyph(sign, scale, 170)
            surface.blit(image, image.get_rect(topright=camera.rect(square).move(-unit, unit).topright))
    for square, signs in stances.items():
        for index, sign in enumerate(signs):
            image = glyph(sign, scale)
            left, bottom = camera.rect(square).move(unit + index * 8 * scale, -unit).bottomleft
            surface.blit(image, image.get_rect(bottomleft=(left, bottom)))
