"""Finding a custom dungeon on the player's disk."""

import os
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from game.content.adventures.contents import manifest_in
from game.content.adventures.finding import is_pack
from game.content.adventures.packs import as_packed
from game.content.catalog import shipped_catalog
from game.content.files import shipped
from game.content.rulesets import chosen_ruleset
from game.core.errors import GameError
from game.defs.adventures import PACK_SUFFIX
from game.defs.map_names import MAP_SUFFIXES
from game.engine.messages.descriptions import Option
from game.maps.files.finding import catalog_of_map, find_map, maps_of_project, project_named_by
from game.maps.files.project_files import PROJECT_SUFFIX, lists, projects_of
from game.maps.loading import load_level
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split, stack
from game.ui.screens.backdrop.menu import Menu
from game.ui.screens.title.installer import offer_pack
from game.ui.screens.title.party_choice import PartyChoice
from game.ui.screens.title.recent_maps import recent_maps, remember_map
from game.ui.shell.app import App
from game.ui.shell.campaign import named_adventure
from game.ui.shell.dialogs import Message
from game.ui.shell.launch import Launch
from game.ui.widgets import button, heading, list_row, picker, prose, scrolling, stepper, text_field, well
from game.ui.widgets.canvas import Canvas

MOST_LISTED = 500
ON_SAVING = (Option("", "Play on"), Option("reload", "Reload it"))


class Entry(NamedTuple):
    label: str
    path: Path
    folder: bool
    note: str = ""


def open_map(app: App, path: Path, stock: int | None = None, watch: bool = False, project: str = "") -> None:
    """On to the choice of a party, or to the reason why the map won't load."""
    project, pack = project or project_named_by(path), path if is_pack(path) else None
    try:
        path = find_map(path)
        catalog = catalog_of_map(path)
        level = load_level(path, catalog, project)
    except GameError as error:
        app.push(Message(app, f"{(pack or path).name} can’t be played", as_packed(str(error))))
        return
    finds_its_project = projects_of(path)[:1] == projects_of(path, project)[:1]
    remember_map(pack or (path if finds_its_project else Path(project)))
    launch = Launch(pack or path, chosen_ruleset(None, catalog).id, stock=stock, watch=watch, project=project)
    title = adventure.title if (adventure := named_adventure(catalog)) else "Custom dungeon"
    app.push(PartyChoice(app, title, launch, level=level, catalog=catalog))


