"""The title screen."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect

from game.core.errors import GameError
from game.maps.files.finding import CAMPAIGN, catalog_of_map
from game.saves.replay_file import is_replay
from game.saves.slots import last_played
from game.ui.graphics import text, theme
from game.ui.graphics.layout import Column, split
from game.ui.graphics.sprites import sprite
from game.ui.graphics.theme import Style
from game.ui.saving.loading import load
from game.ui.saving.wording import party, when, whereabouts
from game.ui.screens.backdrop.camp import FRAME_RATE, draw_backdrop
from game.ui.screens.backdrop.menu import Menu
from game.ui.screens.menus.rules_reader import RulesReader
from game.ui.screens.menus.save_lists import LoadMenu
from game.ui.screens.menus.settings import SettingsMenu
from game.ui.screens.puzzles.room_list import RoomList
from game.ui.screens.title.adventure_list import AdventureList
from game.ui.screens.title.map_browser import Browser, open_map
from game.ui.screens.title.party_choice import PartyChoice
from game.ui.screens.title.vault_choice import open_the_vault
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.shell.dialogs import Message
from game.ui.shell.launch import Launch
from game.ui.shell.scene import Scene
from game.ui.widgets import key_hints
from game.ui.widgets.buttons import Press
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control

LOGO = Style(84, bold=True, carved=True)
ENTRY = Style(26, bold=True, carved=True)
LESSER = Style(19, bold=True, carved=True)


class RulesMenu(RulesReader, Menu):
    """In front of the title's scene."""


class Title(Scene):
    notice_top = 6

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.entries: list[tuple[str, str, Press]] = [
            ("New game", "Gather a party in the town of Emberfold, and brave the eight depths below.", self._new_game),
            (
                "Adventures",
                "Other tales, with monsters and treasures of their own.",
                lambda: app.push(AdventureList(app)),
            ),
            (
                "Endless vault",
                "Nine short depths, dealt afresh each time. There is a daily run, too.",
                lambda: open_the_vault(app),
            ),
            ("Puzzle rooms", "Ten short fights, each won by one good idea.", lambda: app.push(RoomList(app))),
            ("Training ground", "Try every rule, with seasoned heroes.", self._training),
            ("Custom dungeon", "Play any Tiled map, or drop one on this window.", lambda: app.push(Browser(app))),
        ]
        self.lesser: list[tuple[str, str, Press]] = [
            ("Rules", "How each of the two rulebooks plays.", lambda: app.push(RulesMenu(app))),
            ("Settings", "Display, sound, keys and gamepad.", lambda: app.push(SettingsMenu(app))),
            ("Quit", "", app.quit),
        ]
        self._find_saves()

    def frame_rate(self) -> int:
        return 0 if self.app.settings.reduced_motion else FRAME_RATE

    def on_drop(self, path: Path) -> None:
        with suppress(OSError):  # opening it as a map gives the reason
            if is_replay(path):
                navigation.watch(self.app, path)
                return
        open_map(self.app, path)

    def on_installed(self, place: Path) -> None:
        if self.app.top is self:
            self.app.push(AdventureList(self.app, place))

    def draw(self, ui: Canvas) -> None:
        self.app.audio.music("title")
        draw_backdrop(ui.surface, self.app.time)
        column = Column(Rect(ui.rect.centerx - 570, ui.rect.centery - 316, 520, 0), gap=2)
        ui.surface.blit(_logo(ui.scale), ui.px(column.take(108)))
        _shadowed(
            ui, "A tabletop dungeon crawl that shows every die", column.take(26).move(6, 0), Style(18), theme.STAR
        )
        column.skip(22 if self.resuming else 50)
        hints = [
            self._draw_entry(ui, column.take(42 if self.resuming else 46), ENTRY, *entry)
            for entry in self.resuming + self.entries
        ]
        column.skip(10)
        hints += [self._draw_entry(ui, column.take(32), LESSER, *entry) for entry in self.lesser]
        foot = Rect(0, ui.rect.bottom - 34, ui.rect.width + 2, 36)
        ui.shade(foot, theme.NIGHT, 190)
        line = Rect(column.rect.left + 6, foot.top, 1128, 34)
        hint, keys = split(line, 0, 210)
        ui.text("".join(hints), hint)
        key_hints(ui, keys)

    def _draw_entry(self, ui: Canvas, row: Rect, style: Style, label: str, about: str, press: Press) -> str:
        """Returns what it is about, if it has the focus."""
        row.width = 330
        lit = ui.control(Control(label, row, press))
        if lit:
            ui.picture(sprite("icon/star"), row.move_to(width=36))
        colour = theme.PALE_GOLD if lit else theme.mix(theme.TEXT, theme.MUTED, 0.5)
        _shadowed(ui, label, row.move(46, 0), style, colour)
        return about if lit else ""

    def _find_saves(self) -> None:
        self.resuming: list[tuple[str, str, Press]] = []
        if latest := last_played():
            hint = "The latest save can’t be read."
            if about := latest.summary:
                life = "one life · " if about.one_life else ""
                hint = f"{whereabouts(about)} · {about.rules} · {life}saved {when(latest.saved)} · {party(about)}"
            self.resuming = [
                ("Continue", hint, self._continue),
                ("Load", "Pick up any saved game.", lambda: self.app.push(LoadMenu(self.app, self._find_saves))),
            ]

    def _continue(self) -> None:
        self._find_saves()  # another window may have saved since
        if latest := last_played():
            load(self.app, latest)

    def _new_game(self) -> None:
        try:
            self.app.push(PartyChoice(self.app, "New game", Launch(CAMPAIGN), catalog=catalog_of_map(CAMPAIGN)))
        except GameError as error:
            self.app.push(Message(self.app, "The game can’t start", str(error)))

    def _training(self) -> None:
        self.app.push(PartyChoice(self.app, "Training ground", Launch("training-ground"), favourite="veterans"))


def _shadowed(ui: Canvas, words: str, rect: Rect, style: Style, colour: theme.Colour) -> None:
    ui.text(words, rect.move(1, 2), style, theme.NIGHT)
    ui.text(words, rect, style, colour)


@lru_cache(maxsize=1)
def _logo(scale: float) -> pygame.Surface:
    """The name in gold, pale at the top and bronze at the foot, over its shadow."""
    letters = text.render("Starvault", LOGO, scale, (255, 255, 255)).copy()
    shades = pygame.Surface((1, 4))
    for y, colour in enumerate([(255, 253, 245), theme.PALE_GOLD, theme.GOLD, theme.BRONZE]):
        shades.set_at((0, y), colour)
    letters.blit(pygame.transform.smoothscale(shades, letters.size), special_flags=pygame.BLEND_RGB_MULT)
    logo = pygame.Surface(letters.get_rect().inflate(8 * scale, 8 * scale).size, pygame.SRCALPHA)
    logo.blit(text.render("Starvault", LOGO, scale, theme.NIGHT), (2 * scale, 5 * scale))
    logo.blit(text.render("Starvault", LOGO, scale, (99, 61, 41)), (scale, 2 * scale))
    logo.blit(letters)
    return logo
