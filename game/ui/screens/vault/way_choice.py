"""Choosing the way to the next depth."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.core.grid import Square
from game.defs.level import Fixture
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, centred, split, stack
from game.ui.graphics.sprites import sprite
from game.ui.screens.vault.cards import card, places_for, width_for
from game.ui.shell.app import App
from game.ui.shell.dialogs import Dialog
from game.ui.widgets import button, heading, prose
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.health import health
from game.views.records import ThingView, View, WayView

RISKS = ("", "Ordinary danger", "Great danger", "Deadly danger")
_LEFT_BEHIND = {Fixture.RELIQUARY: "a relic", Fixture.GOAL: "a prize", Fixture.CHEST: "a chest"}


class WayChoice(Dialog):
    def __init__(self, app: App, view: View, stairs: ThingView, take: Callable[[Square], object]) -> None:
        super().__init__(app)
        self.view, self.take = view, take
        self.focus.name = f"way {stairs.id}"
        unused = {thing.fixture for thing in view.things if not (thing.changed or thing.locked)}
        self.left_behind = [words for fixture, words in _LEFT_BEHIND.items() if fixture in unused]

    def draw(self, ui: Canvas) -> None:
        ways = self.view.ways
        body, foot = self.frame(ui, "Choose your way", width_for(len(ways)), 690)
        state, cards = stack(body, 22, 0, gap=6)
        strength = sum(health(hero) for hero in self.view.heroes if not hero.down) / len(self.view.heroes)
        has = f"The party has {strength:.0%} of its strength, and {self.view.funds}."
        ui.text(has, state, theme.BODY, theme.STAR, "centre")
        for place, way in zip(places_for(cards, len(ways)), ways, strict=True):
            self._draw_way(ui, place, way)
        words, stay = split(foot, 0, 180)
        reminders = list(self._reminders(ui))
        colour = theme.GOLD if reminders else theme.MUTED
        ui.paragraph(" ".join(["There is no way back up.", *reminders]), words, theme.SMALL, colour)
        button(ui, stay, "Not yet", self.close, key=Command.BACK)

    def _reminders(self, ui: Canvas) -> Iterator[str]:
        if any(hero.can_grow for hero in self.view.heroes):
            yield f"A hero can improve first ({ui.keymap.way_to(Command.GROW)})."
        if self.left_behind:
            yield f"Still here: {', '.join(self.left_behind)}."

    def on_command(self, command: Command) -> bool:
        if command is Command.GROW:
            self.close()
            return self.app.top.on_command(command)
        return super().on_command(command)

    def _draw_way(self, ui: Canvas, rect: Rect, way: WayView) -> None:
        column = card(ui, rect, way.label, way.icon, partial(self._go, way), f"way {way.id}")
        ui.name(way.title, column.take(18), theme.SMALL, theme.MUTED, "centre")
        reward, danger = (Column(part, gap=2) for part in stack(column.rest(), 94, 0, gap=0))
        heading(ui, reward.take(24), "Reward")
        prose(ui, reward, way.reward, colour=theme.GOOD)
        line = danger.take(24)
        heading(ui, line.move_to(width=line.width - 20 * way.risk), RISKS[way.risk] or "Danger")
        for skull in range(way.risk):
            ui.picture(sprite("icon/skull"), Rect(line.right - 20 * (skull + 1), line.top, 20, line.height))
        if way.foes:
            row = centred(danger.take(52), 64 * len(way.foes), 52)
            for place, foe in zip(split(row, *[0] * len(way.foes), gap=0), way.foes, strict=True):
                ui.picture(sprite(foe), place)
        for paragraph in way.danger.splitlines():
            prose(ui, danger, paragraph, theme.SMALL if "\n" in way.danger else theme.BODY)

    def _go(self, way: WayView) -> None:
        self.close()
        self.take(way.square)
