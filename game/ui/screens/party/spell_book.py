"""The spell book, by family, with the spell maker and the crafts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import attrgetter

from pygame import Rect

from game.engine.actions.party import SetOrder
from game.engine.messages.descriptions import Choice
from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, centred, split
from game.ui.graphics.sprites import sprite
from game.ui.screens.party.choice_form import ChoiceForm
from game.ui.screens.party.game_overlay import Act, AimOnMap, GameOverlay
from game.ui.screens.party.spell_maker import form_for
from game.ui.shell.app import App
from game.ui.widgets import heading, list_row, prose, scrolling, well
from game.ui.widgets.canvas import Canvas

SLIM = 8  # the most spells that the small book holds
ROW, HEADING, LEAST_COLUMN = 33, 26, 300
REACTION = "counterspell"  # a standing order, which players look for among the spells


class SpellBook(GameOverlay):
    opened_by = Command.SPELLS

    def __init__(
        self,
        app: App,
        game: Game,
        act: Act,
        aim: AimOnMap,
        hero: int | None = None,
        why_not: Callable[[Choice], str] = attrgetter("why_not"),
    ) -> None:
        self.why_not = why_not
        super().__init__(app, game, act, hero)
        self.aim = aim
        books = {one.id: list(filter(_in_book, game.choices(one.id))) for one in self.view.heroes}
        if hero is None and not self.spells and any(books.values()):
            self.show_hero(max(books, key=lambda one: (sum(not it.why_not for it in books[one]), len(books[one]))))
        self.size, self.columns = ((1240, 690), 4) if max(map(len, books.values())) > SLIM else ((860, 520), 2)
        self.shown = next((spell.label for spell in sorted(self.spells, key=lambda spell: bool(spell.why_not))), "")
        self.focus.name = f"spell {self.shown}"

    def show_hero(self, hero: int) -> None:
        super().show_hero(hero)
        self.spells = [
            replace(choice, family="counter", icon="spell/counterspell", cost=f"Now: {choice.cost}")
            if choice.group == "order"
            else replace(choice, why_not=self.why_not(choice), family="" if choice.group == "craft" else choice.family)
            for choice in sorted(filter(_in_book, self.choices), key=lambda choice: choice.group == "order")
        ]

    def draw(self, ui: Canvas) -> None:
        room = self.hero_frame(ui, "Spell book", *self.size)
        if not self.spells:
            column = Column(centred(room, 600, 150), gap=8)
            ui.picture(sprite("icon/spell"), column.take(96), faded=True)
            prose(ui, column, f"{self.hero.name} knows no spell to cast.", theme.LARGE, align="centre")
            return
        pages, detail = split(room, 0, 284, gap=4)
        with scrolling(ui, pages, f"spells {self.hero.id}") as whole:
            columns = [Column(part) for part in split(whole.rect, *[0] * self.columns)]
            for column, families in zip(columns, self._paged(), strict=False):
                for family, spells in families.items():
                    self._draw_family(ui, column, family, spells)
            whole.y = max(column.y for column in columns)
        by_label = {spell.label: spell for spell in self.spells}
        if (pointed := self.focus.name.removeprefix("spell ")) in by_label:
            self.shown = pointed
        _draw_detail(ui, detail, by_label.get(self.shown, self.spells[0]))

    def _paged(self) -> list[dict[str, list[Choice]]]:
        """The families in order, dealt into columns of about one height."""
        families: dict[str, list[Choice]] = {}
        for spell in sorted(self.spells, key=lambda spell: not spell.family):
            families.setdefault(spell.family or "making", []).append(spell)
        total = HEADING * len(families) + ROW * len(self.spells)
        pages: list[dict[str, list[Choice]]] = [{} for _ in range(self.columns)]
        used = 0
        for family, spells in families.items():
            height = HEADING + ROW * len(spells)
            pages[(used + height // 2) * self.columns // max(total, self.columns * LEAST_COLUMN)][family] = spells
            used += height
        return pages

    def _draw_family(self, ui: Canvas, column: Column, family: str, spells: list[Choice]) -> None:
        heading(ui, column.take(HEADING), family.capitalize())
        for spell in spells:
            take, name = partial(self._take, spell), f"spell {spell.label}"
            list_row(ui, column.take(ROW), spell.label, take, icon=spell.icon, dim=bool(spell.why_not), name=name)

    def _take(self, spell: Choice) -> None:
        if spell.why_not:
            self.app.notify(spell.why_not)
        elif not spell.family or spell.group == "order":  # it leaves the book open, to show the result
            self.app.push(form_for(self.app, self.game, self.perform, self.aim, spell))
        elif spell.blanks:
            self.close()
            self.app.push(ChoiceForm(self.app, self.game, self.act, self.aim, spell))
        else:
            self.close()
            self.aim(spell)


def _in_book(choice: Choice) -> bool:
    if isinstance(choice.action, SetOrder):
        return choice.action.order == REACTION
    return choice.group in ("spell", "craft") or (choice.group == "attack" and bool(choice.family))


def _draw_detail(ui: Canvas, rect: Rect, spell: Choice) -> None:
    column = Column(well(ui, rect, 16), gap=8)
    ui.picture(sprite(spell.icon), column.take(88))
    prose(ui, column, spell.label, theme.LARGE, theme.PALE_GOLD, "centre")
    prose(ui, column, spell.cost, theme.BODY, theme.STAR, "centre")
    prose(ui, column, spell.why_not, theme.BODY, theme.BAD, "centre")
    ui.box(column.take(1), theme.RAISED, radius=0)
    ui.paragraph(spell.text, column.rest())
