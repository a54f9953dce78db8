"""What the player can ask of the party, by whatever device."""

from collections.abc import Callable
from functools import partial

from game.core.grid import Square
from game.defs.level import Fixture
from game.engine.actions.interacting import Interact
from game.engine.actions.resting import Rest
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import EndTurn, Move
from game.engine.messages.descriptions import Aim, Choice
from game.engine.messages.events import Event, Told
from game.ui.play.input.autopilot import EXPLORING, FIGHTING, Autopilot, Call
from game.ui.play.input.choice_keys import ChoiceKey, choice_key
from game.ui.play.input.forecaster import Forecaster
from game.ui.play.input.pointer import Pointer
from game.ui.play.input.proposals import Proposal, propose, propose_journey
from game.ui.play.state.play_state import PlayState
from game.ui.screens.party.rest import RestDialog
from game.ui.screens.party.spell_maker import form_for
from game.ui.shell.app import App
from game.ui.shell.dialogs import Confirm
from game.views.records import ThingView

HURRY_SECONDS = 0.6  # long enough for the rest of a burst of taps


class Controls:
    def __init__(self, app: App, state: PlayState, visit: Callable[[ThingView], object]) -> None:
        self.app = app
        self.state = state
        self.visit = visit
        self.pointer = Pointer(state)
        self.forecaster = Forecaster(self.pointer)
        self.autopilot = Autopilot(state, app.notify, self.refuse)
        self.recent: dict[int, list[ChoiceKey]] = {}  # each hero's spells, the latest first
        self.held_step: tuple[int, int] | None = None
        self._hurried_until = 0.0
        self._called_at: set[int] = set()
        self._told_at_last_press: list[Told] = []
        self._bound_for: tuple[str, Square] | None = None

    @property
    def bound_for(self) -> Square | None:
        """Where a journey on this level was going when it was cut short."""
        return self._bound_for[1] if self._bound_for and self._bound_for[0] == self.state.view.source else None

    @property
    def at_rest(self) -> bool:
        """The board shows the game as it is, and waits for the player."""
        return not (self.state.playback.busy or self.autopilot.task)

    def update(self) -> None:
        if not self.state.playback.busy:
            step, self.held_step = self.held_step, None
            told = self.state.event_log.told
            if self.state.view.conversation:
                self.autopilot.stop()
            elif step and not self.state.view.round:
                if all(one in self._told_at_last_press for one in told):  # a held key stops for something to read
                    self.step(*step)
            else:
                self.autopilot.advance()
        self.pointer.refresh()

    def interrupt(self) -> str:
        """Input ends the animation and whatever the autopilot is doing. Returns that task."""
        task = self.autopilot.task
        self.autopilot.stop()
        self.state.playback.skip()
        self.pointer.refresh()
        self.app.notice, self.held_step = "", None
        self._told_at_last_press = list(self.state.event_log.told)
        return task

    def hurry(self) -> bool:
        """Whether a press should only skip: it comes before the hero's turn is shown, or hard on one that did."""
        if self.state.behind:
            self._hurried_until = self.app.time + HURRY_SECONDS
        return self.app.time < self._hurried_until

    def refuse(self, why: str) -> None:
        self.app.notify(why)
        if why:
            self.app.audio.play("refuse")

    def cancel(self) -> bool:
        """Backs out of one thing, if there is one."""
        pointer, camera = self.pointer, self.state.stage.camera
        busy = bool(pointer.choice or pointer.looking or pointer.cursor or self.state.event_log.told or camera.panned)
        if self.forecaster.is_open and not busy:
            self.forecaster.toggle()
            return True
        if pointer.picked:
            pointer.picked = pointer.picked[:-1]
        else:
            pointer.put_down()
        self.state.event_log.told, camera.panned = [], False
        return busy

    def act(self, action: Action) -> list[Event]:
        """For the overlays, which show a refusal themselves."""
        self.interrupt()
        return self.state.act(action)

    def attempt(self, action: Action) -> None:
        self.interrupt()
        self.autopilot.follow([action])

    def choose(self, choice: Choice) -> None:
        """A button was pressed. Pressing it again does it, at the target shown."""
        self.interrupt()
        if choice == self.pointer.choice:
            self.finish()
        elif isinstance(choice.action, Rest):
            self.app.push(RestDialog(self.app, self.state.game, self.act, self.travel))
        elif choice.blanks or (choice.group == "item" and choice.aim is not Aim.NONE):
            self.app.push(form_for(self.app, self.state.game, self.act, self.aim, choice))
        else:
            self.aim(choice)

    def aim(self, choice: Choice) -> None:
        self.interrupt()
        self.state.event_log.told = []
        if person := next((it for it in self.state.view.things if it.visit and choice.action == Interact(it.id)), None):
            self.visit(person)
            return
        self.pointer.take_up(choice)
        preview = self.pointer.proposal.preview
        if choice.aim is Aim.NONE and not (preview.dials or preview.forecasts or (choice.spell and preview.area)):
            self.commit(None)

    def commit(self, square: Square | None) -> None:
        pointer = self.pointer
        proposal, choice = pointer.proposal_at(square), pointer.choice
        picking = choice and choice.aim is Aim.SQUARES and len(pointer.picked) + 1 < choice.picks
        if picking and square and square not in pointer.picked and not proposal.why_not:
            pointer.picked += (square,)
        else:
            self._carry_out(proposal)

    def finish(self) -> None:
        """Goes ahead with what the card shows, or with the squares picked so far."""
        pointer = self.pointer
        self._carry_out(pointer.proposal_at(pointer.picked[-1] if pointer.picked else pointer.square))

    def attack(self) -> None:
        if self.pointer.choice or self.pointer.square in [foe.square for foe in self.state.foes()]:
            self.finish()
        elif (square := self.pointer.square) in [one.square for one in self.state.at_peace()] and square:
            self._turn_on(square)
        elif foes := self.state.foes():
            self.pointer.point(foes[0].square)
        else:
            self.refuse("No foe is in sight.")

    def _turn_on(self, square: Square) -> None:
        """Aims the weapon in hand at a monster that is at peace. Going ahead then asks first."""
        if attacks := self.state.group("attack"):
            self.pointer.take_up(attacks[0])
            self.pointer.point(square)
        else:
            self.refuse(f"{self.state.actor.name} has nothing to attack with.")

    def end_turn(self) -> None:
        hurrying = self.hurry()
        self.interrupt()
        if not hurrying:
            self.pointer.put_down()
            self._carry_out(propose(self.state, (EndTurn(),), {}))

    def look(self) -> None:
        looking, square = self.pointer.looking, self.pointer.cursor or self.state.actor.square
        self.interrupt()
        self.cancel()
        if not looking:
            self.pointer.looking = True
            self.pointer.point(square)

    def show_threat(self) -> None:
        self.interrupt()
        if self.state.view.round:
            self.forecaster.toggle()
        else:
            self.refuse("Nothing threatens the party outside a fight.")

    def explore(self) -> None:
        """Asking again stops it."""
        was_exploring = self.interrupt() == EXPLORING
        if self.state.view.round:
            self.refuse("Finish the fight before exploring.")
        elif not was_exploring:
            self._bound_for = None
            self.autopilot.explore(self._next_call)

    def _next_call(self, is_explored: bool) -> Call | None:
        """Exploring stops once at each reliquary. In the endless vault it meets everyone, and ends at the stairs."""
        view = self.state.view
        stops = (Fixture.RELIQUARY, Fixture.PERSON) if self.state.game.world.party.vault else (Fixture.RELIQUARY,)
        for place in sorted(view.things, key=lambda thing: thing.fixture == Fixture.EXIT):
            is_new = place.fixture in stops and place.id not in self._called_at
            if place.visit and (is_new or (is_explored and place.fixture == Fixture.EXIT)):
                trip = propose_journey(self.state, place.square)
                if not (trip.why_not or trip.confirm):
                    return trip.actions, partial(self._call_at, place)
        return None

    def _call_at(self, place: ThingView) -> None:
        self._called_at.add(place.id)
        self.visit(place)

    def auto_fight(self) -> None:
        was_fighting = self.interrupt() == FIGHTING
        if not self.state.view.round:
            self.refuse("There is nobody to fight.")
        elif not was_fighting:
            self.autopilot.fight()

    def travel(self, square: Square) -> None:
        self.interrupt()
        self.cancel()
        trip = propose_journey(self.state, square)
        if trip.why_not:
            self.refuse(trip.why_not)
            return

        def arrive() -> None:
            self._bound_for = None
            self.pointer.refresh()
            if trip.visit:
                self.visit(trip.visit)
            elif square != self.state.actor.square and self.state.on(square):
                self.pointer.cursor = square

        self._bound_for = self.state.view.source, square
        self._ask_first(trip, partial(self.autopilot.travel, trip.actions, arrive))

    def walk_onto(self, square: Square) -> None:
        """Such as stairs, for which a click would open a screen."""
        self.interrupt()
        self._carry_out(propose(self.state, (Move(square),), {}))

    def undo(self) -> None:
        self.interrupt()
        if why_not := self.state.undo.why_not:
            self.refuse(why_not)
        else:
            self.state.take_back()
            self.pointer.refresh()
            self.app.audio.play("back")

    def step(self, dx: int, dy: int) -> None:
        x, y = self.state.actor.square
        self.step_to((x + dx, y + dy))

    def step_to(self, square: Square) -> None:
        self.pointer.refresh()
        self.pointer.put_down()
        self._carry_out(self.pointer.proposal_at(square))

    def _carry_out(self, proposal: Proposal) -> None:
        choice = self.pointer.choice
        if proposal.why_not or not (proposal.actions or proposal.visit):
            if choice and choice.aim is Aim.NONE and not proposal.preview.dials:
                self.pointer.put_down()
            self.refuse(proposal.why_not or ("Point at a target." if choice else ""))
        else:
            self._ask_first(proposal, partial(self._go, proposal))

    def _ask_first(self, proposal: Proposal, go: Callable[[], object]) -> None:
        if proposal.confirm:
            self.app.push(Confirm(self.app, "Are you sure?", proposal.confirm, "Go ahead", go))
        else:
            go()

    def _go(self, proposal: Proposal) -> None:
        choice = self.pointer.choice
        if choice and choice.group == "spell":
            caster = choice.action.by or self.state.view.actor
            earlier = self.recent.get(caster, [])
            self.recent[caster] = list(dict.fromkeys([choice_key(choice), *earlier]))
        self.autopilot.follow(
            proposal.actions, partial(self.visit, proposal.visit) if proposal.visit else None, proposal.preview
        )
        self.pointer.refresh()
