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
from game.views.days import days_elsewhere, days_in_words


class Inn(ServiceFrame):
    def draw(self, ui: Canvas) -> None:
        heroes = self.view.heroes
        room = self.service_frame(ui, 620)
        terms, party, days, foot = stack(room, 80, sleepers_height(heroes), 42, 0, gap=10)
        draw_sleepers(ui, party, heroes)
        ui.paragraph(self._days(), days, colour=theme.STAR, align="centre")
        for stay in [choice for choice in self.group("town") if choice.family == self.person.service][:1]:
            bed, words = split(terms, 72, 0, gap=12)
            title, text = stack(words, 32, 0, gap=2)
            ui.picture(sprite(stay.icon), bed)
            ui.text(stay.label, title, theme.LARGE, theme.PALE_GOLD)
            ui.paragraph(stay.text, text, colour=theme.MUTED)
            button(
                ui, centred(foot, 440, 46), f"Take rooms for {stay.cost} and a day", partial(self._stay, stay),
                why_not=stay.why_not, primary=True, name=stay.label,
            )  # fmt: skip
            self.focus.name = self.focus.name or stay.label

    def _days(self) -> str:
        """What the day will cost, if any level is counting."""
        counted = (self.view.title, self.view.days) if self.view.counts_days else days_elsewhere(self.game.journey)
        if not counted:
            return ""
        title, days = counted
        return (
            f"The day counts in {title}: {days_in_words(days)} since you first came there, and {days + 1} by morning."
        )

    def _stay(self, stay: Choice) -> None:
        self.attempt(stay.action)
        self.news, self.focus.name = self.news[:1], LEAVE
