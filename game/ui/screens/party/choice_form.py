"""Fills in a choice's blanks: crafting, a command, a question, a gift."""

from dataclasses import replace
from functools import partial

from game.core.errors import GameError
from game.engine.actions.items import Pay
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Aim, Blank, Choice, Dial, Option
from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, centred, split
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import has_sprite
from game.ui.screens.party.game_overlay import Act, AimOnMap
from game.ui.shell.app import App
from game.ui.shell.dialogs import FRAME_HEIGHT, Confirm, Dialog
from game.ui.widgets import button, list_row, picker, prose, scrolling, stepper, text_field
from game.ui.widgets.buttons import Icon
from game.ui.widgets.canvas import Canvas

WIDTH = 720
LABEL = 110
TARGET = "target"  # a field of actions


class ChoiceForm(Dialog):
    """A lone blank is a list, and picking from it finishes the form. Several are fields, with a button."""

    def __init__(self, app: App, game: Game, act: Act, aim: AimOnMap, choice: Choice) -> None:
        super().__init__(app)
        self.game, self.act, self.aim, self.choice = game, act, aim, choice
        self.blanks = choice.blanks
        self.on_map = choice.aim is not Aim.NONE and choice.group != "item"
        if choice.aim is not Aim.NONE and not self.on_map:  # handing something to a companion needs no map
            self.blanks += (Blank(TARGET, "To", tuple(Option(str(one), game.name(one)) for one in choice.targets)),)
        self.values = {blank.field: self._first_value(blank) for blank in self.blanks}
        self.settings: dict[str, int] = {}
        self.dials = () if self.on_map else game.preview(self._action()).dials
        if isinstance(choice.action, Pay):  # its dial's 0 means all, which is plainer as a number
            self.dials = tuple(replace(dial, low=1, tip=f"One coin is {dial.unit}") for dial in self.dials)
            self.settings = {dial.name: dial.high for dial in self.dials}
        self.listed = self.blanks[0] if len(self.blanks) == 1 and self.blanks[0].options else None
        options = self.listed.options if self.listed else ()
        self.refusals = {option: self._why_not(**{self.blanks[0].field: option.value}) for option in options}
        self.why_not = self._why_not()
        self._height = 0
        if options and not isinstance(choice.action, Pay):  # Enter should pick, and a dial is seldom wanted
            self.focus.name = next((option for option in options if not self.refusals[option]), options[0]).label

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, self.choice.label, WIDTH, FRAME_HEIGHT + self._height, ours=False)
        with scrolling(ui, body, "form", gap=4) as column:
            self._draw_contents(ui, column)
        if self.listed:
            button(ui, centred(foot, 180, foot.height), "Cancel", self.close, key=Command.BACK)
        else:
            done, cancel = split(centred(foot, 420, foot.height), 0, 0)
            label = "Aim" if self.on_map else "Done"
            button(ui, done, label, self._finish, primary=True, why_not=self.why_not)
            button(ui, cancel, "Cancel", self.close, key=Command.BACK)
        height = ui.focus.scrolls["form"].height + 4
        ui.redraw, self._height = height != self._height, height

    def _draw_contents(self, ui: Canvas, column: Column) -> None:
        prose(ui, column, self.choice.text, colour=theme.MUTED, align="centre")
        prose(ui, column, self.choice.cost, colour=theme.STAR, align="centre")
        column.skip(6)
        for dial in self.dials:
            self._draw_dial(ui, column, dial)
        if self.listed:
            self._draw_list(ui, column, self.listed)
            return
        for blank in self.blanks:
            self._draw_blank(ui, column, blank)
        ui.text(self.why_not, column.take(24), theme.BODY, theme.BAD, "centre")

    def _draw_list(self, ui: Canvas, column: Column, blank: Blank) -> None:
        ui.text(blank.label, column.take(24), theme.STRONG, theme.GOLD)
        for option in blank.options:
            long = ui.width(option.tip, theme.SMALL) > column.rect.width - 70
            list_row(
                ui, column.take(46 if option.tip else 40), option.label, partial(self._pick, blank, option),
                icon=self._icon(blank, option), detail=option.tip, tip=option.tip * long, why_not=self.refusals[option],
            )  # fmt: skip

    def _draw_blank(self, ui: Canvas, column: Column, blank: Blank) -> None:
        label, field = split(column.take(36), LABEL, 0)
        value, fill = self.values[blank.field], partial(self._fill, blank)
        ui.text(blank.label, label)
        if blank.options:
            picker(ui, field, blank.label, blank.options, value, fill)
        else:
            text_field(ui, field, blank.label, value, fill)
        _remark(ui, column, next((option.tip for option in blank.options if option.value == value), ""))

    def _draw_dial(self, ui: Canvas, column: Column, dial: Dial) -> None:
        value = self.settings.get(dial.name, 0)
        leaps = [leap for leap in (-100, -10, 10, 100) if abs(leap) < dial.high - dial.low]
        label, field, *buttons = split(column.take(36), LABEL, 0, *[64] * len(leaps))
        ui.text(dial.label, label)
        shown = dial.words[value - dial.low] if dial.words else ""
        stepper(ui, field, dial.label, value, dial.low, dial.high, partial(self._turn, dial), shown=shown)
        for rect, leap in zip(buttons, leaps, strict=True):
            button(ui, rect, f"{leap:+}".replace("-", "−"), partial(self._turn, dial, value + leap))
        _remark(ui, column, dial.tip)

    def _icon(self, blank: Blank, option: Option) -> Icon:
        if blank.field == TARGET:
            return portrait(self.game.creature(int(option.value)).look)
        names = (f"{group}/{option.value}" for group in ("monster", "spell"))
        return next(filter(has_sprite, names), self.choice.icon)

    def _first_value(self, blank: Blank) -> str:
        given = getattr(self.choice.action, blank.field)
        return str(given or (blank.options[0].value if blank.options else ""))

    def _action(self, **instead: str) -> Action:
        fields = {field: int(text) if field == TARGET else text for field, text in (self.values | instead).items()}
        return self.choice.action.but(**fields).dialled(**self.settings)

    def _why_not(self, **instead: str) -> str:
        return "" if self.on_map else self.game.preview(self._action(**instead)).why_not

    def _fill(self, blank: Blank, value: str) -> None:
        self.values[blank.field] = value
        self.why_not = self._why_not()

    def _turn(self, dial: Dial, value: int) -> None:
        self.settings[dial.name] = min(dial.high, max(dial.low, value))
        self.why_not = self._why_not()

    def _pick(self, blank: Blank, option: Option) -> None:
        self._fill(blank, option.value)
        self._finish()

    def _finish(self) -> None:
        if self.on_map:
            self.close()
            self.aim(replace(self.choice, action=self._action(), blanks=()))
        elif question := self.game.preview(self._action()).confirm:
            self.app.push(Confirm(self.app, "Are you sure?", question, "Go ahead", self._perform))
        else:
            self._perform()

    def _perform(self) -> None:
        try:
            self.act(self._action())
        except GameError as error:
            self.app.notify(str(error))
        else:
            self.close()


def _remark(ui: Canvas, column: Column, text: str) -> None:
    if text:
        width = column.rect.width - LABEL - 8
        ui.paragraph(
            text, split(column.take(ui.height(text, width, theme.SMALL) + 4), LABEL, 0)[1], theme.SMALL, theme.MUTED
        )