class Browser(Menu):
    def __init__(self, app: App, installs: bool = False) -> None:
        """If it `installs`, a pack that is picked is installed. Otherwise it is played from where it lies."""
        super().__init__(app)
        self.installs = installs
        self.stock = 0
        self.on_saving = ""
        self.folder: Path | None = None  # None while the recent maps are shown
        self.entries: list[Entry] = []
        self.project: Path | None = None  # the last Tiled project that was opened here
        self.places = [
            ("Shipped levels", "icon/explore", shipped("levels")),
            ("Working folder", "icon/pack", Path.cwd()),
            ("Home folder", "icon/rest", Path.home()),
        ]
        self._show_recent()
        if installs:
            self._browse(next(filter(Path.is_dir, [Path.home() / "Downloads"]), Path.home()))
        elif not self.entries:
            self._browse(shipped("levels"))
        self._focus_list()

    def on_drop(self, path: Path) -> None:
        self._open(path)

    def on_installed(self, place: Path) -> None:
        if self.installs:
            self.close()

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, "Install an adventure" if self.installs else "Custom dungeon", 1040, 640)
        side, main = split(body, 240, 0, gap=20)
        self._draw_side(ui, Column(side, gap=4))
        address, listing = stack(main, 36, 0)
        shown = str(self.folder or "")
        text_field(ui, address, "Path", shown, self._typed, limit=500, placeholder="Type the path of a map or a folder")
        with scrolling(ui, well(ui, listing, 6), "files") as column:
            for entry in self.entries:
                icon = "thing/chest" if entry.folder else "icon/explore"
                press = partial(self._open, entry.path)
                row, name = column.take(36), f"file {entry.label}"
                list_row(ui, row, entry.label, press, icon=icon, note=entry.note, note_colour=theme.FAINT, name=name)
            column.skip(16)
            prose(ui, column, self._remark(), colour=theme.MUTED, align="centre")
        back, hint = split(foot, 240, 0, gap=20)
        button(ui, back, "Back", self.close, key=Command.BACK)
        plays = "Any orthogonal Tiled map plays (.tmx, .tmj or .json), and any adventure. You can also drop one here."
        advice = f"Pick a {PACK_SUFFIX} file, or drop one on this window." if self.installs else plays
        ui.text(advice, hint, theme.SMALL, theme.MUTED)

    def _draw_side(self, ui: Canvas, column: Column) -> None:
        heading(ui, column.take(26), "Places")
        list_row(ui, column.take(38), "Recent", self._show_recent, icon="icon/wait", selected=self.folder is None)
        for label, icon, path in self.places:
            list_row(ui, column.take(38), label, partial(self._browse, path), icon=icon, selected=self.folder == path)
        if self.installs:
            return
        column.skip(16)
        heading(ui, column.take(26), "Options")
        deepest = len(shipped_catalog().defaults.ladder)
        stepper(
            ui, _labelled(ui, column, "Monsters and treasure"), "Stock", self.stock, 0, deepest,
            partial(setattr, self, "stock"), shown=f"Stock for depth {self.stock}" if self.stock else "As drawn",
            tip="Fills a map that has no monsters or treasure of its own. Deeper is harder.",
        )  # fmt: skip
        picker(
            ui, _labelled(ui, column, "When the map is saved"), "Watch", ON_SAVING, self.on_saving,
            partial(setattr, self, "on_saving"), tip="Reloading lets you edit in Tiled and play side by side.",
        )  # fmt: skip

    def _remark(self) -> str:
        if len(self.entries) > MOST_LISTED:
            return f"Only the first {MOST_LISTED} are listed. Type a path above for any other."
        if all(entry.folder for entry in self.entries):
            wanted = "adventures" if self.installs else "maps"
            return (
                f"There are no {wanted} in this folder."
                if self.folder
                else "The maps that you open will be listed here."
            )
        return ""

    def _typed(self, text: str) -> None:
        text = text.strip().strip("\"'")  # file managers copy a path with its quotes
        if text and text != str(self.folder):
            self._open((self.folder or Path.cwd()) / os.path.expanduser(text))  # noqa: PTH111 (Path's raises for ~nobody)

    def _open(self, path: Path) -> None:
        if path.suffix.casefold() == PROJECT_SUFFIX:
            self.project = path.resolve()
            path = next(iter(maps_of_project(self.project)), path).parent
        if os.path.isdir(path):  # noqa: PTH112 (Path's raises for a name that is too long)
            self._browse(path.resolve())
            self._focus_list()
        elif self.installs and is_pack(path):
            offer_pack(self.app, path)
        else:
            project = str(self.project) if self.project and lists(self.project, path.parent) else ""
            open_map(self.app, path, self.stock or None, bool(self.on_saving), project)

    def _show_recent(self) -> None:
        self._list(None, [Entry(path.name, path, False, path.parent.name) for path in recent_maps()])

    def _browse(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as found:
                entries = [Entry(each.name, Path(each), os.path.isdir(each)) for each in found]  # noqa: PTH112
        except OSError as error:
            self.app.notify(f"{folder} can’t be opened: {error.strerror}.")
            return
        suffixes = (PACK_SUFFIX,) if self.installs else (PACK_SUFFIX, *MAP_SUFFIXES)
        wanted = [
            entry._replace(note="folder" if entry.folder else "adventure" if is_pack(entry.path) else "")
            for entry in entries
            if not entry.label.startswith(".") and (entry.folder or entry.path.suffix.lower() in suffixes)
        ]
        wanted.sort(key=lambda entry: (entry.folder, entry.label.casefold()))
        if not self.installs and (manifest := manifest_in(folder)):
            wanted.insert(0, Entry("Play this adventure", manifest, False, "adventure"))
        up = [Entry("Up one folder", folder.parent, True, folder.parent.name)] if folder.parent != folder else []
        self._list(folder, up + wanted[:MOST_LISTED])

    def _list(self, folder: Path | None, entries: list[Entry]) -> None:
        self.folder, self.entries = folder, entries
        self.focus.scrolls.clear()

    def _focus_list(self) -> None:
        maps = [entry for entry in self.entries if not entry.folder]
        for entry in (maps or self.entries)[:1]:
            self.focus.name = f"file {entry.label}"


def _labelled(ui: Canvas, column: Column, label: str) -> Rect:
    ui.text(label, column.take(24), theme.SMALL, theme.MUTED)
    return column.take(34)
