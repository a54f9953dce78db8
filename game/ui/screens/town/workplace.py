"""What the party can make at a workshop or a forge."""

from functools import partial

from game.engine.messages.descriptions import Choice
from game.session.game import Game
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split, stack
from game.ui.graphics.sprites import sprite
from game.ui.screens.party.choice_form import ChoiceForm
from game.ui.screens.party.game_overlay import Act, AimOnMap, GameOverlay
from game.ui.screens.party.hero_card import draw_gauges
from game.ui.shell.app import App
from game.ui.widgets import list_row, prose, scrolling, well
from game.ui.widgets.canvas import Canvas
from game.views.records import ThingView


class Workplace(GameOverlay):
    """It opens at the first hero who can work here."""

    def __init__(self, app: App, game: Game, act: Act, aim: AimOnMap, place: ThingView) -> None:
        super().__init__(app, game, act)
        self.aim, self.place = aim, place
        work = [(hero.id, job) for hero in self.view.heroes for job in self._jobs(game.choices(hero.id))]
        if work:
            hero, job = min(work, key=lambda pair: bool(pair[1].why_not))
            self.show_hero(hero)
            self.focus.name = job.label

    def _jobs(self, choices: tuple[Choice, ...]) -> list[Choice]:
        return [choice for choice in choices if choice.group == "craft" and choice.family == self.place.fixture]

    def draw(self, ui: Canvas) -> None:
        side, listing = split(self.hero_frame(ui, self.place.fixture.title(), 1040, 500), 260, 0, gap=14)
        picture, rest = stack(side, 130, 0)
        ui.picture(sprite(self.place.sprite), well(ui, picture, 14))
        column = Column(rest, gap=2)
        prose(ui, column, self.place.text, theme.SMALL, theme.MUTED, "centre")
        column.skip(6)
        draw_gauges(ui, column, [gauge for gauge in self.hero.gauges if not gauge.vital], focusable=False)
        prose(ui, column, f"The party has {self.view.funds}.", theme.STRONG, theme.PALE_GOLD, "centre")
        jobs = self._jobs(self.choices)
        with scrolling(ui, listing, "jobs", gap=4) as column:
            for job in jobs:
                list_row(
                    ui, column.take(58), job.label, partial(self._begin, job), icon=job.icon, detail=job.text,
                    note=job.cost, why_not=job.why_not,
                )  # fmt: skip
            column.skip(16)
            for reason in dict.fromkeys(job.why_not for job in jobs):
                prose(ui, column, reason, theme.SMALL, theme.BAD, "centre")
            if not jobs:
                words = f"{self.hero.name} has no craft to work here. It takes a hero who casts spells."
                prose(ui, column, words, colour=theme.MUTED, align="centre")

    def _begin(self, job: Choice) -> None:
        self.app.push(ChoiceForm(self.app, self.game, self.perform, self.aim, job))
