"""Embers over flames, dust in the air and glints on water. Each follows from the clock, and keeps no state."""

import math

import pygame

from game.core.grid import Square, Terrain
from game.defs.level import Fixture, Lighting
from game.ui.graphics import theme
from game.ui.play.animation.camera import Place
from game.ui.play.animation.stage import Stage

FLAMES = (Fixture.LIGHT, Fixture.CAMP, Fixture.FORGE, "brazier")
EMBERS = 3  # over each flame
SQUARES_A_MOTE = 13
GLINT = (190, 225, 255)
MOTES = {Lighting.DARK: (200, 180, 150), Lighting.LIT: (215, 205, 180), Lighting.DAYLIGHT: (250, 245, 200)}


def draw_ambience(surface: pygame.Surface, stage: Stage) -> None:
    if stage.calm:
        return
    camera, clock, view = stage.camera, stage.clock, stage.view
    area, unit = camera.area(), camera.art_scale
    speck = pygame.Surface((3 * unit, unit))

    def put(place: Place, colour: theme.Colour, strength: float, width: int = 1) -> None:
        speck.fill(colour)
        speck.set_alpha(round(255 * strength))
        surface.blit(speck, camera.point(place), (0, 0, width * unit, unit))

    colours = {light.square: light.color for light in view.lights}
    flames = {patch.square: 1 for patch in stage.ground.patches_within(area) if patch.shines}
    flames |= {it.square: EMBERS for it in stage.things_within(area) if it.fixture in FLAMES and not it.changed}
    for (x, y), embers in flames.items():
        if (x, y) in stage.fog.visible:
            for ember in range(embers):
                cycle, age = divmod(clock * 0.55 + ember / embers + _scatter((x, y)), 1)
                drift = 0.3 * age * math.sin(cycle * 2.4 + ember * 2 + age * 4)
                colour = theme.mix(theme.PALE_GOLD, colours.get((x, y), theme.GOLD), min(1, 2 * age))
                put((x + drift, y - 0.35 - 0.9 * age), colour, 1 - age**2)
    for square in filter(area.collidepoint, stage.fog.visible):
        x, y = square
        terrain, luck = view.rows[y][x], _scatter(square)
        if terrain == Terrain.WATER and stage.ground.lying_at(square) == "water":
            cycle, age = divmod(clock * 0.3 + luck, 1)
            if age < 0.3:
                across, down = _scatter((x + int(cycle), -y)), _scatter((-x, y + int(cycle)))
                put((x - 0.4 + 0.6 * across, y - 0.3 + 0.6 * down), GLINT, 0.7 * math.sin(math.pi * age / 0.3), 3)
        elif luck * SQUARES_A_MOTE < 1 and terrain != Terrain.WALL:
            phase = clock * 0.35 + luck * 900
            place = x + 0.4 * math.sin(phase), y + 0.4 * math.sin(phase * 0.7 + 1)
            put(place, MOTES[view.lighting], 0.45 * math.sin(phase * 1.3) ** 2)


def _scatter(square: Square) -> float:
    """From 0 to 1, and always the same for a square."""
    return math.sin(square[0] * 12.9898 + square[1] * 78.233) * 43758.5453 % 1
