"""Words what a proof has found: why a story can't be won, and what in it never opens."""

from functools import partial

from game.core.errors import nearest
from game.core.plans import SURE_DC
from game.defs.conditions import DAYS, GOLD, HAS, WITH, Term, terms_in
from game.defs.difficulty import DIFFICULTIES, STANDARD
from game.defs.heroes import MOST_HEROES
from game.defs.level import Fixture
from game.maps.checks.story.findings import Findings
from game.maps.checks.story.names import Names
from game.maps.diagnostics.problems import Severity, quoted
from game.maps.routes.story.causes import Cause, Causes, Fault
from game.maps.routes.story.proof import Attempt, Proof
from game.maps.routes.story.steps import Kind, Origin, State, Step
from game.maps.routes.story.terms import Luck

_TO_EXPLAIN = 500_000
_FOR_THE_SLOW = 'Keep a way to win that is still open once every "days:" term holds.'
_MORE_NIGHTS = 'Put an inn, or a camp with enough "supplies", within reach of it.'
_DEEDS = (Kind.CHOICE, Kind.LINE, Kind.TRIGGER, Kind.LEVER, Kind.QUEST, Kind.PURCHASE, Kind.USE, Kind.TRAVEL)


class DeadEnds:
    def __init__(self, proof: Proof, names: Names, findings: Findings) -> None:
        self._proof, self._names, self._findings = proof, names, findings
        self.needed: set[Term] = set()  # names that nothing gives, and without which it can't be won
        self._told: set[object] = set()
        for attempt in proof.defeats:
            if proof.within(_TO_EXPLAIN, partial(self._explain_defeat, attempt), even_if_spent=True) is None:
                self._lost(attempt, "Check the conditions on the way to each ending.")
        proof.within(_TO_EXPLAIN, self._explain_shut_ways)

    def _explain_defeat(self, attempt: Attempt) -> bool:
        search, state = attempt.search, attempt.search.start
        endings, culprit = [step for step in search.effects.steps if step.origin.kind is Kind.ENDING], None
        if search.dead_end and not search.is_hopeless(state, search.to_win):
            state, came_by = search.dead_end
            culprit = next((step.origin for step in came_by if step.origin.kind in _DEEDS), None)
        cause = self._cause(attempt, state, endings)
        if cause and (culprit or state == search.start):
            every_order = (
                f"No order of play avoids this. Here it follows {self._findings.name(culprit)}. " if culprit else ""
            )
            self._tell("error", cause, attempt, f"So {self._verdict(attempt)}. {every_order}", is_later=bool(culprit))
        elif state == search.start and search.is_hopeless(state, search.to_win):
            self._lost(attempt, "No way leads to an ending. Open one, and see that each exit leads where it should.")
        else:
            luck = f" A roll may fail if it can't be tried again, or is over DC {SURE_DC}." * (
                attempt.story.party.luck is Luck.BAD
            )
            self._lost(
                attempt, f"Whatever the party does, something that it needs is shut or used up.{luck} Add another way."
            )
        return True

    def _cause(self, attempt: Attempt, state: State, steps: list[Step]) -> Cause | None:
        causes = Causes(attempt.search, state)
        return causes.of(steps) if causes.hope.steps.keys().isdisjoint(steps) else None

    def _lost(self, attempt: Attempt, why: str) -> None:
        if why not in self._told:
            self._told.add(why)
            self._findings.add("error", Origin(Kind.ENDING, self._findings.first), f"{self._verdict(attempt)}. {why}")

    def _verdict(self, attempt: Attempt) -> str:
        """Names whatever sets this party apart from one that can win."""
        party, proof = attempt.story.party, self._proof
        words = ["the game can't be won"]
        if len(proof.defeats) < len(proof.parties):
            words.append(f"under the {party.rules.id} rules")
        if party.difficulty != STANDARD:
            words.append(f"on {DIFFICULTIES[party.difficulty].name}")
        if any(party.rules.id in rules for rules in proof.endings.values()):
            asked = sorted(proof.parties[party.rules].asked)
            callings = [f"{'a' if term in party.callings else 'no'} {term.name}" for term in asked]
            size = f" of {party.size}" if party.size < MOST_HEROES else ""
            who = f"a {'slow ' * party.is_slow}party{size}"
            if callings:
                words.append(f"by {who} with {' and '.join(callings)}")
            elif size or party.is_slow:
                words.append(f"by {who}")
            elif party.difficulty == STANDARD:
                words.append("by every party")
            if party.luck is Luck.GOOD:
                words.append("if its rolls succeed")
            elif any(step.is_failure for step in attempt.search.effects.steps):
                words.append(f"if a roll that can't be tried again fails, or one over DC {SURE_DC} does")
        return " ".join(words)

    def _explain_shut_ways(self) -> bool:
        """Locks, doors and exits that the party can come to, and that never let any party by."""
        for _, search in self._proof.tried()[:1]:
            possible = search.hope(search.start).steps
            if all(step in possible for step in search.effects.steps if self._is_a_way(step.origin)):
                return True
        attempts = list(self._proof.lucky())
        surveys = [(one, Causes(one.search, one.search.start)) for one in attempts if one]
        if len(surveys) < len(attempts):
            return False
        taken = (step for one, causes in surveys for step in (*causes.hope.steps, *one.search.taken))
        passed = {(step.origin, bool(step.gains)) for step in taken}
        for attempt, causes in surveys:
            for step in attempt.search.effects.steps:
                key = step.origin, bool(step.gains)
                if key not in passed and self._is_a_way(step.origin) and causes.is_at_hand(step):
                    passed.add(key)
                    if (cause := causes.of([step])) and (cause.fault is not Fault.SHUT or cause.waiter == step.origin):
                        is_error = cause.fault is Fault.BEHIND and cause.lack and self._findings.catalog.adventure
                        self._tell("error" if is_error else "warning", cause, attempt)
        return True

    def _is_a_way(self, origin: Origin) -> bool:
        """A map with no story has had its locks judged already."""
        thing = self._findings.thing(origin)
        if not (thing and origin.kind in (Kind.DOOR, Kind.TRAVEL, Kind.ENDING)):
            return False
        is_ours = self._findings.chain[origin.source].is_part_of_a_story
        return is_ours and thing.fixture in (Fixture.DOOR, Fixture.CHEST, Fixture.EXIT)

    def has_explained(self, origin: Origin) -> bool:
        return origin in self._told

    def _tell(self, level: Severity, cause: Cause, attempt: Attempt, upshot: str = "", is_later: bool = False) -> None:
        name = cause.lack and Term(cause.lack.kind, cause.lack.name)
        roots: set[object] = {cause.waiter, *cause.circle, *([name] if cause.fault is Fault.UNGIVEN else ())}
        if name in self._names.unknown:
            self.needed |= {name} if upshot and name else set()
        elif self._told.isdisjoint(roots):
            fault, mend = self._words(cause, attempt, is_later)
            if upshot and attempt.story.party.is_slow:  # a quicker party has won
                fault, mend = self._deadline(cause) or fault, _FOR_THE_SLOW
            self._findings.add(level, cause.waiter, f"{fault} {upshot}{mend}")
        self._told |= roots

    def _deadline(self, cause: Cause) -> str:
        thing = self._findings.thing(cause.waiter)
        if thing is None or cause.fault is not Fault.SHUT:
            return ""
        ends = [term for term in terms_in(thing.until) if not term.negated]
        ends += [term for term in terms_in(thing.after) if term.negated]
        days = min((term.number for term in ends if term.kind == DAYS), default=0)
        return f"a party that rests or lingers can miss it, since it lasts only {_days(days)}." if days else ""

    def _words(self, cause: Cause, attempt: Attempt, is_later: bool) -> tuple[str, str]:
        giver, lack = self._findings.name(cause.giver) if cause.giver else "", cause.lack
        if lack and lack.kind == DAYS:
            return f"it waits for {_days(lack.number)} to pass, and the party {_lodging(cause)}.", _MORE_NIGHTS
        what = (
            _in_words(lack, attempt)
            if lack
            else "its lever"
            if cause.giver and cause.giver.kind is Kind.LEVER
            else "what would open it"
        )
        if cause.fault is Fault.SHUT:
            return (
                f"its conditions {'no longer' if is_later else 'never'} allow it.",
                'Change its "after" or its "until", or add another way.',
            )
        if is_later:
            return f"it needs {what}, which by then can't be had.", "Give more of it, or add another way."
        if cause.fault is Fault.BEHIND:
            fault = f"it waits for {what}, which lies behind it ({giver})."
            return fault, "Move that to where the party can get at it first, or change what this waits for."
        if cause.fault is Fault.WALLED_OFF:
            return (
                f"it waits for {what}, but no way leads to that ({giver}).",
                "Let the party get there, or give it elsewhere.",
            )
        assert lack
        if cause.fault is Fault.TOO_FEW:
            most = cause.most // (attempt.story.party.rules.living.coins_per_gold if lack.kind == GOLD else 1)
            selling = ", without selling anything" * (lack.kind == GOLD)
            return f"it needs {what}, and the party can have only {most:,}{selling}.", "Ask for less, or give more."
        return f"it needs {what}, which nothing is sure to give.", self._mend(lack, attempt)

    def _mend(self, lack: Term, attempt: Attempt) -> str:
        story, rules = attempt.story, attempt.story.party.rules
        if lack.kind == HAS and lack.name.startswith("key:"):
            given = 0
            for step in attempt.search.effects.steps:
                given |= step.gains
            terms = [term for term, bit in story.outline.facts.items() if isinstance(term, Term) and bit & given]
            keys = [term.name[4:] for term in terms if term.name.startswith("key:") and term.name != lack.name]
            match = nearest(lack.name[4:104], keys[:200])
            return f"Did you mean {quoted(match)}?" if match else 'Add an object of class "key" with that key.'
        if lack.kind == HAS and not story.terms.own_gear(lack.name):
            return f"The {rules.id} rules have no such item. Add it to {rules.id}/gear.toml."
        return "Give it in a way that is open to every party."


def _lodging(cause: Cause) -> str:
    return f"has supplies for only {_days(cause.most)}" if cause.most else "can get to no camp or inn to spend a night"


def _days(number: int) -> str:
    return "1 day" if number == 1 else f"{number} days"


def _in_words(term: Term, attempt: Attempt) -> str:
    if term.kind == GOLD:
        return f"{-(-term.number // attempt.story.party.rules.living.coins_per_gold):,} gold"
    if term.kind == WITH:
        return f"the follower {quoted(term.name)}"
    if term.kind != HAS:
        return f"the deed {quoted(term.name)}"
    if term.name.startswith("key:"):
        return f"the key {quoted(term.name[4:])}"
    return f"the item {quoted(term.name)}" if term.number == 1 else f"{term.number} of the item {quoted(term.name)}"
