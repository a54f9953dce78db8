"""Tells an untouched table or log from one that somebody has worked on.

A file from an older release or another computer has no receipt, so every line must also have the form that we write.
"""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from game.content.catalog import shipped_catalog
from game.content.changes import Change
from game.content.encounters import MonsterGroup
from game.content.rulesets import load_ruleset, ruleset_ids
from game.sim.files.checksums import was_edited
from game.sim.files.tables_and_logs import COLUMNS
from game.sim.sweeps import MOST_KEYS

_OUTCOMES = "won|lost|draw|stuck"
_SEED_TO_DAMAGE = re.compile(rf"-?\d+,({_OUTCOMES})(,-?\d+){{5}}")
_SWEPT_NUMBER = re.compile(r"-?\d[\d.e+-]*")
_FIRST_LOG_LINE = re.compile(r"Seed -?\d+\n")
# Events are indented, and a heading follows an empty line.
_REST_OF_A_LOG = re.compile(
    r"(  .+\n|\n(?!Outcome: |Traceback ).+\n)*+"
    rf"\n(Outcome: ({_OUTCOMES}|stopped)|Traceback (?s:.*)\nOutcome: crashed)\n"
)


def is_run_table(path: Path) -> bool:
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            return _has_only_runs(csv.reader(file)) and not was_edited(path)
    except (UnicodeDecodeError, csv.Error):
        return False


def is_log(path: Path) -> bool:
    try:
        with path.open(encoding="utf-8-sig") as file:
            has_the_form = _FIRST_LOG_LINE.fullmatch(file.readline(1000)) and _REST_OF_A_LOG.fullmatch(file.read())
    except UnicodeDecodeError:
        return False
    return bool(has_the_form) and not was_edited(path)


def _has_only_runs(rows: Iterator[list[str]]) -> bool:
    header = next(rows, [])
    added = header[len(COLUMNS) :]
    if tuple(header[: len(COLUMNS)]) != COLUMNS or len(added) > MOST_KEYS or not all(map(_can_be_swept, added)):
        return False
    first_seed, point = "", list[str]()
    for number, row in enumerate(rows, 1):
        if len(row) != len(header) or not _is_run(row, number):
            return False
        seed, values = row[1], row[len(COLUMNS) :]
        first_seed = first_seed or seed
        if values != point and seed != first_seed:  # each point of a sweep begins again from the same seed
            return False
        point = values
    return True


def _can_be_swept(key: str) -> bool:
    """A heading such as "name" or "text" is likelier to be somebody's own."""
    first, *rest = (part.replace("-", "_") for part in Change(key.removeprefix("'"), 0).path)
    if not rest or re.fullmatch(r"hero\d*", first):
        return True
    keys = set(MonsterGroup.model_fields) - {"name", "text"}
    if "." in key:
        entries = (load_ruleset(rules, shipped_catalog()).making.hero_entry for rules in ruleset_ids())
        keys.update(*(entry.model_fields for entry in entries))
    return not keys.isdisjoint(rest[-2:])


def _is_run(row: list[str], number: int) -> bool:
    run, *results, fallen = row[: len(COLUMNS)]
    return (
        run == str(number)
        and _SEED_TO_DAMAGE.fullmatch(",".join(results)) is not None
        and (not fallen or _is_text(fallen))
        and all(_SWEPT_NUMBER.fullmatch(value) or _is_text(value) for value in row[len(COLUMNS) :])
    )


def _is_text(cell: str) -> bool:
    return cell[:1].isalpha() or cell[:1] == "'"
