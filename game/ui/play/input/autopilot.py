"""Acts for the player a step at a time, so that any input can stop it: a walk, a journey, exploring, a fight."""

from collections.abc import Callable, Generator, Iterator, Sequence

from game.core.errors import GameError
from game.core.grid import Square
from game.defs.level import Fixture
from game.engine.actions.interacting import Interact
from game.engine.actions.stealing import Palm
from game.engine.messages import events
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Move
from game.ui.play.input import interrupts
from game.ui.play.state.play_state import PlayState
from game.views.records import Preview

WALKING, TRAVELLING, EXPLORING, FIGHTING = "Walking", "Travelling", "Exploring", "Fighting"
Steps = Generator[None, None, bool]  # pauses after each action, and ends with whether all went to plan
Call = tuple[Sequence[Action], Callable[[], object]]  # a walk, and what is done on arriving


class Autopilot:
    def __init__(self, state: PlayState, tell: Callable[[str], object], refuse: Callable[[str], object]) -> None:
        self.state = state
        self.tell, self.refuse = tell, refuse
        self.task = ""
        self._steps: Iterator[None] = iter(())
        self._warned_of = ""
        self._checked_in: object = None  # the turn in which a charge last stopped
        self._under_way = False  # this task has taken a step

    def stop(self) -> None:
        self.task, self._steps = "", iter(())

    def follow(
        self, actions: Sequence[Action], then: Callable[[], object] | None = None, card: Preview | None = None
    ) -> None:
        """`then` is called only if nothing got in the way. `card` is what the player was shown of the last action."""
        self._begin(WALKING, self._follow(actions, then, card))

    def travel(self, actions: Sequence[Action], then: Callable[[], object]) -> None:
        self._begin(TRAVELLING, self._follow(actions, then))

    def explore(self, call: Callable[[bool], Call | None]) -> None:
        """`call` is told whether all is explored, and may give a place to stop at."""
        self._begin(EXPLORING, self._explore(call))

    def fight(self) -> None:
        self._begin(FIGHTING, self._fight())

    def advance(self) -> None:
        try:
            next(self._steps)
        except StopIteration:
            self.stop()
        except GameError as error:
            self.stop()
            self.refuse(str(error))

    def _begin(self, task: str, steps: Iterator[None]) -> None:
        self.task, self._steps, self._under_way = task, steps, False
        self.advance()

    def _follow(
        self, actions: Sequence[Action], then: Callable[[], object] | None, card: Preview | None = None
    ) -> Iterator[None]:
        if (yield from self._carry_out(actions, card)) and then:
            then()

    def _carry_out(self, actions: Sequence[Action], card: Preview | None = None) -> Steps:
        state = self.state
        for action in actions:
            if action is not actions[0] and isinstance(action, Interact | Palm) and not self._is_there(action.target):
                return True  # it was picked up on arriving
            if not isinstance(action, Move):
                if card and action is not actions[0] and _odds_differ(card, state.game.preview(action)):
                    self.tell("The odds changed on the way, so nothing was rolled. Look again, and choose.")
                    return False
                turn = state.turn
                happened = state.act(action)
                went_well = state.turn == turn and not self._reason_to_stop(happened)
            elif state.view.round:
                went_well = self._charge(action)
            else:
                went_well = yield from self._walk(action)
            if not went_well or state.view.conversation:
                return False
        return True

    def _charge(self, move: Move) -> bool:
        """The rules end a move at each new sight. It is taken up again, bar one stop a turn for an ambush."""
        state, turn = self.state, self.state.turn
        while True:
            before, path = state.view, state.game.preview(move).path
            happened = state.act(move)
            if state.turn != turn or state.view.outcome or state.view.conversation:
                return False
            danger = interrupts.ambush(happened, before, state.view, move.square, state.game.name)
            if danger and self._checked_in != (turn, state.view.seconds):
                self._checked_in = turn, state.view.seconds
                self.tell(f"{danger} {state.actor.name} stops, and the turn goes on.")
                return False
            here = state.actor.square
            if here == move.square or not any(isinstance(event, events.Spotted) for event in happened):
                return here == move.square
            move = self._dialled(Move(move.square, path[path.index(here) + 1 if here in path else 0 : -1]), move)
            rest = state.game.preview(move)
            if rest.why_not or rest.confirm:
                self.tell(rest.why_not or rest.confirm)
                return False

    def _walk(self, move: Move) -> Steps:
        state = self.state
        preview = state.game.preview(move)
        if preview.why_not:
            raise GameError(preview.why_not)
        exits = {thing.square for thing in state.view.things if thing.fixture == Fixture.EXIT}
        crossed: tuple[Square, ...] = ()
        for square in preview.path:
            if square in exits and square != move.square:  # a step that ended there would leave the level
                crossed += (square,)
                continue
            before, step, crossed = state.view, self._dialled(Move(square, crossed), move), ()
            happened, self._under_way = state.act(step, same_walk=self._under_way), True
            news = self._reason_to_stop(happened)
            if state.view.conversation:
                return False
            news = news or (interrupts.new_sights(before, state.view) if self.task == EXPLORING else "")
            if news and not state.view.round and (square != move.square or self.task != WALKING):
                self.tell(news)
            if news or state.view.round or state.view.outcome or state.actor.square != square:
                return False
            if square != move.square or self.task == EXPLORING:
                yield
        return True

    def _dialled(self, part: Move, whole: Move) -> Move:
        """Only the part of a walk that has the climb may have its dials."""
        return part.but(dials=whole.dials) if whole.dials and self.state.game.preview(part).dials else part

    def _explore(self, call: Callable[[bool], Call | None]) -> Iterator[None]:
        state = self.state
        while not state.view.round and not state.view.outcome:
            ailing = interrupts.wounded_hero(state.view)
            warned, self._warned_of = ailing == self._warned_of, ailing
            if ailing and not warned:
                self.tell(f"{ailing} Rest first, or explore again to carry on regardless.")
                return
            action = state.game.explore()
            if stop := call(action is None):
                yield from self._follow(*stop)
                return
            if action is None:
                self.tell("There is nothing left to explore from here. Travel lists the places that you know.")
                return
            if warning := state.game.preview(action).confirm:
                self.tell(warning)
                return
            if not (yield from self._carry_out([action])):
                return
            if not isinstance(action, Move):
                yield

    def _fight(self) -> Iterator[None]:
        state = self.state
        while state.view.round and not state.view.outcome:
            danger = state.game.danger()
            if danger and danger != self._warned_of:
                self._warned_of = danger
                self.tell(f"{danger} Start auto-fight again to carry on regardless.")
                return
            happened = state.act(state.game.suggest(may_flee=False))  # to run is for the player to choose
            if state.view.conversation:
                return
            if state.game.world.facts.triggers and (words := interrupts.words_to_read(happened)):
                self.tell(words)
                return
            yield
        self._warned_of = ""

    def _reason_to_stop(self, happened: Sequence[events.Event]) -> str:
        harmless = [events.Spotted(one.id) for one in self.state.view.creatures if one.peaceful or one.friendly]
        return interrupts.reason_to_stop([one for one in happened if one not in harmless], self.state.game.name)

    def _is_there(self, target: int | None) -> bool:
        view = self.state.view
        return any(one.id == target for one in view.things) or any(one.id == target for one in view.creatures)


def _odds_differ(shown: Preview, now: Preview) -> bool:
    """A refusal is left to say its own reason."""
    return not now.why_not and [one.odds for one in shown.forecasts] != [one.odds for one in now.forecasts]
