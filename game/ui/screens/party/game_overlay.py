"""What the overlays that act on a game have in common."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.core.errors import GameError
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Choice
from game.engine.messages.events import Event
from game.session.game import Game
from game.ui.devices.keymap import Command, turned
from game.ui.graphics import theme
from game.ui.graphics.layout import split, stack
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import sprite
from game.ui.screens.party.hero_card import page_with
from game.ui.shell.app import App
from game.ui.shell.dialogs import Dialog
from game.ui.widgets import button, key_hints
from game.ui.widgets.canvas import Canvas
from game.views.narration import narrate
from game.views.records import CreatureView

Act = Callable[[Action], list[Event]]
AimOnMap = Callable[[Choice], object]


class GameOverlay(Dialog):
    """Shows one hero at a time, and keeps that hero's choices fresh."""

    opened_by: Command | None = None  # the same key closes it

    def __init__(self, app: App, game: Game, act: Act, hero: int | None = None) -> None:
        super().__init__(app)
        self.game = game
        self.act = act
        self.view = game.view()
        self.news: list[tuple[str, theme.Colour]] = []  # what the last action did, in the log's words
        self.show_hero(self.view.actor if hero is None else hero)

    def show_hero(self, hero: int) -> None:
        self.hero: CreatureView = next((each for each in self.view.heroes if each.id == hero), self.view.heroes[0])
        self.choices = self.game.choices(self.hero.id)

    def hero_frame(self, ui: Canvas, title: str, width: int, height: int) -> Rect:
        """A frame with a tab for each hero above and the latest news below. Returns the room between."""
        body, foot = self.frame(ui, title, width, height)
        tabs, room = stack(body, 44, 0, gap=10)
        self.hero_tabs(ui, tabs)
        words, close = split(foot, 0, 160)
        if self.news:
            ui.paragraph(" ".join(text for text, _ in self.news), words, theme.SMALL, theme.STAR)
        else:
            key_hints(ui, words, ("Another hero", (Command.PREVIOUS_TAB, Command.NEXT_TAB)))
        button(ui, close, "Close", self.close, key=Command.BACK)
        return room

    def hero_tabs(self, ui: Canvas, rect: Rect) -> None:
        for tab, hero in zip(split(rect, 0, 0, 0, 0), page_with(self.view.heroes, self.hero.id), strict=False):
            show, chosen = partial(self.show_hero, hero.id), hero.id == self.hero.id
            button(ui, tab, hero.name, show, icon=portrait(hero.look), selected=chosen, name=f"hero {hero.id}")
            if hero.can_grow:
                ui.picture(sprite("icon/level-up"), Rect(tab.left + 2, tab.top - 8, 22, 22))

    def group(self, *groups: str) -> list[Choice]:
        return [choice for choice in self.choices if choice.group in groups]

    def perform(self, action: Action) -> list[Event]:
        """Acts, and closes if the map has something to show: a fight, another's turn, a conversation, the end."""
        before = self.view
        events = self.act(action)
        self.view = self.game.view()
        lines = filter(None, (narrate(event, self.game.name) for event in events))
        self.news = [(line.text, theme.TONES[line.tone]) for line in lines]
        self.show_hero(self.hero.id)
        is_anothers_turn = before.round and self.view.actor != before.actor
        if self.view.outcome or self.view.conversation or self.view.round != before.round or is_anothers_turn:
            self.close()
        return events

    def attempt(self, action: Action) -> list[Event] | None:
        """Like `perform`, but shows a refusal and gives None."""
        try:
            return self.perform(action)
        except GameError as error:
            self.app.notify(str(error))
            return None

    def on_command(self, command: Command) -> bool:
        if command in (Command.NEXT_TAB, Command.PREVIOUS_TAB):
            self.show_hero(turned([hero.id for hero in self.view.heroes], self.hero.id, command))
            return True
        return super().on_command(Command.BACK if command is self.opened_by else command)
