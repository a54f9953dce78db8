"""Warns of conditions that rule themselves out, whatever the party does."""

from collections.abc import Iterator
from itertools import product

from game.defs.adventures import MANIFEST
from game.defs.catalog import Catalog
from game.defs.conditions import DIFFICULTY, RULES, SETTLED, Term, terms_in
from game.defs.difficulty import DIFFICULTIES
from game.defs.level import Fixture
from game.maps.checks.story.findings import Findings
from game.maps.diagnostics.problems import quoted
from game.maps.routes.story.campaign import spoken_parts
from game.maps.routes.story.steps import Kind, Origin


def warn_of_contradictions(findings: Findings) -> set[Origin]:
    """Returns the objects, lines and choices that it has warned of."""
    catalog, told = findings.catalog, set()
    for origin, after, until in _conditions(findings):
        if fault := _contradiction(after, until, catalog):
            findings.add("warning", origin, f"its conditions can never hold: {fault}")
            told.add(origin)
    if catalog.adventure and (fault := _contradiction(catalog.options.stars_return or "", "", catalog)):
        findings.warn_of_file(catalog.adventure.tables[MANIFEST], "stars_return", f"it can never hold: {fault}")
    return told


def _conditions(findings: Findings) -> Iterator[tuple[Origin, str, str]]:
    for (source, number), thing in findings.things.items():
        origin = Origin(Kind.USE, source, number)
        if thing.fixture == Fixture.DOOR:  # it stands there before its `after` holds, so the two can't clash
            yield from ((origin, thing.after, ""), (origin, "", thing.until))
        else:
            yield origin, thing.after, thing.until
    yield from ((origin, part.after, part.until) for origin, part in spoken_parts(findings.catalog))


def _contradiction(after: str, until: str, catalog: Catalog) -> str:
    """The fault and its mend, or nothing if the conditions can hold."""
    demands = [*terms_in(after), *(term._replace(negated=not term.negated) for term in terms_in(until))]
    needed = [term for term in demands if not term.negated]
    barred = [term._replace(negated=False) for term in demands if term.negated]
    for one, other in product(needed, needed):
        if one.kind == other.kind and one.kind in SETTLED and one.name != other.name:
            fault = f"it needs both {quoted(str(one))} and {quoted(str(other))}, and a game has only one."
            return f'{fault} To allow either, leave both out, and put "not" before any that you don\'t want.'
    for one, other in product(needed, barred):
        if (one.kind, one.name) == (other.kind, other.name) and one.number >= other.number:
            return f"it needs {quoted(str(one))}, and is ruled out by {quoted(str(other))}. Change one of them."
    for kind, names, what in ((DIFFICULTY, DIFFICULTIES, "difficulty"), (RULES, catalog.books, "ruleset")):
        if all(Term(kind, name) in barred for name in names):
            return f"it is ruled out by every {what}. Leave one out."
    return ""
