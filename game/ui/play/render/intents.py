"""What each monster means to do, on the floor: the way that it would walk, its line to its target, and its area."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.core.grid import Square, distance
from game.ui.graphics import theme
from game.ui.graphics.theme import Colour
from game.ui.play.animation.stage import Stage
from game.ui.play.render import floor_marks
from game.ui.play.render.arrows import draw_dots, draw_head, draw_line
from game.ui.play.render.prospect import Prospect
from game.views.records import Intent

HOSTILE, HELPFUL, IDLE = (255, 96, 84), theme.VIOLET, theme.MUTED
SHORT_OF = 0.36  # squares from the target's middle to the arrow's tip


class Route(NamedTuple):
    """In pixels. It walks along `walk`, and then strikes as far as `tip`."""

    walk: list[Vector2]
    tip: Vector2 | None
    from_afar: bool
    colour: Colour
    weight: int  # 0 for the quiet, 1 against the acting hero, 2 when singled out


def colour_of(stage: Stage, intent: Intent) -> Colour:
    target = stage.actor_sprites.get(intent.target or 0)
    if intent.spoiled:
        return theme.FAINT
    if target and not target.view.friendly:
        return HELPFUL
    return IDLE if intent.kind in ("move", "flee", "wait") else HOSTILE


def routes_of(stage: Stage, prospect: Prospect) -> list[Route]:
    """The strongest come last. While the board is on the move, only the monster that is acting has one."""
    return sorted(_routes(stage, prospect), key=lambda route: route.weight)


def _routes(stage: Stage, prospect: Prospect) -> Iterator[Route]:
    point = stage.camera.point
    for monster, intent in prospect.intents.items():
        actor = stage.actor_sprites.get(monster)
        if not actor or not actor.present or actor.down or not (prospect.at_rest or monster == stage.acting):
            continue
        if monster in prospect.singled_out or monster == stage.acting:
            weight = 2
        else:
            matters = prospect.in_full or intent.target == stage.acting
            weight = int(matters and not prospect.singled_out and not intent.spoiled)
        aimed, tip = _aimed_at(stage, prospect, intent), None
        # Every bend of every path would be a tangle, so only a line that is singled out follows its path.
        path = intent.path if prospect.at_rest and (aimed or weight == 2) else ()
        path = path if weight == 2 else path[-1:]
        walk = [Vector2(point(place)) for place in (actor.place, *path)]
        stands = path[-1] if path else actor.square
        if aimed and aimed != stands and (heading := Vector2(point(aimed)) - walk[-1]):
            tip = Vector2(point(aimed)) - heading.normalize() * SHORT_OF * stage.camera.cell
        colour = theme.mix(colour_of(stage, intent), (255, 255, 255), (0.1, 0, 0.3)[weight])
        yield Route(walk, tip, bool(aimed and distance(aimed, stands) > 1), colour, weight)


def _aimed_at(stage: Stage, prospect: Prospect, intent: Intent) -> Square | None:
    is_marked = intent.fixed and stage.find(intent.target) in intent.squares and not prospect.walk_to
    if is_marked or intent.kind in ("move", "flee", "wait"):
        return None
    if intent.target == stage.acting and prospect.walk_to:
        return prospect.walk_to
    return stage.find(intent.target)


def draw_areas(surface: pygame.Surface, stage: Stage, prospect: Prospect) -> None:
    intents = [one for one in prospect.intents.values() if not one.spoiled]
    fixed = {*stage.fixed_squares, *(square for one in intents if one.fixed for square in one.squares)}
    following = {square for one in intents if not one.fixed for square in one.squares} if prospect.at_rest else set()
    floor_marks.draw_following_threat(surface, stage.camera, following - fixed)
    floor_marks.draw_fixed_threat(surface, stage.camera, fixed)


def draw_routes(surface: pygame.Surface, stage: Stage, routes: list[Route]) -> None:
    """Under the figures. A walk or a blow at hand is a solid line, and a missile or a spell is dotted."""
    unit = stage.camera.art_scale
    for route in routes:
        if route.weight == 0:
            _draw_quietly(surface, route, unit)
            continue
        width = max(2, round(unit * (0.9 if route.weight == 1 else 1.4)))
        if route.tip and route.from_afar:
            draw_dots(surface, route.walk[-1], route.tip, route.colour, width + 1, 4 * unit)
        solid = [*route.walk, route.tip] if route.tip and not route.from_afar else route.walk
        draw_line(surface, solid, route.colour, width)
        if route.tip and len(route.walk) > 1:  # where it will stand
            pygame.draw.circle(surface, theme.INK, route.walk[-1], width + unit // 2 + 2)
            pygame.draw.circle(surface, route.colour, route.walk[-1], width + unit // 2 + 1)


def _draw_quietly(surface: pygame.Surface, route: Route, unit: int) -> None:
    """A thin line, with no rim."""
    solid = [*route.walk, route.tip] if route.tip and not route.from_afar else route.walk
    if len(solid) > 1:
        pygame.draw.lines(surface, route.colour, False, solid, max(1, unit - 1))
    if route.tip and route.from_afar:
        draw_dots(surface, route.walk[-1], route.tip, route.colour, max(2, unit), 4 * unit, rim=0)


def draw_heads(surface: pygame.Surface, stage: Stage, routes: list[Route]) -> None:
    """Over the figures, or a blow between neighbours would not show at all."""
    for route in routes:
        points = [*route.walk, route.tip] if route.tip else route.walk
        if len(points) > 1:
            size = stage.camera.art_scale * (4, 5, 6)[route.weight]
            draw_head(surface, points[-1], points[-1] - points[-2], route.colour, size)
