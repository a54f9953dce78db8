"""Draws creatures, with their health and their statuses."""

import math
from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Rect

from game.core.grid import Square, distance
from game.defs.level import Fixture
from game.engine.ecs.components.creatures import Condition
from game.ui.graphics import theme
from game.ui.graphics.lettering import outlined_text
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import HERO_SIZE, has_sprite, sprite
from game.ui.play.animation.actor_sprites import ActorSprite
from game.ui.play.animation.camera import Camera, Place
from game.ui.play.animation.stage import Stage
from game.ui.play.render.prospect import Prospect, harm_of
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.health import draw_ghost_of_harm, health, health_colour, is_doomed
from game.views.records import CreatureView, StatusView, ThingView

IDLE_FRAMES_A_SECOND = 2.2
FAINT = 130
THINNED = 135
FALLEN_FOE = 140  # its opacity, so that it is not taken for one that still fights
PRONE_TILT = 3  # not quite flat, so that the prone don't pass for the fallen
SOLID = 200  # anything more translucent is a picture's shadow
TAG = theme.Style(13, bold=True)
NEWS = {"give": "!", "pay": "?"}
GHOST = (110, 255, 220)


def draw_creatures(ui: Canvas, stage: Stage, prospect: Prospect) -> None:
    area = stage.camera.area().inflate(6, 6)
    shown = [actor for actor in stage.actor_sprites.values() if area.collidepoint(actor.square)]
    # The large go behind, or they would hide whoever stands north of them.
    shown.sort(key=lambda one: (not one.down, portrait(one.view.look).height <= HERO_SIZE, one.place[1], one.view.id))
    for thing in stage.things_within(area):
        if stands_in_sight(stage, thing):
            _draw_person(ui, stage, thing)
    fallen = [actor for actor in shown if actor.down]
    bodies = [_draw_body(ui.surface, stage, actor) for actor in fallen]
    _draw_loot_over(ui.surface, stage, stage.things_within(area), bodies)
    bodies += [_draw_body(ui.surface, stage, actor) for actor in shown[len(fallen) :]]
    for actor, body in zip(shown, bodies, strict=True):
        if actor.present and not (actor.down or actor.sinking):
            _draw_state(ui, stage, actor, body, harm_of(prospect.then.get(actor.view.id)))


def stands_in_sight(stage: Stage, thing: ThingView) -> bool:
    """Someone to talk to is drawn as a creature is. Out of sight, they are part of the remembered room."""
    return thing.fixture == Fixture.PERSON and thing.square in stage.fog.visible


def vessel_squares(stage: Stage, area: Rect) -> list[Square]:
    """A barrel or a brazier may decide a fight, so nothing should hide one."""
    vessels = ("barrel", "brazier")
    return [thing.square for thing in stage.things_within(area) if thing.fixture in vessels and not thing.changed]


def _draw_loot_over(surface: pygame.Surface, stage: Stage, things: Iterable[ThingView], bodies: list[Rect]) -> None:
    camera = stage.camera
    for thing in things:
        if thing.fixture in (Fixture.ITEM, Fixture.KEY) and camera.rect(thing.square).collidelist(bodies) >= 0:
            art = sprite(thing.sprite, scale=camera.art_scale)
            surface.blit(art, art.get_rect(center=camera.point(thing.square)))


def _draw_person(ui: Canvas, stage: Stage, person: ThingView) -> None:
    camera, frame = stage.camera, int(stage.clock * IDLE_FRAMES_A_SECOND + person.id * 0.37) % 2
    own = stage.painter.picture(person.map_id, camera.cell, stage.clock) if stage.painter else None
    looks_left = (stage.find(stage.acting) or person.square)[0] < person.square[0]
    image = own or _posed(sprite(person.sprite, frame, camera.art_scale), looks_left, "", 0)
    body = stood(image, camera, person.square)
    ui.surface.blit(image, body)
    if person.news:
        badge = outlined_text(NEWS[person.news], theme.Style(24, bold=True), ui.scale, theme.GOLD)
        bob = camera.art_scale * (2 + math.sin(stage.clock * 4))
        ui.surface.blit(badge, badge.get_rect(midbottom=(body.centerx, body.top + bob)))


