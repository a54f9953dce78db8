"""From a game's history to a replay file."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.ai.simple import SimpleBrain
from game.defs.adventures import Adventure
from game.defs.level import Level
from game.engine.story.journey import Journey
from game.saves.adventures import adventure_record
from game.saves.codec.actions import write_action
from game.saves.codec.levels import write_level
from game.saves.codec.summary import write_summary
from game.saves.digest import digest_of
from game.saves.files import as_json
from game.saves.moment import Moment
from game.saves.replay_file import pack, release, write_replay
from game.saves.schema.replay import AboutRecord, MapRecord, ReplayRecord
from game.saves.schema.story import AdventureRecord
from game.saves.summary import summary_of
from game.session.origin import Origin
from game.session.replays.history import History
from game.session.replays.maps import Stocking, fingerprint_of_encounter, record_of
from game.session.replays.paths import folder_record, is_own, shortened
from game.session.replays.steps import write_step


def save_replay(journey: Journey, origin: Origin | None, history: History, path: Path, force: bool) -> None:
    if not (origin or history.loaded):  # a game that was put together by hand has no known start but now
        history = History(loaded=Moment.of(journey))
        history.begin(journey.world)
    catalog, loaded = journey.world.rules.catalog, history.loaded
    stocking = Stocking(journey.stock, journey.seed, catalog)
    kept: list[Level] = []
    held = [record_of(level, stocking, kept, stocked=True) for level in (loaded.levels if loaded else ())]
    read = [record_of(level, stocking, kept, stocked=False) for level in history.maps_read.values()]
    files = [*(one.source for one in (*held, *read)), origin.file if origin else ""]
    folder = next((Path(name).parent for name in files if is_own(name)), None)
    adventure = catalog.adventure
    is_inside = bool(adventure and folder and folder.is_relative_to(adventure.folder))
    if adventure and is_inside:
        folder = adventure.folder

    def stored(value: object) -> Any:
        return shortened(json.loads(as_json(value)), folder)

    packed = {"state": loaded.table() if loaded else None, "levels": [write_level(level) for level in kept]}
    record = ReplayRecord(
        release=release(),
        content=catalog.fingerprint,
        about=_about(journey, history),
        origin=stored(origin),
        encounter=fingerprint_of_encounter(origin.file) if origin else "",
        monsters="simple" if isinstance(journey.world.brain, SimpleBrain) else "own",
        folder=folder_record(folder, path) if folder and not is_inside else None,
        maps_held=[MapRecord(**stored(one)) for one in held],
        maps_read=[MapRecord(**stored(one)) for one in read],
        packed=pack(stored(packed)) if loaded or kept else "",
        chapters=history.chapters,
        digest="" if history.crashed_on else digest_of(journey),
        crashed_on=write_action(history.crashed_on) if history.crashed_on else None,
        steps=[write_step(step) for step in history.steps],
        adventure=_adventure(adventure) if adventure else None,
    )
    write_replay(record, path, force)


def _adventure(adventure: Adventure) -> AdventureRecord:
    return AdventureRecord(**shortened(adventure_record(adventure).table() | {"path": ""}, None))


def _about(journey: Journey, history: History) -> AboutRecord:
    if not history.crashed_on:
        outcome: Any = journey.world.progress.outcome
        return AboutRecord(outcome=outcome, end=write_summary(summary_of(journey)))
    with suppress(Exception):  # the action was left half done
        return AboutRecord(outcome="crashed", end=write_summary(summary_of(journey)))
    return AboutRecord(outcome="crashed", end=None)
