"""Where a shortcut leads."""

from functools import partial

from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import centred, split, stack
from game.ui.graphics.sprites import sprite
from game.ui.screens.party.game_overlay import Act, GameOverlay
from game.ui.shell.app import App
from game.ui.shell.dialogs import FRAME_HEIGHT
from game.ui.widgets import button, list_row, scrolling
from game.ui.widgets.canvas import Canvas
from game.views.records import OfferView, ThingView

ROW, HEAD = 46, 80
AWAKE = "The stones hum. They lead to the ring on any level where the party has been."
ASLEEP = "The stones are quiet. They will lead to any other ring, once the party has been on its level."


class Shortcut(GameOverlay):
    def __init__(self, app: App, game: Game, act: Act, place: ThingView) -> None:
        super().__init__(app, game, act)
        self.place = place
        self.ways = sorted(game.offers(place.id), key=lambda way: way.depth)
        if self.ways:  # from town one goes down to the deepest, and from below, home
            self.focus.name = self.ways[-1 if self.ways[0].depth else 0].choice.label

    def frame_rate(self) -> int:
        return 0 if self.app.settings.reduced_motion else 6

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, self.place.name, 600, FRAME_HEIGHT + HEAD + 8 + ROW * len(self.ways), ours=False)
        head, listing = stack(body, HEAD, 0)
        ring, words = split(head, HEAD, 0, gap=14)
        ui.picture(sprite(self.place.sprite, int(self.app.time * 6)), ring, faded=not self.ways)
        ui.paragraph(AWAKE if self.ways else ASLEEP, words.inflate(0, -16).move(0, 8), colour=theme.MUTED)
        with scrolling(ui, listing, "ways") as column:
            for way in self.ways:
                list_row(
                    ui, column.take(ROW), way.choice.label, partial(self._go, way),
                    icon="thing/exit" if way.depth else "icon/bed",
                    note=f"Depth {way.depth}" if way.depth else "The surface", why_not=way.choice.why_not,
                )  # fmt: skip
        button(ui, centred(foot, 200, foot.height), "Stay here", self.close, key=Command.BACK)

    def _go(self, way: OfferView) -> None:
        self.close()
        self.attempt(way.choice.action)