def large_creature_at(stage: Stage, pixel: tuple[int, int]) -> Square | None:
    """The square of the large monster whose picture is under the pixel, unless someone stands in front of it."""
    camera = stage.camera
    standing = [actor for actor in stage.actor_sprites.values() if actor.present and not actor.down]
    if any(actor.square == camera.square_at(pixel) for actor in standing):
        return None
    for actor in sorted(standing, key=lambda one: -one.square[1]):
        if portrait(actor.view.look).height > HERO_SIZE:
            image = _posed(art_of(stage, actor.view, 0), actor.faces_left, "", 0)
            body = stood(image, camera, actor.square)
            if body.collidepoint(pixel) and image.get_at((pixel[0] - body.x, pixel[1] - body.y)).a > SOLID:
                return actor.square
    return None


def own_art(stage: Stage, view: CreatureView, cell: int, seconds: float = 0) -> pygame.Surface | None:
    """The picture that the map's maker gave it."""
    return stage.painter.picture(view.map_id, cell, seconds) if stage.painter and view.map_id else None


def art_of(stage: Stage, view: CreatureView, frame: int) -> pygame.Surface:
    camera = stage.camera
    return own_art(stage, view, camera.cell, stage.clock) or portrait(view.look, frame, camera.art_scale)


def stood(image: pygame.Surface, camera: Camera, place: Place) -> Rect:
    return image.get_rect(midbottom=camera.rect(place).move(0, -camera.art_scale).midbottom)


def _draw_body(surface: pygame.Surface, stage: Stage, actor: ActorSprite) -> Rect:
    camera, view = stage.camera, actor.view
    frame = 0 if actor.down else int(stage.clock * IDLE_FRAMES_A_SECOND + view.id * 0.37) % 2
    unseen = actor.square not in stage.fog.visible
    if actor.flash:
        finish = "flash"
    elif unseen:
        finish = "ghost"
    elif actor.fallen == 1 and (view.dead or not view.friendly):
        finish = "dead"
    else:
        finish = ""
    is_prone = any(status.id == Condition.PRONE for status in view.statuses)
    tilt = max(round(actor.fallen * 4), PRONE_TILT if is_prone else 0)
    image = _posed(art_of(stage, view, frame), actor.faces_left, finish, tilt)
    if actor.sinking:
        image = _sunk(image, actor.sunk)
    elif not actor.down:
        _draw_ring(surface, camera, actor, stage)
    solid = 255 if view.hero else 255 - (255 - FALLEN_FOE) * actor.fallen
    opacity = round(actor.opacity * (FAINT if view.faint or unseen else solid))
    if opacity < 255:
        image = image.copy()
        image.set_alpha(opacity)
    x, y = actor.place if stage.calm else actor.sway + actor.place
    body = stood(image, camera, (x, y))
    if not actor.down and portrait(view.look).height > HERO_SIZE:
        image = _see_through(image, body, stage, actor)
    surface.blit(image, body)
    return body


def _sunk(image: pygame.Surface, depth: float) -> pygame.Surface:
    """It tumbles away into the dark."""
    image = pygame.transform.scale_by(pygame.transform.rotate(image, 200 * depth**2), 1 - depth)
    image.fill([round(255 * (1 - depth))] * 3, special_flags=pygame.BLEND_RGB_MULT)
    return image


def _see_through(image: pygame.Surface, body: Rect, stage: Stage, actor: ActorSprite) -> pygame.Surface:
    """A large picture thins out over other creatures, barrels and threatened squares."""
    vessels = vessel_squares(stage, stage.camera.area().inflate(2, 4))
    squares = {*stage.threatened, *vessels, *(other.square for other in stage.standing())} - {actor.square}
    near = (square for square in squares if distance(square, actor.square) <= 3)
    hidden = [part for part in (stage.camera.rect(square).clip(body) for square in near) if part]
    if hidden:
        image = image.copy()
    for part in hidden:
        image.fill((255, 255, 255, THINNED), part.move(-body.x, -body.y), pygame.BLEND_RGBA_MULT)
    return image


