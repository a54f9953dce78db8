"""A night at the inn, with the party's health in plain view."""

from functools import partial

from game.engine.messages.descriptions import Choice
from game.ui.graphics import theme
from game.ui.graphics.layout import centred, split, stack
from game.ui.graphics.sprites import sprite
from game.ui.screens.party.rest import draw_sleepers, sleepers_height
from game.ui.screens.town.service_frame import ServiceFrame
from game.ui.screens.town.talk import LEAVE
from game.ui.widgets import button
from game.ui.widgets.canvas import Canvas


class Inn(ServiceFrame):
    def draw(self, ui: Canvas) -> None:
        heroes = self.view.heroes
        room = self.service_frame(ui, 560)
        terms, party, foot = stack(room, 72, sleepers_height(heroes), 0, gap=14)
        draw_sleepers(ui, party, heroes)
        for stay in [choice for choice in self.group("town") if choice.family == self.person.service][:1]:
            bed, words = split(terms, 72, 0, gap=12)
            title, text = stack(words.inflate(0, -12), 32, 0, gap=2)
            ui.picture(sprite(stay.icon), bed)
            ui.text(stay.label, title, theme.LARGE, theme.PALE_GOLD)
            ui.paragraph(stay.text, text, colour=theme.MUTED)
            button(
                ui, centred(foot, 360, 46), f"Take rooms for {stay.cost}", partial(self._stay, stay),
                why_not=stay.why_not, primary=True, name=stay.label,
            )  # fmt: skip
            self.focus.name = self.focus.name or stay.label

    def _stay(self, stay: Choice) -> None:
        self.attempt(stay.action)
        self.news, self.focus.name = self.news[:1], LEAVE
