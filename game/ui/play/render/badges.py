"""The badge on each figure in a fight: a monster's intent, or the threat to a hero."""

from functools import lru_cache

import pygame
from pygame import Rect

from game.core.grid import Square
from game.core.odds import Odds
from game.ui.graphics import text, theme
from game.ui.graphics.lettering import outlined_text
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import sprite
from game.ui.graphics.theme import Colour, Style
from game.ui.play.animation.actor_sprites import ActorSprite
from game.ui.play.animation.stage import Stage
from game.ui.play.render.creatures import vessel_squares
from game.ui.play.render.glyphs import glyph
from game.ui.play.render.intents import colour_of
from game.ui.play.render.prospect import DEADLY, Prospect, fall_of, harm_in_words, harm_of, is_threat, short_percent
from game.ui.widgets.canvas import Canvas
from game.views.records import Intent

Part = pygame.Surface | str
ROOMY = 48  # pixels a square, from which a figure can spare room for a number


def figure_of(intent: Intent) -> str:
    """What its blow does on average if it lands, or else its chance."""
    if not intent.forecast or intent.spoiled:
        return ""
    plan, odds = intent.forecast.plan, intent.forecast.odds
    landing = 1 - sum(chance for amount, chance in odds.damage[:1] if not amount)
    if plan.damage and landing:
        mean = round(float(odds.mean_damage / landing), 6)  # so that like dice never round two ways
        return f"{'+' if plan.helps else ''}{int(mean + 0.5)}"
    return short_percent(odds.hit) if plan.against else ""


def draw_badges(ui: Canvas, stage: Stage, prospect: Prospect) -> list[Rect]:
    """Returns where they went, in pixels."""
    camera, placed = stage.camera, list[Rect]()
    on_screen = camera.area().inflate(2, 4)
    figures = [one for one in stage.standing() if on_screen.collidepoint(one.square)]
    in_use = {*(one.square for one in figures), *vessel_squares(stage, on_screen), *stage.threatened, prospect.walk_to}
    busy = [camera.rect(square) for square in in_use if square]
    for actor in sorted(figures, key=lambda one: one.view.id in prospect.singled_out):
        who, square = actor.view.id, actor.square
        if intent := prospect.intents.get(who):
            strong = who in prospect.singled_out or who == stage.acting
            badges = _intent_badges(stage, intent, strong, with_chance=prospect.singled_out == {who})
        elif who in prospect.then:
            walks = who == stage.acting and prospect.walk_to
            badges = _threat_badges(stage, (prospect.now if walks else prospect.then).get(who), show_safe=False)
        elif not actor.view.peaceful and (
            words := actor.view.intention
        ):  # a fairy reads those that have declared nothing
            aura = outlined_text(words, theme.TINY, ui.scale, theme.VIOLET)
            badges = [aura, sprite("intent/wait", scale=_icon_scale(stage))]
        else:
            continue
        if badges:
            others = [rect for rect in busy if rect != camera.rect(square)]
            placed.append(_put(ui, stage, actor, camera.rect(actor.place), badges, [*others, *placed]))
    if prospect.walk_to and not prospect.is_pending and (hero := stage.actor_sprites.get(stage.acting)):
        placed += _draw_at_the_goal(ui, stage, prospect, hero, prospect.walk_to, [*busy, *placed])
    return placed


def _draw_at_the_goal(
    ui: Canvas, stage: Stage, prospect: Prospect, hero: ActorSprite, goal: Square, busy: list[Rect]
) -> list[Rect]:
    cell = stage.camera.rect(goal)
    badges = _threat_badges(stage, prospect.then.get(hero.view.id), bool(harm_of(prospect.now.get(hero.view.id))))
    return [_put(ui, stage, hero, cell, badges, [rect for rect in busy if rect != cell])] if badges else []


