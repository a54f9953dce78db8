"""Puts every question about a story to the search, within one limit of work."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from game.defs.dialogue import Answer
from game.defs.heroes import HeroEntry
from game.engine.ecs.ruleset import Ruleset
from game.maps.routes.story.campaign import Campaign, Story, spoken_parts
from game.maps.routes.story.parties import Parties
from game.maps.routes.story.pitfalls import Pitfalls, endless_gifts
from game.maps.routes.story.search import Search
from game.maps.routes.story.steps import Origin, OutOfWork, Step, Work
from game.maps.routes.story.terms import Luck, Party

MOST_WORK = 10_000_000  # for a whole story: some seconds
_TO_WIN, _FOR_AN_ENDING, _FOR_A_LINE = 2_500_000, 1_000_000, 150_000  # of that, for each question
_FOR_FIRST_TRIES, _FOR_ALL_TRIES = 700_000, 100_000  # in looking for pitfalls, for each party
T = TypeVar("T")


class Attempt(NamedTuple):
    story: Story
    search: Search


class Proof:
    def __init__(self, campaign: Campaign, heroes: Mapping[Ruleset, Sequence[HeroEntry]], work: Work) -> None:
        """`heroes` are those who set out under each ruleset."""
        self.campaign, self._work, self._left = campaign, work, work.left
        self.parties = {rules: Parties(campaign, rules, party) for rules, party in heroes.items()}
        self._attempts: dict[Party, Attempt | None] = {}
        self._verdicts: dict[Party, bool | None] = {}
        self.defeats: list[Attempt] = []  # at most one for each ruleset
        self.is_cut_short = False  # whether it can be won is not known
        self.endings: dict[Origin, list[str]] = {one: [] for one in campaign.endings()}  # with the rules, if proved
        self.unreachable: list[Origin] = []  # endings, lines and choices, for any party and with any luck
        self.fatal: dict[Origin, None] = {}
        self.endless: dict[Origin, None] = {}
        self.may_have_missed_pitfalls = False  # the work ran out, or some choice was not tried even once
        self._try_to_win()
        self._try_endings()
        if not self.defeats:
            self._try_lines()
            self._look_for_pitfalls()

    def within(self, limit: int, question: Callable[[], T], even_if_spent: bool = False) -> T | None:
        """None if it takes more work than the limit, or than is left."""
        allowed = self._work.left = limit if even_if_spent else min(limit, self._left)
        try:
            return question() if allowed > 0 else None
        except OutOfWork:
            return None
        finally:
            self._left -= allowed - self._work.left

    def attempt(self, party: Party) -> Attempt | None:
        def outline() -> Attempt:
            story = Story(self.campaign, party, self._work)
            return Attempt(story, Search(story.outline, self._work))

        if party not in self._attempts:
            self._attempts[party] = self.within(_TO_WIN, outline)
        return self._attempts[party]

    def tried(self) -> list[Attempt]:
        return [attempt for attempt in self._attempts.values() if attempt]

    def lucky(self, rules: Ruleset | None = None) -> Iterator[Attempt | None]:
        """Between them, these can do all that any party can."""
        for its_rules, parties in self.parties.items():
            if rules in (None, its_rules):
                yield from map(self.attempt, parties.lucky)

    def within_reach(self) -> set[tuple[str, int]]:
        """The sources and ids of the objects that some party may come beside."""
        found = set()
        for story, search in self.tried()[:1]:
            places = search.hope(search.start).places
            self._work.spend(5 * sum(len(level.objects) for level in self.campaign.levels.values()))
            found |= {(at, one.id) for at, one in self.campaign.objects() if places & story.zones_at(at, one.square)}
        return found

    def _try_to_win(self) -> None:
        parts = (part for _, part in spoken_parts(self.campaign.catalog))
        has_rolls = any(isinstance(part, Answer) and part.dc for part in parts)
        for parties in self.parties.values():
            for party in parties.unlucky + [replace(parties.unlucky[0], luck=Luck.GOOD)] * has_rolls:
                if self._wins(party):
                    continue
                unsure = next((one for one in parties.real(party) if not self._wins(one)), None)
                if unsure is None:
                    continue
                if (attempt := self.attempt(unsure)) and self._wins(unsure) is False:
                    self.defeats.append(attempt)
                else:
                    self.is_cut_short = True
                break

    def _wins(self, party: Party) -> bool | None:
        if party not in self._verdicts and (attempt := self.attempt(party)):
            self._verdicts[party] = self.within(_TO_WIN, partial(attempt.search.can_win, attempt.search.start))
        return self._verdicts.get(party)

    def _reaches(self, attempt: Attempt | None, goal: Origin, limit: int) -> bool | None:
        if attempt is None:
            return None
        search, steps = attempt.search, attempt.search.steps_for(goal)
        if not search.taken.isdisjoint(steps):
            return True
        return self.within(limit, partial(_finds, search, steps))

    def _any_reaches(self, goal: Origin, limit: int, rules: Ruleset | None = None) -> bool | None:
        known = [one for one in self.tried() if rules in (None, one.story.party.rules)]
        if any(not one.search.taken.isdisjoint(one.search.steps_for(goal)) for one in known):
            return True
        verdict: bool | None = False
        for attempt in self.lucky(rules):
            if reaches := self._reaches(attempt, goal, limit):
                return True
            verdict = None if reaches is None else verdict
        return verdict

    def _try_endings(self) -> None:
        for ending, proved in self.endings.items():
            verdicts = {rules.id: self._any_reaches(ending, _FOR_AN_ENDING, rules) for rules in self.parties}
            proved += [rules for rules, verdict in verdicts.items() if verdict]
            if all(verdict is False for verdict in verdicts.values()):
                self.unreachable.append(ending)

    def _try_lines(self) -> None:
        """The last first, since the way to a late line passes many others."""
        if attempt := next(self.lucky(), None):
            self.within(_FOR_AN_ENDING, partial(attempt.search.can_win, attempt.search.start))
            self.within(_FOR_AN_ENDING, attempt.search.wander)
        spoken = {thing.dialogue for _, thing in self.campaign.objects()}
        parts = [origin for origin, _ in spoken_parts(self.campaign.catalog) if origin.dialogue in spoken]
        missed = [one for one in reversed(parts) if self._left > 0 and self._any_reaches(one, _FOR_A_LINE) is False]
        self.unreachable += reversed(missed)

    def _look_for_pitfalls(self) -> None:
        def note_gifts(search: Search) -> None:
            self.endless |= dict.fromkeys(endless_gifts(search, self.campaign.catalog.dialogues))

        attempts = self.tried()
        for attempt in attempts:
            self._seek_pitfalls(_FOR_A_LINE, partial(note_gifts, attempt.search))
        cleared: set[Origin] = set()
        for story, search in attempts:
            is_first = story.party == self.parties[story.party.rules].unlucky[0]
            pitfalls = Pitfalls(search, self.fatal, cleared)
            self._seek_pitfalls(_FOR_FIRST_TRIES, partial(pitfalls.try_each_once, afresh=is_first))
            if is_first:
                self.within(_FOR_ALL_TRIES, pitfalls.try_everywhere)
        self.may_have_missed_pitfalls |= self._left <= 0 or self.is_cut_short

    def _seek_pitfalls(self, limit: int, search: Callable[[], None]) -> None:
        def finish() -> bool:
            search()
            return True

        if not self.within(limit, finish):
            self.may_have_missed_pitfalls = True


def _finds(search: Search, steps: list[Step]) -> bool:
    return not search.hope(search.start).steps.keys().isdisjoint(steps) and search.finds(
        search.start, search.aim(steps)
    )
