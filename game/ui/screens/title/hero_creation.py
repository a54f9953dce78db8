"""Creating one to four heroes, from whatever rows the ruleset's draft gives."""

import secrets
from collections.abc import Callable
from functools import partial
from itertools import groupby

from pygame import Rect

from game.content.catalog import shipped_catalog
from game.content.rulesets import load_ruleset
from game.core.dice import Dice
from game.core.errors import GameError
from game.defs.catalog import Catalog
from game.defs.heroes import MOST_HEROES, HeroEntry
from game.engine.messages.descriptions import Draft, Look, Row, RowKind, told_apart
from game.ui.devices.keymap import TURNS, Command, turned
from game.ui.graphics import theme
from game.ui.graphics.layout import split, stack
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import BARE_HANDS
from game.ui.screens.backdrop.menu import Menu
from game.ui.screens.title.draft_rows import draw_row, draw_total, row_height
from game.ui.shell.app import App
from game.ui.shell.dialogs import Confirm
from game.ui.widgets import button, heading, key_hints, prose, scrolling, well
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.dice import TUMBLE_SECONDS

NAME_TRIES = 8
HEADING = 28

Section = tuple[str, list[Row]]


class Creation(Menu):
    def __init__(
        self,
        app: App,
        rules: str,
        finish: Callable[[list[HeroEntry]], object],
        seed: int | None = None,
        catalog: Catalog | None = None,
    ) -> None:
        super().__init__(app)
        self.ruleset = load_ruleset(rules, catalog or shipped_catalog())
        self.finish = finish
        self.dice = Dice(secrets.randbits(32) if seed is None else seed)
        self.drafts: list[Draft] = []
        self.age = 0.0  # of the dice on show
        self.touched = False
        self._add()

    def frame_rate(self) -> int:
        return 60 if self.age < TUMBLE_SECONDS else super().frame_rate()

    def update(self, seconds: float) -> None:
        self.age += TUMBLE_SECONDS if self.app.settings.reduced_motion else seconds

    def on_command(self, command: Command) -> bool:
        if command in TURNS:
            self._show(turned(self.drafts, self.draft, command))
        elif command is Command.BACK:
            self._leave()
        return command in (*TURNS, Command.BACK)

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, "Create a party", 1240, 700)
        tabs, room = stack(body, 44, 0, gap=10)
        stage, form, shop = split(room, 260, 0, 470, gap=14)
        self._draw_tabs(ui, tabs)
        totals, fields, wares = _arranged(self.rows, form.height)
        self._draw_sections(ui, form, "form", fields)
        self._draw_sections(ui, shop, "shop", wares)
        self._draw_stage(ui, stage, totals)
        back, hints, remove, begin = split(foot, 140, 0, 200, 240, gap=14)
        button(ui, back, "Back", self._leave, key=Command.BACK)
        turn, tab = (Command.LEFT, Command.RIGHT), (Command.PREVIOUS_TAB, Command.NEXT_TAB)
        key_hints(ui, hints, ("Change", turn), ("Next", (Command.NEXT,)), ("Another hero", tab))
        why_not = "A party needs a hero." if len(self.drafts) == 1 else ""
        button(ui, remove, "Remove this hero", self._remove, why_not=why_not)
        button(ui, begin, "Save and begin", self._begin, primary=True)

    def _draw_tabs(self, ui: Canvas, rect: Rect) -> None:
        tabs = split(rect, *[0] * MOST_HEROES)
        for index, (tab, draft) in enumerate(zip(tabs, self.drafts, strict=False), 1):
            show, icon = partial(self._show, draft), portrait(self._look(draft))
            button(ui, tab, draft.entry().name, show, icon=icon, selected=draft is self.draft, name=f"hero {index}")
        for index, tab in enumerate(tabs[len(self.drafts) :]):
            if index:
                ui.box(tab, None, theme.RAISED)
            else:
                button(ui, tab, "+  Add a hero", self._add, name="Add a hero")

    def _draw_sections(self, ui: Canvas, rect: Rect, name: str, sections: list[Section]) -> None:
        with scrolling(ui, rect, name) as column:
            for title, rows in sections:
                heading(ui, column.take(HEADING), title)
                for row in rows:
                    draw_row(ui, column.take(row_height(row)), row, partial(self._set, row), self.age)

    def _draw_stage(self, ui: Canvas, rect: Rect, totals: list[Row]) -> None:
        with scrolling(ui, rect.inflate(12, 0).move(6, 0), "stage", gap=2) as column:
            ui.picture(portrait(self._look(self.draft), self.breath), well(ui, column.take(164), 10))
            column.skip(4)
            for row in totals:
                draw_total(ui, column.take(26), row)
            picked = [option.tip for row in self.rows for option in row.options if option.value == row.value]
            for text in picked or [row.tip for row in totals]:
                column.skip(6)
                prose(ui, column, text, theme.SMALL, theme.MUTED)

    def _look(self, draft: Draft) -> Look:
        return told_apart(one.look() for one in self.drafts)[self.drafts.index(draft)]

    def _show(self, draft: Draft) -> None:
        self.draft, self.rows = draft, draft.rows()

    def _add(self) -> None:
        taken = {draft.entry().name for draft in self.drafts}
        drafts = [self.ruleset.draft(self.dice) for _ in range(NAME_TRIES)]
        draft = next((draft for draft in drafts if draft.entry().name not in taken), drafts[0])
        callings = [one.look().calling for one in self.drafts]
        for row in draft.rows():
            if row.kind is RowKind.PICK and row.value == draft.look().calling:  # offer what the party lacks
                draft.set(row.key, min((option.value for option in row.options), key=callings.count))
        self.drafts.append(draft)
        self._show(draft)
        self.age, self.focus.name = 0.0, f"row {self.rows[0].key}"

    def _remove(self) -> None:
        index = self.drafts.index(self.draft)
        del self.drafts[index]
        self._show(self.drafts[max(0, index - 1)])

    def _set(self, row: Row, value: str | int) -> None:
        faces = [each.faces for each in self.rows]
        try:
            self.draft.set(row.key, value)
        except GameError as error:
            self.app.notify(str(error))
            return
        self._show(self.draft)
        self.touched, self.app.notice = True, ""
        if faces != [each.faces for each in self.rows]:
            self.age = 0.0

    def _leave(self) -> None:
        if self.touched or len(self.drafts) > 1:
            self.app.push(Confirm(self.app, "Discard this party?", "These heroes aren’t saved.", "Discard", self.close))
        else:
            self.close()

    def _begin(self) -> None:
        begin = partial(self.finish, [draft.entry() for draft in self.drafts])
        if unarmed := [draft.entry().name for draft in self.drafts if draft.look().weapon in BARE_HANDS]:
            words = f"Nothing to fight with but fists: {', '.join(unarmed)}."
            self.app.push(Confirm(self.app, "Set out unarmed?", words, "Set out", begin))
        else:
            begin()


def _arranged(every: list[Row], form_height: int) -> tuple[list[Row], list[Section], list[Section]]:
    """What goes under the portrait, in the form and in the shop."""
    sections = [(name, list(rows)) for name, rows in groupby(every, lambda row: row.section)]
    totals = [
        (name, rows) for name, rows in sections if all(row.kind is RowKind.FACT and not row.faces for row in rows)
    ]
    wares = [(name, rows) for name, rows in sections if any(row.icon for row in rows)]
    fields = [section for section in sections if section not in totals + wares]
    while wares and _height([*fields, wares[-1]]) <= form_height:  # a short form has room for the last shelves
        fields.append(wares.pop())
    return [row for _, rows in totals for row in rows], fields, wares


def _height(sections: list[Section]) -> int:
    return sum(HEADING + sum(map(row_height, rows)) for _, rows in sections)
