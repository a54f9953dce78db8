"""A list of what someone offers, with the chosen one set out in full beside it."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.messages.events import Event
from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split, stack
from game.ui.graphics.sprites import sprite
from game.ui.screens.party.game_overlay import Act
from game.ui.screens.party.hero_card import draw_hero, gist
from game.ui.screens.town.service_frame import ServiceFrame
from game.ui.shell.app import App
from game.ui.shell.dialogs import Confirm
from game.ui.widgets import button, heading, list_row, prose, scrolling, well
from game.ui.widgets.canvas import Canvas
from game.views.records import ItemView, OfferView, ThingView

DETAIL, ROW = 400, 46
DEAL = "deal"  # the name of the button that closes one
HERO_KEYS = "Another hero", (Command.PREVIOUS_TAB, Command.NEXT_TAB)


class OfferList(ServiceFrame):
    by_hero = True  # what is offered depends on who asks
    keys: tuple[tuple[str, tuple[Command, ...]], ...] = ()
    nothing = "There is nothing on offer just now."

    def __init__(self, app: App, game: Game, act: Act, person: ThingView, events: Sequence[Event]) -> None:
        self.index = 0
        super().__init__(app, game, act, person, events)
        self.pick(next((index for index, offer in enumerate(self.offers) if not offer.choice.why_not), 0))

    def show_hero(self, hero: int) -> None:
        super().show_hero(hero if self.by_hero else self.view.actor)
        self.offers = self.listed(self.game.offers(self.person.id, self.hero.id))
        self.index = min(self.index, max(0, len(self.offers) - 1))

    def listed(self, offers: tuple[OfferView, ...]) -> list[OfferView]:
        return list(offers)

    def pick(self, index: int) -> None:
        self.index, self.focus.name = index, f"offer {index}"

    def draw(self, ui: Canvas) -> None:
        keys = (HERO_KEYS, *self.keys) if self.by_hero else self.keys
        room = self.service_frame(ui, 696, *keys)
        if self.by_hero:
            tabs, room = stack(room, 44, 0, gap=10)
            self.hero_tabs(ui, tabs)
        listing, detail = split(room, 0, DETAIL)
        self.draw_list(ui, listing)
        inside = well(ui, detail, 12)
        if self.offers:
            self._draw_detail(ui, inside, self.offers[self.index])

    def draw_list(self, ui: Canvas, rect: Rect) -> None:
        with scrolling(ui, rect, "offers") as column:
            if not self.offers:
                column.skip(40)
                words = f"{self.hero.name} is dead." if self.hero.dead else self.nothing
                prose(ui, column, words, colour=theme.MUTED, align="centre")
            for index, offer in enumerate(self.offers):
                if offer.heading and (not index or offer.heading != self.offers[index - 1].heading):
                    heading(ui, column.take(28), offer.heading)
                self.draw_offer(ui, column, index, offer)

    def draw_offer(self, ui: Canvas, column: Column, index: int, offer: OfferView) -> None:
        choice = offer.choice
        list_row(
            ui, column.take(ROW), choice.label, partial(self.consider, index),
            icon=offer.item.icon if offer.item else choice.icon,
            detail=gist(ui, self.summary(offer), column.rect.width), note=choice.cost,
            note_colour=theme.FAINT if choice.why_not else theme.PALE_GOLD,
            selected=index == self.index, select=partial(self.select, index),
            dim=bool(choice.why_not), name=f"offer {index}",
        )  # fmt: skip

    def summary(self, offer: OfferView) -> str:
        return (offer.item.summary or offer.item.text) if offer.item else offer.choice.text

    def _draw_detail(self, ui: Canvas, rect: Rect, offer: OfferView) -> None:
        cautions = [(offer.warning, theme.GOLD), (offer.choice.why_not, theme.BAD)]
        tall = sum(ui.height(text, rect.width, theme.SMALL) for text, _ in cautions if text)
        top, notes, foot = stack(rect, 0, max(1, tall), 40)
        with scrolling(ui, top.inflate(8, 0).move(4, 0), f"detail {offer.choice.label}") as column:
            self.describe(ui, column, offer)
        column = Column(notes)
        for text, colour in cautions:
            prose(ui, column, text, theme.SMALL, colour)
        self.draw_deal(ui, foot, offer)

    def describe(self, ui: Canvas, column: Column, offer: OfferView) -> None:
        if offer.item:
            draw_item(ui, column, offer.item)
        elif offer.creature:
            draw_hero(ui, column, offer.creature)
            column.skip(8)
            prose(ui, column, offer.choice.text, theme.SMALL, theme.MUTED)

    def verb(self, offer: OfferView) -> str:
        """What the button does, up to the price."""
        raise NotImplementedError

    def draw_deal(self, ui: Canvas, rect: Rect, offer: OfferView) -> None:
        label = f"{self.verb(offer)} {offer.choice.cost}"
        button(ui, rect, label, partial(self._agree, offer), why_not=offer.choice.why_not, primary=True, name=DEAL)

    def deal(self, offer: OfferView) -> bool:
        done = self.attempt(offer.choice.action) is not None
        self.pick(self.index)  # so that a second press spends nothing by accident
        return done

    def _agree(self, offer: OfferView) -> None:
        if offer.confirm:
            question = Confirm(self.app, "Are you sure?", offer.warning, "Go ahead", partial(self.deal, offer))
            question.focus.name = "Cancel"
            self.app.push(question)
        else:
            self.deal(offer)

    def select(self, index: int) -> None:
        """The news of the last deal gives way to the key hints again."""
        self.index, self.news = index, []

    def consider(self, index: int) -> None:
        self.select(index)
        self.focus.name = DEAL


def draw_item(ui: Canvas, column: Column, item: ItemView) -> None:
    frame, words = split(column.take(76), 76, 0, gap=12)
    ui.box(frame, theme.PANEL, theme.RAISED)
    ui.picture(sprite(item.icon), frame.inflate(-8, -8))
    name, numbers = stack(words, 32, 0, gap=2)
    ui.text(item.name, name, theme.Style(17, bold=True), theme.PALE_GOLD)
    ui.paragraph(item.summary, numbers, colour=theme.STAR)
    column.skip(8)
    prose(ui, column, item.text, theme.SMALL)
    column.skip(10)
