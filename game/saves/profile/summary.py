"""What a player's runs add up to: the runs themselves, records, feats, unlocks and a bestiary."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from game.saves.profile.feats import Feat, feats
from game.saves.schema.profile import RunRecord


def merged(one: RunRecord, other: RunRecord) -> RunRecord:
    """Of the same run. Its first ending stands, but whatever was earned or met after it is kept."""
    earlier, later = sorted((one, other), key=lambda record: record.saved)
    monsters = Counter(earlier.monsters) | Counter(later.monsters)
    return replace(
        earlier if earlier.outcome else later,
        begun=min(one.begun, other.begun),
        feats=list(dict.fromkeys((*earlier.feats, *later.feats))),
        monsters=earlier.monsters | later.monsters | monsters,
    )


class Profile:
    def __init__(self, records: Iterable[RunRecord]) -> None:
        self._runs: dict[str, RunRecord] = {}
        for record in records:
            self.add(record)

    def add(self, record: RunRecord) -> RunRecord:
        """Returns all that is now known of that run."""
        known = self._runs.get(record.run)
        self._runs[record.run] = merged(known, record) if known else record
        return self._runs[record.run]

    @property
    def runs(self) -> list[RunRecord]:
        """The newest first."""
        return sorted(self._runs.values(), key=lambda record: -record.saved)

    def facts(self) -> Counter[str]:
        """Added up, with the number of runs that have ended and of the kinds of monster met."""
        facts = Counter[str]()
        for record in self._runs.values():
            facts.update(record.facts)
            facts["runs"] += bool(record.outcome)
        facts["kinds"] = len(self.monsters())
        return facts

    def earned(self) -> set[str]:
        """Two windows may each have brought a part of one that adds runs up."""
        facts = self.facts()
        added_up = {name for name, feat in feats().items() if feat.ever and feat.is_met_by(facts)}
        return added_up.union(*(record.feats for record in self._runs.values())) & feats().keys()

    def locks(self, kind: str) -> dict[str, Feat]:
        """Each "relic", "party" or "challenge" that is still locked, with the feat that unlocks it."""
        earned = self.earned()
        return {
            getattr(feat, kind): feat for name, feat in feats().items() if getattr(feat, kind) and name not in earned
        }

    def monsters(self) -> dict[str, int]:
        defeated = Counter[str]()
        for record in self._runs.values():
            defeated.update(record.monsters)
        return dict(defeated)

    def best(self, rules: str) -> RunRecord | None:
        return max((one for one in self.runs if one.rules == rules), key=lambda one: one.score, default=None)

    def daily(self, day: str, rules: str) -> RunRecord | None:
        """The first try, which is the one that counts."""
        tries = [one for one in self._runs.values() if (one.day, one.rules) == (day, rules)]
        return min(tries, key=lambda one: one.begun, default=None)
