"""What is coming, from where the hero stands and from other squares. One forecast is worked out in a frame."""

from collections import deque
from time import thread_time

from game.core.errors import GameError
from game.core.grid import Square, distance
from game.engine.messages.basic_actions import Move
from game.engine.space.position import Stance
from game.session.game import Game
from game.views.records import Coming, Reach

QUICK = 0.02  # seconds. Slower forecasts are made only for a square on which the pointer rests.
REST_SECONDS = 0.1
STANCES_A_FRAME = 24


class Foresight:
    """It holds for one moment of the game, and a new one is made after each action."""

    def __init__(self, game: Game, here: Square, reach: Reach | None) -> None:
        self._game = game
        self.now: Coming | None = None
        self.after: dict[Move, Coming | None] = {}  # None for a move that isn't allowed
        self.stances: dict[Square, Stance] = {}
        self.is_in_a_fight = reach is not None
        self.is_quick = False  # so every square within reach gets its forecast
        squares = sorted(set(reach.squares if reach else ()) - {here}, key=lambda one: (distance(one, here), one))
        self._to_survey, self._to_size_up = deque(squares), deque(squares)
        self._wanted: Move | None = None
        self._rested = 0.0

    @property
    def has_work(self) -> bool:
        surveying = self._to_size_up or (self.is_quick and self._to_survey)
        return self.is_in_a_fight and (self.now is None or self._is_wanting or bool(surveying))

    @property
    def _is_wanting(self) -> bool:
        return self._wanted is not None and self._wanted not in self.after

    def work(self, wanted: Move | None, seconds: float, may_survey: bool) -> None:
        """A move that is `wanted` waits a frame, since its preview has had this one, and the pointer may move on."""
        moved_on, self._wanted = wanted != self._wanted, wanted
        self._rested = 0 if moved_on else self._rested + seconds
        if not self.is_in_a_fight:
            return
        if self.now is None:
            began = thread_time()
            self.now = self._game.coming()
            self.is_quick = thread_time() - began <= QUICK
        elif moved_on:
            return
        elif wanted and self._is_wanting:
            if self.is_quick or self._rested >= REST_SECONDS:
                self._look_at(wanted)
        elif self._to_size_up:
            for _ in range(min(STANCES_A_FRAME, len(self._to_size_up))):
                square = self._to_size_up.popleft()
                self.stances[square] = self._game.stance(square)
        elif may_survey and self.is_quick and self._to_survey:
            self._look_at(Move(self._to_survey.popleft()))

    def _look_at(self, move: Move) -> None:
        if move not in self.after:
            try:
                self.after[move] = self._game.coming(move)
            except GameError:
                self.after[move] = None
