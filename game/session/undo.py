"""Takes back moves that rolled, revealed and triggered nothing.

Whether a move can be taken back is judged only by what the party was shown, so a refusal tells it nothing new. For
the same reason a roll made in secret doesn't stand in the way: that roll stands, and the dice are never wound back.
"""

from collections import deque
from collections.abc import Mapping
from copy import copy, deepcopy
from dataclasses import fields
from operator import attrgetter

from game.core.errors import GameError
from game.engine.actions.moving import Move
from game.engine.ecs.components.creatures import Mind
from game.engine.ecs.components.things import Thing
from game.engine.ecs.world import World
from game.engine.messages import events
from game.engine.messages.action import Action
from game.engine.senses.party_sight import refresh_outlook
from game.session.game import Game
from game.views.records import CreatureView, View

MOST = 32  # moves in a row
NOTHING = "There is no move to take back."
_MIND = tuple(field.name for field in fields(Mind) if field.name != "memory")
_read_mind = attrgetter(*_MIND)


class Undo:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._moments: deque[_Moment] = deque(maxlen=MOST)
        self._obstacle = NOTHING

    @property
    def why_not(self) -> str:
        return "" if self._moments else self._obstacle

    def perform(self, action: Action, before: View, same_walk: bool = False) -> tuple[list[events.Event], View]:
        """Acts, and gives the events and the new view. A step of the `same_walk` is taken back with the one before."""
        game = self._game
        moment = _Moment(game.world) if isinstance(action, Move) and not (same_walk and self._moments) else None
        happened, after = game.perform(action), game.view()
        if obstacle := _obstacle(happened, before, after) if isinstance(action, Move) else "Only a move can be undone.":
            self._moments.clear()
            self._obstacle = obstacle
        elif moment:
            self._moments.append(moment)
        return happened, after

    def take_back(self) -> None:
        if not self._moments:
            raise GameError(self._obstacle)
        with self._game.world as world:
            self._moments.pop().bring_back(world)


def _obstacle(happened: list[events.Event], before: View, after: View) -> str:
    known = {creature.id: creature for creature in before.creatures}
    kinds = set(map(type, happened))
    glimpsed = {one for event in happened if isinstance(event, events.Looked) for one, _ in event.creatures}
    stirred = (event.mover for event in happened if isinstance(event, events.Moved) and event.how != "swap")
    if events.Travelled in kinds:
        reason = "it left the level"
    elif events.FightBegan in kinds:
        reason = "it began a fight"
    elif events.TurnBegan in kinds or events.FightEnded in kinds:
        reason = "it ended the turn"
    elif events.Rolled in kinds or events.Resolved in kinds:
        reason = "dice were rolled"
    elif events.Spotted in kinds or len(after.known) > len(before.known) or glimpsed - known.keys():
        reason = "it showed the party something new"
    elif kinds - {events.Moved, events.Looked} or after.things != before.things or after.outcome:
        reason = "something came of it"
    elif any(not (one in known and known[one].friendly) for one in stirred) or _reacted(known, after):
        reason = "a monster stirred"
    else:
        return ""
    return f"That move can't be undone: {reason}."


def _reacted(before: Mapping[int, CreatureView], after: View) -> bool:
    """A monster in sight has woken, say, or taken notice."""

    def mood(creature: CreatureView) -> list[str]:
        return [status.id for status in creature.statuses]

    return any(mood(one) != mood(before[one.id]) for one in after.creatures if one.id in before and not one.friendly)


class _Moment:
    """Only what a quiet move can change, in sight or out of it, so that it is cheap however large the level."""

    def __init__(self, world: World) -> None:
        self._seconds, self._fight = world.progress.seconds, (list(world.fight.order), world.fight.index)
        self._occupant, self._barriers = world.board.occupant.copy(), world.board.barriers.copy()
        self._turn, self._left_behind = copy(world.actor.turn), world.party.left_behind
        self._sheets = [(hero.sheet, deepcopy(hero.sheet)) for hero in world.heroes]
        self._minds = [
            (one, one.body.state, _read_mind(mind), mind.memory.copy())
            for one in self._occupant.values()
            if (mind := one.mind)
        ]

    def bring_back(self, world: World) -> None:
        world.progress.seconds, (world.fight.order, world.fight.index) = self._seconds, self._fight
        world.party.left_behind = self._left_behind
        world.board.rearrange(self._occupant)
        for part, earlier in (*self._sheets, (world.actor.turn, self._turn)):
            for field in fields(part):
                setattr(part, field.name, getattr(earlier, field.name))
        for one, state, values, memory in self._minds:
            if one.body.state is not state:
                world.set_body(one, state)
            if one.mind and (_read_mind(one.mind), one.mind.memory) != (values, memory):
                for name, value in zip((*_MIND, "memory"), (*values, memory), strict=True):
                    setattr(one.mind, name, value)
        for square in self._barriers.keys() - world.board.barriers.keys():  # doors that a monster opened out of sight
            door = world.get(self._barriers[square], Thing)
            door.used, door.blocks = False, True
            world.board.reindex(square)
        refresh_outlook(world)
        world.board.stale = False
