"""Each hero's health, dice and statuses, and what the party carries."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.core.odds import Odds
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import sprite
from game.ui.play.animation.stage import Stage
from game.ui.play.cards.odds_card import FIRM
from game.ui.play.cards.threat_card import draw_change, trend
from game.ui.play.render.glyphs import glyph
from game.ui.play.render.prospect import DEADLY, Prospect, fall_of, harm_in_words, harm_of, is_threat, short_percent
from game.ui.screens.party.hero_card import fact_in_words, page_with
from game.ui.widgets import tooltip
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control
from game.ui.widgets.health import draw_gauge, why_out
from game.views.records import CreatureView

ROW, KEYS = 58, 18
LEAST_NAME = 50
Pick = Callable[[int], object]


def heroes_shown(stage: Stage) -> list[CreatureView]:
    return [stage.hero(hero) for hero in page_with(stage.view.heroes, stage.view.actor)]


def party_height(stage: Stage, gap: int) -> int:
    keys = KEYS + gap if stage.view.useful_keys else 0
    return len(heroes_shown(stage)) * (ROW + gap) + keys


def draw_party(ui: Canvas, column: Column, stage: Stage, prospect: Prospect, pick: Pick, grow: Pick | None) -> None:
    for hero in heroes_shown(stage):
        rect = column.take(ROW)
        acting = hero.id == stage.acting
        tip = "Click for the hero's sheet." if acting or stage.round or not grow else "Click to lead the party."
        lit = ui.control(Control(f"hero {hero.id}", rect, partial(pick, hero.id), tip=f"{hero.name}\n{tip}"))
        ui.box(rect, theme.RAISED if acting or lit else theme.WELL, theme.GOLD if acting else theme.RAISED)
        face, rest = split(rect.inflate(-8, -6), 44, 0, gap=4)
        ui.picture(portrait(hero.look), face, faded=hero.down or hero.dead)
        _draw_hero(ui, rest, hero, acting, prospect, partial(pick, hero.id))
        if hero.can_grow and grow:
            mark = Rect(rect.left + 1, rect.top + 1, 20, 20)
            news = "has a talent to choose" if hero.picks else "can improve"
            tip = f"{hero.name} {news} ({ui.keymap.way_to(Command.GROW)})."
            ui.control(Control(f"grow {hero.id}", mark, partial(grow, hero.id), tip=tip))
            ui.box(mark, theme.NIGHT, theme.GOOD)
            ui.picture(sprite("icon/level-up"), mark)
    if stage.view.useful_keys:
        line = column.take(KEYS)
        ui.picture(sprite("item/key"), line.move_to(width=20))
        keys = "Keys: " + ", ".join(stage.view.useful_keys)
        ui.text(keys, line.move_to(left=line.left + 24, width=line.width - 24), theme.SMALL, theme.PALE_GOLD)
        tooltip(ui, line, keys)


def _draw_threat(ui: Canvas, rect: Rect, now: Odds | None, then: Odds | None) -> int:
    """Expected harm and the chance of falling, against the right of the rect. Returns where they begin."""
    harms, falls = (harm_of(now), harm_of(then)), (fall_of(now), fall_of(then))
    figures = [("harm", harm_in_words(harms[0]), harm_in_words(harms[1]), trend(*harms))]
    if any(falls):
        colour = theme.BAD if falls[0] == falls[1] >= DEADLY else trend(*map(float, falls))
        figures.append(("skull", short_percent(falls[0]), short_percent(falls[1]), colour))
    right = rect.right
    for sign, before, after, colour in reversed(figures):
        left = draw_change(ui, rect.move_to(right=right), before, after, colour, FIRM)
        ui.picture(glyph(sign), Rect(left - 13, rect.top, 13, rect.height))
        right = left - 15
    return right + 2


def _draw_hero(
    ui: Canvas, rect: Rect, hero: CreatureView, acting: bool, prospect: Prospect, press: Callable[[], object]
) -> None:
    def explain(place: Rect, tip: str) -> None:
        ui.control(Control("tip", place, press, tip=tip, focusable=False))

    top = rect.move_to(height=18)
    now, then = prospect.now.get(hero.id), prospect.then.get(hero.id)
    if is_threat(now) or is_threat(then):
        x = _draw_threat(ui, top, now, then) - 4
    else:
        purse = top.move_to(width=ui.width(hero.purse, theme.TINY), right=top.right)
        ui.text(hero.purse, purse, theme.TINY, theme.GOLD, "right")
        explain(purse, f"{hero.name}'s purse")
        x = purse.left - 4
    for status in hero.statuses[: max(0, min(4, (x - top.left - LEAST_NAME) // 18))]:
        x -= 18
        ui.picture(sprite(f"status/{status.id}"), Rect(x, top.top, 18, 18))
        explain(Rect(x, top.top, 18, 18), f"{status.label}\n{status.tip}".strip())
    ui.text(hero.name, top.move_to(width=x - top.left), FIRM, theme.PALE_GOLD if acting else theme.TEXT)
    vital = [gauge for gauge in hero.gauges if gauge.vital]
    bars = Rect(rect.left, rect.top + 19, rect.width, 15)
    for gauge, place in zip(vital, split(bars, *[0] * len(vital), gap=3), strict=True):
        draw_gauge(ui, place, gauge, hero, harm_of(then) if gauge is max(vital, key=lambda one: one.value) else 0)
        explain(place, f"{gauge.name} {gauge.value} of {gauge.most}\n{gauge.tip}\n{gauge.warning}".strip())
    foot = Rect(rect.left, rect.top + 35, rect.width, 17)
    warning = why_out(hero) or next((gauge.warning for gauge in vital if gauge.warning), "")
    notes = [
        (f"{gauge.name} {gauge.value}/{gauge.most}", gauge.tip, theme.STAR) for gauge in hero.gauges if not gauge.vital
    ]
    if hero.picks:
        notes.append(("New talent", f"{hero.name} has a talent to choose.", theme.GOOD))
    facts = sorted((fact for fact in hero.facts if fact.headline), key=lambda fact: fact.stands_alone)
    notes += [(fact_in_words(fact), fact.tip, theme.MUTED) for fact in facts]
    if warning:
        pools = notes[: sum(not gauge.vital for gauge in hero.gauges)]
        needed = sum(ui.width(words, theme.TINY) + 7 for words, _, _ in pools) + ui.width(warning, theme.TINY)
        notes = [*(pools if needed <= foot.width else []), (warning, warning, theme.BAD)]
    for words, tip, colour in notes:
        place = foot.move_to(width=min(foot.width, ui.width(words, theme.TINY)))
        if place.width < min(40, ui.width(words, theme.TINY)):
            break
        ui.name(words, place, theme.TINY, colour)
        explain(place, tip or words)
        foot = Rect(place.right + 7, foot.top, foot.right - place.right - 7, foot.height)
