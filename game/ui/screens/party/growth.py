"""Spending what a hero has earned, and seeing what came of it."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.core.dice import Roll
from game.engine.actions.items import Pay
from game.engine.actions.party import Advance
from game.engine.messages.descriptions import Choice
from game.engine.messages.events import Rolled
from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split, stack
from game.ui.graphics.sprites import has_sprite
from game.ui.screens.party.game_overlay import Act, GameOverlay
from game.ui.screens.party.hero_card import draw_hero
from game.ui.screens.party.talents import TalentChoice, draw_talents, to_spend
from game.ui.shell.app import App
from game.ui.widgets import button, heading, list_row, prose, scrolling, well
from game.ui.widgets.buttons import wrapped_row_height
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.dice import TUMBLE_SECONDS, tumbling_die
from game.views.records import CreatureView


class Growth(GameOverlay):
    opened_by = Command.GROW

    def __init__(self, app: App, game: Game, act: Act, hero: int | None = None) -> None:
        self.age = TUMBLE_SECONDS
        self._shown: int | None = None
        super().__init__(app, game, act, hero)

    def show_hero(self, hero: int) -> None:
        super().show_hero(hero)
        self.builds = self.game.talents(self.hero.id)
        self.changes: list[tuple[str, str]] = []
        self.rolls: list[Roll] = []
        if self._shown != hero:
            self._shown, self.index = hero, self._likeliest()
            self.focus.name = "Talents" if self.hero.picks else f"way {self.index}"

    def _likeliest(self) -> int:
        """The hero's own calling, even if it can't be had yet, so that nobody takes up another by accident."""
        ways, own = self.group("grow"), self.hero.look.calling
        ranks = [
            (not (isinstance(way.action, Advance) and way.action.option == own), bool(way.why_not)) for way in ways
        ]
        return ranks.index(min(ranks)) if ranks else 0

    def frame_rate(self) -> int:
        return 60 if self.age < TUMBLE_SECONDS else 0

    def update(self, seconds: float) -> None:
        self.age += TUMBLE_SECONDS if self.app.settings.reduced_motion else seconds

    def draw(self, ui: Canvas) -> None:
        card, listing, side = split(self.hero_frame(ui, "Improve a hero", 1160, 660), 370, 0, 320, gap=12)
        with scrolling(ui, card, f"card {self.hero.id}") as column:
            draw_hero(ui, column, self.hero)
            draw_talents(ui, column, self.builds)
        if self.builds:
            talents, listing = stack(listing, 44, 0)
            self._draw_way_to_talents(ui, talents.move_to(width=talents.width - 12))
        ways = self.group("grow")
        self.index = min(self.index, max(0, len(ways) - 1))
        with scrolling(ui, listing, "ways") as column:
            heading(ui, column.take(28), "Ways to grow")
            for index, way in enumerate(ways):
                row = column.take(wrapped_row_height(ui, way.text, column.rect.width))
                list_row(
                    ui, row, way.label, partial(self._consider, index), icon=_icon(way), note=way.cost,
                    selected=index == self.index, select=partial(setattr, self, "index", index),
                    detail=way.text, wraps=True, dim=bool(way.why_not), name=f"way {index}",
                )  # fmt: skip
        offer, result = stack(side, 220, 0)
        if ways:
            self._draw_offer(ui, offer, ways[self.index])
        short = ways and ways[self.index].short_of_money and not (self.view.round or self.hero.down)
        if short and self._lenders():
            tip = f"The others give {self.hero.name} all that they carry. The party has {self.view.funds}."
            club, result = stack(result, 38, 0)
            button(ui, club, "Club together", self._club_together, tip=tip)
        if self.changes:
            self._draw_result(ui, result)

    def _draw_way_to_talents(self, ui: Canvas, rect: Rect) -> None:
        label = f"Choose a talent: {to_spend(self.hero)}" if self.hero.picks else "Talents"
        button(ui, rect, label, self._open_talents, icon="icon/star", primary=self.hero.picks > 0, name="Talents")

    def _open_talents(self) -> None:
        self.app.push(TalentChoice(self.app, self.game, self.perform, self.hero.id))

    def _draw_offer(self, ui: Canvas, rect: Rect, way: Choice) -> None:
        words, take = stack(well(ui, rect, 12), 0, 38)
        column = Column(words, gap=4)
        ui.text(way.label, column.take(26), theme.LARGE, theme.PALE_GOLD)
        prose(ui, column, way.why_not, theme.SMALL, theme.BAD)
        ui.paragraph(way.text, column.rest(), theme.SMALL)
        button(ui, take, f"Spend {way.cost}", partial(self._grow, way), why_not=way.why_not, primary=True, name="Spend")

    def _draw_result(self, ui: Canvas, rect: Rect) -> None:
        with scrolling(ui, rect, "result") as column:
            heading(ui, column.take(28), "What changed")
            for roll in self.rolls:
                dice = [
                    (handful.sides, face)
                    for handful, faces in zip(roll.formula.dice, roll.faces, strict=True)
                    for face in faces
                ]
                *places, words = split(column.take(50), *[44] * len(dice), 0)
                for place, (sides, face) in zip(places, dice, strict=True):
                    tumbling_die(ui, place, sides, face, self.age)
                ui.text(f"{roll.formula} for {roll.formula.name}", words, colour=theme.MUTED)
            for name, change in self.changes:
                label, value = split(column.take(23), 100, 0)
                ui.text(name, label, theme.SMALL, theme.MUTED)
                ui.text(change, value, theme.SMALL, theme.GOOD, "right")

    def _lenders(self) -> list[int]:
        others = (hero.id for hero in self.view.heroes if hero.id != self.hero.id)
        return [other for other in others if not self.game.preview(Pay(self.hero.id, by=other)).why_not]

    def _club_together(self) -> None:
        for lender in self._lenders():
            self.attempt(Pay(self.hero.id, by=lender))

    def _consider(self, index: int) -> None:
        self.index, self.focus.name = index, "Spend"

    def _grow(self, way: Choice) -> None:
        before = dict(_figures(self.hero))
        if (events := self.attempt(way.action)) is None:
            return
        changed = [(name, before.get(name), now) for name, now in _figures(self.hero) if before.get(name) != now]
        self.changes = [(name, f"{was} → {now}" if was and len(was + now) < 32 else now) for name, was, now in changed]
        self.rolls = [event.roll for event in events if isinstance(event, Rolled) and event.creature == self.hero.id]
        self.age = 0
        # So that a second press spends nothing by accident.
        self.focus.name = "Talents" if self.hero.picks else f"way {self.index}"


def _figures(hero: CreatureView) -> Iterator[tuple[str, str]]:
    yield from ((gauge.name, str(gauge.most)) for gauge in hero.gauges)
    yield from ((fact.name, fact.value) for fact in hero.facts)
    yield "Money", hero.purse


def _icon(way: Choice) -> str:
    gear = f"item/{way.action.option}" if isinstance(way.action, Advance) else ""
    return gear if has_sprite(gear) else way.icon
