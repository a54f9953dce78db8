"""Buying, selling and buying back, for one hero at a time."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.defs.gear import Slot
from game.engine.actions.items import Equip
from game.ui.devices.keymap import Command, turned
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split, stack
from game.ui.graphics.lettering import with_count
from game.ui.screens.town.offer_list import DEAL, OfferList, draw_item
from game.ui.widgets import button, heading, prose
from game.ui.widgets.canvas import Canvas
from game.views.records import ItemView, OfferView

PAGES = {"buy": "Buy", "sell": "Sell", "buy-back": "Buy back"}
EMPTY = {
    "buy": "The shelves are bare.",
    "sell": "Nothing here to sell.",
    "buy-back": "The last few things sold here can be bought back, for what they fetched.",
}


class Shop(OfferList):
    keys = (("Buy or sell", (Command.LESS, Command.MORE)),)
    page = "buy"

    def listed(self, offers: tuple[OfferView, ...]) -> list[OfferView]:
        """Under their headings. Items that are alike share a line, which stands for the last of them."""
        self.nothing = EMPTY[self.page]
        piles: dict[tuple[ItemView, str], list[OfferView]] = {}
        for offer in offers:
            if offer.item and offer.choice.family == self.page:
                piles.setdefault((replace(offer.item, id=0), offer.choice.cost), []).append(offer)
        lines = [_counted(pile[-1], len(pile)) for pile in piles.values()]
        if self.page == "sell":  # loot first, so that the page doesn't open on the hero's best weapon
            lines.sort(key=lambda line: bool(line.item and line.item.slot != Slot.PACK))
        headings = ["Carried", *(line.heading for line in lines)]
        return sorted(lines, key=lambda line: headings.index(line.heading))

    def on_command(self, command: Command) -> bool:
        if command not in (Command.LESS, Command.MORE):
            return super().on_command(command)
        self._turn_to(turned(PAGES, self.page, Command.NEXT_TAB if command is Command.MORE else Command.PREVIOUS_TAB))
        return True

    def draw_list(self, ui: Canvas, rect: Rect) -> None:
        tabs, rest = stack(rect, 36, 0, gap=6)
        for tab, (page, label) in zip(split(tabs.move_to(width=tabs.width - 12), 0, 0, 0), PAGES.items(), strict=True):
            button(ui, tab, label, partial(self._turn_to, page), selected=page == self.page)
        super().draw_list(ui, rest)

    def summary(self, offer: OfferView) -> str:
        remarks = ("" if offer.usable else "Can’t use it", f"Has {offer.owned}" if offer.owned else "")
        return " · ".join(filter(None, (*remarks, super().summary(offer))))

    def describe(self, ui: Canvas, column: Column, offer: OfferView) -> None:
        super().describe(ui, column, offer)
        if offer.worn:
            heading(ui, column.take(30), "In use now")
            draw_item(ui, column, offer.worn)
        elif offer.owned:
            prose(ui, column, f"{self.hero.name} has {offer.owned} already.", theme.SMALL, theme.MUTED)

    def verb(self, offer: OfferView) -> str:
        return f"{PAGES[self.page]} for"

    def draw_deal(self, ui: Canvas, rect: Rect, offer: OfferView) -> None:
        if not (offer.worn and offer.usable):
            super().draw_deal(ui, rect, offer)
            return
        why_not, (wear, carry) = offer.choice.why_not, split(rect, 0, 0)
        button(ui, wear, "Buy and equip", partial(self._buy_to_wear, offer), why_not=why_not, primary=True, name=DEAL)
        button(ui, carry, "Buy to carry", partial(self.deal, offer), why_not=why_not)

    def _buy_to_wear(self, offer: OfferView) -> None:
        before = {item.id for item in self.hero.items}
        if self.deal(offer):
            news, bought = self.news, next(item for item in self.hero.items if item.id not in before)
            self.attempt(Equip(bought.id, by=self.hero.id))
            self.news = news + self.news

    def _turn_to(self, page: str) -> None:
        self.page, self.news = page, []
        self.app.audio.play("page")
        self.show_hero(self.hero.id)
        self.pick(0)
        self.focus.scrolls.pop("offers", None)
        if not self.offers:
            self.focus.name = PAGES[page]


def _counted(offer: OfferView, count: int) -> OfferView:
    return replace(offer, choice=replace(offer.choice, label=with_count(offer.choice.label, count)))
