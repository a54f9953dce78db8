"""Choosing one relic from a reliquary."""

from functools import partial

from game.engine.actions.relics import TakeRelic
from game.engine.messages.action import Action
from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import split, stack
from game.ui.screens.party.game_overlay import Act, GameOverlay
from game.ui.screens.party.relics import draw_relic_row, draw_relic_words
from game.ui.screens.vault.cards import card, places_for, width_for
from game.ui.shell.app import App
from game.ui.widgets import button
from game.ui.widgets.canvas import Canvas
from game.views.records import ThingView
from game.views.relics import relic_view


class RelicChoice(GameOverlay):
    def __init__(self, app: App, game: Game, act: Act, reliquary: ThingView) -> None:
        super().__init__(app, game, act)
        catalog, held = game.world.rules.catalog, [relic.id for relic in self.view.relics]
        self.offers = [
            (choice, relic_view(catalog, choice.action.option, held))
            for choice in self.choices
            if isinstance(choice.action, TakeRelic) and choice.action.target == reliquary.id
        ]
        self.focus.name = f"relic {self.offers[0][1].name}" if self.offers else ""

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, "Take one relic", width_for(len(self.offers)), 510)
        top, row = stack(body, 24, 0)
        ui.text(self._terms(), top, colour=theme.STAR, align="centre")
        for place, (choice, relic) in zip(places_for(row, len(self.offers)), self.offers, strict=True):
            take = partial(self._take, choice.action)
            column = card(ui, place, relic.name, relic.icon, take, f"relic {relic.name}", choice.why_not)
            draw_relic_words(ui, column, relic)
        held, leave = split(foot, 0, 180)
        draw_relic_row(ui, held, self.view.relics)
        button(ui, leave, "Not now", self.close, key=Command.BACK)

    def _terms(self) -> str:
        if not self.offers:
            return "There is nothing here for the party."
        price = self.offers[0][0].cost
        lasts = "It works for every hero, for the rest of the game."
        return f"It costs {price}, and the party has {self.view.funds}. {lasts}" if price else lasts

    def _take(self, action: Action) -> None:
        if self.attempt(action) is not None:
            self.close()
