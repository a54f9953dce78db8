"""The spell maker: the parts on the left, and on the right what they come to."""

from pygame import Rect

from game.core.odds import exact_odds
from game.engine.messages.descriptions import Blank, Choice
from game.engine.messages.sketch import HEIGHT, WIDTH, Sketch
from game.session.game import Game
from game.session.spell_aids import sketch_of
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, centred, split
from game.ui.graphics.lettering import percent, sentence
from game.ui.graphics.portraits import portrait
from game.ui.screens.party.choice_form import ChoiceForm
from game.ui.screens.party.game_overlay import Act, AimOnMap
from game.ui.screens.party.practice_floor import STILL, TILE, draw_practice
from game.ui.shell.app import App
from game.ui.widgets import button, heading, prose, scrolling
from game.ui.widgets.canvas import Canvas

SIZE = 1020, 620
ROW = 21


class SpellMaker(ChoiceForm):
    def __init__(self, app: App, game: Game, act: Act, aim: AimOnMap, choice: Choice) -> None:
        super().__init__(app, game, act, aim, choice)
        self.caster = portrait(game.creature(choice.action.by or game.view().actor).look)
        self._sketch_anew()

    def frame_rate(self) -> int:
        return 0 if self.app.settings.reduced_motion else 30

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, self.choice.label, *SIZE, ours=False)
        parts, result = split(body, 0, WIDTH * TILE + 12, gap=16)
        with scrolling(ui, parts, "form", gap=4) as column:
            for blank in self.blanks:
                self._draw_blank(ui, column, blank)
            column.skip(8)
            for note in self.sketch.notes if self.sketch else ():
                prose(ui, column, note, theme.BODY, theme.STAR)
            prose(ui, column, self.why_not, theme.BODY, theme.BAD, "centre")
        if self.sketch:
            with scrolling(ui, result, "sketch", gap=6) as column:
                self._draw_sketch(ui, column, self.sketch)
        done, cancel = split(centred(foot, 420, foot.height), 0, 0)
        button(ui, done, "Done", self._finish, primary=True, why_not=self.why_not)
        button(ui, cancel, "Cancel", self.close, key=Command.BACK)

    def _draw_sketch(self, ui: Canvas, column: Column, sketch: Sketch) -> None:
        time = STILL if self.app.settings.reduced_motion else self.app.time - self.began
        draw_practice(ui, column.take(HEIGHT * TILE), sketch, self.caster, time)
        prices, odds = split(column.take(7 * ROW), 0, 0, gap=24)
        _draw_table(ui, prices, "Price", _price_rows(sketch))
        _draw_table(ui, odds, "On a dummy", _odds_rows(sketch))

    def _fill(self, blank: Blank, value: str) -> None:
        super()._fill(blank, value)
        if blank.options:
            self._sketch_anew()

    def _sketch_anew(self) -> None:
        self.sketch, self.began = sketch_of(self.game, self._action()), self.app.time


def _price_rows(sketch: Sketch) -> list[tuple[str, str]]:
    rows = [(part, f"{share:+}%".replace("-", "−") if share else "Free") for part, share in sketch.prices]
    left = 100 + sum(share for _, share in sketch.prices)
    kept = (f"Keeps {left}%", str(sketch.plan.damage)) if left > 0 else ("Keeps", "Nothing")
    return [("Full dice", str(sketch.plain_plan.damage)), *rows, kept]


def _odds_rows(sketch: Sketch) -> list[tuple[str, str]]:
    plan, odds = sketch.plan, exact_odds(sketch.plan)
    rows = [("Covers", sketch.extent)]
    if plan.against:
        rows += [("Fails its save" if plan.resisted else f"Beats AC {plan.against.bonus}", percent(odds.hit))]
    rows += [(f"Then {sketch.status}", percent(odds.hit))] if sketch.status else []
    rows += [("Leaves", sentence(sketch.surface))] if sketch.surface else []
    return [*rows, (f"Average {plan.helps or 'damage'}", f"{float(odds.mean_damage):.1f}")]


def _draw_table(ui: Canvas, rect: Rect, title: str, rows: list[tuple[str, str]]) -> None:
    """The last row is the total."""
    column = Column(rect)
    heading(ui, column.take(ROW), title)
    for label, value in rows[:-1]:
        row = column.take(ROW)
        ui.text(label, row, theme.SMALL, theme.MUTED)
        ui.text(value, row, theme.SMALL, align="right")
    total = column.take(ROW)
    ui.text(rows[-1][0], total, theme.STRONG)
    ui.text(rows[-1][1], total, theme.STRONG, theme.PALE_GOLD, "right")


def form_for(app: App, game: Game, act: Act, aim: AimOnMap, choice: Choice) -> ChoiceForm:
    """Whatever makes a spell gets the spell maker."""
    return (SpellMaker if sketch_of(game, choice.action) else ChoiceForm)(app, game, act, aim, choice)
