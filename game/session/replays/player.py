"""Plays a replay a step at a time, and stops with the reason if anything turns out otherwise than it did."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from game.core.errors import GameError, InputError
from game.defs.catalog import Catalog
from game.engine.ecs.brain import Brain
from game.engine.messages.action import Action
from game.engine.messages.events import Event
from game.engine.story.journey import Journey
from game.saves.digest import digest_of
from game.saves.moment import Moment, journey_from
from game.saves.replay_file import reading_replay
from game.session.checkpoint import MOST_CHECKPOINTS, Checkpoint
from game.session.origin import Atlas, Origin, or_any
from game.session.replays.history import Deed, History, ScriptDice, TakeBack
from game.session.replays.maps import ReplayAtlas
from game.session.replays.reading import read_recording

_WHY = "It was edited, or another build of Starvault made it, or a script changed the game other than by actions."


class Playable(Protocol):
    """`Game`, which imports this module."""

    origin: Origin | None
    history: History

    @classmethod
    def from_origin(cls, origin: Origin, catalog: Catalog, atlas: Atlas | None, brain: Brain | None) -> Self: ...

    @classmethod
    def resumed(cls, journey: Journey, atlas: Atlas | None) -> Self: ...

    @property
    def journey(self) -> Journey: ...

    @property
    def perform(self) -> Callable[[Action], list[Event]]: ...

    def script_dice(self, *faces: int) -> None: ...


G = TypeVar("G", bound=Playable)


class _Bookmark(NamedTuple):
    moment: Moment
    origin: Origin | None
    history: History


class ReplayPlayer(Generic[G]):
    def __init__(self, path: Path, kind: type[G], catalog: Catalog | None = None) -> None:
        self.recording = read_recording(path, catalog)
        self.path, self._kind, self._catalog = path, kind, self.recording.catalog
        self.length = len(self.recording.steps)
        self._atlas = ReplayAtlas(self.recording.start.read, self._catalog, self.recording.start.project)
        self._returned_to = {step.deed.to for step in self.recording.steps if isinstance(step.deed, TakeBack)}
        self._checkpoints: dict[int, Checkpoint] = {}  # for the undos to come
        self._bookmarks: dict[int, _Bookmark] = {}
        self.position = 0  # the steps that have been taken
        self.game = self._first_game()
        self._check_the_end()

    def _first_game(self) -> G:
        start, brain = self.recording.start, self.recording.brain
        with reading_replay(self.path):
            if start.origin:
                return self._kind.from_origin(start.origin, self._catalog, self._atlas, brain)
            return self._kind.resumed(journey_from(start.state, start.held, brain, self._catalog), self._atlas)

    def step(self) -> list[Event]:
        """After an InputError, `game` is unfit for use until `go_to`."""
        step = self.recording.steps[self.position]
        with reading_replay(self.path):
            try:
                events = self._do(step.deed)
            except GameError as refusal:
                raise self._differs(f"is refused ({str(refusal).rstrip('.')})") from None
            if self.game.history.steps[-1].check != step.check:
                raise self._differs("turns out otherwise than it did")
        self._check_the_end(self.position + 1)
        self.position += 1
        return events

    def _do(self, deed: Deed) -> list[Event]:
        game = self.game
        if self.position in self._returned_to and len(self._checkpoints) < MOST_CHECKPOINTS:
            with game.journey.world as world:
                self._checkpoints[self.position] = Checkpoint(world)
        if isinstance(deed, TakeBack):
            with game.journey.world as world:
                self._checkpoints.pop(deed.to).restore(world)
            game.history.note(deed, world)
        elif isinstance(deed, ScriptDice):
            game.script_dice(*deed.faces)
        else:
            return game.perform(deed)
        return []

    def _differs(self, how: str) -> InputError:
        return InputError(f"step {self.position + 1:,} of {self.length:,} {how}, so the replay stops there. {_WHY}")

    def _check_the_end(self, position: int = 0) -> None:
        at_the_end = position == self.length and not self.recording.crashed_on
        if at_the_end and digest_of(self.game.journey) != self.recording.record.digest:
            raise InputError(f"{self.path}: this replay ends otherwise than its game did. {_WHY}")

    def bookmark(self) -> None:
        """Remembers this place, so that it can be come back to without playing all that led to it."""
        if self.position and self.position not in self._bookmarks and not self._checkpoints:
            game = self.game
            self._bookmarks[self.position] = _Bookmark(Moment.of(game.journey), game.origin, game.history.copy())

    def bookmark_before(self, position: int) -> int:
        """The last place up to `position` that `go_to` can reach. The start is one."""
        return max((place for place in self._bookmarks if place <= position), default=0)

    def go_to(self, bookmarked: int) -> None:
        """`game` is then another object."""
        self.position, self._checkpoints = bookmarked, {}
        if not bookmarked:
            self.game = self._first_game()
            return
        moment, origin, history = self._bookmarks[bookmarked]
        journey = journey_from(moment.table(), moment.levels, self.recording.brain, self._catalog)
        self.game = self._kind.resumed(journey, self._atlas)
        self.game.origin, self.game.history = origin, history.copy()

    def afresh(self, seed: int | None) -> G:
        """Another game with the same start. A loaded one has its dice already, and takes no seed."""
        origin = self.recording.start.origin
        if not origin:
            return self._first_game()
        return self._kind.from_origin(
            replace(origin, seed=or_any(seed)), self._catalog, self._atlas, self.recording.brain
        )

    def play_on(self) -> G:
        """The game as it stands, free to go to other maps. The player is finished with."""
        self._atlas.playing_on = True
        return self.game


def play_to_the_end(path: Path, kind: type[G], catalog: Catalog | None) -> G:
    """If an action crashed the game it is taken too, so that the fault can be seen again."""
    player = ReplayPlayer(path, kind, catalog)
    while player.position < player.length:
        player.step()
    game = player.play_on()
    if player.recording.crashed_on:
        game.perform(player.recording.crashed_on)
    return game
