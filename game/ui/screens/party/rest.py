"""Resting, once or until the party is whole, or for a night on a camp's supplies."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.core.clock import DAY, HOUR
from game.core.grid import Square
from game.engine.actions.resting import Rest
from game.engine.messages.descriptions import Choice, Gauge
from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, centred, split, stack
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import sprite
from game.ui.screens.party.camps import STOCKED, better_camp, kind_of_camp_here
from game.ui.screens.party.game_overlay import Act, GameOverlay
from game.ui.screens.party.hero_card import draw_gauges, page_with
from game.ui.shell.app import App
from game.ui.shell.dialogs import Confirm
from game.ui.widgets import button, prose, scrolling, well
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.scrolling import GUTTER
from game.views.days import days_in_words
from game.views.records import CreatureView

PACE = 0.5  # seconds on screen for each spell of rest
FIRE, CLOCK, MOST_LINES = 64, 190, 6
NOBODY_LEFT = Choice(Rest(), "Rest", "party", why_not="Nobody is left to make camp.")


class RestDialog(GameOverlay):
    opened_by = Command.REST

    def __init__(self, app: App, game: Game, act: Act, travel: Callable[[Square], object] | None = None) -> None:
        super().__init__(app, game, act)
        self.travel = travel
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
        with self.game.world as world:
            self.takes_a_night = kind_of_camp_here(world) == STOCKED
            self.camp = better_camp(world, self.view, can_rest_here=not self.offer.why_not)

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
        terms, party, results = stack(body, self._terms_height(ui, body.width), sleepers_height(self.view.heroes), 0)
        self._draw_terms(ui, terms)
        draw_sleepers(ui, party, page_with(self.view.heroes, self.view.actor))
        with scrolling(ui, well(ui, results), "results") as column:
            for text, colour in self.news or [("What the rest brings will show here.", theme.FAINT)]:
                prose(ui, column, text, theme.SMALL, colour)
        self._draw_buttons(ui, foot)

    def _draw_buttons(self, ui: Canvas, foot: Rect) -> None:
        why_not, camp = self.offer.why_not, self.camp if self.travel else None
        first, *between, close = split(foot, *[0] * (2 + (not self.takes_a_night) + bool(camp)))
        if self.takes_a_night:
            button(ui, first, "Sleep the night", self._ask_to_sleep, why_not=why_not, primary=True)
        else:
            button(ui, first, "Rest once", self._rest_once, why_not=why_not, primary=True)
            label = "Stop" if self.until_whole else "Rest until whole"
            no_need = "The party is whole." if self.whole else ""
            button(ui, between[0], label, self._toggle, why_not=why_not or no_need, name="Rest until whole")
        if camp:
            tip = f"{camp.whereabouts}\n{camp.thing.text}".strip()
            button(ui, between[-1], "Go to the camp", partial(self._go, camp.thing.square), tip=tip)
        button(ui, close, "Close", self.close, key=Command.BACK)

    @property
    def _cost(self) -> str:
        offer = self.offer
        if offer.why_not or not offer.cost:
            return ""
        return f"{'The night' if self.takes_a_night else 'Each rest'} takes {offer.cost}."

    def _terms_height(self, ui: Canvas, width: int) -> int:
        room = width - FIRE - CLOCK - 24
        words = min(MOST_LINES * theme.BODY.line, ui.height(self.offer.why_not or self.offer.text, room - GUTTER))
        return max(FIRE, words + theme.BODY.line + 14)

    def _draw_terms(self, ui: Canvas, rect: Rect) -> None:
        fire, words, clock = split(rect, FIRE, 0, CLOCK, gap=12)
        offer = self.offer
        ui.picture(sprite("thing/camp", int(self.app.time * 8)), fire, faded=bool(offer.why_not))
        first, second = stack(words.inflate(0, -10), 0, theme.BODY.line, gap=4)
        with scrolling(ui, first, "terms") as column:
            prose(ui, column, offer.why_not or offer.text, colour=theme.BAD if offer.why_not else theme.TEXT)
        style, colour = (theme.STRONG, theme.GOLD) if self.takes_a_night else (theme.SMALL, theme.MUTED)
        ui.text(self._cost, second, style, colour)
        if self.view.counts_days:
            days = f"{days_in_words(self.view.days)} on this level"
            ui.text(days, second.move_to(left=clock.left, width=clock.width), theme.SMALL, theme.MUTED, "right")
            clock = clock.move_to(height=second.top - clock.top)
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

    def _ask_to_sleep(self) -> None:
        """A night can't be had back, so one press too many must not spend it."""
        if not self.whole:
            self._sleep()
            return
        confirm = Confirm(self.app, "Spend a night?", f"Nobody is hurt. {self._cost}", "Sleep anyway", self._sleep)
        confirm.focus.name = "Cancel"
        self.app.push(confirm)

    def _sleep(self) -> None:
        self._rest_once()
        self.focus.name = "Close"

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
