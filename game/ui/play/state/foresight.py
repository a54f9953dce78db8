"""What is coming, from where the hero stands and from other squares. One forecast is worked out in a frame."""

from collections import deque

from game.core.errors import GameError
from game.core.grid import Square, distance
from game.engine.messages.basic_actions import Move
from game.engine.space.position import Stance
from game.session.game import Game
from game.views.records import Coming, Reach


class Foresight:
    """It holds for one moment of the game, and a new one is made after each action."""

    def __init__(self, game: Game, here: Square, reach: Reach | None) -> None:
        self._game = game
        self.now: Coming | None = None
        self.after: dict[Move, Coming | None] = {}  # None for a move that isn't allowed
        self.stances: dict[Square, Stance] = {}
        self.is_in_a_fight = reach is not None
        squares = sorted(reach.squares if reach else (), key=lambda square: distance(square, here))
        self._to_survey = deque(square for square in squares if square != here)
        self._wanted: Move | None = None

    @property
    def has_work(self) -> bool:
        return self.is_in_a_fight and (self.now is None or self._is_wanting or bool(self._to_survey))

    @property
    def _is_wanting(self) -> bool:
        return self._wanted is not None and self._wanted not in self.after

    def work(self, wanted: Move | None, may_survey: bool) -> None:
        """A move that is `wanted` waits a frame, since its preview has had this one, and the pointer may move on."""
        moved_on, self._wanted = wanted != self._wanted, wanted
        if not self.is_in_a_fight:
            return
        if self.now is None:
            self.now = self._game.coming()
        elif wanted and self._is_wanting:
            if not moved_on:
                self._look_at(wanted)
        elif may_survey and self._to_survey and not moved_on:
            self._look_at(Move(self._to_survey.popleft()))

    def _look_at(self, move: Move) -> None:
        if move not in self.after:
            try:
                self.after[move] = self._game.coming(move)
                self.stances[move.square] = self._game.stance(move.square)
            except GameError:
                self.after[move] = None
