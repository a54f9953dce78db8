"""A ghost of whoever would end up somewhere else, and the arrow of a shove."""

import pygame
from pygame import Vector2

from game.core.grid import Square
from game.ui.graphics import theme
from game.ui.graphics.sprites import sprite
from game.ui.play.animation.stage import Stage
from game.ui.play.render.arrows import draw_head, draw_line
from game.ui.play.render.creatures import art_of, stood
from game.views.records import ShoveView

GHOSTLY = 165
CRASHES = ("wall", "creature", "barrel", "brazier")


def draw_ghost(surface: pygame.Surface, stage: Stage, who: int, square: Square) -> None:
    if actor := stage.actor_sprites.get(who):
        image = pygame.transform.flip(art_of(stage, actor.view, 0), actor.faces_left, False)
    elif thing := stage.things.get(who):
        image = sprite(thing.sprite, scale=stage.camera.art_scale).copy()
    else:
        return
    image.fill((50, 60, 70), special_flags=pygame.BLEND_RGB_ADD)
    image.set_alpha(GHOSTLY)
    surface.blit(image, stood(image, stage.camera, square))


def draw_shove(surface: pygame.Surface, stage: Stage, shove: ShoveView, shover: Square) -> None:
    """A star marks a crash, and a skull a pit."""
    camera, start = stage.camera, stage.find(shove.who)
    if start is None:
        return
    end, unit = shove.path[-1] if shove.path else start, camera.art_scale
    away = Vector2(shove.path[0]) - start if shove.path else Vector2(start) - shover
    if not away:
        return
    away = away / max(abs(away.x), abs(away.y)) * camera.cell
    first, last = Vector2(camera.point(start)), Vector2(camera.point(end))
    if shove.path:
        draw_ghost(surface, stage, shove.who, end)
    tip = last - away * 0.3 if shove.path and shove.ends_in not in CRASHES else last + away * 0.42
    draw_line(surface, [first + away * (0.25 if shove.path else 0), tip - away * 0.12], theme.PALE_GOLD, 2 * unit)
    draw_head(surface, tip, away, theme.PALE_GOLD, 7 * unit)
    if shove.ends_in in CRASHES:
        _draw_star(surface, last + away * 0.62, 4.5 * unit)
    elif shove.ends_in == "pit" and not ((faller := stage.actor_sprites.get(shove.who)) and faller.view.lives):
        skull = sprite("icon/skull", scale=max(1, unit // 2))
        surface.blit(skull, skull.get_rect(center=camera.rect(end).topright))


def _draw_star(surface: pygame.Surface, middle: Vector2, radius: float) -> None:
    corners = [middle + Vector2(radius * (0.45 if index % 2 else 1), 0).rotate(index * 22.5) for index in range(16)]
    pygame.draw.polygon(surface, theme.INK, corners, 4)
    pygame.draw.polygon(surface, theme.TEXT, corners)
