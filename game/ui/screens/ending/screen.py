"""Victory and defeat. A win with words of its own is told before the summary: under the stars, or where it was won.
An adventure says which.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.story.standing import standing_of
from game.saves import slots
from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.graphics.layout import Column, centred, split, stack
from game.ui.saving.loading import load
from game.ui.saving.second_chance import SecondChance
from game.ui.saving.wording import describe, when
from game.ui.screens.backdrop.returning_stars import SECONDS, draw_returning_stars
from game.ui.screens.ending.run_summary import RunSummary
from game.ui.screens.ending.tale import Tale
from game.ui.screens.ending.verdict import draw_verdict
from game.ui.screens.journal.screen import Journal
from game.ui.screens.menus.save_lists import LoadList
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.shell.campaign import named_adventure
from game.ui.shell.launch import Launch
from game.ui.shell.scene import Scene
from game.ui.widgets import button, panel, scrolling
from game.ui.widgets.canvas import Canvas

LINES_SCROLLED = {Command.UP: -2, Command.DOWN: 2}


class Retry(NamedTuple):
    chance: SecondChance
    take: Callable[[], object]

    @property
    def label(self) -> str:
        return "Try this fight again" if self.chance.has_fought else "Go back a step"

    @property
    def tip(self) -> str:
        if self.chance.is_mid_fight:
            return "Back to where you took up this fight, with new dice."
        return f"Back to your last choice{' before the fight' * self.chance.has_fought}, with new dice."


def _stars_return(game: Game) -> bool:
    with game.world as world:
        catalog = world.rules.catalog
        if catalog.adventure is None:
            return True
        return catalog.options.stars_return is not None and standing_of(world).allows(catalog.options.stars_return)


class Ending(Scene):
    def __init__(self, app: App, game: Game, launch: Launch, run: str = "", retry: Retry | None = None) -> None:
        """`run` tells this game's saves from the others."""
        super().__init__(app)
        self.game, self.launch = game, launch
        self.summary = RunSummary(game)
        self.view, self.won = self.summary.view, game.outcome == "won"
        self.tale = Tale(self.view)
        self.under_the_stars = bool(self.tale.passages) and _stars_return(game)
        self.telling, self.overlay = bool(self.tale.passages), not self.under_the_stars
        self.age = 0.0
        self.retry = None if self.won or launch.one_life else retry
        self.focus.name = self.retry.label if self.retry else ""
        self.last_save = slots.last_played(run) if run and not (self.won or launch.one_life) else None

    def frame_rate(self) -> int:
        if self.app.settings.reduced_motion or not self.won:
            return 0
        return 30 if self.tale.passages and (self.age < SECONDS or not self.tale.is_told) else 6

    def update(self, seconds: float) -> None:
        self.age, self.tale.age = self.age + seconds, self.tale.age + seconds
        if self.under_the_stars:
            self.app.audio.music("title")
        elif self.tale.passages:
            self.app.audio.music(self.view.music)

    def on_command(self, command: Command) -> bool:
        """Someone who was ending turn after turn must get to see how it ended."""
        if self.telling and command in LINES_SCROLLED:
            self.tale.scroll_by(LINES_SCROLLED[command])
            return True
        return command is Command.END_TURN

    def draw(self, ui: Canvas) -> None:
        calm = self.app.settings.reduced_motion
        if self.under_the_stars:
            party = [hero.look for hero in self.view.heroes if not hero.dead]
            draw_returning_stars(ui.surface, SECONDS + 1 if calm else self.age, party)
        if self.telling:
            if calm:
                self.tale.tell_all()
            self._draw_tale(ui)
            return
        height = min(ui.rect.height - 24, self.summary.height + 216)
        inside = panel(ui, centred(ui.rect, 1020, height), ornate=True, padding=24)
        top, middle, foot = stack(inside, 100, 0, 46, gap=10)
        adventure = named_adventure(self.game.world.rules.catalog)
        story = (
            "the party came through"
            if self.won
            else "the party has fallen"
            if adventure
            else "the dark keeps what it takes"
        )
        draw_verdict(
            ui, Column(top), self.view.outcome, f"{adventure.title if adventure else self.view.title}: {story}."
        )
        with scrolling(ui, middle.inflate(12, 0).move(6, 0), "summary") as column:
            self.summary.draw(ui, column, self.app.time)
        self._draw_ways_on(ui, foot)

    def _draw_tale(self, ui: Canvas) -> None:
        tale, rect = self.tale, ui.rect
        if self.under_the_stars:  # beside the gate, and above the party
            room = tale.draw(ui, Rect(rect.centerx - 610, 44, 550, rect.height - 260))
        else:
            room = tale.draw(ui, Rect(rect.centerx - 340, 44, 680, rect.height - 140))
        place = Rect(room.left, rect.bottom - 76 if self.under_the_stars else room.bottom + 12, 200, 44)
        label = "Read on" if tale.has_more_below else "Continue"
        button(ui, place, label, self._go_on, key=Command.CONFIRM, primary=tale.is_told, name="Continue")

    def _go_on(self) -> None:
        """A press shows the rest of the words, or their next page, so that none is skipped unread."""
        if not self.tale.is_told:
            self.tale.tell_all()
        elif self.tale.has_more_below:
            self.tale.turn_page()
        else:
            self.telling, self.focus.name = False, "Journal"

    def _draw_ways_on(self, ui: Canvas, rect: Rect) -> None:
        app, save, retry = self.app, self.last_save, self.retry
        widths = [200] * bool(retry) + [200 if retry else 230] * bool(save)
        *first, again, earlier, journal, title = split(rect, *widths, 0, 0, 0, 0, gap=12)
        if retry:
            button(ui, first[0], retry.label, retry.take, tip=retry.tip, primary=True)
        if save and save.summary:
            tip = f"Saved {when(save.saved)}: {describe(save.summary)}."
            button(ui, first[-1], "Back to the last save", partial(load, app, save), tip=tip, primary=not retry)
        button(ui, again, "Play again", partial(navigation.play, app, self.launch), primary=not (save or retry))
        button(ui, earlier, "Load a game", lambda: app.push(LoadList(app, partial(load, app))))
        button(ui, journal, "Journal", lambda: app.push(Journal(app, self.game)), key=Command.JOURNAL)
        button(ui, title, "Title screen", partial(navigation.to_title, app))
