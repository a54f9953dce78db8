"""The round, and who moves when."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.core.grid import Square
from game.ui.graphics import theme
from game.ui.graphics.lettering import outlined_text, sentence
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import sprite
from game.ui.play.animation.camera import ART
from game.ui.play.animation.stage import Stage
from game.ui.play.render.creatures import TAG, own_art
from game.ui.play.render.prospect import Prospect
from game.ui.widgets import bar, panel, tooltip
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control
from game.ui.widgets.health import health, health_colour

PITCH = 47
LABEL = 62
WHOLE = 40  # the room for a picture
CLOSE_UP = 27  # a larger picture would be cropped past knowing if it were doubled


def draw_turn_order(
    ui: Canvas, room: Rect, stage: Stage, prospect: Prospect, look_at: Callable[[Square], object]
) -> None:
    order = [stage.actor_sprites[creature] for creature in stage.order if creature in stage.actor_sprites]
    order = [actor for actor in order if actor.view.hero or not actor.down]
    most = (room.width - LABEL - 8) // PITCH
    now = next((index for index, actor in enumerate(order) if actor.view.id == stage.acting), 0)
    later = []
    if len(order) > most:
        from_now = order[now:] + order[:now]
        order, later = from_now[: most - 1], from_now[most - 1 :]
    panel(ui, room.move_to(width=LABEL + PITCH * (len(order) + bool(later)) + 4))
    label = room.move_to(width=LABEL)
    if later:
        rest = Rect(label.right + len(order) * PITCH, room.top, PITCH - 3, room.height)
        ui.text(f"+{len(later)}", rest, theme.LARGE, theme.MUTED, "centre")
        tooltip(ui, rest, f"Then: {', '.join(sentence(actor.view.name) for actor in later)}.")
    ui.text("Round", label.move_to(height=28), theme.SMALL, theme.MUTED, "centre")
    ui.text(str(max(1, stage.round)), label.move(0, 9), theme.LARGE, theme.GOLD, "centre")
    tooltip(ui, label, "Everyone takes one turn a round, from left to right.")
    for index, actor in enumerate(order):
        view, acting = actor.view, actor.view.id == stage.acting
        rect = Rect(label.right + index * PITCH, room.top + 4, PITCH - 3, room.height - 8)
        lit = ui.control(Control(f"turn {view.id}", rect, partial(look_at, actor.square), tip=sentence(view.name)))
        side = theme.mix(theme.BLUE if view.friendly else theme.BLOOD, theme.WELL, 0.55 if acting or lit else 0.82)
        ui.box(rect, side, theme.GOLD if acting else None, line=2)
        outer = ui.surface.get_clip()
        ui.surface.set_clip(ui.px(rect.inflate(-4, -4)))
        own = own_art(stage, view, round(2 * ART * ui.scale))
        art = own or portrait(view.look)
        fitting = max(1, round(WHOLE * ui.scale / max(art.size))) / ui.scale
        if own:
            zoom = 1 / ui.scale
        elif max(art.size) <= CLOSE_UP:
            zoom = 2
        else:
            zoom = fitting
        place = Rect(0, 0, art.width * zoom + 1, art.height * zoom + 1)  # spare, or rounding could lose a step
        ui.picture(art, place.move_to(midtop=(rect.centerx, rect.top + max(0, 20 - place.height // 2))), actor.down)
        ui.surface.set_clip(outer)
        if view.number:
            ui.surface.blit(outlined_text(view.number, TAG, ui.scale, theme.TEXT), ui.px(rect.move(3, 1)))
        if (intent := prospect.intents.get(view.id)) and not actor.down:
            corner = Rect(rect.right - 16, rect.top + 1, 15, 15)
            ui.box(corner, theme.NIGHT)
            ui.picture(sprite("intent/spoiled" if intent.spoiled else intent.icon), corner.inflate(2, 2))
        bar(
            ui,
            Rect(rect.left + 3, rect.bottom - 8, rect.width - 6, 5),
            health(view, actor.harm),
            1,
            health_colour(view),
        )
