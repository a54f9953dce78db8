"""The temple, the trainer and the recruiter."""

from pygame import Rect

from game.campaign.views import OfferView
from game.ui.canvas import Canvas
from game.ui.keymap import Command
from game.ui.layout import stack
from game.ui.overlays.growth import Growth
from game.ui.overlays.hero_card import headline
from game.ui.town.counter import ROW, Counter
from game.ui.widgets import button


class Temple(Counter):
    by_hero = False

    def summary(self, offer: OfferView) -> str:
        return offer.choice.why_not or offer.choice.text


class Trainer(Counter):
    def draw_list(self, ui: Canvas, rect: Rect, name: str = "offers") -> None:
        lessons, foot = stack(rect, max(80, min(rect.height - 56, ROW * len(self.offers))), 44, gap=12)
        super().draw_list(ui, lessons)
        button(
            ui, foot.move_to(width=foot.width - 12), "Improve a hero", self._grow, icon="icon/level-up",
            key=Command.GROW, primary=self.hero.can_grow, tip="Spend what a hero has earned.",
        )  # fmt: skip

    def _grow(self) -> None:
        self.app.push(Growth(self.app, self.game, self.perform, self.hero.id))


class Recruiter(Counter):
    by_hero = False
    nothing = "Nobody else is willing to go down."

    def summary(self, offer: OfferView) -> str:
        return headline(offer.creature) if offer.creature else ""

    def verb(self, offer: OfferView) -> str:
        return "Sign on for"