def _put(
    ui: Canvas, stage: Stage, actor: ActorSprite, cell: Rect, badges: list[pygame.Surface], busy: list[Rect]
) -> Rect:
    """The fullest badge that can float overhead and hide nothing. Failing that, the last, in a corner of its square."""
    unit = stage.camera.art_scale
    head = cell.bottom - max(cell.height, (portrait(actor.view.look).height - 1) * unit)
    *floating, tucked = badges
    for badge in floating:
        place = badge.get_rect(midbottom=(cell.centerx, head))
        if place.collidelist(busy) < 0:
            break
    else:
        badge, place = tucked, tucked.get_rect(bottomright=(cell.right, cell.bottom - unit // 2))
    ui.surface.blit(badge, place)
    return place


def _intent_badges(stage: Stage, intent: Intent, strong: bool, with_chance: bool) -> list[pygame.Surface]:
    icon, edge = sprite(intent.icon, scale=_icon_scale(stage)), colour_of(stage, intent)
    figure, style = figure_of(intent), _style(stage)
    fill = theme.mix(edge, theme.NIGHT, 0.62 if strong else 0.86)
    edge = theme.TEXT if strong else edge
    shapes: list[tuple[Part, ...]] = [(icon, figure)]
    if with_chance and intent.forecast and intent.forecast.plan.against and figure and not figure.endswith("%"):
        shapes.insert(0, (icon, figure, f" {short_percent(intent.forecast.odds.hit)}"))
    small = sprite(intent.icon, scale=max(1, _icon_scale(stage) - 1))
    badges = [pill(parts, style, fill, edge, struck=bool(intent.spoiled)) for parts in (*shapes, (small, figure))]
    tucked = (small, figure) if stage.camera.cell >= ROOMY else (small,)
    return [*badges, pill(tucked, _style(stage, 0.8), fill, edge, struck=bool(intent.spoiled))]


def _threat_badges(stage: Stage, odds: Odds | None, show_safe: bool) -> list[pygame.Surface]:
    scale, style, fall = _icon_scale(stage), _style(stage, 0.9), fall_of(odds)
    if not is_threat(odds):
        safe = glyph("safe", scale)
        return [pill((safe, "Safe"), style, theme.NIGHT, theme.GOOD), safe] if show_safe else []
    harm, skull = "−" + harm_in_words(harm_of(odds)), glyph("skull", scale)
    shapes: list[tuple[Part, ...]] = [(harm, " ", skull, short_percent(fall))] if fall and harm_of(odds) else []
    shapes.append((skull, short_percent(fall)) if fall >= DEADLY else (harm,))
    fill = theme.mix(theme.BLOOD, theme.NIGHT, 0.25) if fall >= DEADLY else theme.NIGHT
    tucked = skull if fall >= DEADLY else outlined_text(harm, _style(stage, 0.8), 1, theme.TEXT)
    return [*(pill(parts, style, fill, theme.STAR, round_ends=True) for parts in shapes), tucked]


def _icon_scale(stage: Stage) -> int:
    return max(1, round(stage.camera.cell / 28))


def _style(stage: Stage, share: float = 1) -> Style:
    """In pixels: it grows with the squares, but never gets too small to read."""
    return Style(max(11, round(share * (6 + stage.camera.cell / 5.5))), bold=True)


@lru_cache(maxsize=256)
def pill(
    parts: tuple[Part, ...], style: Style, fill: Colour, edge: Colour, struck: bool = False, round_ends: bool = False
) -> pygame.Surface:
    images = [text.render(part, style, 1, theme.TEXT) if isinstance(part, str) else part for part in parts if part]
    icons = [part.height for part in parts if not isinstance(part, str)]
    margin, height = 4 if round_ends else 1, max([round(style.size) + 4, *icons]) + 2
    ending = 2 if isinstance(parts[-1], str) and parts[-1] and not round_ends else 0
    badge = pygame.Surface((sum(image.width for image in images) + 2 * margin + ending, height), pygame.SRCALPHA)
    corner = height // 2 if round_ends else 3
    pygame.draw.rect(badge, fill, badge.get_rect(), border_radius=corner)
    pygame.draw.rect(badge, edge, badge.get_rect(), 1, border_radius=corner)
    x = margin
    for image in images:
        badge.blit(image, (x, (height - image.height + 1) // 2))
        x += image.width
    if struck:
        badge = pygame.transform.grayscale(badge)
        for colour, width in ((theme.INK, height // 4 + 1), (theme.PALE_GOLD, max(2, height // 8))):
            pygame.draw.line(badge, colour, (1, height - 2), (badge.width - 2, 1), width)
    return badge
