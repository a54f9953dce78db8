"""The temple, the trainer and the recruiter."""

from functools import partial

from pygame import Rect

from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split, stack
from game.ui.graphics.portraits import portrait
from game.ui.screens.party.growth import Growth
from game.ui.screens.party.hero_card import headline
from game.ui.screens.town.offer_list import ROW, OfferList
from game.ui.widgets import button, heading, list_row, prose, well
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.health import draw_gauge
from game.views.records import CreatureView, OfferView

TALL_PORTRAIT = 280


class CreatureOffers(OfferList):
    """Its offers are about people, and each has a card."""

    by_hero = False
    portrait_height = TALL_PORTRAIT
    card_height = 128

    def draw_offer(self, ui: Canvas, column: Column, index: int, offer: OfferView) -> None:
        subject, choice = offer.creature, offer.choice
        if not subject:
            super().draw_offer(ui, column, index, offer)
            return
        card = column.take(self.card_height)
        column.skip(6)
        room = well(ui, card, 8)
        chosen, select = index == self.index, partial(self.select, index)
        list_row(ui, card, "", partial(self.consider, index), selected=chosen, select=select, name=f"offer {index}")
        face, words = split(room, min(96, room.height), 0, gap=10)
        ui.picture(portrait(subject.look), face, faded=subject.down or subject.dead)
        lines = Column(words)
        title, price = split(lines.take(26), 0, ui.width(choice.cost, theme.SMALL))
        ui.name(choice.label, title, theme.STRONG, theme.PALE_GOLD if chosen else theme.TEXT)
        ui.text(choice.cost, price, theme.SMALL, theme.FAINT if choice.why_not else theme.PALE_GOLD, "right")
        self.draw_subject(ui, lines, subject)

    def draw_subject(self, ui: Canvas, column: Column, subject: CreatureView) -> None:
        raise NotImplementedError


class Temple(CreatureOffers):
    card_height = 82  # so that things to identify show below four heroes

    def verb(self, offer: OfferView) -> str:
        if not offer.creature:
            return "Identify for"
        return "Raise for" if offer.creature.dead else "Tend for"

    def draw_subject(self, ui: Canvas, column: Column, subject: CreatureView) -> None:
        if gauges := [gauge for gauge in subject.gauges if gauge.vital and not subject.dead]:
            for place, gauge in zip(split(column.take(21), *[0] * len(gauges), gap=4), gauges, strict=True):
                draw_gauge(ui, place.inflate(0, -3), gauge, subject)
        ailments = "Dead" if subject.dead else ", ".join(status.label for status in subject.statuses)
        ui.paragraph(ailments, column.rest(), theme.SMALL, theme.BAD if subject.dead else theme.VIOLET)


class Trainer(OfferList):
    portrait_height = TALL_PORTRAIT

    def draw_list(self, ui: Canvas, rect: Rect) -> None:
        lessons, foot, rest = stack(rect, min(rect.height - 68, ROW * len(self.offers)) or 80, 44, 0, gap=12)
        super().draw_list(ui, lessons)
        button(
            ui, foot.move_to(width=foot.width - 12), "Improve a hero", self._grow, icon="icon/level-up",
            key=Command.GROW, primary=self.hero.can_grow, tip="Spend what a hero has earned.",
        )  # fmt: skip
        self._draw_prospects(ui, rest.move_to(width=rest.width - 12))

    def verb(self, offer: OfferView) -> str:
        return "Train for"

    def _draw_prospects(self, ui: Canvas, rect: Rect) -> None:
        """All the hero's ways to grow, or none: a few would pass for the whole list."""
        ways = self.group("grow")
        heights = [42 + ui.height(way.text, rect.width - 20, theme.SMALL) for way in ways]
        if not ways or 28 + sum(heights) + 6 * len(ways) > rect.height:
            return
        column = Column(rect, gap=6)
        heading(ui, column.take(28), "Ways to grow")
        for way, height in zip(ways, heights, strict=True):
            lines = Column(well(ui, column.take(height), 10))
            label, cost = split(lines.take(22), 0, ui.width(way.cost, theme.SMALL))
            ui.name(way.label, label, theme.STRONG)
            ui.text(way.cost, cost, theme.SMALL, theme.MUTED if way.why_not else theme.GOOD, "right")
            prose(ui, lines, way.text, theme.SMALL, theme.MUTED)

    def _grow(self) -> None:
        self.app.push(Growth(self.app, self.game, self.perform, self.hero.id))


class Recruiter(CreatureOffers):
    nothing = "Nobody else is willing to go down."

    def draw_subject(self, ui: Canvas, column: Column, subject: CreatureView) -> None:
        ui.name(headline(subject), column.take(22), theme.SMALL, theme.STAR)
        ui.paragraph(subject.text, column.rest(), theme.SMALL, theme.MUTED)

    def verb(self, offer: OfferView) -> str:
        return "Sign on for"
