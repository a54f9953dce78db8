"""Victory and defeat."""

from functools import partial

from pygame import Rect

from game.campaign.game import Game
from game.campaign.views import CreatureView
from game.ui import navigation, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keymap import Command
from game.ui.launch import Launch
from game.ui.layout import Column, centred, split
from game.ui.portraits import portrait
from game.ui.saving.lists import LoadList
from game.ui.saving.loading import load
from game.ui.scene import Scene
from game.ui.sprites import sprite
from game.ui.theme import Style
from game.ui.widgets import button, panel, well

VERDICT = Style(54, bold=True, carved=True)
TALLIES_ACROSS = 4


class Ending(Scene):
    overlay = True

    def __init__(self, app: App, game: Game, launch: Launch) -> None:
        super().__init__(app)
        self.view = game.view()
        self.won = game.outcome == "won"
        self.launch = launch

    def frame_rate(self) -> int:
        return 6 if self.won else 0

    def on_command(self, command: Command) -> bool:
        """Someone who was ending turn after turn must get to see how it ended."""
        return command is Command.END_TURN

    def draw(self, ui: Canvas) -> None:
        tallies = list(self.view.tally.items())
        rows = [tallies[start : start + TALLIES_ACROSS] for start in range(0, len(tallies), TALLIES_ACROSS)]
        column = Column(panel(ui, centred(ui.rect, 800, 430 + 72 * len(rows)), ornate=True, padding=28), gap=8)
        self._draw_verdict(ui, column)
        heroes = self.view.heroes
        line = column.take(176)
        for place, hero in zip(split(centred(line, 180 * len(heroes), 160), *[0] * len(heroes)), heroes, strict=True):
            self._draw_hero(ui, place, hero)
        for row in rows:
            cells = split(centred(column.take(64), 186 * len(row), 64), *[0] * len(row))
            for cell, (label, total) in zip(cells, row, strict=True):
                room = well(ui, cell, 8)
                ui.text(f"{total:,}", room.move_to(height=28), theme.LARGE, theme.STAR, "centre")
                ui.text(label, room.move_to(height=20, top=room.top + 28), theme.SMALL, theme.MUTED, "centre")
        column.skip(14)
        again, earlier, title = split(centred(column.take(46), 660, 46), 0, 0, 0, gap=12)
        button(ui, again, "Play again", partial(navigation.play, self.app, self.launch), primary=True)
        button(ui, earlier, "Load a game", lambda: self.app.push(LoadList(self.app, partial(load, self.app))))
        button(ui, title, "Title screen", partial(navigation.to_title, self.app))

    def _draw_verdict(self, ui: Canvas, column: Column) -> None:
        word, colour, emblem = ("Victory", theme.GOLD, "icon/star") if self.won else ("Defeat", theme.BAD, "icon/skull")
        line = column.take(76)
        ui.text(word, line, VERDICT, colour, "centre")
        for side in (-1, 1):
            ui.picture(sprite(emblem), centred(line, 48, 48).move(side * (ui.width(word, VERDICT) // 2 + 48), 0))
        story = "the party came through" if self.won else "the dark keeps what it takes"
        ui.text(f"{self.view.title}: {story}.", column.take(28), Style(17), theme.TEXT, "centre")

    def _draw_hero(self, ui: Canvas, place: Rect, hero: CreatureView) -> None:
        fallen = hero.dead or hero.down or not self.won
        column = Column(place)
        stand = column.take(112)
        ui.picture(portrait(hero.look, 0 if fallen else int(self.app.time * 2) + hero.id), stand, faded=fallen)
        if not fallen:
            glint = centred(stand, 32, 32).move(48, -32)
            ui.picture(sprite("fx/sparkle", int(self.app.time * 6) + hero.id), glint)
        ui.text(hero.name, column.take(26), theme.STRONG, theme.MUTED if fallen else theme.TEXT, "centre")
        fate = "Fallen" if hero.dead or not self.won else "Carried out" if hero.down else "Still standing"
        ui.text(fate, column.take(20), theme.SMALL, theme.BAD if fallen else theme.GOOD, "centre")
