"""What the party can do in one state of a story, and what follows."""

from typing import NamedTuple

from game.maps.routes.story.steps import NOWHERE, WON, Kind, Origin, Outline, State, Step, Work

MOST_IN_A_CHAIN = 100  # rounds of triggers that set one another off
WALK_AWAY = Step(Origin(Kind.RULE))


class Move(NamedTuple):
    step: Step
    zone: int  # where the party stands to take it


class Prospect(NamedTuple):
    home: set[int]  # the zones that the party can go to and come back from, changing nothing
    moves: list[Move]  # all that change something, or lead away
    passed: list[Move]  # what it can say or pass through on the way to those


class Mover:
    def __init__(self, outline: Outline, work: Work) -> None:
        self.outline, self.work = outline, work

    def begin(self) -> tuple[State, list[Step]]:
        start = self.outline.start
        return self.take(start, Move(Step(Origin(Kind.WALK), to=start.zone), start.zone))

    def take(self, state: State, move: Move) -> tuple[State, list[Step]]:
        """The new state, and every step that was taken or set off."""
        fired: list[Step] = []
        state = self._fire(State(move.zone, NOWHERE, state.facts, state.counts), move.step, fired)
        by_itself = self.outline.by_itself
        waiting = [*by_itself.get(self.outline.maps[state.zone], ()), *by_itself.get("", ())]
        for _ in range(MOST_IN_A_CHAIN):
            self.work.spend(8 + len(waiting))
            before = len(fired)
            for step in waiting:
                must_wait = state.facts & WON or (step.to != NOWHERE and state.line != NOWHERE)
                if not must_wait and step.need.holds(state.facts, state.counts):
                    state = self._fire(state, step, fired)
            if len(fired) == before:
                break
        return state, fired

    def _fire(self, state: State, step: Step, fired: list[Step]) -> State:
        fired.append(step)
        outline, (zone, line, facts, counts) = self.outline, state
        if step.costs or step.gifts:
            changed = list(counts)
            for index, number in step.costs:
                changed[index] -= number
            for index, number in step.gifts:
                changed[index] += number
            counts = tuple(changed)
        facts = (facts & ~step.loses | step.gains) ^ step.flips
        if step.to == NOWHERE:
            return State(zone, line, facts, counts)
        state = State(zone, step.to, facts, counts) if outline.is_talk(step.to) else State(step.to, line, facts, counts)
        for other in outline.on_entering.get(step.to, ()):
            self.work.spend(1)
            if other.need.holds(state.facts, state.counts) and (other.to == NOWHERE or state.line == NOWHERE):
                state = self._fire(state, other, fired)
        if step.to in outline.greetings:
            openings = (one for one in outline.acts.get(step.to, ()) if one.need.holds(state.facts, state.counts))
            opening = next(openings, None)
            return self._fire(state, opening, fired) if opening else state._replace(line=NOWHERE)
        return state

    def prospect(self, state: State) -> Prospect:
        if state.facts & WON:
            return Prospect({state.zone}, [], [])
        if state.line != NOWHERE:
            found = Prospect({state.zone}, [], [])
            self._look_round(state, [(state.line, state.zone)], found)
            found.moves.append(Move(WALK_AWAY, state.zone))
            return found
        zones, ways = self._walk(state)
        found = Prospect(set(zones), [], [])
        self._look_round(state, [(NOWHERE, state.zone), *((zone, zone) for zone in zones)], found)
        found.moves.extend(ways)
        return found

    def can_walk(self, state: State, zone: int) -> bool:
        """There and back, changing nothing."""
        return zone in self._walk(state)[0]

    def _walk(self, state: State) -> tuple[list[int], list[Move]]:
        """The home zones, and the ways out of them."""
        outline, facts, counts = self.outline, state.facts, state.counts
        maps, restless = outline.maps, dict[str, bool]()
        reached, sources, open_ways = [state.zone], {state.zone: list[int]()}, []
        for zone in reached:
            for way in outline.ways.get(zone, ()):
                if way.need.holds(facts, counts):
                    target = maps[way.to]
                    if target != maps[zone] and target not in restless:
                        restless[target] = any(one.need.holds(facts, counts) for one in outline.by_itself[target])
                    is_free = self._is_quiet(way, state) and not (target != maps[zone] and restless[target])
                    open_ways.append((way, is_free))
                    if is_free:
                        if way.to not in sources:
                            reached.append(way.to)
                        sources.setdefault(way.to, []).append(zone)
        self.work.spend(5 + 2 * len(open_ways))
        zones, home = [state.zone], {state.zone}
        for zone in zones:
            for source in sources[zone]:
                if source not in home:
                    home.add(source)
                    zones.append(source)
        leaving = [(way, is_free) for way, is_free in open_ways if way.at in home and not (is_free and way.to in home)]
        leaving.sort(key=lambda pair: pair[1] or pair[0].origin.kind is Kind.TRAVEL)  # those may be for good
        return zones, [Move(way, way.at) for way, _ in leaving]

    def is_idle(self, step: Step, state: State) -> bool:
        """Whether it is mere talk, beyond which the prospect sees already."""
        return step.origin.kind in (Kind.TALK, Kind.OPENING, Kind.CHOICE) and self._is_quiet(step, state)

    def _is_quiet(self, step: Step, state: State) -> bool:
        """Whether taking it changes nothing, gifts apart."""
        facts = state.facts
        if step.gains & ~facts or step.loses & facts or step.flips or step.costs or step.failure:
            return False
        for other in self.outline.on_entering.get(step.to, ()):
            if other.need.holds(facts, state.counts) and not (other.to == NOWHERE and self._is_quiet(other, state)):
                return False
        return True

    def _look_round(self, state: State, places: list[tuple[int, int]], found: Prospect, rolls: bool = True) -> None:
        """Lists what can be done in these places, each with its zone, and in all talk that they freely lead to."""
        outline, facts, counts = self.outline, state.facts, state.counts
        known = {place for place, _ in places}
        for place, zone in places:
            steps = outline.acts.get(place, ())
            self.work.spend(1 + len(steps))
            for step in steps:
                if not step.need.holds(facts, counts):
                    continue
                move = Move(step, zone)
                if not self._is_quiet(step, state):
                    if not (rolls and step.failure) or self._can_try_again(state, move):
                        found.moves.append(move)
                    continue
                entered = [one for one in outline.on_entering.get(step.to, ()) if one.need.holds(facts, counts)]
                has_gifts = step.gifts or (entered and any(one.gifts for one in entered))
                (found.moves if has_gifts else found.passed).append(move)
                if step.to != NOWHERE and step.to not in known:
                    known.add(step.to)
                    places.append((step.to, zone))

    def _can_try_again(self, state: State, move: Move) -> bool:
        assert move.step.failure
        failed, _ = self.take(state, Move(move.step.failure, move.zone))
        return self.comes_round_to(failed, move)

    def comes_round_to(self, state: State, move: Move) -> bool:
        """Whether the party can make the move from here, without stirring or changing anything."""
        found = Prospect(set(), [], [])
        places = [NOWHERE, move.zone] + [state.line] * (state.line != NOWHERE)
        self._look_round(state, [(place, move.zone) for place in places], found, rolls=False)
        return move in found.moves or move in found.passed
