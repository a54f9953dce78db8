"""Steps that can shut every ending, and gifts that can be had for ever."""

from collections import deque
from collections.abc import Iterator, Mapping

from game.defs.dialogue import Dialogue
from game.maps.routes.story.moves import WALK_AWAY, Move
from game.maps.routes.story.search import Search
from game.maps.routes.story.steps import NOWHERE, PLENTY, WON, Kind, Origin, State, Step

_BLAMED = (Kind.CHOICE, Kind.LINE, Kind.TRIGGER, Kind.LEVER, Kind.QUEST, Kind.PURCHASE)
# Whoever kills a friend, drops an item or takes a one-way exit has not been caught out by the story.
_OWN_RISK = (Kind.USE, Kind.RULE, Kind.TRAVEL, Kind.ENDING)


class Pitfalls:
    """`fatal` gathers what is to blame. A greeting's kind there stands for walking away from that line."""

    def __init__(self, search: Search, fatal: dict[Origin, None], cleared: set[Origin]) -> None:
        """`cleared` gathers those after which some party has been shown to win."""
        self._search, self._fatal, self._cleared = search, fatal, cleared

    def try_each_once(self, afresh: bool) -> None:
        """Each at the first moment that it was seen to be possible, and the plainly fatal first, as they cost least.

        Those that another party has cleared are left out. With `afresh`, only those that cost nothing are.
        """
        search, doubtful = self._search, []
        for state, move in list(search.first_met.values()):
            after, fired = search.mover.take(state, move)
            culprit = self._culprit(state, move, fired)
            is_cleared = culprit in self._cleared and not (afresh and any(step.costs for step in fired))
            if culprit and (afresh or not is_cleared) and not self._is_safe(state, move, after, fired):
                if search.is_hopeless(after, search.to_win):
                    self._try(state, move)
                elif not is_cleared:
                    doubtful.append((state, move))
        for state, move in doubtful:
            self._try(state, move)

    def _is_safe(self, state: State, move: Move, after: State, fired: list[Step]) -> bool:
        search = self._search
        if after.facts & WON:
            return True
        if state.line != NOWHERE or not search.to_win.is_harmless(state, after, fired):
            return False
        return after.zone == move.zone or search.mover.can_walk(after, move.zone)

    def try_everywhere(self) -> None:
        """In every state that can still be won, until the work runs out. First those where a way to win forks."""
        search, seen = self._search, set[State]()
        forks, others = deque([search.start, *search.on_winning_ways]), deque[State]()
        while forks or others:
            state = (forks or others).popleft()
            prospect = search.look(state)
            if (key := state._replace(zone=min(prospect.home))) not in seen:
                seen.add(key)
                held = search.effects.held(state)
                for move in prospect.moves + prospect.passed * (state.line != NOWHERE):
                    if (after := self._try(state, move, is_winnable=True)) and not self._is_idle(state, after, held):
                        (forks if after.line != NOWHERE and state.line == NOWHERE else others).append(after)

    def _is_idle(self, before: State, after: State, held: int) -> bool:
        amounts = zip(self._search.effects.bits, before.counts, after.counts, strict=True)
        return before[:3] == after[:3] and all(new == old or (new > old and bit & held) for bit, old, new in amounts)

    def _try(self, state: State, move: Move, is_winnable: bool = False) -> State | None:
        """Returns what follows, unless that is lost."""
        search = self._search
        after, fired = search.mover.take(state, move)
        culprit = self._culprit(state, move, fired)
        if culprit in self._fatal:
            return None
        if self._is_safe(state, move, after, fired) or search.can_win(after):
            self._cleared.update([culprit] if culprit else [])
            return after
        if culprit and (is_winnable or search.can_win(state)):
            self._fatal[culprit] = None
        return None

    def _culprit(self, state: State, move: Move, fired: list[Step]) -> Origin | None:
        if move.step is WALK_AWAY:
            line = self._search.effects.outline.on_entering[state.line][0]
            return line.origin.written()._replace(kind=Kind.TALK)
        if move.step.origin.kind in _OWN_RISK:
            return None
        return next((step.origin.written() for step in fired if step.origin.kind in _BLAMED), None)


def endless_gifts(search: Search, dialogues: Mapping[str, Dialogue]) -> Iterator[Origin]:
    for state, move in list(search.first_met.values()):
        if move.step.origin.kind in (Kind.OPENING, Kind.CHOICE, Kind.WALK):
            after, fired = search.mover.take(state, move)
            if giving := [step for step in fired if _is_a_gift(step, dialogues) and not _is_paid_for(step, fired)]:
                rich = tuple(PLENTY if new > old else new for old, new in zip(state.counts, after.counts, strict=True))
                after = after._replace(counts=rich)
                if move.step in search.effects.ways or search.mover.comes_round_to(after, move):
                    again = search.mover.take(after, move)[1]
                    yield from (step.origin.written() for step in giving if step in again)


def _is_a_gift(step: Step, dialogues: Mapping[str, Dialogue]) -> bool:
    if step.origin.kind not in (Kind.LINE, Kind.CHOICE) or step.is_failure:
        return False
    line = dialogues[step.origin.dialogue][step.origin.line]
    return bool(step.gifts or (line.answers[step.origin.choice] if step.origin.kind is Kind.CHOICE else line).brings.xp)


def _is_paid_for(gift: Step, fired: list[Step]) -> bool:
    gifts = dict(gift.gifts)
    return any(step.loses or any(gifts.get(index, 0) <= number for index, number in step.costs) for step in fired)
