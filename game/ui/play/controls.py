"""What the player can ask of the party, by whatever device."""

from collections.abc import Callable
from functools import partial

from game.core.grid import Square
from game.engine.actions.interacting import Interact
from game.engine.actions.moving import EndTurn
from game.engine.actions.party import Rest
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Aim, Choice
from game.engine.messages.events import Event
from game.ui.app import App
from game.ui.dialogs import Confirm
from game.ui.overlays.form import ChoiceForm
from game.ui.overlays.rest import RestDialog
from game.ui.play.intents import Intent, journey, weigh
from game.ui.play.pilot import EXPLORING, FIGHTING, Pilot
from game.ui.play.pointer import Pointer
from game.ui.play.table import Table
from game.views.records import ThingView

HURRY_SECONDS = 0.6  # long enough for the rest of a burst of taps


class Controls:
    def __init__(self, app: App, table: Table, visit: Callable[[ThingView], object]) -> None:
        self.app = app
        self.table = table
        self.visit = visit
        self.pointer = Pointer(table)
        self.pilot = Pilot(table, app.notify, self.refuse)
        self.recent: dict[int, list[str]] = {}  # each hero's spells, the latest first
        self.held_step: tuple[int, int] | None = None
        self._hurried_until = 0.0
        self._bound_for: tuple[str, Square] | None = None

    @property
    def bound_for(self) -> Square | None:
        """Where a journey on this level was going when it was cut short."""
        return self._bound_for[1] if self._bound_for and self._bound_for[0] == self.table.view.source else None

    def update(self) -> None:
        if not self.table.playback.busy:
            step, self.held_step = self.held_step, None
            if step and not self.table.view.round:
                self.step(*step)
            else:
                self.pilot.advance()
        self.pointer.refresh()

    def interrupt(self) -> str:
        """Input ends the animation and whatever the pilot is doing. Returns that task."""
        task = self.pilot.task
        self.pilot.stop()
        self.table.playback.skip()
        self.pointer.refresh()
        self.app.notice, self.held_step = "", None
        return task

    def hurry(self) -> bool:
        """Whether a press should only skip: it comes before the hero's turn is shown, or hard on one that did."""
        if self.table.behind:
            self._hurried_until = self.app.time + HURRY_SECONDS
        return self.app.time < self._hurried_until

    def refuse(self, why: str) -> None:
        self.app.notify(why)
        if why:
            self.app.audio.play("refuse")

    def cancel(self) -> bool:
        """Backs out of one thing, if there is one."""
        pointer, camera = self.pointer, self.table.stage.camera
        busy = bool(pointer.choice or pointer.looking or pointer.cursor or self.table.chronicle.told or camera.panned)
        if pointer.picked:
            pointer.picked = pointer.picked[:-1]
        else:
            pointer.put_down()
        self.table.chronicle.told, camera.panned = [], False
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
            self.app.push(RestDialog(self.app, self.table.game, self.act, self.travel))
        elif choice.blanks or (choice.group == "item" and choice.aim is not Aim.NONE):
            self.app.push(ChoiceForm(self.app, self.table.game, self.act, self.aim, choice))
        else:
            self.aim(choice)

    def aim(self, choice: Choice) -> None:
        self.interrupt()
        self.table.chronicle.told = []
        if person := next((it for it in self.table.view.things if it.visit and choice.action == Interact(it.id)), None):
            self.visit(person)
            return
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
            self.refuse("No foe is in sight.")

    def end_turn(self) -> None:
        hurrying = self.hurry()
        self.interrupt()
        if not hurrying:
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
        """Asking again stops it."""
        was_exploring = self.interrupt() == EXPLORING
        if self.table.view.round:
            self.refuse("Finish the fight before exploring.")
        elif not was_exploring:
            self._bound_for = None
            self.pilot.explore()

    def auto_fight(self) -> None:
        was_fighting = self.interrupt() == FIGHTING
        if not self.table.view.round:
            self.refuse("There is nobody to fight.")
        elif not was_fighting:
            self.pilot.fight()

    def travel(self, square: Square) -> None:
        self.interrupt()
        self.cancel()
        trip = journey(self.table, square)
        if trip.why_not:
            self.refuse(trip.why_not)
            return

        def arrive() -> None:
            self._bound_for = None
            self.pointer.refresh()
            if trip.visit:
                self.visit(trip.visit)
            elif square != self.table.actor.square and self.table.on(square):
                self.pointer.cursor = square

        self._bound_for = self.table.view.source, square
        self._ask_first(trip, partial(self.pilot.travel, trip.actions, arrive))

    def undo(self) -> None:
        self.interrupt()
        if why_not := self.table.undo.why_not:
            self.refuse(why_not)
        else:
            self.table.take_back()
            self.pointer.refresh()
            self.app.audio.play("back")

    def step(self, dx: int, dy: int) -> None:
        x, y = self.table.actor.square
        self.step_to((x + dx, y + dy))

    def step_to(self, square: Square) -> None:
        self.pointer.refresh()
        self.pointer.put_down()
        self._carry_out(self.pointer.intent_at(square))

    def _carry_out(self, intent: Intent) -> None:
        choice = self.pointer.choice
        if intent.why_not or not (intent.actions or intent.visit):
            if choice and choice.aim is Aim.NONE and not intent.preview.dials:
                self.pointer.put_down()
            self.refuse(intent.why_not or ("Point at a target." if choice else ""))
        else:
            self._ask_first(intent, partial(self._go, intent))

    def _ask_first(self, intent: Intent, go: Callable[[], object]) -> None:
        if intent.confirm:
            self.app.push(Confirm(self.app, "Are you sure?", intent.confirm, "Go ahead", go))
        else:
            go()

    def _go(self, intent: Intent) -> None:
        choice = self.pointer.choice
        if choice and choice.group == "spell":
            earlier = self.recent.get(caster := choice.action.by or self.table.view.actor, [])
            self.recent[caster] = list(dict.fromkeys([choice.label, *earlier]))
        self.pilot.follow(intent.actions, partial(self.visit, intent.visit) if intent.visit else None, intent.preview)
        self.pointer.refresh()
