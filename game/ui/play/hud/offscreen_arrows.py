"""Arrows round the edge of the dungeon, to foes that matter now but are off the screen."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect, Vector2

from game.ui.graphics import theme
from game.ui.graphics.lettering import sentence
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import HERO_SIZE
from game.ui.play.animation.stage import Stage
from game.ui.play.cards.placing import what_matters
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control

SIDE = 34
TIP = 10
MOST = 6


def draw_offscreen_arrows(ui: Canvas, room: Rect, stage: Stage, covered: Sequence[Rect]) -> list[Rect]:
    """`room` is the dungeon less its edges' panels, and `covered` what lies within that. Returns their places."""
    camera, track = stage.camera, room.inflate(-SIDE - 2 * TIP, -SIDE - 2 * TIP)
    foes = [
        actor
        for actor in stage.actor_sprites.values()
        if actor.present and not (actor.down or actor.view.friendly or actor.view.peaceful)
        if (actor.view.id in stage.order if stage.round else actor.square in stage.fog.visible)
    ]
    places: list[Rect] = []
    figures = [one.inflate(2 * TIP, 2 * TIP) for one in what_matters(ui, stage) if room.collidepoint(one.center)]
    for foe in sorted(foes, key=lambda one: (not one.view.boss, camera.centre.distance_to(one.square))):
        where = Vector2(camera.point(foe.place)) / ui.scale
        if room.collidepoint(where) or len(places) == MOST:
            continue
        place = Rect(0, 0, SIDE, SIDE).move_to(center=Rect(where, (0, 0)).clamp(track).topleft)
        along = (SIDE + 2, 0) if room.left <= where.x < room.right else (0, SIDE + 2)
        inwards = Vector2(along) * (1 if Vector2(along).dot(Vector2(room.center) - place.center) > 0 else -1)
        while place.collidelist([*covered, *figures, *places]) >= 0:
            place.move_ip(inwards)
        places.append(place)
        look = partial(camera.look_at, foe.square)
        tip = f"{sentence(foe.view.name)}\nClick to look."
        lit = ui.control(Control(f"bearing {foe.view.id}", place, look, tip=tip, focusable=False))
        _draw_arrow(ui, place, where - place.center)
        ui.box(place, theme.mix(theme.BLOOD, theme.WELL, 0.55 if lit else 0.82), theme.BAD, radius=8)
        art = portrait(foe.view.look)
        head = Rect(0, 0, HERO_SIZE, HERO_SIZE).move_to(midtop=art.get_rect().midtop).clip(art.get_rect())
        ui.picture(art.subsurface(head), place.inflate(-2, -2))
    return places


def _draw_arrow(ui: Canvas, place: Rect, heading: Vector2) -> None:
    edge = heading * SIDE / 2 / max(abs(heading.x), abs(heading.y), 1)
    corners = edge.rotate(35) * 0.8, edge * (1 + 2 * TIP / SIDE), edge.rotate(-35) * 0.8
    pygame.draw.polygon(ui.surface, theme.BAD, [(corner + place.center) * ui.scale for corner in corners])
