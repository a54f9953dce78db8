"""What a click on a square would do, with its preview."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.core.grid import Square, distance
from game.defs.level import Fixture
from game.engine.actions.interacting import Interact
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Move
from game.engine.messages.descriptions import Aim, Choice, Dial
from game.ui.play.state.play_state import PlayState
from game.views.records import Preview, ThingView

NO_WAY = "There is no known way there."


@dataclass(frozen=True, slots=True)
class Proposal:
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


def dial_value(dial: Dial, settings: Mapping[str, int]) -> int:
    return max(dial.low, min(dial.high, settings.get(dial.name, 0)))


def propose(state: PlayState, actions: tuple[Action, ...], settings: Mapping[str, int]) -> Proposal:
    """Previews the last action from where the first leads, with as much of the dials as it allows."""
    if not actions:
        return Proposal()
    *first, last = actions
    after = first[0] if first and isinstance(first[0], Move) else None
    preview = state.game.preview(last, after)
    dialled = last.dialled(**{dial.name: dial_value(dial, settings) for dial in preview.dials if dial.name in settings})
    if dialled != last:
        changed = state.game.preview(dialled, after)
        preview = changed if changed.dials else Preview(changed.why_not, dials=preview.dials)
    if after:
        walk = state.game.preview(after)
    elif isinstance(last, Move):
        walk = preview
    else:
        walk = Preview()
    return Proposal((*first, dialled), preview, walk)


def propose_click(state: PlayState, square: Square, settings: Mapping[str, int]) -> Proposal:
    talkers = [one for one in state.at_peace() if one.square == square and one.talks]
    if talkers and state.view.round:
        return propose(state, (Interact(talkers[0].id),), settings)
    actions = state.game.obvious(square)
    places = [it for it in state.on(square) if isinstance(it, ThingView) and it.visit]
    if places and not state.view.round:
        if distance(square, state.actor.square) <= 1:
            return Proposal(visit=places[0])
        walk = tuple(action for action in actions if isinstance(action, Move))  # the screen does any talking
        if places[0].fixture == Fixture.EXIT and walk and (path := state.game.preview(walk[0]).path[:-1]):
            walk = (Move(path[-1], path[:-1]),)
        return replace(propose(state, walk or actions, settings), visit=places[0])
    if actions or square == state.actor.square:
        proposal = propose(state, actions, settings)
        no_walk = len(actions) == 1 and not isinstance(actions[0], Move) and not state.view.round
        if proposal.why_not and no_walk and distance(square, state.actor.square) > 1:
            return Proposal(preview=Preview(NO_WAY))
        return proposal
    return Proposal(preview=Preview(state.game.preview(Move(square)).why_not))


def propose_journey(state: PlayState, square: Square) -> Proposal:
    """Only the walk that a click would begin with, so that nothing is rolled unasked. It stops short of an exit."""
    here, clicked = state.actor.square, propose_click(state, square, {})
    path = clicked.walk.path
    if not path:
        near = distance(here, square) <= 1 and not clicked.walk.why_not
        return Proposal(visit=clicked.visit) if near else Proposal(walk=Preview(clicked.why_not or NO_WAY))
    if any(isinstance(it, ThingView) and it.fixture == Fixture.EXIT for it in state.on(path[-1])):
        path = path[:-1]
    trip = propose(state, (Move(path[-1], path[:-1]),) if path else (), {})
    if trip.walk.forecasts and not trip.confirm:
        trip = replace(trip, walk=replace(trip.walk, confirm="That way means a climb, which takes a roll."))
    return replace(trip, visit=clicked.visit)


def propose_aimed(
    state: PlayState, choice: Choice, squares: tuple[Square, ...], settings: Mapping[str, int]
) -> Proposal:
    """`squares` ends with the one pointed at, after any that were picked."""
    action = choice.action
    if choice.aim is Aim.NONE:
        return propose(state, (action,), settings)
    if not squares:
        return Proposal()
    if choice.aim is Aim.SQUARE:
        return propose(state, (action.but(square=squares[-1]),), settings)
    if choice.aim is Aim.SQUARES:
        return propose(state, (action.but(squares=squares),), settings)
    there = [subject.id for subject in state.on(squares[-1])]
    if not there:
        return Proposal()
    direct = action.but(target=next((subject for subject in there if subject in choice.targets), there[0]))
    if not set(there) & set(choice.targets) and action.by in (None, state.view.actor):
        approach = state.game.obvious(squares[-1], direct)
        if len(approach) > 1 and type(approach[-1]) is type(direct):
            return propose(state, approach, settings)
    return propose(state, (direct,), settings)
