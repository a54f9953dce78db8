"""Deeds and followers that a story asks for and nothing gives, and talk that acts on nobody."""

from collections import defaultdict
from collections.abc import Iterator

from game.core.errors import nearest
from game.core.forms import as_id
from game.defs.adventures import MANIFEST
from game.defs.conditions import ALL, SAID, WITH, Term, listed_in, terms_in
from game.defs.dialogue import Answer
from game.defs.level import Fixture, MapObject
from game.maps.checks.story.findings import Findings
from game.maps.diagnostics.problems import quoted
from game.maps.routes.story.campaign import spoken_parts
from game.maps.routes.story.steps import Kind, Origin
from game.maps.routes.story.talk import parts_of

_MOST_MENDED, _MOST_COMPARED = 30, 2000  # finding the nearest name takes time


class Names:
    def __init__(self, findings: Findings) -> None:
        self._findings, self._catalog = findings, findings.catalog
        self._speakers: dict[str, list[tuple[str, MapObject]]] = defaultdict(list)
        for (source, _), thing in findings.things.items():
            self._speakers[thing.dialogue].append((source, thing))
        self._given = set(self._gifts())
        self.unknown: dict[Term, list[tuple[Origin, bool]]] = defaultdict(list)  # who asks, and whether in `after`
        for origin, after, until in self._askers():
            for term, waits in [(one, not one.negated) for one in terms_in(after)] + [(one, False) for one in until]:
                if term.kind in ("", WITH) and Term(term.kind, term.name) not in self._given:
                    self.unknown[Term(term.kind, term.name)].append((origin, waits))

    @property
    def followers(self) -> set[str]:
        return {term.name for term in self._given if term.kind == WITH}

    def _gifts(self) -> Iterator[Term]:
        for thing in self._findings.things.values():
            deeds = listed_in(thing.deeds_given)
            if thing.monster:
                deeds += [ALL + deed for deed in deeds]
                deeds += [phase.deed for phase in self._catalog.phases_of(thing.monster) if phase.deed]
            yield from (Term("", deed) for deed in deeds)
        for origin, part in spoken_parts(self._catalog):
            if speakers := self._speakers.get(origin.dialogue):
                said = part.said if isinstance(part, Answer) else ""
                yield from (Term("", deed) for deed in listed_in(part.brings.deed) + listed_in(said))
                if part.brings.joins:
                    yield from (Term(WITH, as_id(one.monster.name)) for _, one in speakers if one.monster)

    def _askers(self) -> Iterator[tuple[Origin, str, tuple[Term, ...]]]:
        """Each with what it waits for, and the other terms that it names."""
        for (source, number), thing in self._findings.things.items():
            asked = [Term("", deed) for deed in listed_in(thing.deed) if thing.fixture == Fixture.QUEST]
            yield Origin(Kind.USE, source, number), thing.after, (*terms_in(thing.until), *asked)
        for origin, part in spoken_parts(self._catalog):
            if self._speakers.get(origin.dialogue) or origin.dialogue == self._catalog.options.epilogue:
                yield origin, part.after, terms_in(part.until)

    def report(self, needed: set[Term]) -> None:
        """Each name once. Those that are `needed` to win are errors on any map."""
        for number, (term, askers) in enumerate(self.unknown.items()):
            origin, waits = max(askers, key=lambda asker: asker[1])
            is_error = term in needed or (waits and self._catalog.adventure is not None)
            fault = _lack(term, waits)
            cost = ", so the game can't be won" * (term in needed)
            others = len({asker for asker, _ in askers}) - 1
            also = f" {others:,} other {'place names' if others == 1 else 'places name'} it too." if others else ""
            mend = self._mend(term, look_for_slips=number < _MOST_MENDED)
            self._findings.add("error" if is_error else "warning", origin, f"{fault}{cost}. {mend}{also}")
        self._report_for_the_stars()

    def _report_for_the_stars(self) -> None:
        """They change only how an ending looks, so these are never errors."""
        for term in terms_in(self._catalog.options.stars_return or ""):
            if term.kind in ("", WITH) and (name := Term(term.kind, term.name)) not in self._given:
                assert self._catalog.adventure
                text = f"{_lack(name, waits=not term.negated)}. {self._mend(name, look_for_slips=True)}"
                self._findings.warn_of_file(self._catalog.adventure.tables[MANIFEST], "stars_return", text)

    def _mend(self, term: Term, look_for_slips: bool) -> str:
        for name, dialogue in self._catalog.dialogues.items() if look_for_slips and not term.kind else ():
            if any(term.name in listed_in(part.brings.deed) for part in parts_of(dialogue)):
                return f'The dialogue {quoted(name)} would, but nobody has it. Make it someone\'s "dialogue".'
        known = [one.name for one in self._given if one.kind == term.kind and not one.name.startswith(SAID)]
        if not term.name.startswith(ALL):
            known = [name for name in known if not name.startswith(ALL)]
        if match := look_for_slips and nearest(term.name[:100], sorted(known)[:_MOST_COMPARED]):
            return f"Did you mean {quoted(match)}?"
        if term.kind:
            return "Give a monster of that name a dialogue with joins = true."
        return 'Make it the "deed" of a monster, a chest, a goal, a lever, a trigger or a choice.'

    def warn_of_idle_consequences(self) -> None:
        bands = {(source, one.band) for (source, _), one in self._findings.things.items() if one.monster and one.band}
        for origin, part in spoken_parts(self._catalog):
            speakers, brings = self._speakers.get(origin.dialogue), part.brings
            if not speakers or any(one.monster for _, one in speakers):
                continue
            if brings.joins:
                mend = "Give this dialogue to the monster that is to follow the party."
                self._findings.add("warning", origin, f'"joins" does nothing, since no monster says this. {mend}')
            elif (brings.fight or brings.peace) and not any((source, one.band) in bands for source, one in speakers):
                speaker = self._findings.name(Origin(Kind.USE, speakers[0][0], speakers[0][1].id))
                fault = f'"{"fight" if brings.fight else "peace"}" has no monster to act on.'
                self._findings.add("warning", origin, f'{fault} Give some the same "band" as the speaker ({speaker}).')


def _lack(term: Term, waits: bool) -> str:
    what = f"{quoted(term.name)} to follow the party" if term.kind else f"the deed {quoted(term.name)}"
    return f"it {'waits for' if waits else 'names'} {what}, which nothing {'brings about' if term.kind else 'gives'}"
