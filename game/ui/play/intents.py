"""What a click on a square would do, with its preview."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.core.grid import Square, distance
from game.defs.level import Fixture
from game.engine.actions.moving import Move
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Aim, Choice, Dial
from game.ui.play.table import Table
from game.views.records import Preview, ThingView

NO_WAY = "There is no known way there."


@dataclass(frozen=True, slots=True)
class Intent:
    actions: tuple[Action, ...] = ()
    preview: Preview = Preview()  # noqa: RUF009 (it is frozen)
    walk: Preview = Preview()  # noqa: RUF009
    visit: ThingView | None = None  # whose screen opens after the walk

    @property
    def why_not(self) -> str:
        return self.walk.why_not or self.preview.why_not

    @property
    def confirm(self) -> str:
        return self.walk.confirm or self.preview.confirm


def setting(dial: Dial, settings: Mapping[str, int]) -> int:
    return max(dial.low, min(dial.high, settings.get(dial.name, 0)))


def weigh(table: Table, actions: tuple[Action, ...], settings: Mapping[str, int]) -> Intent:
    """Previews the last action from where the first leads, with as much of the dials as it allows."""
    if not actions:
        return Intent()
    *first, last = actions
    after = first[0] if first and isinstance(first[0], Move) else None
    preview = table.game.preview(last, after)
    dialled = last.dialled(**{dial.name: setting(dial, settings) for dial in preview.dials if dial.name in settings})
    if dialled != last:
        changed = table.game.preview(dialled, after)
        preview = changed if changed.dials else Preview(changed.why_not, dials=preview.dials)
    walk = table.game.preview(after) if after else preview if isinstance(last, Move) else Preview()
    return Intent((*first, dialled), preview, walk)


def plain(table: Table, square: Square, settings: Mapping[str, int]) -> Intent:
    actions = table.game.obvious(square)
    places = [it for it in table.on(square) if isinstance(it, ThingView) and it.visit]
    if places and not table.view.round:
        if distance(square, table.actor.square) <= 1:
            return Intent(visit=places[0])
        walk = tuple(action for action in actions if isinstance(action, Move))  # the screen does any talking
        return replace(weigh(table, walk or actions, settings), visit=places[0])
    if actions or square == table.actor.square:
        intent = weigh(table, actions, settings)
        no_walk = len(actions) == 1 and not isinstance(actions[0], Move) and not table.view.round
        if intent.why_not and no_walk and distance(square, table.actor.square) > 1:
            return Intent(preview=Preview(NO_WAY))
        return intent
    return Intent(preview=Preview(table.game.preview(Move(square)).why_not))


def journey(table: Table, square: Square) -> Intent:
    """Only the walk that a click would begin with, so that nothing is rolled unasked. It stops short of an exit."""
    here, clicked = table.actor.square, plain(table, square, {})
    path = clicked.walk.path
    if not path:
        near = distance(here, square) <= 1 and not clicked.walk.why_not
        return Intent(visit=clicked.visit) if near else Intent(walk=Preview(clicked.why_not or NO_WAY))
    if any(isinstance(it, ThingView) and it.fixture == Fixture.EXIT for it in table.on(path[-1])):
        path = path[:-1]
    trip = weigh(table, (Move(path[-1], path[:-1]),) if path else (), {})
    if trip.walk.forecasts and not trip.confirm:
        trip = replace(trip, walk=replace(trip.walk, confirm="That way means a climb, which takes a roll."))
    return replace(trip, visit=clicked.visit)


def aimed(table: Table, choice: Choice, squares: tuple[Square, ...], settings: Mapping[str, int]) -> Intent:
    """`squares` ends with the one pointed at, after any that were picked."""
    action = choice.action
    if choice.aim is Aim.NONE:
        return weigh(table, (action,), settings)
    if not squares:
        return Intent()
    if choice.aim is Aim.SQUARE:
        return weigh(table, (action.but(square=squares[-1]),), settings)
    if choice.aim is Aim.SQUARES:
        return weigh(table, (action.but(squares=squares),), settings)
    there = [subject.id for subject in table.on(squares[-1])]
    if not there:
        return Intent()
    direct = action.but(target=next((subject for subject in there if subject in choice.targets), there[0]))
    if not set(there) & set(choice.targets) and action.by in (None, table.view.actor):
        approach = table.game.obvious(squares[-1], direct)
        if len(approach) > 1 and type(approach[-1]) is type(direct):
            return weigh(table, approach, settings)
    return weigh(table, (direct,), settings)
