"""Victory and defeat. A win with words of its own is told before the summary: under the stars or, in an
adventure, where it was won.
"""

import re
from functools import partial

from pygame import Rect

from game.saves import slots
from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, centred, split, stack
from game.ui.graphics.theme import Style
from game.ui.saving.loading import load
from game.ui.saving.wording import describe, when
from game.ui.screens.backdrop.returning_stars import SECONDS, draw_returning_stars
from game.ui.screens.ending.run_summary import RunSummary
from game.ui.screens.ending.verdict import draw_verdict
from game.ui.screens.journal.screen import Journal
from game.ui.screens.menus.save_lists import LoadList
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.shell.launch import Launch
from game.ui.shell.scene import Scene
from game.ui.widgets import button, panel, prose, scrolling
from game.ui.widgets.canvas import Canvas

TALE = Style(19)
SENTENCE_SECONDS = 3.2


class Ending(Scene):
    def __init__(self, app: App, game: Game, launch: Launch, run: str = "") -> None:
        """`run` tells this game's saves from the others."""
        super().__init__(app)
        self.game, self.launch = game, launch
        self.summary = RunSummary(game)
        self.view, self.won = self.summary.view, game.outcome == "won"
        self.sentences = re.split(r"(?<=[.!?])\s+", self.view.ending.strip()) if self.view.ending.strip() else []
        self.under_the_stars = bool(self.sentences) and game.world.rules.catalog.adventure is None
        self.telling, self.overlay = bool(self.sentences), not self.under_the_stars
        self.age, self.told = 0.0, 0.0  # seconds, and sentences
        self.last_save = slots.last_played(run) if run and not (self.won or launch.one_life) else None

    def frame_rate(self) -> int:
        if self.app.settings.reduced_motion or not self.won:
            return 0
        return 30 if self.sentences and (self.age < SECONDS or self.told < len(self.sentences)) else 6

    def update(self, seconds: float) -> None:
        self.age, self.told = self.age + seconds, self.told + seconds / SENTENCE_SECONDS
        if self.under_the_stars:
            self.app.audio.music("title")
        elif self.sentences:
            self.app.audio.music(self.view.music)

    def on_command(self, command: Command) -> bool:
        """Someone who was ending turn after turn must get to see how it ended."""
        return command is Command.END_TURN

    def draw(self, ui: Canvas) -> None:
        calm = self.app.settings.reduced_motion
        if self.under_the_stars:
            party = [hero.look for hero in self.view.heroes if not hero.dead]
            draw_returning_stars(ui.surface, SECONDS + 1 if calm else self.age, party)
        if self.telling:
            self.told = len(self.sentences) if calm else self.told
            self._draw_tale(ui)
            return
        height = min(ui.rect.height - 24, self.summary.height + 216)
        inside = panel(ui, centred(ui.rect, 1020, height), ornate=True, padding=24)
        top, middle, foot = stack(inside, 100, 0, 46, gap=10)
        adventure = self.game.world.rules.catalog.adventure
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
        room = Rect(ui.rect.centerx - (610 if self.under_the_stars else 275), 44, 550, 0)
        room.height = min(ui.rect.height - 260, sum(ui.height(one, 490, TALE) + 12 for one in self.sentences) + 36)
        ui.shade(room, theme.NIGHT, 232)  # a star behind the words would pass for punctuation
        ui.box(room, None, theme.BRONZE, radius=0)
        with scrolling(ui, room.inflate(-48, -44), "tale", gap=12) as column:
            for index, sentence in enumerate(self.sentences):
                if (shown := min(1, round(3 * (self.told - index), 1))) > 0:
                    prose(ui, column, sentence, TALE, theme.mix(theme.NIGHT, theme.TEXT, shown))
        place = Rect(room.left, ui.rect.bottom - 76 if self.under_the_stars else room.bottom + 12, 200, 44)
        button(ui, place, "Continue", self._go_on, key=Command.CONFIRM, primary=self.told >= len(self.sentences) - 0.7)

    def _go_on(self) -> None:
        """The first press shows the rest of the words, so that none is skipped unread."""
        self.telling = self.told < len(self.sentences) - 0.7
        self.told = max(self.told, len(self.sentences))
        if not self.telling:
            self.focus.name = "Journal"

    def _draw_ways_on(self, ui: Canvas, rect: Rect) -> None:
        app, save = self.app, self.last_save
        last_save = [230] if save else []
        *first, again, earlier, journal, title = split(rect, *last_save, 0, 0, 0, 0, gap=12)
        if save and save.summary:
            tip = f"Saved {when(save.saved)}: {describe(save.summary)}."
            button(ui, first[0], "Back to the last save", partial(load, app, save), tip=tip, primary=True)
        button(ui, again, "Play again", partial(navigation.play, app, self.launch), primary=not save)
        button(ui, earlier, "Load a game", lambda: app.push(LoadList(app, partial(load, app))))
        button(ui, journal, "Journal", lambda: app.push(Journal(app, self.game)), key=Command.JOURNAL)
        button(ui, title, "Title screen", partial(navigation.to_title, app))
