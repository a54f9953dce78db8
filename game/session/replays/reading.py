"""From a replay file to all that it takes to play it, or to the reason why it can't be played."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.ai.monsters.brain import MonsterBrain
from game.ai.simple import SimpleBrain
from game.content.catalog import shipped_catalog
from game.content.rulesets import load_ruleset
from game.core.errors import InputError
from game.defs.catalog import Catalog
from game.defs.level import Level
from game.engine.ecs.brain import Brain
from game.engine.messages.action import Action
from game.maps.diagnostics.problems import printable
from game.maps.files.paths import is_file
from game.saves.adventures import editions_of, named
from game.saves.codec.actions import read_action
from game.saves.codec.levels import read_level
from game.saves.replay_file import other_release, read_replay, reading_replay, release, unpack
from game.saves.schema.levels import LevelRecord
from game.saves.schema.replay import MapRecord, ReplayRecord
from game.session.origin import Origin
from game.session.replays.history import Step
from game.session.replays.maps import Stocking, fingerprint_of_encounter, level_of
from game.session.replays.paths import is_own, lengthened, likely_folders
from game.session.replays.steps import read_steps


@dataclass(frozen=True, slots=True)
class Start:
    """A new game's `origin`, or else a loaded game's `state` and the levels that it `held`."""

    origin: Origin | None
    state: dict[str, Any]
    held: list[Level]
    read: dict[str, Level]  # the maps that were read as the game went on, by source

    @property
    def rules(self) -> str:
        return self.origin.rules if self.origin else str(self.state["rules"])

    @property
    def project(self) -> str:
        return next((level.project for level in (*self.held, *self.read.values()) if level.project), "")


@dataclass(frozen=True, slots=True)
class Recording:
    record: ReplayRecord
    catalog: Catalog
    start: Start
    brain: Brain
    steps: list[Step]
    crashed_on: Action | None


def read_recording(path: Path, catalog: Catalog | None) -> Recording:
    """Raises InputError if the file is no replay, or if anything that it was made with has changed."""
    record = read_replay(path)
    with reading_replay(path):
        if record.release != release():
            raise other_release(record.release)
        catalog = catalog or _content_of(record, path)
        if record.content != catalog.fingerprint:
            changed = "the game's monsters, gear, spells or other content have changed since this replay was made."
            raise InputError(f"{changed} It plays only with the content that it was made with.")
        start = _find_start(record, path, catalog)
        kinds = {kind.__name__: kind for kind in load_ruleset(start.rules, catalog).handlers}
        return Recording(
            record=record,
            catalog=catalog,
            start=start,
            brain=SimpleBrain() if record.monsters == "simple" else MonsterBrain(),
            steps=read_steps(record.steps, kinds),
            crashed_on=read_action(record.crashed_on, kinds) if record.crashed_on else None,
        )


def _content_of(record: ReplayRecord, path: Path) -> Catalog:
    if record.adventure is None:
        return shipped_catalog()
    for edition in editions_of(record.adventure, path):
        if edition.fingerprint == record.content:
            return edition
    changed = f"the adventure {named(record.adventure)} has changed since this replay was made."
    raise InputError(printable(f"{changed} It plays only with the edition that it was made with."))


def _find_start(record: ReplayRecord, path: Path, catalog: Catalog) -> Start:
    """Maps that came along with the replay are the ones meant. Failing those, any that are the same will do."""
    packed = unpack(record.packed) if record.packed else {"state": None, "levels": []}
    if catalog.adventure and record.folder is None:
        return _start_in(catalog.adventure.folder, record, packed, catalog)
    along, *others = likely_folders(record.folder, path)
    folders = [along] if _has_maps(along, record) else [one for one in others if _has_maps(one, record)] or [along]
    faults = []
    for folder in folders:
        try:
            return _start_in(folder, record, packed, catalog)
        except InputError as fault:
            faults.append(fault)
    raise faults[0]


def _has_maps(folder: Path, record: ReplayRecord) -> bool:
    maps = [lengthened(one.table(), folder)["source"] for one in (*record.maps_held, *record.maps_read)]
    encounter = lengthened(record.origin or {}, folder).get("file", "")
    return is_file(Path(next(filter(is_own, maps), encounter)))


def _start_in(folder: Path, record: ReplayRecord, packed: dict[str, Any], catalog: Catalog) -> Start:
    packed = lengthened(packed, folder)
    origin = None if record.origin is None else Origin.read(lengthened(record.origin, folder))
    if origin and record.encounter and fingerprint_of_encounter(origin.file) not in ("", record.encounter):
        mend = "Put the earlier one back, or make a new replay."
        raise InputError(printable(f"the encounter {origin.file} has changed since this replay was made. {mend}"))
    state = packed["state"] or {}
    stock, seed = (origin.stock, origin.seed) if origin else (state["stock"], state["seed"])
    stocking = Stocking(stock, seed, catalog)
    kept = [read_level(LevelRecord.read(table)) for table in packed["levels"]]

    def level(map_record: MapRecord) -> Level:
        return level_of(MapRecord.read(lengthened(map_record.table(), folder)), stocking, kept)

    held, read = list(map(level, record.maps_held)), list(map(level, record.maps_read))
    return Start(origin, state, held, {one.source: one for one in read})
