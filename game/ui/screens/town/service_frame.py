"""The frame of anyone who sells something: what they say, beside their service, above the party's money."""

from pygame import Rect

from game.engine.messages.action import Action
from game.engine.messages.events import Arrived, Event
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import split, stack
from game.ui.graphics.sprites import sprite
from game.ui.screens.town.speech import draw_passages
from game.ui.screens.town.talk import LEAVE, PORTRAIT, Talk
from game.ui.widgets import button, key_hints, scrolling, tooltip, well
from game.ui.widgets.canvas import Canvas

SPEECH = 316


class ServiceFrame(Talk):
    portrait_height = PORTRAIT  # if the speech leaves room for so much
    _face = PORTRAIT

    def perform(self, action: Action) -> list[Event]:
        events = super().perform(action)
        self.news = self.news[sum(isinstance(event, Arrived) for event in events) :]  # "appears" says too little
        return events

    def service_frame(self, ui: Canvas, height: int, *keys: tuple[str, tuple[Command, ...]]) -> Rect:
        """The person on the left, and the news and the party's money below. Returns the room for the service."""
        body, foot = self.frame(ui, self.person.name, 1240, height, ours=False)
        side, room = split(body, SPEECH, 0, gap=12)
        face, speech = stack(side, self._face, 0, gap=12)
        self.draw_portrait(ui, face.move_to(width=face.width - 12))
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
