"""The party sheet: each hero's numbers, gear and standing orders."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.actions.using import Try
from game.engine.messages.descriptions import Aim, Choice
from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split, stack
from game.ui.graphics.lettering import with_count
from game.ui.graphics.sprites import sprite
from game.ui.screens.party.choice_form import ChoiceForm
from game.ui.screens.party.game_overlay import Act, AimOnMap, GameOverlay
from game.ui.screens.party.hero_card import draw_hero
from game.ui.screens.party.talents import draw_talents
from game.ui.shell.app import App
from game.ui.widgets import button, heading, list_row, picker, prose, scrolling, well
from game.ui.widgets.canvas import Canvas
from game.views.records import ItemView

PURSE = -1  # stands for the money, among the ids of items
ORDER_HEIGHT = 34


class PartySheet(GameOverlay):
    opened_by = Command.SHEET

    def __init__(self, app: App, game: Game, act: Act, aim: AimOnMap, hero: int | None = None) -> None:
        self.selected: int | None = None
        self.items: dict[int, ItemView] = {}
        super().__init__(app, game, act, hero)
        self.aim = aim
        self.focus.name = f"item {self.selected}"

    def show_hero(self, hero: int) -> None:
        same_hero = bool(self.items) and hero == self.hero.id
        super().show_hero(hero)
        self.builds = self.game.talents(self.hero.id)
        within_reach = {choice.item for choice in self.choices}
        purse = ItemView(PURSE, self.hero.purse, "item/gold", "", False, "", "What this hero carries in coin.")
        shelves = {
            "Equipped": [item for item in self.hero.items if item.equipped],
            "Carried": [*(item for item in self.hero.items if not item.equipped), purse],
            "In the stash": [item for item in self.view.stash if item.id in within_reach],
        }
        self.shelves = {title: piled(items) for title, items in shelves.items()}
        listed = list(self.items)
        self.items = {item.id: item for shelf in self.shelves.values() for item in shelf}
        if self.selected not in self.items:  # the next one takes its place, or for another hero the first
            place = listed.index(self.selected) if same_hero and self.selected in listed else 0
            self.selected = list(self.items)[min(place, len(self.items) - 1)]
            if same_hero or self.focus.name.startswith("item "):
                self.focus.name = f"item {self.selected}"

    def draw(self, ui: Canvas) -> None:
        card, gear, side = split(self.hero_frame(ui, "The party", 1200, 690), 370, 0, 384, gap=12)
        with scrolling(ui, card, f"card {self.hero.id}") as column:
            draw_hero(ui, column, self.hero)
            draw_talents(ui, column, self.builds)
        with scrolling(ui, gear, f"gear {self.hero.id}") as column:
            self._draw_gear(ui, column)
        if orders := self.group("order"):
            side, below = stack(side, 0, 26 + ORDER_HEIGHT * len(orders))
            self._draw_item(ui, side)
            self._draw_orders(ui, Column(below), orders)
        else:
            self._draw_item(ui, side)

    def _draw_gear(self, ui: Canvas, column: Column) -> None:
        for title, items in self.shelves.items():
            if items:
                heading(ui, column.take(28), title)
            for item in items:
                list_row(
                    ui, column.take(42), item.name, partial(self._open, item.id), icon=item.icon, detail=item.summary,
                    selected=item.id == self.selected, select=partial(setattr, self, "selected", item.id),
                    name=f"item {item.id}",
                )  # fmt: skip
        if self.view.keys:
            heading(ui, column.take(28), "Keys")
            prose(ui, column, ", ".join(self.view.keys))

    def _draw_item(self, ui: Canvas, rect: Rect) -> None:
        item = self.items[self.selected or PURSE]
        with scrolling(ui, well(ui, rect, 12).inflate(8, 0).move(4, 0), "item", gap=6) as column:
            icon, words = split(column.take(52), 52, 0)
            ui.picture(sprite(item.icon), icon)
            name, summary = stack(words, 0, 20 if item.summary else 1, gap=0)
            ui.text(item.name, name, theme.STRONG, theme.PALE_GOLD)
            ui.text(item.summary, summary, theme.SMALL, theme.STAR)
            prose(ui, column, item.text, theme.SMALL, theme.MUTED)
            choices = self._item_choices()
            for start in range(0, len(choices), 2):
                for place, choice in zip(split(column.take(36), 0, 0, gap=6), choices[start:], strict=False):
                    tip = " ".join(filter(None, (choice.text, choice.cost and f"({choice.cost})")))
                    button(ui, place, _verb(choice), partial(self._take, choice), tip=tip, why_not=choice.why_not)

    def _draw_orders(self, ui: Canvas, column: Column, orders: Iterable[Choice]) -> None:
        heading(ui, column.take(26), "Standing orders")
        for order in orders:
            label, field = split(column.take(ORDER_HEIGHT).inflate(0, -4), 0, 214)
            blank = order.blanks[0]
            value = getattr(order.action, blank.field)
            tip = " ".join([order.text, *(option.tip for option in blank.options if option.value == value)])
            ui.text(order.label, label, theme.SMALL)
            picker(ui, field, order.label, blank.options, value, partial(self._set_order, order), tip=tip)

    def _item_choices(self) -> list[Choice]:
        owner = None if self.selected == PURSE else self.selected
        return [choice for choice in (*self.group("use"), *self.group("item")) if choice.item == owner]

    def _open(self, item: int) -> None:
        self.selected = item
        for choice in self._item_choices()[:1]:
            self.focus.name = _verb(choice)

    def _set_order(self, order: Choice, value: str) -> None:
        self.attempt(order.action.but(**{order.blanks[0].field: value}))

    def _take(self, choice: Choice) -> None:
        if choice.group == "use":  # its effect shows on the map
            self.close()
            if choice.blanks:
                self.app.push(ChoiceForm(self.app, self.game, self.act, self.aim, choice))
            else:
                self.aim(choice)
        elif choice.aim is Aim.NONE:
            self.attempt(choice.action)
        else:
            self.app.push(ChoiceForm(self.app, self.game, self.perform, self.aim, choice))


def piled(items: list[ItemView]) -> list[ItemView]:
    """Items that are alike share a line, which stands for the last of them."""
    piles: dict[ItemView, list[ItemView]] = {}
    for item in items:
        piles.setdefault(replace(item, id=0), []).append(item)
    return [replace(pile[-1], name=with_count(pile[0].name, len(pile))) for pile in piles.values()]


def _verb(choice: Choice) -> str:
    if choice.group != "use":
        return choice.label
    return "Try it" if isinstance(choice.action, Try) else "Use"
