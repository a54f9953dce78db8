"""Picking a puzzle room. Pressing one starts it."""

from functools import cache, partial

import pygame
from pygame import Rect

from game.content.catalog import shipped_catalog
from game.content.parties import party_for_map
from game.content.rulesets import load_ruleset, ruleset_ids
from game.core.errors import InputError
from game.engine.messages.descriptions import told_apart
from game.maps.files.finding import puzzle_maps
from game.rules.registry import DEFAULT
from game.ui.devices.keymap import TURNS, Command, turned
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split, stack
from game.ui.graphics.portraits import portrait
from game.ui.scenery import render
from game.ui.screens.backdrop.menu import Menu
from game.ui.screens.puzzles.rooms import level_of, play_room
from game.ui.screens.puzzles.solved import read_solved
from game.ui.shell.app import App
from game.ui.widgets import button, key_hints, list_row, scrolling, well
from game.ui.widgets.canvas import Canvas

ROW = 44


class RoomList(Menu):
    def __init__(self, app: App, rules: str = DEFAULT) -> None:
        super().__init__(app)
        self.rules, self.rooms = rules, list(puzzle_maps())
        self.hinted = ""  # the room whose hint was asked for
        try:
            self.solved = read_solved()
        except InputError as fault:
            self.solved = {}
            app.notify(str(fault))
        self.room = next((room for room in self.rooms if not self.solved.get(room)), self.rooms[0])
        self.focus.name = f"room {self.room}"

    def on_command(self, command: Command) -> bool:
        if command is Command.LEFT and self.focus.name == "Hint":  # the nearest row may be another room's
            self.focus.name = f"room {self.room}"
            return True
        if command not in TURNS:
            return super().on_command(command)
        self._use_rules(turned(ruleset_ids(), self.rules, command))
        return True

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, "Puzzle rooms", 1080, 660)
        listing, about = split(body, 380, 0, gap=24)
        with scrolling(ui, listing, "rooms", gap=6) as column:
            for number, room in enumerate(self.rooms, 1):
                self._draw_row(ui, column.take(ROW), number, room)
        self._draw_room(ui, about)
        back, hints, *books, play = split(foot, 140, 0, *[110] * len(ruleset_ids()), 160, gap=12)
        button(ui, back, "Back", self.close, key=Command.BACK)
        key_hints(ui, hints, ("Other rules", (Command.PREVIOUS_TAB, Command.NEXT_TAB)))
        for place, rules in zip(books, ruleset_ids(), strict=True):
            button(ui, place, _name_of(rules), partial(self._use_rules, rules), selected=rules == self.rules)
        button(ui, play, "Play", partial(play_room, self.app, self.room, self.rules), icon="icon/play", primary=True)

    def _draw_row(self, ui: Canvas, rect: Rect, number: int, room: str) -> None:
        books = [_name_of(rules) for rules in ruleset_ids() if rules in self.solved.get(room, ())]
        list_row(
            ui,
            rect,
            f"{number}. {level_of(room).title}",
            partial(self._press, room),
            icon="icon/star" if books else "icon/puzzle",
            note=f"✓ {', '.join(books)}" if books else "",
            selected=room == self.room,
            select=partial(self._select, room),
            name=f"room {room}",
        )

    def _draw_room(self, ui: Canvas, rect: Rect) -> None:
        level = level_of(self.room)
        picture, words, help_ = stack(rect, 0, 80, 66, gap=8)
        inside = well(ui, picture, 2)
        if art := _picture(self.room, self.rules):
            ui.picture(art, inside)
        column = Column(words, gap=0)
        ui.text(level.title, column.take(32), theme.LARGE, theme.PALE_GOLD)
        ui.paragraph(level.text, column.take(48))
        ask, hint = split(help_, 140, 0, gap=14)
        shown = self.hinted == self.room
        button(ui, ask.move_to(height=40), "Hint", self._toggle_hint, icon="icon/hint", selected=shown)
        if shown:
            ui.paragraph(level.hint, hint, theme.BODY, theme.STAR)

    def _press(self, room: str) -> None:
        """A first click shows the room. Keys have shown it already, by arriving."""
        if room == self.room:
            play_room(self.app, room, self.rules)
        self._select(room)

    def _select(self, room: str) -> None:
        self.room = room

    def _toggle_hint(self) -> None:
        self.hinted = "" if self.hinted == self.room else self.room

    def _use_rules(self, rules: str) -> None:
        self.rules = rules


def _name_of(rules: str) -> str:
    return load_ruleset(rules, shipped_catalog()).name


@cache
def _picture(room: str, rules: str) -> pygame.Surface | None:
    """The room as Tiled shows it, with the party in its places."""
    level, ruleset = level_of(room), load_ruleset(rules, shipped_catalog())
    if level.scenery is None:
        return None
    picture, side = render(level.scenery), level.scenery.tile_width
    looks = told_apart(map(ruleset.wording.entry_look, party_for_map(None, level, ruleset)))
    for look, (x, y) in zip(looks, level.hero_squares, strict=False):
        figure = portrait(look)
        picture.blit(figure, figure.get_rect(midbottom=(x * side + side // 2, (y + 1) * side)))
    return picture.subsurface(0, side, picture.width, picture.height - side * 3 // 2)  # less the bare rock
