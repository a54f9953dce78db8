"""A ruleset in a few short pages."""

from functools import partial

from pygame import Rect

from game.content.catalog import shipped_catalog
from game.content.rulesets import load_ruleset, ruleset_ids
from game.content.teaching import Page, primer_for
from game.rules.registry import DEFAULT
from game.ui.devices.keymap import TURNS, Command, turned
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split
from game.ui.shell.app import App
from game.ui.shell.dialogs import Dialog
from game.ui.widgets import button, heading, key_hints, list_row, prose, scrolling, well
from game.ui.widgets.canvas import Canvas

CONTENTS = 240
TERM = 130


class RulesReader(Dialog):
    """Given `rules`, it shows only that book, open at the page with that title. Otherwise it has a tab for each."""

    def __init__(self, app: App, rules: str = "", page: str = "") -> None:
        super().__init__(app)
        self.books = [rules] if rules else sorted(ruleset_ids(), key=lambda book: book != DEFAULT)
        self._open(self.books[0], page)

    def _open(self, book: str, title: str = "") -> None:
        pages = primer_for(book)
        self.book, self.page = book, next((page for page in pages if page.title == title), pages[0])
        self.focus.name = self.page.title

    def on_command(self, command: Command) -> bool:
        if command in TURNS and len(self.books) > 1:
            self._open(turned(self.books, self.book, command))
            return True
        return super().on_command(Command.BACK if command is Command.RULES else command)

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(
            ui, f"The {load_ruleset(self.book, shipped_catalog()).name} rules", 1000, 690, ours=False
        )
        contents, leaf = split(body, CONTENTS, 0, gap=16)
        column = Column(contents, gap=2)
        if len(self.books) > 1:
            for tab, book in zip(split(column.take(38), *[0] * len(self.books)), self.books, strict=True):
                button(
                    ui,
                    tab,
                    load_ruleset(book, shipped_catalog()).name,
                    partial(self._open, book),
                    selected=book == self.book,
                )
            column.skip(8)
        with scrolling(ui, column.rest(), f"{self.book} contents", gap=2, paged=False) as rows:
            for page in primer_for(self.book):
                show = partial(self._open, self.book, page.title)
                list_row(ui, rows.take(44), page.title, show, icon=page.icon, selected=page is self.page, select=show)
        with scrolling(ui, well(ui, leaf, padding=16), f"{self.book} {self.page.title}", gap=7) as text:
            _draw_page(ui, text, self.page)
        keys, close = split(foot, 0, 160)
        books = [("Other rules", (Command.PREVIOUS_TAB, Command.NEXT_TAB))] if len(self.books) > 1 else []
        key_hints(ui, keys, ("Scroll", (Command.PAGE_UP, Command.PAGE_DOWN)), *books)
        button(ui, close, "Close", self.close, key=Command.BACK)


def _draw_page(ui: Canvas, column: Column, page: Page) -> None:
    ui.text(page.title, column.take(28), theme.HEADING, theme.PALE_GOLD)
    for line in page.text.splitlines():
        term, bar, meaning = line.partition(" | ")
        if line.startswith("# "):
            column.skip(4)
            heading(ui, column.take(22), line.removeprefix("# "))
        elif bar:
            row = column.take(ui.height(meaning, column.rect.width - TERM))
            ui.text(term, Rect(row.left, row.top, TERM - 6, theme.BODY.line), theme.STRONG, theme.STAR)
            ui.paragraph(meaning, Rect(row.left + TERM, row.top, row.width - TERM, row.height))
        else:
            prose(ui, column, line)
