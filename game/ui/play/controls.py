"""Turns clicks, keys and buttons into actions."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.actions import Action, EndTurn, Lead, Rest
from game.engine.descriptions import Choice
from game.engine.events import Event
from game.engine.kinds import Aim
from game.engine.level import Square
from game.ui.app import App
from game.ui.dialogs import Confirm
from game.ui.keymap import DIRECTIONS, Command
from game.ui.overlays.form import ChoiceForm
from game.ui.overlays.rest import RestDialog
from game.ui.play.intents import Intent, weigh
from game.ui.play.pilot import FIGHTING, WALKING, Pilot
from game.ui.play.pointer import Pointer
from game.ui.play.table import Table

ONLY_STOP = {Command.BACK, Command.CONFIRM, Command.END_TURN, Command.EXPLORE, Command.AUTO_FIGHT}


class Controls:
    def __init__(self, app: App, table: Table, visit: Callable[[str], object]) -> None:
        self.app = app
        self.table = table
        self.visit = visit
        self.pointer = Pointer(table)
        self.pilot = Pilot(table, app.notify)
        self.recent: dict[int, list[str]] = {}  # each hero's spells, the latest first
        self._held_step: tuple[int, int] | None = None

    def update(self) -> None:
        if not self.table.playback.busy:
            step, self._held_step = self._held_step, None
            if step and not self.table.view.round:
                self._step(*step)
            else:
                self.pilot.advance()
        self.pointer.refresh()

    def interrupt(self) -> str:
        """Input ends the animation and whatever the pilot is doing. Returns that task."""
        task = self.pilot.task
        self.pilot.stop()
        self.table.playback.skip()
        self.pointer.refresh()
        self.app.notice, self._held_step = "", None
        return task

    def command(self, command: Command) -> bool:
        pointer = self.pointer
        steering = pointer.looking or (pointer.choice is not None and pointer.choice.aim is not Aim.NONE)
        if command in DIRECTIONS and self.app.input.repeating and not steering:
            self._held_step = DIRECTIONS[command]  # keeps pace with the animation, and never runs into a fight
            return True
        if self.interrupt() and command in ONLY_STOP:
            return True
        if command not in (Command.MORE, Command.LESS, Command.NEXT_TAB, Command.PREVIOUS_TAB) and pointer.hovered:
            pointer.cursor, pointer.hovered = (
                pointer.hovered if steering or pointer.intent.preview.forecasts else None,
                None,
            )
        if command in DIRECTIONS:
            (pointer.nudge if steering else self._step)(*DIRECTIONS[command])
            return True
        deeds: dict[Command, Callable[[], object]] = {
            Command.CONFIRM: lambda: self.commit(pointer.square),
            Command.ATTACK: self.attack,
            Command.NEXT: partial(self._cycle, 1),
            Command.PREVIOUS: partial(self._cycle, -1),
            Command.MORE: partial(pointer.turn_dial, 1),
            Command.LESS: partial(pointer.turn_dial, -1),
            Command.NEXT_TAB: partial(self._next_dial, 1),
            Command.PREVIOUS_TAB: partial(self._next_dial, -1),
            Command.LOOK: self.look,
            Command.LEAD: self._next_leader,
            Command.EXPLORE: self.explore,
            Command.AUTO_FIGHT: self.auto_fight,
        }
        if command in deeds:
            deeds[command]()
        return command in deeds or (command is Command.BACK and self.cancel())

    def click(self, event: pygame.Event) -> None:
        square = self.pointer.square_under(event.pos)
        if event.button == pygame.BUTTON_LEFT:
            if self.interrupt() != FIGHTING:
                self.pointer.hovered = square
                self.commit(square)
        elif self.interrupt() in ("", WALKING):
            self.cancel()

    def cancel(self) -> bool:
        """Backs out of one thing, if there is one."""
        pointer, camera = self.pointer, self.table.stage.camera
        busy = bool(pointer.choice or pointer.looking or pointer.cursor or self.table.told or camera.panned)
        if pointer.picked:
            pointer.picked = pointer.picked[:-1]
        else:
            pointer.put_down()
        self.table.told, camera.panned = [], False
        return busy

    def act(self, action: Action) -> list[Event]:
        """For the overlays, which show a refusal themselves."""
        self.interrupt()
        return self.table.act(action)

    def attempt(self, action: Action) -> None:
        self.interrupt()
        self.pilot.follow([action])

    def choose(self, choice: Choice) -> None:
        """A button was pressed. Pressing it again does it, at the target shown."""
        self.interrupt()
        if choice == self.pointer.choice:
            self.finish()
        elif isinstance(choice.action, Rest):
            self.app.push(RestDialog(self.app, self.table.game, self.act))
        elif choice.blanks or (choice.group == "item" and choice.aim is not Aim.NONE):
            self.app.push(ChoiceForm(self.app, self.table.game, self.act, self.aim, choice))
        else:
            self.aim(choice)

    def aim(self, choice: Choice) -> None:
        self.interrupt()
        self.table.told = []
        self.pointer.take_up(choice)
        preview = self.pointer.intent.preview
        if choice.aim is Aim.NONE and not preview.dials and not preview.forecasts:
            self.commit(None)

    def commit(self, square: Square | None) -> None:
        pointer = self.pointer
        intent, choice = pointer.intent_at(square), pointer.choice
        picking = choice and choice.aim is Aim.SQUARES and len(pointer.picked) + 1 < choice.picks
        if picking and square and square not in pointer.picked and not intent.why_not:
            pointer.picked += (square,)
        else:
            self._carry_out(intent)

    def finish(self) -> None:
        """Goes ahead with what the card shows, or with the squares picked so far."""
        pointer = self.pointer
        self._carry_out(pointer.intent_at(pointer.picked[-1] if pointer.picked else pointer.square))

    def attack(self) -> None:
        if self.pointer.choice or self.pointer.square in [foe.square for foe in self.table.foes()]:
            self.finish()
        elif foes := self.table.foes():
            self.pointer.point(foes[0].square)
        else:
            self.app.notify("No foe is in sight.")

    def end_turn(self) -> None:
        self.interrupt()
        self.pointer.put_down()
        self._carry_out(weigh(self.table, (EndTurn(),), {}))

    def look(self) -> None:
        looking, square = self.pointer.looking, self.pointer.cursor or self.table.actor.square
        self.interrupt()
        self.cancel()
        if not looking:
            self.pointer.looking = True
            self.pointer.point(square)

    def explore(self) -> None:
        if self.table.view.round:
            self.app.notify("Finish the fight before exploring.")
        elif not self.interrupt():
            self.pilot.explore()

    def auto_fight(self) -> None:
        if not self.table.view.round:
            self.app.notify("There is nobody to fight.")
        elif not self.interrupt():
            self.pilot.fight()

    def _carry_out(self, intent: Intent) -> None:
        choice = self.pointer.choice
        if intent.why_not or not (intent.actions or intent.visit):
            if choice and choice.aim is Aim.NONE and not intent.preview.dials:
                self.pointer.put_down()
            self.app.notify(intent.why_not or ("Point at a target." if choice else ""))
        elif intent.confirm:
            self.app.push(Confirm(self.app, "Are you sure?", intent.confirm, "Go ahead", partial(self._go, intent)))
        else:
            self._go(intent)

    def _go(self, intent: Intent) -> None:
        choice = self.pointer.choice
        if choice and choice.group == "spell":
            earlier = self.recent.get(caster := choice.action.by or self.table.view.actor, [])
            self.recent[caster] = list(dict.fromkeys([choice.label, *earlier]))
        if intent.preview.dials:
            self.pointer.settings = {}
        self.pilot.follow(intent.actions, partial(self.visit, intent.visit.value) if intent.visit else None)
        self.pointer.refresh()

    def _step(self, dx: int, dy: int) -> None:
        self.pointer.refresh()
        self.pointer.put_down()
        x, y = self.table.actor.square
        self._carry_out(self.pointer.intent_at((x + dx, y + dy)))

    def _cycle(self, step: int) -> None:
        if not self.pointer.cycle(step):
            self.app.notify("There is nothing in sight to point at.")

    def _next_dial(self, step: int) -> None:
        self.pointer.dial_in_hand += step

    def _next_leader(self) -> None:
        able = [hero.id for hero in self.table.view.heroes if not (hero.down or hero.dead)]
        if self.table.view.actor in able:
            self.attempt(Lead(by=able[(able.index(self.table.view.actor) + 1) % len(able)]))
