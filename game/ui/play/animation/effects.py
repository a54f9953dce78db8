"""Missiles, bursts, sparks and rising numbers. They have their own generator, and change nothing."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.core.grid import Square
from game.ui.graphics import theme
from game.ui.graphics.lettering import outlined_text
from game.ui.graphics.sprites import has_sprite, sprite
from game.ui.graphics.theme import Colour, Style
from game.ui.play.animation.camera import Camera, Place
from game.ui.play.animation.spell_animations import Shape

MAGIC: dict[str, Colour] = {
    "fire": (255, 150, 60),
    "force": (200, 150, 255),
    "frost": (150, 220, 255),
    "lightning": (235, 240, 255),
    "poison": (140, 220, 90),
    "radiance": (255, 235, 150),
    "shadow": (140, 90, 220),
    "stars": (215, 180, 255),
}
MISSILE_SPEED = 22  # squares a second
MOST = 400
MOST_GLOWS = 12
SHAPE_SECONDS = 0.8
TRAIL = 4  # sparks a square
NUMBER, WORD = Style(22, bold=True), Style(14, bold=True)


class Glow(NamedTuple):
    """A light to draw. Without `reaches`, it shines on whatever is in sight."""

    place: tuple[float, float]
    radius: float
    colour: tuple[int, int, int]
    power: float = 1
    reaches: frozenset[Square] | None = None


@dataclass
class Effect:
    place: Place
    life: float
    age: float = field(default=0, kw_only=True)  # below 0 while it waits to start
    light: Colour | None = field(default=None, kw_only=True)

    @property
    def progress(self) -> float:
        return self.age / self.life

    def where(self) -> Place:
        return self.place

    def draw(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        raise NotImplementedError


@dataclass
class Flipbook(Effect):
    name: str

    def draw(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        image = sprite(self.name, int(self.progress * 4), camera.art_scale)
        surface.blit(image, image.get_rect(center=camera.point(self.place)))


@dataclass
class Missile(Effect):
    name: str
    goal: Place

    def where(self) -> Place:
        x, y = Vector2(self.place).lerp(self.goal, self.progress)
        return x, y

    def draw(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        _, angle = (Vector2(self.goal) - self.place).as_polar()
        image = pygame.transform.rotate(sprite(self.name, int(self.age * 20), camera.art_scale), -angle)
        surface.blit(image, image.get_rect(center=camera.point(self.where())))


@dataclass
class Spark(Effect):
    speed: Vector2
    colour: Colour
    gravity: float

    def draw(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        x, y = self.speed * self.age + self.place + (0, self.gravity * self.age**2)
        side = camera.art_scale * (2 if self.progress < 0.4 else 1)
        pygame.draw.rect(surface, self.colour, (camera.point((x, y)), (side, side)))


@dataclass
class GlowingShape(Effect):
    """A shape of glowing points, each the size of one of the art's pixels."""

    shape: Shape
    colour: Colour
    size: float = 1
    still: bool = False

    def draw(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        unit, (x, y) = camera.art_scale, camera.point(self.place)
        reach = self.size * camera.cell / unit
        points = {(round(dx * reach), round(dy * reach)) for dx, dy in self.shape(0.5 if self.still else self.progress)}
        strength = round(8 * min(1, 3 * (1 - self.progress)))
        for side, colour, alpha in ((3, self.colour, 4), (1, theme.mix(self.colour, (255, 255, 255), 0.45), 31)):
            dot, back = _dot(side * unit, colour, alpha * strength), side * unit // 2
            surface.fblits([(dot, (x + dx * unit - back, y + dy * unit - back)) for dx, dy in points])


@lru_cache(maxsize=256)
def _dot(side: int, colour: Colour, alpha: int) -> pygame.Surface:
    dot = pygame.Surface((side, side), pygame.SRCALPHA)
    dot.fill((*colour, alpha))
    return dot


@dataclass
class FloatingText(Effect):
    words: str
    colour: Colour
    style: Style
    rise: float

    def draw(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        image = outlined_text(self.words, self.style, scale, self.colour).copy()
        image.set_alpha(round(255 * min(1, 4 * (1 - self.progress))))
        x, y = self.place
        surface.blit(image, image.get_rect(center=camera.point((x, y - 0.5 - self.rise * math.sqrt(self.progress)))))


class Effects:
    def __init__(self, is_calm: Callable[[], bool]) -> None:
        self.is_calm = is_calm  # then nothing flies about but missiles
        self.playing: list[Effect] = []
        self._chance = random.Random(0)

    def update(self, seconds: float) -> None:
        for effect in self.playing:
            effect.age += seconds
        self.playing = [effect for effect in self.playing[-MOST:] if effect.age < effect.life]

    def draw(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        for effect in sorted(self.playing, key=lambda effect: isinstance(effect, FloatingText)):
            if effect.age >= 0:
                effect.draw(surface, camera, scale)

    def glows(self) -> list[Glow]:
        shining = [(effect, effect.light) for effect in self.playing if effect.light and effect.age >= 0]
        spread = [] if self.is_calm() else shining[:: len(shining) // MOST_GLOWS + 1]
        return [Glow(effect.where(), 2, light, 1 - effect.progress**3) for effect, light in spread]

    def shoot(self, look: str, start: Place, goal: Place) -> float:
        """Returns how long it flies."""
        seconds = 0.08 + math.dist(start, goal) / MISSILE_SPEED
        name = f"fx/{look}" if has_sprite(f"fx/{look}") else f"fx/bolt-{look}"
        self.playing.append(Missile(start, seconds, name, goal, light=MAGIC.get(look)))
        if look in MAGIC and not self.is_calm():
            sparks = round(TRAIL * math.dist(start, goal))
            for share in (index / sparks for index in range(sparks)):
                x, y = Vector2(start).lerp(goal, share)
                speed = Vector2(0.6, 0).rotate(self._chance.uniform(0, 360))
                self.playing.append(Spark((x, y), 0.3, speed, MAGIC[look], 0, age=-seconds * share))
        return seconds

    def trace(
        self, shape: Shape, place: Place, colour: Colour, seconds: float = SHAPE_SECONDS, size: float = 1
    ) -> None:
        self.playing.append(GlowingShape(place, seconds, shape, colour, size, self.is_calm(), light=colour))

    def show(
        self, name: str, place: Place, seconds: float = 0.35, delay: float = 0, light: Colour | None = None
    ) -> None:
        self.playing.append(Flipbook(place, seconds, f"fx/{name}", age=-delay, light=light))

    def burst(self, look: str, place: Place, delay: float = 0) -> None:
        name = f"fx/burst-{look}" if look in MAGIC else "fx/smoke"
        self.playing.append(Flipbook(place, 0.4, name, age=-delay, light=MAGIC.get(look)))

    def sparks(self, place: Place, colour: Colour, count: int, gravity: float = 7) -> None:
        between = self._chance.uniform
        for _ in range(0 if self.is_calm() else count):
            speed = Vector2(between(0.8, 3), 0).rotate(between(180, 360))
            self.playing.append(Spark(place, between(0.25, 0.55), speed, colour, gravity))

    def say(self, place: Place, words: str, colour: Colour, style: Style = WORD) -> None:
        """Words from one place take turns, so that each can be read."""
        earlier = [effect.age for effect in self.playing if isinstance(effect, FloatingText) and effect.place == place]
        age = min([0, *(age - 0.35 for age in earlier)])
        if age > -1:
            self.playing.append(FloatingText(place, 1.1, words, colour, style, 0 if self.is_calm() else 0.7, age=age))
