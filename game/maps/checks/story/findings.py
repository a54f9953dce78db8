"""Gathers a story's problems, each worded with the file and the place that it is about."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from game.content.files import shipped
from game.defs.catalog import Catalog
from game.defs.level import MapObject
from game.maps.checks.inspection import Inspection
from game.maps.diagnostics.problems import Problem, Report, Severity, quoted
from game.maps.routes.story.steps import Kind, Origin


class Findings:
    def __init__(self, chain: Mapping[str, Inspection], catalog: Catalog) -> None:
        """`chain` has the maps by their sources. Whatever is about no map is listed with the first."""
        self.chain, self.catalog, self.first = chain, catalog, next(iter(chain))
        self.problems: dict[str, dict[Problem, None]] = defaultdict(dict)
        self.things = {(at, one.id): one for at, map in chain.items() if map.level for one in map.level.objects}

    @property
    def failed(self) -> bool:
        return any(one.level == "error" for problems in self.problems.values() for one in problems)

    def thing(self, origin: Origin) -> MapObject | None:
        return None if _is_spoken(origin) else self.things.get((origin.source, origin.id))

    def add(self, level: Severity, origin: Origin, text: str) -> None:
        file, place = self._locate(origin)
        source = self.first if _is_spoken(origin) else origin.source
        self.problems[source][Problem(level, Report(file).wording(place, text))] = None

    def warn_of_file(self, file: Path, place: str, text: str) -> None:
        self.problems[self.first][Problem("warning", Report(self._as_typed(file)).wording(place, text))] = None

    def name(self, origin: Origin) -> str:
        """For the middle of a sentence."""
        file, place = self._locate(origin)
        return ", ".join(filter(None, (file.name, place)))

    def _locate(self, origin: Origin) -> tuple[Path, str]:
        if not _is_spoken(origin):
            inspection = self.chain[origin.source]
            return inspection.path, inspection.places.get(origin.id, "")
        name, adventure = f"dialogue/{origin.dialogue}.toml", self.catalog.adventure
        file = self._as_typed(adventure.tables[name]) if adventure else shipped("assets") / name
        if origin.choice < 0:
            return file, f"[{origin.line}]"
        answer = self.catalog.dialogues[origin.dialogue][origin.line].answers[origin.choice]
        return file, f"[{origin.line}]: choice {origin.choice + 1} ({quoted(answer.say)})"

    def _as_typed(self, file: Path) -> Path:
        """From the adventure's folder as the user named it."""
        adventure, typed = self.catalog.adventure, self.chain[self.first].path
        assert adventure
        folder = next((one for one in typed.parents if one.resolve() == adventure.folder), adventure.folder)
        return folder / file.relative_to(adventure.folder)


def _is_spoken(origin: Origin) -> bool:
    return bool(origin.dialogue and origin.line) and origin.kind is not Kind.PURCHASE
