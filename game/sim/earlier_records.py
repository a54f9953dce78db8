"""Tells an untouched table or log from one that somebody has worked on.

A file from an older release or another computer has no receipt, so every line must also have the form that we write.
"""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from game.content.changes import Change
from game.content.encounters import MonsterGroup
from game.sim.receipts import was_edited
from game.sim.records import COLUMNS

_OUTCOMES = "won|lost|draw|stuck"
_SEED_TO_DAMAGE = re.compile(rf"-?\d+,({_OUTCOMES})(,-?\d+){{5}}")
_SWEPT_VALUE = re.compile(r"-?\d[\d.e+-]*")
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
    if tuple(header[: len(COLUMNS)]) != COLUMNS or len(added) > 1 or not all(map(_can_be_swept, added)):
        return False
    return all(len(row) == len(header) and _is_run(row, number) for number, row in enumerate(rows, 1))


def _can_be_swept(key: str) -> bool:
    first, *rest = Change(key.removeprefix("'"), 0).path
    if re.fullmatch(r"monster\d*", first):
        return len(rest) > 1 or ".".join(rest).replace("-", "_") in MonsterGroup.model_fields
    return bool(re.fullmatch(r"hero\d*|distance|stock", first))


def _is_run(row: list[str], number: int) -> bool:
    run, *results, fallen = row[: len(COLUMNS)]
    could_be_names = not fallen or fallen[0].isalpha() or fallen[0] == "'"
    return (
        run == str(number)
        and _SEED_TO_DAMAGE.fullmatch(",".join(results)) is not None
        and could_be_names
        and all(map(_SWEPT_VALUE.fullmatch, row[len(COLUMNS) :]))
    )
