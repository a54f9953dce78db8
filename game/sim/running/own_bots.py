"""A user's own bot, `choose(game) -> Action`, and the words for each way that it can go wrong."""

import pickle
import reprlib
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from game.core.errors import GameError, InputError
from game.engine.messages.action import Action
from game.engine.messages.events import Event, Travelled, TurnBegan
from game.session.game import Game

Choose = Callable[[Game], Action]
Note = Callable[[Action], None]  # is told each action just before it is performed
MOST_ACTIONS_A_TURN = 1000
_TIME_GOES_ON = (TurnBegan, Travelled)


class BotFailed(InputError):
    """A fault in the user's bot. `Game.start` with this `seed` meets it again."""

    def __init__(self, seed: int, fault: str) -> None:
        super().__init__(seed, fault)
        self.seed, self.fault = seed, fault

    def __str__(self) -> str:
        return f"In the run with seed {self.seed}, {self.fault}"


@dataclass(frozen=True, slots=True)
class OwnBot:
    """It is kept pickled, and each run gets a fresh copy, so that no run depends on which worker played the last."""

    name: str
    pickled: bytes

    @classmethod
    def of(cls, choose: Choose) -> Self:
        name = name_of_bot(choose)
        try:
            return cls(name, pickle.dumps(choose))
        except Exception as error:
            mend = "Give a function from the top level of a module, a partial of one, or an object of a class there."
            raise InputError(f"the bot {name} can't be pickled, as workers need it to be ({error}). {mend}") from None


def name_of_bot(choose: Choose) -> str:
    function = getattr(choose, "func", choose)  # of a partial
    return str(getattr(function, "__name__", type(function).__name__))


class Player:
    """The bot in one run."""

    def __init__(self, bot: OwnBot, game: Game, note: Note) -> None:
        self._name, self._game, self._note, self._actions = bot.name, game, note, 0
        try:
            self._choose: Choose = pickle.loads(bot.pickled)
        except Exception as error:
            mend = "Define it in a module that every worker can import."
            raise self._failure(f"could not be unpickled ({error}). {mend}") from error

    def act(self) -> list[Event]:
        game = self._game
        action, seconds = self._chosen(), game.world.progress.seconds
        try:
            self._note(action)
            events = game.perform(action)
        except GameError as refusal:
            mend = "legal_actions() lists what is allowed, and preview(action).why_not tests one."
            raise self._failure(f"chose {action!r}, which is not allowed: {refusal} {mend}") from None
        time_passed = game.world.progress.seconds != seconds or any(isinstance(one, _TIME_GOES_ON) for one in events)
        self._actions = 0 if time_passed else self._actions + 1
        if self._actions >= MOST_ACTIONS_A_TURN:
            fault = f"never ended its turn: it took {MOST_ACTIONS_A_TURN:,} actions in no time, the last {action!r}."
            raise self._failure(f"{fault} Return EndTurn() when there is nothing more to do.")
        return events

    def _chosen(self) -> Action:
        try:
            with self._game.only_looked_at():
                action: object = self._choose(self._game)
        except (Exception, SystemExit) as error:
            frames = "".join(traceback.format_tb(error.__traceback__)[1:][-5:])
            raise self._failure(f"raised {type(error).__name__}: {error}\n{frames}".rstrip()) from error
        if isinstance(action, type) and issubclass(action, Action):
            raise self._failure(f"returned the class {action.__name__}. Call it: {action.__name__}(...).")
        if not isinstance(action, Action):
            raise self._failure(f"returned {reprlib.repr(action)}. Return an action, such as EndTurn().")
        return action

    def _failure(self, fault: str) -> BotFailed:
        return BotFailed(self._game.seed, f"the bot {self._name} {fault}")
