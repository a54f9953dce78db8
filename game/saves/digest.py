"""Hashes of a game and of a level. They leave out pictures, and the folder that the maps are kept in."""

import hashlib
import json
import re
from dataclasses import replace
from pathlib import Path

from game.defs.level import Level
from game.engine.story.journey import Journey
from game.saves.codec.levels import write_level
from game.saves.files import portable
from game.saves.moment import Moment

_MAP_NAMES = re.compile(r'"(source|to)": ("(?:[^"\\]|\\.)+")')  # a user's quotes are escaped, so never match


def digest_of(journey: Journey) -> str:
    moment = Moment.of(journey)
    levels = [_rules_part(journey.written[id(level)][1]) for level in moment.levels]
    return _hash("".join([moment.text(), *levels]))


def fingerprint_of(level: Level) -> str:
    """Of all that the rules read in it."""
    return _hash(_rules_part(portable(write_level(replace(level, scenery=None)))))[:16]


def _rules_part(level: str) -> str:
    """Its scenery and its project are the last of a level's keys."""
    return level.partition(', "scenery": ')[0]


def _hash(text: str) -> str:
    """A map is known by its file's name and by when it is first mentioned, since two may share a name."""
    names: dict[str, str] = {}

    def without_folder(found: re.Match[str]) -> str:
        if found[2] not in names:
            file = Path(json.loads(found[2]).removeprefix("shipped:")).name
            names[found[2]] = json.dumps([len(names), file])
        return f'"{found[1]}": {names[found[2]]}'

    return hashlib.sha256(_MAP_NAMES.sub(without_folder, text).encode()).hexdigest()
