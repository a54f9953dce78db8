"""Writes encounter files for tests, and runs the command on them."""

import json
import sys
from pathlib import Path
from typing import NamedTuple

from game.cli import main

ROOT = Path(__file__).parents[2]
GUARD = {"name": "Guard", "scores": {"agility": 12}, "hp": 11, "gear": ["sword", "mail", "shield"]}  # AC 6 + 6 + 2
ORC = {"name": "Orc", "weight": 200, "ac": 12, "die": 6}  # 10 HP, +1 to hit, one die


def _toml(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(inner)}" for key, inner in value.items()) + " }"
    return json.dumps(value)


def write_encounter(folder, heroes=(GUARD,), monsters=(ORC,), file="fight.toml", **settings):
    lines = [f"{key} = {_toml(value)}" for key, value in settings.items()]
    for kind, tables in (("hero", heroes), ("monster", monsters)):
        for table in tables:
            lines += [f"[[{kind}]]", *(f"{key} = {_toml(value)}" for key, value in table.items())]
    (folder / file).write_text("\n".join(lines) + "\n", encoding="utf-8")
    return folder / file


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


def starvault(capsys, *arguments):
    before, sys.argv = sys.argv, ["starvault", *map(str, arguments)]
    try:
        main()
    except SystemExit as stop:
        return Result(stop.code, *capsys.readouterr())
    finally:
        sys.argv = before
