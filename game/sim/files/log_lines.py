"""A run's events as lines of a log: the game's own words, with squares, weapons and what health is left."""

from collections import deque
from collections.abc import Iterator, Sequence

from game.core.grid import Square
from game.core.text import JOINERS, without_controls
from game.engine.ecs.components.common import Identity, Position
from game.engine.ecs.world import World
from game.engine.messages.events import (
    AreaStruck,
    Arrived,
    Event,
    Fell,
    Healed,
    Hurt,
    Moved,
    Resolved,
    SpellCast,
    Spotted,
    ThingChanged,
    Travelled,
)
from game.views.narration import narrate

_PLACED = (Resolved, SpellCast, Fell, Arrived, Spotted, ThingChanged)  # whose subjects are given their squares
_WALK = "walks"
_VERBS = {"walk": _WALK, "shove": "is shoved", "teleport": "teleports", "swap": "steps aside"}
_UNTOLD = ("follow", "crawl")


class LogLines:
    """Make one for each run. A walk is one line, however many steps and actions it takes."""

    def __init__(self) -> None:
        self._world: World | None = None
        self._walks: dict[int, tuple[str, Square, Square]] = {}  # not yet told: the walker's name, and its two ends
        self._moves_ahead: dict[int, deque[Moved]] = {}

    def tell(self, events: Sequence[Event], world: World) -> list[str]:
        """`world` is as the events left it."""
        arrival = next((index for index, event in enumerate(events) if isinstance(event, Travelled)), 0)
        before, self._world = self._world or world, world
        return [*self._tell(events[:arrival], before), *self._tell(events[arrival:], world)]

    def walks(self) -> Iterator[str]:
        """Those that are still to be told."""
        walks, self._walks = self._walks, {}
        for name, start, end in walks.values():
            yield _indented(f"{name} {_WALK} from {start} to {end}.")

    def _tell(self, events: Sequence[Event], world: World) -> list[str]:
        self._moves_ahead = {}
        for event in events:
            if isinstance(event, Moved):
                self._moves_ahead.setdefault(event.mover, deque()).append(event)
        with world:
            return [line for event in events for line in self._lines(event, world)]

    def _lines(self, event: Event, world: World) -> Iterator[str]:
        if isinstance(event, Moved):
            yield from self._moved(event, world)
        elif isinstance(event, AreaStruck) and event.friendly:
            return  # it is only a flash on the board, and the lines about it say who gained what
        elif isinstance(event, AreaStruck):
            yield from self.walks()
            cause = f"{self._placed(world, event.attacker)} strikes" if event.attacker else "It spreads over"
            yield _indented(f"{cause} {_listed(event.squares)}.")
        elif line := narrate(event, lambda entity: self._subject(event, world, entity)):
            yield from self.walks()
            text = line.text
            if isinstance(event, Hurt | Healed):
                text = f"{text.removesuffix('.')}, and has {event.left}."
            elif isinstance(event, SpellCast) and event.squares:
                text = f"{text} It covers {_listed(event.squares)}."
            yield f"\n{without_controls(text, JOINERS)}\n" if line.tone == "heading" else _indented(text)

    def _moved(self, move: Moved, world: World) -> Iterator[str]:
        self._moves_ahead[move.mover].popleft()
        is_following = move.how in _UNTOLD or (move.how == "swap" and not world.fighting and world.terms.fog)
        if is_following:
            return
        name, verb, walk = _name(world, move.mover), _VERBS.get(move.how, "moves"), self._walks.get(move.mover)
        if verb == _WALK and walk and walk[2] == move.start:
            self._walks[move.mover] = name, walk[1], move.end
            return
        if walk or verb != _WALK:
            yield from self.walks()
        if verb == _WALK:
            self._walks[move.mover] = name, move.start, move.end
        else:
            yield _indented(f"{name} {verb} from {move.start} to {move.end}.")

    def _subject(self, event: Event, world: World, entity: int) -> str:
        if not isinstance(event, _PLACED):
            return _name(world, entity)
        if isinstance(event, Resolved):
            plan = event.plan
            if plan.kind == "check" and entity != plan.actor:
                return _name(world, entity)  # its words leave the target out where the task names it
            if plan.kind == "attack" and entity == plan.target and not plan.resisted:
                return f"{self._placed(world, entity)} with {plan.name}"
        return self._placed(world, entity)

    def _placed(self, world: World, entity: int) -> str:
        """It stands where its next move starts or, if it makes no more, where it has ended up."""
        if moves := self._moves_ahead.get(entity):
            return f"{_name(world, entity)} {moves[0].start}"
        position = world.find(entity, Position)
        return f"{_name(world, entity)} {position.square}" if position else _name(world, entity)


def _name(world: World, entity: int) -> str:
    """A heap that was picked up is gone by the time that the fight is told."""
    identity = world.find(entity, Identity)
    return identity.name if identity else "something"


def _listed(squares: Sequence[Square]) -> str:
    """A filled rectangle is given by its corners."""
    if len(squares) > 2:
        columns, rows = [x for x, _ in squares], [y for _, y in squares]
        first, last = (min(columns), min(rows)), (max(columns), max(rows))
        if len(set(squares)) == (last[0] - first[0] + 1) * (last[1] - first[1] + 1):
            return f"{first} to {last}"
    return ", ".join(map(str, squares)) or "nothing"


def _indented(text: str) -> str:
    return f"  {without_controls(text, JOINERS)}\n"
