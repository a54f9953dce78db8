"""What a bot remembers of a story. Asking it twice about one moment leaves this as asking once does."""

from collections import Counter
from dataclasses import dataclass, field

from game.defs.conditions import Standing
from game.engine.ecs.world import World
from game.engine.story.standing import standing_of

Key = tuple[object, ...]


@dataclass(slots=True)
class Memory:
    ways: dict[str, set[str]] = field(default_factory=dict)  # by level, those that its known exits lead to
    done_with: dict[str, Standing] = field(default_factory=dict)  # by level, how it stood when nothing was left there
    trodden: set[int] = field(default_factory=set)  # triggers
    _times: Counter[Key] = field(default_factory=Counter)
    _advised: tuple[object, tuple[Key, ...]] = (None, ())  # a moment, and what was advised then

    def times(self, key: Key) -> int:
        return self._times[key]

    def advise(self, world: World, *keys: Key) -> None:
        """They count as done once the game has moved on."""
        self._advised = _moment(world), keys

    def update(self, world: World) -> None:
        moment, keys = self._advised
        if keys and moment != _moment(world):
            self._times.update(keys)
            self._advised = None, ()


def _moment(world: World) -> object:
    return standing_of(world), world.party.conversation, world.progress.seconds, world.actor.id, world.actor.square
