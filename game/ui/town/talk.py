"""A word with someone. Those with a service set it out beside what they say."""

import pygame
from pygame import Rect

from game.campaign.game import Game
from game.campaign.views import ThingView
from game.engine.actions import Action, Interact
from game.engine.events import Arrived, Event
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import FRAME_HEIGHT
from game.ui.keymap import Command
from game.ui.layout import centred, split, stack
from game.ui.overlays.base import Act, GameOverlay
from game.ui.sprites import sprite
from game.ui.town.speech import draw_passages, passages
from game.ui.widgets import button, key_hints, scrolling, tooltip, well

PORTRAIT = 148
SPEECH = 316
LEAVE = "Farewell"


class Talk(GameOverlay):
    portrait_height = PORTRAIT  # beside a service, if the speech leaves room for so much

    def __init__(self, app: App, game: Game, act: Act, person: ThingView) -> None:
        events = act(Interact(person.id))
        self.person = person
        super().__init__(app, game, act)
        self.said = passages(events, (quest for quest in self.view.quests if quest.giver == person.name), game.name)
        self._height = self._face = PORTRAIT

    def frame_rate(self) -> int:
        return 0 if self.app.settings.reduced_motion else 4

    def perform(self, action: Action) -> list[Event]:
        events = super().perform(action)
        self.news = self.news[sum(isinstance(event, Arrived) for event in events) :]  # "appears" says too little
        return events

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, self.person.name, 760, FRAME_HEIGHT + self._height, ours=False)
        face, words = split(body, PORTRAIT, 0, gap=20)
        self._draw_portrait(ui, face.move_to(height=PORTRAIT))
        with scrolling(ui, words, "speech", gap=6) as column:
            draw_passages(ui, column, self.said)
        button(ui, centred(foot, 200, foot.height), LEAVE, self.close, key=Command.BACK)
        height = max(PORTRAIT, ui.focus.scrolls["speech"].height)
        ui.redraw, self._height = height != self._height, height

    def service_frame(self, ui: Canvas, height: int, *keys: tuple[str, tuple[Command, ...]]) -> Rect:
        """The person on the left, and the news and the party's money below. Returns the room for the service."""
        body, foot = self.frame(ui, self.person.name, 1240, height, ours=False)
        side, room = split(body, SPEECH, 0, gap=12)
        face, speech = stack(side, self._face, 0, gap=12)
        self._draw_portrait(ui, face.move_to(width=face.width - 12))
        with scrolling(ui, speech, "speech", gap=6) as column:
            draw_passages(ui, column, self.said)
        scroll = ui.focus.scrolls["speech"]
        tall = max(PORTRAIT, min(self.portrait_height, side.height - 12 - scroll.height))
        ui.redraw, self._face = tall != self._face, tall
        if scroll.height > speech.height:  # so that keys can reach it, and page it
            ui.scroll = scroll
            tooltip(ui, speech.move_to(width=speech.width - 10), "", name="speech")
            ui.scroll = None
        words, purse, leave = split(foot, 0, 250, 160, gap=12)
        if self.news:
            news = " ".join(text for text, _ in self.news)
            ui.paragraph(news, words, theme.SMALL, theme.STAR)
            tooltip(ui, words, news)
        else:
            key_hints(ui, words, *keys)
        coins, amount = split(well(ui, purse, 4), 36, 0, gap=4)
        ui.picture(sprite("item/gold"), coins)
        ui.text(self.view.funds, amount, theme.STRONG, theme.PALE_GOLD)
        tooltip(ui, purse, "The party’s money. Companions make up what a buyer lacks.")
        button(ui, leave, LEAVE, self.close, key=Command.BACK)
        return room

    def _draw_portrait(self, ui: Canvas, rect: Rect) -> None:
        """In a pool of lantern light."""
        room = well(ui, rect, 2)
        for ring in range(6):
            glow = theme.mix(theme.WELL, theme.BRONZE, 0.06 * (ring + 1))
            pygame.draw.circle(ui.surface, glow, ui.px(room).center, (room.height / 2 - 2) * (1 - ring / 10) * ui.scale)
        ui.picture(sprite(self.person.sprite, int(self.app.time * 2)), room.inflate(-12, -12))
