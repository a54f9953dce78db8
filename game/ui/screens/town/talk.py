"""A word with someone."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.engine.messages.events import Event
from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import centred, split
from game.ui.graphics.sprites import sprite
from game.ui.screens.party.game_overlay import Act, GameOverlay
from game.ui.screens.town.speech import draw_passages, passages
from game.ui.shell.app import App
from game.ui.shell.dialogs import FRAME_HEIGHT
from game.ui.widgets import button, scrolling, well
from game.ui.widgets.canvas import Canvas
from game.views.records import ThingView

PORTRAIT = 148
LEAVE = "Farewell"


class Talk(GameOverlay):
    def __init__(self, app: App, game: Game, act: Act, person: ThingView, events: Sequence[Event]) -> None:
        """`events` are those of the word that the party has just had with them."""
        self.person = person
        super().__init__(app, game, act)
        self.said = passages(events, (quest for quest in self.view.quests if quest.id in person.quests), game.name)
        self._height = PORTRAIT

    def frame_rate(self) -> int:
        return 0 if self.app.settings.reduced_motion else 4

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, self.person.name, 760, FRAME_HEIGHT + self._height, ours=False)
        face, words = split(body, PORTRAIT, 0, gap=20)
        self.draw_portrait(ui, face.move_to(height=PORTRAIT))
        with scrolling(ui, words, "speech", gap=6) as column:
            draw_passages(ui, column, self.said)
        button(ui, centred(foot, 200, foot.height), LEAVE, self.close, key=Command.BACK)
        height = max(PORTRAIT, ui.focus.scrolls["speech"].height)
        ui.redraw, self._height = height != self._height, height

    def draw_portrait(self, ui: Canvas, rect: Rect) -> None:
        draw_lit_portrait(ui, rect, sprite(self.person.sprite, int(self.app.time * 2)))


def draw_lit_portrait(ui: Canvas, rect: Rect, art: pygame.Surface) -> None:
    """In a pool of lantern light."""
    room = well(ui, rect, 2)
    for ring in range(6):
        glow = theme.mix(theme.WELL, theme.BRONZE, 0.06 * (ring + 1))
        pygame.draw.circle(ui.surface, glow, ui.px(room).center, (room.height / 2 - 2) * (1 - ring / 10) * ui.scale)
    ui.picture(art, room.inflate(-12, -12))
