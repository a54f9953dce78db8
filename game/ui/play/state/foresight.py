"""What is coming, from where the hero stands and from other squares. It is worked out a little each frame."""

from collections import deque
from time import thread_time

from game.core.errors import GameError
from game.core.grid import Square, distance
from game.engine.messages.basic_actions import Move
from game.engine.space.position import Stance
from game.session.game import Game
from game.views.coming import Foreseeing
from game.views.records import Coming, Reach

BUDGET = 0.004  # seconds of a frame
MOST_STEPS = 4000  # for a survey of all the squares within reach, at about a millisecond each


class Foresight:
    """It holds for one moment of the game, and a new one is made after each action."""

    def __init__(self, game: Game, here: Square, reach: Reach | None) -> None:
        self._game = game
        self.is_in_a_fight = reach is not None
        self.now: Coming | None = None
        self.after: dict[Move, Coming | None] = {}  # None for a move that isn't allowed
        self.stances: dict[Square, Stance] = {}
        self.surveys = False  # every square within reach is to have its forecast
        squares = sorted(set(reach.squares if reach else ()) - {here}, key=lambda one: (distance(one, here), one))
        self._to_survey, self._to_size_up = deque(map(Move, squares)), deque(squares)
        self._wanted: Move | None = None
        self._in_hand: tuple[Move | None, Foreseeing] | None = None
        self._steps = 0
        self._is_fresh = True

    @property
    def has_work(self) -> bool:
        surveying = self._to_size_up or (self.surveys and self._to_survey)
        return self.is_in_a_fight and (self.is_wanting or bool(surveying))

    @property
    def is_wanting(self) -> bool:
        """Something that the screen should show is not ready."""
        return self.now is None or (self._wanted is not None and self._wanted not in self.after)

    def begun(self, move: Move) -> Foreseeing | None:
        """Its intents are known before its odds."""
        return self._in_hand[1] if self._in_hand and self._in_hand[0] == move else None

    def work(self, wanted: Move | None, may_survey: bool) -> None:
        """It sits out the frames that are busy already: a turn's first, and that of a new `wanted` move's preview."""
        is_busy = self._is_fresh or (wanted != self._wanted and self.now is not None)
        self._wanted, self._is_fresh = wanted, False
        if is_busy or not self.is_in_a_fight:
            return
        until = thread_time() + BUDGET
        if self.is_wanting:
            self._work_on(wanted if self.now else None, until)
        elif self._to_size_up:
            while self._to_size_up and thread_time() < until:
                square = self._to_size_up.popleft()
                self.stances[square] = self._game.stance(square)
        elif may_survey and self.surveys and self._to_survey:
            if self._to_survey[0] not in self.after:
                self._work_on(self._to_survey[0], until)
            if self._to_survey[0] in self.after:
                self._to_survey.popleft()

    def _work_on(self, move: Move | None, until: float) -> None:
        if self._in_hand is None or self._in_hand[0] != move:
            try:
                self._in_hand = move, self._game.foresee(move)
            except GameError:
                if move is None:
                    raise
                self.after[move] = None
                return
        while (coming := self._in_hand[1].step()) is None:
            self._steps += 1
            if thread_time() >= until:
                return
        self._in_hand = None
        if move:
            self.after[move] = coming
        else:
            self.now, self.surveys = coming, self._steps * len(self._to_survey) <= MOST_STEPS
