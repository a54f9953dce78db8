"""The shipped and the installed adventures, to play or to remove."""

from functools import partial
from pathlib import Path

from pygame import Rect

from game.content.adventures import installing
from game.content.adventures.installing import Listed
from game.content.catalog import shipped_catalog
from game.content.rulesets import load_ruleset
from game.core.errors import InputError
from game.defs.adventures import PACK_SUFFIX
from game.saves import slots
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split, stack
from game.ui.screens.backdrop.menu import Menu
from game.ui.screens.title.map_browser import Browser, open_map
from game.ui.shell.app import App
from game.ui.shell.campaign import is_the_campaign
from game.ui.shell.dialogs import Confirm, Message
from game.ui.widgets import button, heading, list_row, prose, scrolling, well
from game.ui.widgets.canvas import Canvas

HOW_TO_INSTALL = f"To install an adventure, drop its {PACK_SUFFIX} file on this window."
PLAY = "Play"


class AdventureList(Menu):
    def __init__(self, app: App, first: Path | None = None) -> None:
        super().__init__(app)
        self.chosen: Listed | None = None
        self._refresh(first)

    def on_installed(self, place: Path) -> None:
        self._refresh(place)

    def on_drop(self, path: Path) -> None:
        open_map(self.app, path)

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, "Adventures", 1040, 620)
        listing, leaf = split(body, 400, 0, gap=12)
        with scrolling(ui, listing, "adventures", gap=2, paged=False) as column:
            for index, adventure in enumerate(self.adventures):
                if not index or adventure.is_shipped != self.adventures[index - 1].is_shipped:
                    heading(ui, column.take(30), "With the game" if adventure.is_shipped else "Installed")
                self._draw_row(ui, column.take(50), adventure)
        room = well(ui, leaf, 20)
        if self.chosen:
            self._draw_leaf(ui, room, self.chosen)
        else:
            ui.text("There are no adventures yet.", room, colour=theme.MUTED, align="centre")
        back, hint, find = split(foot, 140, 0, 220, gap=16)
        button(ui, back, "Back", self.close, key=Command.BACK)
        ui.text(HOW_TO_INSTALL, hint, theme.SMALL, theme.MUTED)
        button(
            ui, find, "Install from a file", lambda: self.app.push(Browser(self.app, installs=True)), icon="icon/pack"
        )

    def _draw_row(self, ui: Canvas, rect: Rect, adventure: Listed) -> None:
        icon = "icon/journal" if adventure.manifest else "icon/skull"
        list_row(
            ui, rect, adventure.title, partial(self._press, adventure), icon=icon,
            detail=_byline(adventure), selected=adventure is self.chosen,
            select=partial(setattr, self, "chosen", adventure), name=_name_of(adventure),
        )  # fmt: skip

    def _draw_leaf(self, ui: Canvas, rect: Rect, adventure: Listed) -> None:
        page, buttons = stack(rect, 0, 44, gap=14)
        with scrolling(ui, page, f"leaf {adventure.place}", gap=8) as column:
            prose(ui, column, adventure.title, theme.Style(24, bold=True), theme.PALE_GOLD)
            _describe(ui, column, adventure)
        play, remove = split(buttons, 0, 150, gap=12)
        why_not = "" if adventure.manifest else "It can’t be read."
        button(ui, play, PLAY, partial(open_map, self.app, adventure.place), why_not=why_not, primary=True)
        ask = partial(self._ask_to_remove, adventure)
        button(ui, remove, "Remove", ask, why_not=installing.why_not_remove(adventure))

    def _press(self, adventure: Listed) -> None:
        """The first click shows it, and the next plays it."""
        if adventure is self.chosen and adventure.manifest:
            open_map(self.app, adventure.place)
        self.chosen = adventure

    def _refresh(self, wanted: Path | None = None) -> None:
        self.adventures = [one for one in installing.all_adventures() if not is_the_campaign(one.place)]
        first = self.adventures[0] if self.adventures else None
        self.chosen = next((one for one in self.adventures if one.place == wanted), first)
        self.focus.name = _name_of(self.chosen) if self.chosen else ""

    def _ask_to_remove(self, adventure: Listed) -> None:
        wanted = adventure.manifest.id if adventure.manifest else adventure.place.stem
        saves = sum(bool(save.summary and save.summary.adventure == wanted) for save in slots.all_saves())
        text = f"The installed copy of {adventure.title} will be deleted."
        if saves:
            need = "1 saved game needs" if saves == 1 else f"{saves} saved games need"
            text += f"\n{need} it. Saves are kept, and can be loaded once it is installed again."
        confirm = Confirm(self.app, "Remove this adventure?", text, "Remove", partial(self._remove, adventure))
        confirm.focus.name = "Cancel"
        self.app.push(confirm)

    def _remove(self, adventure: Listed) -> None:
        try:
            installing.remove(adventure)
        except InputError as error:
            self.app.push(Message(self.app, "This adventure can’t be removed", str(error)))
        self._refresh(adventure.place)


def _name_of(adventure: Listed) -> str:
    return f"{'shipped' if adventure.is_shipped else 'installed'} {adventure.place.name}"


def _byline(adventure: Listed) -> str:
    if not (manifest := adventure.manifest):
        return "It can’t be read."
    return f"By {manifest.author} · version {manifest.version}" if manifest.author else f"Version {manifest.version}"


def _describe(ui: Canvas, column: Column, adventure: Listed) -> None:
    if not (manifest := adventure.manifest):
        prose(ui, column, adventure.fault, colour=theme.BAD)
        return
    books = " or ".join(load_ruleset(rules, shipped_catalog()).name for rules in manifest.rules)
    prose(ui, column, _byline(adventure), colour=theme.MUTED)
    prose(ui, column, f"For the {books} rules", colour=theme.STAR)
    column.skip(6)
    prose(ui, column, manifest.text, theme.Style(17))
