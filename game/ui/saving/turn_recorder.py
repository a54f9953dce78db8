"""Remembers how the game came to be as it is, so that a turn can be rebuilt after a crash or a defeat.

A snapshot at every step would drop frames. The dice are part of the state, so a snapshot and the actions since will do.
"""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from game.ai.monsters.brain import MonsterBrain
from game.defs.catalog import Catalog
from game.engine.messages.action import Action
from game.engine.messages.events import Event, Travelled
from game.saves.snapshot import restored, snapshot
from game.session.game import Game

MOST_ACTIONS = 200  # to play again
TURNS_TRIED = 4


class TurnRecorder:
    def __init__(self, game: Game) -> None:
        self._game, self._catalog = game, game.world.rules.catalog
        self._stretches: deque[_Stretch] = deque(maxlen=2)  # the older one holds the turns before a new level
        self.start_afresh()

    def start_afresh(self) -> None:
        """Call after any change that wasn't an action."""
        self._stretches.append(_Stretch(snapshot(self._game.journey), [], self._catalog))

    def note(self, action: Action, events: Sequence[Event]) -> None:
        """Call once the action has run to its end."""
        actions = self._stretches[-1].actions
        # Travel is never played again, since it reads a map that may have changed.
        if len(actions) >= MOST_ACTIONS or any(isinstance(event, Travelled) for event in events):
            self.start_afresh()
        else:
            actions.append(action)

    def bookmark(self) -> Callable[[], Game]:
        """It costs nothing until it is called, and then gives a fresh copy of the game as it is now."""
        stretch = self._stretches[-1]
        return partial(stretch.game_after, len(stretch.actions))

    def last_turns(self) -> list[Game]:
        """Fresh copies of the game at its last few choices, the latest first. Any that can't be loaded is left out.

        Raises if the fault strikes again, since the turns before it may be older than the autosave.
        """
        states = [state for stretch in self._stretches for state in stretch.last_states()]
        games = []
        for state in reversed(states[-TURNS_TRIED:]):
            with suppress(Exception):
                games.append(_revived(state, self._catalog))
        return games


@dataclass(frozen=True, slots=True)
class _Stretch:
    start: dict[str, str]
    actions: list[Action]
    catalog: Catalog

    def game_after(self, actions: int) -> Game:
        game = _revived(self.start, self.catalog)
        for action in self.actions[:actions]:
            game.perform(action)
        return game

    def last_states(self) -> list[dict[str, str]]:
        states = [self.start]
        if self.actions:
            game = _revived(self.start, self.catalog)
            for done, action in enumerate(self.actions, 1):
                game.perform(action)
                if done > len(self.actions) - TURNS_TRIED:
                    states.append(snapshot(game.journey))
        return states


def _revived(state: dict[str, str], catalog: Catalog) -> Game:
    return Game(restored(state, MonsterBrain(), catalog))
