"""The screens that open over the game."""

from collections.abc import Callable
from functools import partial

from game.core.errors import GameError
from game.engine.actions.interacting import Interact
from game.engine.messages.events import Told
from game.ui.devices.keymap import Command
from game.ui.play.dialogs.action_list import ActionList
from game.ui.play.dialogs.conversation import ConversationScreen
from game.ui.play.dialogs.full_map import FullMap
from game.ui.play.dialogs.stunt_list import StuntList
from game.ui.play.input.controls import Controls
from game.ui.saving.saver import Saver
from game.ui.screens.journal.screen import Journal
from game.ui.screens.menus.help import Help
from game.ui.screens.menus.pause import PauseMenu
from game.ui.screens.menus.rules_reader import RulesReader
from game.ui.screens.party.growth import Growth
from game.ui.screens.party.rest import RestDialog
from game.ui.screens.party.sheet import PartySheet
from game.ui.screens.party.spell_book import SpellBook
from game.ui.screens.town.shortcut import Shortcut
from game.ui.screens.town.stash import Stash
from game.ui.screens.town.visit import window_for
from game.ui.screens.town.workplace import Workplace
from game.ui.screens.vault.relic_choice import RelicChoice
from game.ui.screens.vault.way_choice import WayChoice
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.views.records import ConversationView, ThingView


class ScreenOpener:
    def __init__(self, app: App, controls: Controls, saver: Saver, leave_map: Callable[[], object]) -> None:
        self.app, self.controls, self.saver = app, controls, saver
        self.state, self.game = controls.state, controls.state.game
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
        opens |= {"relics": partial(self.relics, place), "ways": partial(self.ways, place)}
        opens.get(screen, partial(self.workplace, place))()

    def stash(self) -> None:
        self._open(Stash(self.app, self.game, self.controls.act))

    def workplace(self, place: ThingView) -> None:
        self._open(Workplace(self.app, self.game, self.controls.act, self.controls.aim, place))

    def talk(self, person: ThingView) -> None:
        """If that begins a conversation, the play screen opens it."""
        try:
            happened = self.controls.act(Interact(person.id))
        except GameError as error:
            self.controls.refuse(str(error))
            return
        if not self.state.view.conversation:
            self._open(window_for(self.app, self.game, self.controls.act, person, happened))
            self.state.event_log.told = []  # the window shows what was said, so the map needn't

    def conversation(self, talk: ConversationView, behind: Callable[[float], object]) -> None:
        def serve(person: ThingView) -> None:
            greeting = [Told(talk.speaker, person.text)]
            self._open(window_for(self.app, self.game, self.controls.act, person, greeting))

        commands = {command: self.by_command[command] for command in (Command.JOURNAL, Command.RULES)}
        commands |= {Command.QUICK_SAVE: self.saver.quick_save, Command.QUICK_LOAD: self.saver.quick_load}
        commands[Command.HELP] = self.pause  # a gamepad's one way to the menu
        self._open(ConversationScreen(self.controls, talk, behind, serve, commands, self.pause))
        self.state.event_log.told = []

    def shortcut(self, place: ThingView) -> None:
        self._open(Shortcut(self.app, self.game, self.controls.act, place))

    def relics(self, reliquary: ThingView) -> None:
        self._open(RelicChoice(self.app, self.game, self.controls.act, reliquary))

    def ways(self, stairs: ThingView) -> None:
        self._open(WayChoice(self.app, self.state.view, stairs, self.controls.walk_onto))

    def journal(self) -> None:
        self._open(Journal(self.app, self.game), "page")

    def sheet(self, hero: int | None = None) -> None:
        self._open(PartySheet(self.app, self.game, self.controls.act, self.controls.aim, hero))

    def spells(self) -> None:
        self._open(SpellBook(self.app, self.game, self.controls.act, self.controls.aim, why_not=self.state.why_not))

    def rest(self) -> None:
        self._open(RestDialog(self.app, self.game, self.controls.act, self.controls.travel))

    def grow(self, hero: int | None = None) -> None:
        ready = (one.id for one in self.state.view.heroes if one.can_grow)
        self._open(Growth(self.app, self.game, self.controls.act, hero or next(ready, None)))

    def actions(self, only: str = "") -> None:
        self._open(StuntList(self.controls) if only == "stunt" else ActionList(self.controls, only))

    def map(self) -> None:
        self._open(FullMap(self.controls, listing=False), "page")

    def travel(self) -> None:
        if self.state.view.round:
            self.controls.refuse("Finish the fight before travelling.")
        else:
            self._open(FullMap(self.controls, listing=True), "page")

    def rules(self, page: str = "") -> None:
        self._open(RulesReader(self.app, self.state.view.rules, page), "page")

    def help(self) -> None:
        self._open(Help(self.app))

    def pause(self) -> None:
        self._open(PauseMenu(self.app, self.saver, self.help))

    def _open(self, screen: Scene, sound: str = "") -> None:
        self.controls.interrupt()
        self._leave_map()
        if sound:
            self.app.audio.play(sound)
        self.app.push(screen)
