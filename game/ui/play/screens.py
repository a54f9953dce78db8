"""The screens that open over the game."""

from collections.abc import Callable
from functools import partial

from game.core.errors import GameError
from game.engine.messages.action import Action
from game.engine.messages.events import Event
from game.ui.app import App
from game.ui.journal.screen import Journal
from game.ui.keymap import Command
from game.ui.overlays.growth import Growth
from game.ui.overlays.pause import PauseMenu
from game.ui.overlays.rest import RestDialog
from game.ui.overlays.sheet import PartySheet
from game.ui.overlays.spell_book import SpellBook
from game.ui.play.action_list import ActionList
from game.ui.play.controls import Controls
from game.ui.play.full_map import FullMap
from game.ui.play.help import Help
from game.ui.rules.reader import RulesReader
from game.ui.saving.keeper import Keeper
from game.ui.scene import Scene
from game.ui.town import talk_to
from game.ui.town.shortcut import Shortcut
from game.ui.town.stash import Stash
from game.ui.town.workplace import Workplace
from game.views.records import ThingView


class Screens:
    def __init__(self, app: App, controls: Controls, keeper: Keeper, leave_map: Callable[[], object]) -> None:
        self.app, self.controls, self.keeper = app, controls, keeper
        self.table, self.game = controls.table, controls.table.game
        self._leave_map = leave_map
        self.by_command: dict[Command, Callable[[], object]] = {
            Command.TRAVEL: self.travel,
            Command.SHEET: self.sheet,
            Command.SPELLS: self.spells,
            Command.REST: self.rest,
            Command.MAP: self.map,
            Command.JOURNAL: self.journal,
            Command.RULES: self.rules,
            Command.HELP: self.help,
            Command.GROW: self.grow,
        }

    def visit(self, place: ThingView) -> None:
        screen = place.visit.value if place.visit else ""
        opens: dict[str, Callable[[], object]] = {"rest": self.rest, "stash": self.stash, "grow": self.grow}
        opens |= {"talk": partial(self.talk, place), "shortcut": partial(self.shortcut, place)}
        opens.get(screen, partial(self.workplace, place))()

    def stash(self) -> None:
        self._open(Stash(self.app, self.game, self.controls.act))

    def workplace(self, place: ThingView) -> None:
        self._open(Workplace(self.app, self.game, self.controls.act, self.controls.aim, place))

    def talk(self, person: ThingView) -> None:
        def act(action: Action) -> list[Event]:
            """The window shows what is said, so the map needn't."""
            happened = self.controls.act(action)
            self.table.playback.skip()
            self.table.chronicle.told = []
            return happened

        try:
            self._open(talk_to(self.app, self.game, act, person))
        except GameError as error:
            self.controls.refuse(str(error))

    def shortcut(self, place: ThingView) -> None:
        self._open(Shortcut(self.app, self.game, self.controls.act, place))

    def journal(self) -> None:
        self._open(Journal(self.app, self.game), "page")

    def sheet(self, hero: int | None = None) -> None:
        self._open(PartySheet(self.app, self.game, self.controls.act, self.controls.aim, hero))

    def spells(self) -> None:
        self._open(SpellBook(self.app, self.game, self.controls.act, self.controls.aim, why_not=self.table.why_not))

    def rest(self) -> None:
        self._open(RestDialog(self.app, self.game, self.controls.act, self.controls.travel))

    def grow(self, hero: int | None = None) -> None:
        ready = (one.id for one in self.table.view.heroes if one.can_grow)
        self._open(Growth(self.app, self.game, self.controls.act, hero or next(ready, None)))

    def actions(self, only: str = "") -> None:
        self._open(ActionList(self.controls, only))

    def map(self) -> None:
        self._open(FullMap(self.controls, listing=False), "page")

    def travel(self) -> None:
        if self.table.view.round:
            self.controls.refuse("Finish the fight before travelling.")
        else:
            self._open(FullMap(self.controls, listing=True), "page")

    def rules(self, page: str = "") -> None:
        self._open(RulesReader(self.app, self.table.view.rules, page), "page")

    def help(self) -> None:
        self._open(Help(self.app))

    def pause(self) -> None:
        self._open(PauseMenu(self.app, self.keeper, self.help))

    def _open(self, screen: Scene, sound: str = "") -> None:
        self.controls.interrupt()
        self._leave_map()
        if sound:
            self.app.audio.play(sound)
        self.app.push(screen)
