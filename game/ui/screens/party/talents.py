"""Choosing talents: a column for each build, with what each talent does and leads to."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.actions.learning import Learn
from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split, stack
from game.ui.graphics.sprites import sprite
from game.ui.screens.party.game_overlay import Act, GameOverlay
from game.ui.shell.app import App
from game.ui.widgets import button, heading, list_row, prose, scrolling, tooltip, well
from game.ui.widgets.canvas import Canvas
from game.views.records import BuildView, CreatureView, TalentView

ROW, INDENT = 36, 14
MOST_COLUMNS = 5


class TalentChoice(GameOverlay):
    opened_by = Command.GROW

    def __init__(self, app: App, game: Game, act: Act, hero: int | None = None) -> None:
        self._shown: int | None = None
        super().__init__(app, game, act, hero)

    def show_hero(self, hero: int) -> None:
        super().show_hero(hero)
        self.builds = self.game.talents(self.hero.id)
        self.talents = {talent.id: talent for build in self.builds for talent in build.talents}
        if self._shown != hero:
            self._shown = hero
            self._recommend()

    def _recommend(self) -> None:
        talents = list(self.talents.values())
        self.selected = next((one for one in talents if one.recommended), talents[0]).id
        own = next(build.calling for build in self.builds if self.talents[self.selected] in build.talents)
        self.calling = own or self.hero.look.calling
        self.focus.name = f"talent {self.selected}"

    def draw(self, ui: Canvas) -> None:
        top, board, detail = stack(self.hero_frame(ui, "Talents", 1240, 700), 30, 0, 104, gap=8)
        self._draw_top(ui, top)
        own = [[build] for build in self.builds if build.calling in ("", self.calling)]
        columns = [*own[: MOST_COLUMNS - 1], [build for (build,) in own[MOST_COLUMNS - 1 :]]]
        with scrolling(ui, board, f"builds {self.calling}") as column:
            places = split(column.rect, *[0] * MOST_COLUMNS, gap=10)
            bottoms = [self._draw_column(ui, Column(place), one) for place, one in zip(places, columns, strict=False)]
            column.skip(max(bottoms) - column.y)
        self._draw_detail(ui, well(ui, detail, 10), self.talents[self.selected])

    def _draw_top(self, ui: Canvas, rect: Rect) -> None:
        callings = list(dict.fromkeys(build.calling for build in self.builds if build.calling))
        *tabs, words, advise = split(rect, *[124] * len(callings), 0, 150, gap=6)
        for tab, calling in zip(tabs, callings, strict=True):
            show = partial(setattr, self, "calling", calling)
            button(ui, tab, calling.title(), show, selected=calling == self.calling, style=theme.SMALL)
        colour = theme.GOOD if self.hero.picks else theme.MUTED
        ui.text(to_spend(self.hero), words.inflate(-12, 0), theme.STRONG, colour, "right")
        why_not = "" if any(one.recommended for one in self.talents.values()) else "Nothing more is on offer."
        tip = "Points to the next talent of the build that this hero follows, or that suits their gear."
        button(ui, advise, "Recommend", self._recommend, tip=tip, why_not=why_not, style=theme.SMALL)

    def _draw_column(self, ui: Canvas, column: Column, builds: list[BuildView]) -> int:
        """Returns where it ends."""
        for build in builds:
            known = sum(talent.known for talent in build.talents)
            heading(ui, column.take(22), f"{build.name}  {known}" if known else build.name)
            ui.paragraph(build.text, column.take(theme.SMALL.line * (2 if len(builds) == 1 else 1) + 2), *_QUIET)
            rows: dict[str, Rect] = {}
            for talent, parent, depth in _as_a_tree(build):
                row = rows[talent.id] = column.take(ROW)
                row.left, row.width = row.left + depth * INDENT, row.width - depth * INDENT
                if parent:
                    _draw_branch(ui, rows[parent.id], row, theme.GOLD if parent.known else theme.EDGE)
                self._draw_row(ui, row.inflate(0, -2), talent)
        return column.y

    def _draw_row(self, ui: Canvas, rect: Rect, talent: TalentView) -> None:
        if talent.known:
            ui.box(rect, theme.mix(theme.PANEL, theme.BRONZE, 0.35), theme.BRONZE)
        elif not talent.locked:
            ui.box(rect, theme.WELL, theme.GOOD if talent.recommended else theme.EDGE)
        note, colour = _note(talent, has_levels=self.hero.level is not None)
        list_row(
            ui, rect, talent.name, partial(self._consider, talent.id), icon=talent.icon, note=note, note_colour=colour,
            selected=talent.id == self.selected, select=partial(setattr, self, "selected", talent.id),
            dim=talent.locked, name=f"talent {talent.id}",
        )  # fmt: skip

    def _draw_detail(self, ui: Canvas, rect: Rect, talent: TalentView) -> None:
        icon, words, side = split(rect, 64, 0, 290, gap=12)
        ui.picture(sprite(talent.icon), icon)
        column = Column(words, gap=1)
        name, kind = split(column.take(24), ui.width(talent.name, theme.LARGE) + 4, 0, gap=10)
        ui.text(talent.name, name, theme.LARGE, theme.PALE_GOLD)
        ui.text(kind_of(talent), kind.move(0, 2), theme.SMALL, theme.STAR)
        prose(ui, column, talent.text)
        if following := [self.talents[one].name for one in talent.leads_to if one in self.talents]:
            ui.text(f"Leads to {', '.join(following)}.", column.take(18), *_QUIET)
        state, take = stack(side, 0, 38, gap=4)
        if talent.known:
            ui.text("Learnt", side, theme.STRONG, theme.GOLD, "centre")
            return
        advice = f"Recommended for {self.hero.name}." if talent.recommended else ""
        ui.paragraph(talent.why_not or advice, state, theme.SMALL, theme.BAD if talent.why_not else theme.GOOD)
        learn = partial(self._learn, talent.id)
        button(ui, take, f"Learn for {talent.cost}", learn, why_not=talent.why_not, primary=True, name="Learn")

    def _consider(self, talent: str) -> None:
        self.selected = talent
        if not self.talents[talent].why_not:
            self.focus.name = "Learn"

    def _learn(self, talent: str) -> None:
        self.attempt(Learn(talent, by=None if self.hero.id == self.view.actor else self.hero.id))
        self.focus.name = f"talent {talent}"  # so that a second press spends nothing by accident


_QUIET = theme.SMALL, theme.MUTED


def to_spend(hero: CreatureView) -> str:
    if hero.level is None:
        return f"{hero.purse} to spend"
    return f"{hero.picks} {'pick' if hero.picks == 1 else 'picks'} to spend" if hero.picks else "A pick each level"


def kind_of(talent: TalentView) -> str:
    return f"A move. {talent.limits}{'.' * bool(talent.limits)}" if talent.is_move else "Works by itself."


def draw_talents(ui: Canvas, column: Column, builds: tuple[BuildView, ...]) -> None:
    """Those that a hero has, two to a line."""
    known = [talent for build in builds for talent in build.talents if talent.known]
    if known:
        heading(ui, column.take(30), "Talents")
    for start in range(0, len(known), 2):
        for place, talent in zip(split(column.take(36), 0, 0, gap=4), known[start:], strict=False):
            icon, name = split(place, 36, 0, gap=4)
            ui.picture(sprite(talent.icon), icon)
            ui.name(talent.name, name, theme.SMALL)
            tooltip(ui, place, f"{talent.text}\n{kind_of(talent)}", name=f"known {talent.id}")


def _note(talent: TalentView, has_levels: bool) -> tuple[str, theme.Colour]:
    if talent.known:
        return "", theme.GOLD
    if talent.recommended and has_levels:
        return "Next", theme.GOOD
    if not has_levels:
        return talent.cost, theme.FAINT if talent.why_not else theme.PALE_GOLD
    return f"L{talent.level}" if talent.locked and talent.level > 1 else "", theme.FAINT


def _as_a_tree(
    build: BuildView, parent: TalentView | None = None, depth: int = 0
) -> Iterator[tuple[TalentView, TalentView | None, int]]:
    """Each talent below the first of its build that it needs."""
    own = [talent.id for talent in build.talents]
    for talent in build.talents:
        if next((one for one in talent.needs if one in own), None) == (parent and parent.id):
            yield talent, parent, depth
            yield from _as_a_tree(build, talent, depth + 1)


def _draw_branch(ui: Canvas, parent: Rect, row: Rect, colour: theme.Colour) -> None:
    x = row.left - INDENT // 2
    ui.box(Rect(x, parent.bottom - 1, 2, row.centery - parent.bottom + 2), colour, radius=0)
    ui.box(Rect(x, row.centery - 1, INDENT // 2, 2), colour, radius=0)
