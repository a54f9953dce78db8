"""What a monster knows as it chooses, and what it chooses."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.ai.simple import END_TURN
from game.ai.walking import advance
from game.core.copying import shallow_copy
from game.core.errors import GameError
from game.defs.behaviours import Behaviour
from game.defs.gear import Gear
from game.engine.actions.monsters import Rethink
from game.engine.ecs.components.creatures import Mind, Turn
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.space.paths import Path

MOST_NEIGHBOURS = 8
_WAITING_SINCE, _VIGOUR_THEN = "waiting-since", "vigour-then"


class Decision(NamedTuple):
    action: Action
    words: str
    quarry: int = 0  # whom it is going for, if the action doesn't say


def pause(words: str, quarry: int = 0) -> Decision:
    return Decision(END_TURN, words, quarry)


def spoilt(why: str, new_target: int | None = None) -> Decision:
    return Decision(Rethink(f"spoiled-{why}", new_target), "think again")


@dataclass(slots=True)
class Situation:
    world: World
    me: Creature
    mind: Mind
    memory: dict[str, int]  # the mind's own on its turn, and a copy when it is only being read
    behaviour: Behaviour
    now: int  # in rounds
    threats: list[Creature]  # the foes that it perceives, nearest first
    foes: list[Creature]  # those that it may go for: the same, or only the one that it has declared
    weapons: Sequence[Gear]  # all of its own, or only the one that it has declared

    @property
    def has_moved(self) -> bool:
        return self.me.turn.heading is not None

    @property
    def can_act(self) -> bool:
        return not self.world.rules.turns.why_no_action(self.me)

    @property
    def vigour(self) -> float:
        return self.world.rules.health.vigour(self.me)

    def beside(self) -> list[Creature]:
        near, found = self.world.grid.neighbours(self.me.position.square), []
        for foe in self.foes[:MOST_NEIGHBOURS]:
            if foe.position.square in near:
                found.append(foe)
        return found

    def allows(self, action: Action) -> bool:
        try:
            self.world.rules.handlers[type(action)].check(self.world, self.me, action)
        except GameError:
            return False
        return True

    def walk(self, path: Path | None, words: str, quarry: int = 0) -> Decision | None:
        move = advance(self.world, self.me, path or ())
        return Decision(move, words, quarry) if move else None

    def rounds_waited(self) -> int:
        """Starts the count, if need be."""
        self.memory.setdefault(_VIGOUR_THEN, per_mille(self.vigour))
        return self.now - self.memory.setdefault(_WAITING_SINCE, self.now)

    def hurt_while_waiting(self) -> bool:
        return per_mille(self.vigour) < self.memory.get(_VIGOUR_THEN, 0)

    def stop_waiting(self) -> None:
        if _WAITING_SINCE in self.memory:
            del self.memory[_WAITING_SINCE], self.memory[_VIGOUR_THEN]


def per_mille(share: float) -> int:
    """A mind remembers only whole numbers."""
    return round(1000 * share)


def on_its_next_turn(world: World, creature: Creature) -> "NextTurn":
    """For a `with` block it has a fresh turn in a fresh round. Then everything is put back."""
    return NextTurn(world, creature)


class NextTurn:
    __slots__ = ("_creature", "_sheet", "_turn", "_world")

    def __init__(self, world: World, creature: Creature) -> None:
        self._world, self._creature, self._turn, self._sheet = world, creature, creature.turn, creature.sheet

    def __enter__(self) -> None:
        creature, rules = self._creature, self._world.rules.turns
        creature.turn, creature.sheet = Turn(), shallow_copy(self._sheet)
        creature.turn.last_struck = self._turn.last_struck
        rules.recover(creature)
        rules.begin_turn(self._world, creature)

    def __exit__(self, *_: object) -> None:
        self._creature.turn, self._creature.sheet = self._turn, self._sheet
