"""Resting, once or until the party is whole."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.core.clock import DAY, HOUR
from game.core.grid import Square
from game.defs.level import Fixture
from game.engine.actions.resting import Rest
from game.engine.messages.descriptions import Choice, Gauge
from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, centred, split, stack
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import sprite
from game.ui.screens.party.game_overlay import Act, GameOverlay
from game.ui.screens.party.hero_card import draw_gauges, page_with
from game.ui.shell.app import App
from game.ui.widgets import button, prose, scrolling, well
from game.ui.widgets.canvas import Canvas
from game.views.destinations import destinations
from game.views.records import CreatureView

PACE = 0.5  # seconds on screen for each spell of rest
NOBODY_LEFT = Choice(Rest(), "Rest", "party", why_not="Nobody is left to make camp.")


class RestDialog(GameOverlay):
    opened_by = Command.REST

    def __init__(self, app: App, game: Game, act: Act, travel: Callable[[Square], object] | None = None) -> None:
        super().__init__(app, game, act)
        self.travel = travel
        places = [] if self.view.round else destinations(self.view, self.hero.square)
        self.camp = next((place for place in places if place.thing.fixture == Fixture.CAMP), None)
        self.began = self.view.seconds
        self.until_whole = False
        self._waited = 0.0

    @property
    def offer(self) -> Choice:
        return next((choice for choice in self.choices if isinstance(choice.action, Rest)), NOBODY_LEFT)

    @property
    def whole(self) -> bool:
        return all(gauge.value >= gauge.most for gauge in self._gauges())

    def show_hero(self, hero: int) -> None:
        """The party rests as one, so the offer is always the leader's."""
        super().show_hero(self.view.actor)

    def frame_rate(self) -> int:
        return 8

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self.until_whole and self._waited >= PACE:
            before = self._gauges()
            self._rest()
            self.until_whole = not (self.whole or self.offer.why_not or self._gauges() == before)

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, "Rest", 940, 690)
        terms, party, results = stack(body, 64, sleepers_height(self.view.heroes), 0)
        self._draw_terms(ui, terms)
        draw_sleepers(ui, party, page_with(self.view.heroes, self.view.actor))
        with scrolling(ui, well(ui, results), "results") as column:
            for text, colour in self.news or [("What the rest brings will show here.", theme.FAINT)]:
                prose(ui, column, text, theme.SMALL, colour)
        why_not = self.offer.why_not
        camp = self.camp if self.travel and (why_not or self.offer.cost) else None
        once, on, *go, close = split(foot, *[0] * (4 if camp else 3))
        button(ui, once, "Rest once", self._rest_once, why_not=why_not, primary=True)
        label = "Stop" if self.until_whole else "Rest until whole"
        no_need = "The party is whole." if self.whole else ""
        button(ui, on, label, self._toggle, why_not=why_not or no_need, name="Rest until whole")
        if camp:
            button(ui, go[0], "Go to the camp", partial(self._go, camp.thing.square), tip=camp.whereabouts)
        button(ui, close, "Close", self.close, key=Command.BACK)

    def _draw_terms(self, ui: Canvas, rect: Rect) -> None:
        fire, words, clock = split(rect, 64, 0, 190, gap=12)
        offer = self.offer
        ui.picture(sprite("thing/camp", int(self.app.time * 8)), fire, faded=bool(offer.why_not))
        first, second = stack(words.inflate(0, -14), 0, 0, gap=0)
        ui.text(offer.why_not or offer.text, first, colour=theme.BAD if offer.why_not else theme.TEXT)
        ui.text(offer.cost and f"Each rest takes {offer.cost}.", second, theme.SMALL, theme.MUTED)
        if passed := self.view.seconds - self.began:
            count, unit = (
                (round(passed / DAY), "day") if passed % DAY < HOUR / 2 < passed else (round(passed / HOUR), "hour")
            )
            rested = f"1 {unit} rested" if count == 1 else f"{count} {unit}s rested"
            ui.text(rested, clock, theme.LARGE, theme.STAR, "right")

    def _gauges(self) -> list[Gauge]:
        return [gauge for hero in self.view.heroes if not hero.dead for gauge in hero.gauges]

    def _go(self, camp: Square) -> None:
        self.close()
        if self.travel:
            self.travel(camp)

    def _toggle(self) -> None:
        self.until_whole, self._waited = not self.until_whole, PACE

    def _rest_once(self) -> None:
        self.until_whole = False
        self._rest()

    def _rest(self) -> None:
        self._waited = 0.0
        self.attempt(self.offer.action)
        if self.view.round:
            self.app.notify("The party’s rest is broken!")


def sleepers_height(heroes: Sequence[CreatureView]) -> int:
    return 120 + 26 * max(len(hero.gauges) for hero in heroes)


def draw_sleepers(ui: Canvas, rect: Rect, heroes: Sequence[CreatureView]) -> None:
    row = centred(rect, min(rect.width, 224 * len(heroes)), rect.height)
    for place, hero in zip(split(row, *[0] * len(heroes)), heroes, strict=True):
        _draw_sleeper(ui, place, hero)


def _draw_sleeper(ui: Canvas, rect: Rect, hero: CreatureView) -> None:
    column = Column(well(ui, rect, 8))
    ui.picture(portrait(hero.look), column.take(68), faded=hero.down or hero.dead)
    ui.text(hero.name, column.take(28), theme.STRONG, align="centre")
    if hero.dead:
        ui.text("Dead", column.take(26), theme.SMALL, theme.BAD, "centre")
    else:
        draw_gauges(ui, column, [replace(gauge, warning="") for gauge in hero.gauges], focusable=False)