def _draw_ring(surface: pygame.Surface, camera: Camera, actor: ActorSprite, stage: Stage) -> None:
    if actor.view.id == stage.acting:
        colour = theme.GOLD if actor.view.friendly else theme.BAD
    elif actor.view.friendly and not actor.view.hero:
        colour = theme.STAR
    elif actor.view.intention and not (actor.view.intent or actor.view.peaceful):
        colour = theme.mix(theme.VIOLET, theme.INK, 0.25 + 0.2 * math.sin(stage.clock * 3))
    else:
        return
    ring = pygame.Surface((18, 8), pygame.SRCALPHA)
    pygame.draw.ellipse(ring, (*colour, 70), ring.get_rect())
    pygame.draw.ellipse(ring, colour, ring.get_rect(), 1)
    ring = pygame.transform.scale_by(ring, camera.art_scale)
    surface.blit(ring, ring.get_rect(midbottom=camera.rect(actor.place).move(0, camera.art_scale).midbottom))


@lru_cache(maxsize=256)
def _posed(art: pygame.Surface, faces_left: bool, finish: str, tilt: int) -> pygame.Surface:
    """`tilt` runs from upright at 0 to flat at 4."""
    image = art.copy()
    if tilt:
        solid = pygame.mask.from_surface(image, SOLID)  # the ground shadow stays behind
        image = solid.to_surface(setsurface=image, unsetcolor=(0, 0, 0, 0))
        image.fill((170, 160, 170), special_flags=pygame.BLEND_RGB_MULT)
    if finish == "flash":
        image = pygame.mask.from_surface(image, SOLID).to_surface(setcolor="white", unsetcolor=(0, 0, 0, 0))
    elif finish:
        image = pygame.transform.grayscale(image)
    if finish == "ghost":
        image.fill((70, 70, 70), special_flags=pygame.BLEND_RGB_ADD)
        image.fill(GHOST, special_flags=pygame.BLEND_RGB_MULT)
    image = pygame.transform.rotate(image, 22.5 * tilt)
    image = pygame.transform.flip(image, faces_left, False)
    return image.subsurface(image.get_bounding_rect()) if tilt else image


def status_picture(status: StatusView) -> str:
    own = f"status/{status.id}"
    if has_sprite(own) or not (status.seal or status.gained):
        return own
    return "status/seal" if status.seal else "status/empowered"


def _draw_state(ui: Canvas, stage: Stage, actor: ActorSprite, body: Rect, expected: float) -> None:
    view, unit = actor.view, stage.camera.art_scale
    cell = stage.camera.rect(actor.place)
    share = health(view, actor.harm) * (1 - actor.unfilled)
    if view.gauges and (share < 1 or expected or (stage.round and not (view.friendly or view.peaceful))):
        thin = max(1, unit // 2)
        track = Rect(0, 0, 12 * unit, unit + thin).move_to(midtop=(cell.centerx, cell.bottom - thin))
        ui.surface.fill(theme.NIGHT, track.inflate(2 * thin, 2 * thin))
        ui.surface.fill(theme.RAISED, track)
        ui.surface.fill(
            theme.PALE_GOLD,
            track.move_to(width=math.ceil(track.width * health(view) * (1 - actor.unfilled))).inflate(0, -2 * thin),
        )
        ui.surface.fill(health_colour(view), track.move_to(width=math.ceil(track.width * share)))
        if expected:
            left, right = (math.ceil(track.width * health(view, harm)) for harm in (expected, 0))
            draw_ghost_of_harm(ui.surface, track.move_to(left=track.left + left - 1, width=right - left + 1), unit)
    marks = [status_picture(one) for one in view.statuses if not (view.talks and one.id == Condition.PEACEFUL)]
    if view.talks and not view.friendly:
        bubble = sprite("status/talks", scale=max(1, round(unit * 0.75)))
        bob = round(unit * math.sin(stage.clock * 4) / 2)
        beside = {"bottomright": (cell.left + 4 * unit, body.top + 6 * unit + bob)}  # a foe's intent is overhead
        overhead = {"midbottom": (body.centerx, body.top + bob)}
        ui.surface.blit(bubble, bubble.get_rect(**overhead if view.peaceful else beside))
    if is_doomed(view, actor.harm) and not view.lives:
        marks.insert(0, "icon/skull")
    icons = [sprite(mark, scale=max(1, round(unit * 0.6))) for mark in marks[:4]]
    for index, icon in enumerate(icons):
        ui.surface.blit(icon, (cell.right - icon.width * 0.7, body.top - unit + index * icon.height * 0.8))
    if view.number:
        tag = outlined_text(view.number, TAG, ui.scale, theme.TEXT)
        ui.surface.blit(
            tag, tag.get_rect(bottomleft=(cell.left, cell.bottom - (cell.height // 2 if stage.round else 0)))
        )
