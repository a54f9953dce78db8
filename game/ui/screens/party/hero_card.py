"""A hero's portrait, gauges and facts, in whatever terms the ruleset gives."""

from collections.abc import Iterable
from itertools import zip_longest

from game.defs.heroes import MOST_HEROES
from game.engine.messages.descriptions import Fact, Gauge
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import sprite
from game.ui.widgets import bar, prose, tooltip, well
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.health import why_out
from game.views.records import CreatureView


def draw_hero(ui: Canvas, column: Column, hero: CreatureView) -> None:
    frame, words = split(column.take(92), 92, 0, gap=12)
    ui.picture(portrait(hero.look), well(ui, frame, 6), faded=hero.down or hero.dead)
    lines = Column(words)
    ui.text(hero.name, lines.take(30), theme.LARGE)
    state = f"{why_out(hero)}. " if hero.dead or hero.down else ""
    about = hero.text or headline(hero)
    rest = lines.rest()
    if ui.paragraph(state + about, rest, theme.SMALL, theme.MUTED) < ui.height(state + about, rest.width, theme.SMALL):
        tooltip(ui, rest, about, name="description")
    column.skip(8)
    draw_gauges(ui, column, hero.gauges)
    for status in hero.statuses:
        row = column.take(24)
        icon, label = split(row, 24, 0, gap=4)
        ui.picture(sprite(f"status/{status.id}"), icon)
        ui.text(status.label, label, theme.SMALL, theme.VIOLET)
        tooltip(ui, row, status.tip, name=f"status {status.id}")
    column.skip(8)
    draw_facts(ui, column, hero.facts)


def page_with(heroes: tuple[CreatureView, ...], hero: int) -> tuple[CreatureView, ...]:
    """An encounter may have more heroes than a screen has room for, and they are then shown a party's worth at once."""
    index = next((index for index, one in enumerate(heroes) if one.id == hero), 0)
    first = min(index - index % MOST_HEROES, max(0, len(heroes) - MOST_HEROES))
    return heroes[first : first + MOST_HEROES]


def headline(hero: CreatureView) -> str:
    return " · ".join(fact_in_words(fact) for fact in hero.facts if fact.headline)


def fact_in_words(fact: Fact) -> str:
    return fact.value if fact.stands_alone else f"{fact.name} {fact.value}"


def draw_gauges(ui: Canvas, column: Column, gauges: Iterable[Gauge], focusable: bool = True) -> None:
    for gauge in gauges:
        row = column.take(26)
        name, meter = split(row.inflate(-8, -6), 58, 0, gap=4)
        ui.text(gauge.name, name, theme.SMALL, theme.MUTED)
        share = gauge.value / max(1, gauge.most)
        if share <= 0.25:
            hurt = theme.BLOOD
        elif share <= 0.5:
            hurt = theme.GOLD
        else:
            hurt = theme.GOOD
        colour = theme.mix(hurt if gauge.vital else theme.BLUE, theme.NIGHT, 0.5)
        bar(ui, meter, gauge.value, gauge.most, colour, f"{gauge.value} / {gauge.most}")
        tooltip(ui, row, gauge.tip, name=f"gauge {gauge.name}" if focusable else "")
        prose(ui, column, gauge.warning, theme.SMALL, theme.BAD, "right")


def draw_facts(ui: Canvas, column: Column, facts: Iterable[Fact]) -> None:
    """Two to a line, after those that need a whole one."""
    half = column.rect.width // 2 - 28
    wide = [fact for fact in facts if ui.width(fact.name, theme.SMALL) + ui.width(fact.value, theme.STRONG) > half]
    narrow = [fact for fact in facts if fact not in wide]
    left, right = narrow[: len(narrow) // 2], narrow[len(narrow) // 2 :]
    places = [(column.take(26), fact) for fact in wide]
    for pair in zip_longest(left, right):
        places += [(place, fact) for place, fact in zip(split(column.take(26), 0, 0, gap=4), pair, strict=True) if fact]
    for place, fact in places:
        ui.box(place.inflate(0, -2), theme.WELL)
        name, value = split(place.inflate(-14, 0), min(half, ui.width(fact.name, theme.SMALL)), 0, gap=4)
        ui.text(fact.name, name, theme.SMALL, theme.MUTED)
        ui.text(fact.value, value, theme.STRONG, theme.TEXT, "right")
        tooltip(ui, place, fact.tip, name=f"fact {fact.name}")


def gist(ui: Canvas, text: str, row_width: int) -> str:
    """As much as fits under a row's label. For text shown in full nearby, where a tooltip would only hide rows."""
    first, *more = ui.wrap(text, row_width - 84, theme.SMALL) or ("",)
    return first.rstrip(".,:; ") + "…" if more else first
