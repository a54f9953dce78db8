"""Takes back moves that rolled, revealed and triggered nothing.

Whether a move can be taken back is judged only by what the party was shown, so a refusal tells it nothing new. For
the same reason a roll made in secret doesn't stand in the way: that roll stands, and the dice are never wound back.
"""

from collections import deque
from collections.abc import Mapping

from game.core.errors import GameError
from game.engine.messages import events
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Move
from game.session.checkpoint import MOST_CHECKPOINTS, Checkpoint
from game.session.game import Game
from game.session.replays.history import TakeBack
from game.views.records import CreatureView, View

NOTHING = "There is no move to take back."


class Undo:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._checkpoints: deque[tuple[Checkpoint, TakeBack]] = deque(maxlen=MOST_CHECKPOINTS)
        self._obstacle = NOTHING

    @property
    def why_not(self) -> str:
        return "" if self._checkpoints else self._obstacle

    def perform(self, action: Action, before: View, same_walk: bool = False) -> tuple[list[events.Event], View]:
        """Acts, and gives the events and the new view. A step of the `same_walk` is taken back with the one before."""
        game = self._game
        if not isinstance(action, Move):
            return self.perform_for_good(action), game.view()
        checkpoint = None
        if not (same_walk and self._checkpoints):
            with game.world as world:
                checkpoint = Checkpoint(world), TakeBack(len(game.history.steps))
        ground, revision = game.world.ground, game.world.ground.revision
        fired = game.world.triggers_fired
        happened = game.perform(action)
        after = game.view()
        obstacle = _obstacle(happened, before, after)
        if not obstacle and (before.conversation or game.world.triggers_fired != fired):
            obstacle = "That move can't be undone: something came of it."
        if not obstacle and ground.revision != revision:
            obstacle = "That move can't be undone: the ground has changed."
        if obstacle:
            self._checkpoints.clear()
            self._obstacle = obstacle
        elif checkpoint:
            self._checkpoints.append(checkpoint)
        return happened, after

    def perform_for_good(self, action: Action) -> list[events.Event]:
        """Anything but a move, which makes all earlier moves stand. It needs no view."""
        happened = self._game.perform(action)
        self._checkpoints.clear()
        self._obstacle = "Only a move can be undone."
        return happened

    def take_back(self) -> None:
        if not self._checkpoints:
            raise GameError(self._obstacle)
        checkpoint, for_the_replay = self._checkpoints.pop()
        with self._game.world as world:
            checkpoint.restore(world)
        self._game.history.note(for_the_replay, world)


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
