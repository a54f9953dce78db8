"""Searches a story's states for a way to a goal, branching only on what can shut something."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from game.maps.routes.story.aims import Aim, Beeline
from game.maps.routes.story.effects import Effects
from game.maps.routes.story.hope import Hope
from game.maps.routes.story.moves import WALK_AWAY, Move, Mover, Prospect
from game.maps.routes.story.steps import NOWHERE, PLENTY, WON, Kind, Origin, Outline, State, Step, Work

_JUDGED_EVERY = 6  # forks
_LONG = 1500  # steps in an outline, above which the straightest way is tried before all the others
_LAST_RESORTS = (Kind.PURCHASE, Kind.RULE)  # there is no end to buying things and dropping them


@dataclass(slots=True)
class _Fork:
    state: State
    moves: Iterator[Move]
    came_by: list[Step]
    is_judged: bool = False  # it is known not to be hopeless


class _Found(Exception):
    """The goal is reached."""


class Search:
    """Each of its methods may raise OutOfWork."""

    def __init__(self, outline: Outline, work: Work) -> None:
        self.work, self.mover, self.effects = work, Mover(outline, work), Effects(outline, work)
        self.start, fired = self.mover.begin()
        self.taken: set[Step] = set(fired)  # all that are known to be possible
        self.first_met: dict[Step, tuple[State, Move]] = {}  # of the moves
        self.on_winning_ways: dict[State, None] = {}
        self.dead_end: tuple[State, list[Step]] | None = None  # the first, with the steps that made it so
        self.to_win = self.aim([step for step in self.effects.steps if step.origin.kind is Kind.ENDING])
        self.times_baffled = 0  # counted by whoever asks
        self._first_hope: Hope | None = None
        self._beelines: dict[frozenset[Step], Beeline] = {}
        self._gists_won: set[object] = set()
        self._lost: set[State] = set()
        self._by_origin: dict[Origin, list[Step]] = {}
        for step in self.effects.steps:
            self._by_origin.setdefault(step.origin.written(), []).append(step)

    def steps_for(self, written: Origin) -> list[Step]:
        return self._by_origin.get(written, [])

    def aim(self, goal: Collection[Step]) -> Aim:
        return Aim(self.effects, goal, self.work)

    def hope(self, state: State) -> Hope:
        if state != self.start:
            return Hope(self.effects, state, self.work)
        self._first_hope = self._first_hope or Hope(self.effects, state, self.work)
        return self._first_hope

    def is_hopeless(self, state: State, aim: Aim) -> bool:
        return aim.goal.isdisjoint(self.hope(state).steps)

    def can_win(self, state: State) -> bool:
        return bool(state.facts & WON) or state in self.on_winning_ways or self.finds(state, self.to_win)

    def seems_winnable(self, state: State) -> bool:
        """For a bot, and no proof: a long story that was won straight from a like state is taken on trust."""
        if len(self.effects.steps) > _LONG:
            outside = state if state.line == NOWHERE else self.mover.take(state, Move(WALK_AWAY, state.zone))[0]
            gist = self._beeline(self.to_win.goal).gist(outside)
            if gist in self._gists_won or self.finds_straight(outside, self.to_win.goal):
                self._gists_won.add(gist)
                return True
        return self.can_win(state)

    def finds(self, state: State, aim: Aim) -> bool:
        if len(self.effects.steps) > _LONG and self.finds_straight(state, aim.goal):
            return True
        return self._finds_by_any_way(state, aim)

    def finds_straight(self, state: State, goal: frozenset[Step]) -> bool:
        """It never turns back, so a failure proves nothing."""
        aim, seen, is_to_win = self._beeline(goal), set[State](), goal == self.to_win.goal
        way = [state]
        try:
            fork = self._fork(state, [], aim, seen, set())
            while move := next(fork.moves, None):
                if is_to_win and fork.state in self.on_winning_ways:
                    raise _Found
                way.append(fork.state)
                fork = self._fork(*self._take(fork.state, move, aim), aim, seen, set())
        except _Found:
            self.on_winning_ways |= dict.fromkeys(way if is_to_win else ())
            return True
        return False

    def _beeline(self, goal: frozenset[Step]) -> Beeline:
        if goal not in self._beelines:
            self._beelines[goal] = Beeline(self.effects, goal, self.work, self.hope(self.start).steps)
        return self._beelines[goal]

    def _finds_by_any_way(self, state: State, aim: Aim) -> bool:
        """Depth first. Until a way has failed it seldom asks whether a state is hopeless, as most are not."""
        lost = self._lost if aim is self.to_win else set()
        seen: set[State] = set()
        forks = [_Fork(state, iter(()), [])]
        try:
            forks[0] = self._fork(state, [], aim, seen, lost)
            has_failed = False
            while forks:
                fork = forks[-1]
                if not fork.is_judged and (has_failed or len(forks) % _JUDGED_EVERY == 0):
                    fork.is_judged = True
                    if self.is_hopeless(fork.state, aim):
                        self._give_up(forks, aim)
                        has_failed = True
                        continue
                move = next(fork.moves, None)
                if move is None:
                    has_failed = True
                    if fork.is_judged:
                        forks.pop()
                else:
                    forks.append(self._fork(*self._take(fork.state, move, aim), aim, seen, lost))
        except _Found:
            if aim is self.to_win:
                self.on_winning_ways |= dict.fromkeys([state, *(fork.state for fork in forks)])
            return True
        lost |= seen
        return False

    def _give_up(self, forks: list[_Fork], aim: Aim) -> None:
        """Goes back to the last fork that had hope."""
        fork = forks.pop()
        while forks and not forks[-1].is_judged and self.is_hopeless(forks[-1].state, aim):
            fork = forks.pop()
        if forks:
            forks[-1].is_judged = True
        if aim is self.to_win and self.dead_end is None:
            self.dead_end = fork.state, fork.came_by

    def _fork(self, state: State, came_by: list[Step], aim: Aim, seen: set[State], lost: set[State]) -> _Fork:
        state, prospect = self._settle(state, aim)
        state = state._replace(zone=min(prospect.home))
        if aim is self.to_win and state in self.on_winning_ways:
            raise _Found
        if state in seen or state in lost:
            return _Fork(state, iter(()), came_by, is_judged=True)
        seen.add(state)
        moves = sorted(self._worthwhile(state, prospect, aim), key=lambda move: move.step.origin.kind in _LAST_RESORTS)
        return _Fork(state, iter(moves), came_by)

    def _take(self, state: State, move: Move, aim: Aim) -> tuple[State, list[Step]]:
        after, fired = self.mover.take(state, move)
        self.taken.update(fired)
        if not aim.goal.isdisjoint(fired):
            raise _Found
        return after, fired

    def look(self, state: State) -> Prospect:
        """Notes all that the party could do here."""
        prospect, entering = self.mover.prospect(state), self.effects.outline.on_entering
        for move in (*prospect.passed, *prospect.moves):
            if move.step not in self.first_met:
                self.first_met[move.step] = state, move
                self.taken.add(move.step)
                self.taken.update(one for one in entering.get(move.step.to, ()) if one.origin.kind is Kind.LINE)
        return prospect

    def wander(self) -> None:
        """Takes each move that has been seen, once, and looks round. That finds most lines without a search."""
        taken = 0
        while fresh := list(self.first_met.values())[taken:]:
            taken += len(fresh)
            for state, move in fresh:
                if move.step.origin.kind is not Kind.PURCHASE and not self.mover.is_idle(move.step, state):
                    after, fired = self.mover.take(state, move)
                    self.taken.update(fired)
                    self.look(after)
                    if after.line != NOWHERE:
                        self.look(self.mover.take(after, Move(WALK_AWAY, after.zone))[0])

    def _worthwhile(self, state: State, prospect: Prospect, aim: Aim) -> list[Move]:
        held = self.effects.held(state)
        return [one for one in prospect.moves if one.step is WALK_AWAY or aim.is_worth(one.step, state.facts, held)]

    def _settle(self, state: State, aim: Aim) -> tuple[State, Prospect]:
        """Takes every harmless gain."""
        while True:
            prospect, before = self.look(state), state
            for move in (*prospect.moves, *prospect.passed):
                if move.step in aim.goal or move.step.to in aim.lines:
                    self._take(state, move, aim)
            moves = self._worthwhile(state, prospect, aim)
            if state.line != NOWHERE and len(moves) == 1:
                state, _ = self._take(state, moves[0], aim)  # nothing is left but to walk away
                continue
            for move in moves:
                if move.step is not WALK_AWAY and move.step.need.holds(state.facts, state.counts):
                    state = self._if_harmless(state, move, aim)
            if state == before:
                return state, prospect

    def _if_harmless(self, state: State, move: Move, aim: Aim) -> State:
        after, fired = self._take(state, move, aim)
        if state.line != NOWHERE:
            if not self._leads_back(after, state.line):
                return state
            after = after._replace(line=state.line)
        elif after.line != NOWHERE:
            after, last = self._take(after, Move(WALK_AWAY, after.zone), aim)
            fired += last
        is_same = after.facts == state.facts
        if (is_same and after.counts == state.counts) or after.line != state.line:
            return state
        if not aim.is_harmless(state, after, fired):
            return state
        if after.zone != move.zone and not self.mover.can_walk(after, move.zone):
            return state
        if is_same:
            pairs = list(zip(state.counts, after.counts, strict=True))
            if any(new < old for old, new in pairs) or all(old >= PLENTY for old, new in pairs if new > old):
                return state
            after = after._replace(counts=tuple(max(new, PLENTY) if new > old else new for old, new in pairs))
        elif not after.facts & ~state.facts & self.effects.lasting:
            return state  # a gate might swing for ever
        return after._replace(zone=move.zone)

    def _leads_back(self, state: State, line: int) -> bool:
        if state.line in (NOWHERE, line):
            return state.line == line
        return any(move.step.to == line for move in self.mover.prospect(state).passed)
