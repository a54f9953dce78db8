"""A boss's name and health, under the turn order."""

from pygame import Rect

from game.ui.graphics import theme
from game.ui.graphics.lettering import sentence
from game.ui.graphics.sprites import sprite
from game.ui.play.animation.stage import Stage
from game.ui.play.render.creatures import status_picture
from game.ui.widgets import bar
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.health import health

MOST = 2
MOST_SEALS = 3


def draw_boss_bar(ui: Canvas, first: Rect, stage: Stage) -> list[Rect]:
    """Returns what it covers. Clicks pass through, to the dungeon."""
    bosses = [one for one in stage.actor_sprites.values() if one.view.boss and not (one.down or one.view.friendly)]
    places = []
    for index, actor in enumerate(
        [one for one in bosses if one.view.id in stage.order and not one.view.peaceful][:MOST]
    ):
        boss, harm = actor.view, actor.harm
        places.append(rect := first.move(0, index * (first.height + 4)))
        ui.box(rect, theme.INK, theme.BLOOD)
        ui.taken.append(ui.px(rect))
        ui.picture(sprite("icon/skull"), rect.move_to(width=40))
        name = Rect(rect.left + 42, rect.top + 2, rect.width - 50, 20)
        for seal in reversed([status for status in boss.statuses if status.seal][:MOST_SEALS]):
            ui.picture(sprite(status_picture(seal)), name.move_to(width=20, right=name.right))
            name.width -= 22
        if harm:
            ui.text(f"−{harm} this round", name, theme.TINY, theme.GOLD, "right")
            name.width -= 90
        ui.name(sentence(boss.name), name, theme.STRONG, theme.PALE_GOLD)
        bar(ui, Rect(name.left, rect.top + 23, rect.width - 50, 11), health(boss, harm), 1)
    return places
