"""A boss's name, health and lives, under the turn order."""

from pygame import Rect

from game.ui.graphics import theme
from game.ui.graphics.lettering import sentence
from game.ui.graphics.sprites import sprite
from game.ui.play.animation.stage import Stage
from game.ui.play.render.creatures import status_picture
from game.ui.play.render.glyphs import glyph
from game.ui.widgets import bar
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.health import health
from game.views.records import CreatureView

MOST = 2
MOST_BADGES = 3
MOST_PIPS, PIP = 5, 19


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
        badges = sorted((one for one in boss.statuses if one.seal or one.gained), key=lambda one: not one.seal)
        for badge in reversed(badges[:MOST_BADGES]):
            ui.picture(sprite(status_picture(badge)), name.move_to(width=20, right=name.right))
            name.width -= 22
        if harm:
            ui.text(f"−{harm} this round", name, theme.TINY, theme.GOLD, "right")
            name.width -= 90
        ui.name(sentence(boss.name), name, theme.STRONG, theme.PALE_GOLD)
        track = Rect(name.left, rect.top + 23, rect.width - 50, 11)
        track.width -= _draw_lives(ui, track, boss)
        bar(ui, track, health(boss, harm) * (1 - actor.unfilled), 1)
    return places


def _draw_lives(ui: Canvas, track: Rect, boss: CreatureView) -> int:
    """A heart for this life and each to come, and a hollow one for each that is spent. Returns their width."""
    if not (boss.lives or boss.lives_spent):
        return 0
    left = boss.lives + 1
    pips = ["life"] if left > MOST_PIPS else (["life"] * left + ["life-spent"] * boss.lives_spent)[:MOST_PIPS]
    count = f"×{left}" if left > MOST_PIPS else ""
    width = PIP * len(pips) + ui.width(count, theme.SMALL)
    for index, pip in enumerate(pips):
        ui.picture(glyph(pip), Rect(track.right - width + PIP * index + 2, track.centery - 8, PIP - 1, 16))
    ui.text(count, track.move(2, 0), theme.SMALL, theme.TEXT, "right")
    return width + 2
