"""Finds a save's adventure again, wherever it is now and in whatever edition."""

from collections.abc import Iterator
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath
from typing import Any

from game.content.adventures.finding import places_with_id
from game.content.adventures.reading import open_adventure
from game.core.errors import InputError
from game.core.text import without_controls
from game.defs.adventures import PACK_SUFFIX, Adventure
from game.defs.catalog import Catalog
from game.saves.schema.story import AdventureRecord

_FILE_KEYS = ("source", "to", "project", "path")
_MOST_NAMED = 20


def adventure_record(adventure: Adventure) -> AdventureRecord:
    return AdventureRecord(
        id=adventure.id,
        version=adventure.version,
        title=adventure.title,
        source=str(adventure.place),
        path=str(adventure.folder),
    )


def editions_of(record: AdventureRecord, file: Path) -> Iterator[Catalog]:
    """Each that can be found for a save or a replay, the likeliest first. Raises InputError if there is none."""
    is_remote = record.source.replace("\\", "/").startswith("//")  # Windows would contact that machine
    faults, found = [], False
    for place in places_with_id(record.id, None if is_remote else Path(record.source), file.resolve().parent):
        try:
            catalog = open_adventure(place)
        except InputError as fault:
            faults.append(fault)
        else:
            found = True
            yield catalog
    if not found:
        needs = f"it needs the adventure {named(record)}"
        mend = f"Install it by dropping its {PACK_SUFFIX} file on the window, or put it beside this file."
        lost = f"{needs}, which is not installed and is no longer at {record.source}. {mend}"
        raise InputError(without_controls(f"{needs}, which can't be played: {faults[0]}" if faults else lost))


def named(record: AdventureRecord) -> str:
    return f'"{record.title}" (id "{record.id}", version {record.version})'


def in_todays_edition(data: dict[str, Any], save: Path) -> tuple[dict[str, Any], Catalog]:
    """A save's values, naming the adventure's files where they are now, and the content to play on with."""
    record, faults = AdventureRecord.read(data["adventure"]), []
    for catalog in editions_of(record, save):
        adventure = catalog.adventure
        assert adventure
        if not (missing := sorted(set(_missing(data, catalog, data["rules"])))):
            talk = data["party"].get("conversation")
            if talk and talk["line"] not in catalog.dialogues[talk["dialogue"]]:
                data["party"]["conversation"] = None  # the party need only speak again
            old_folder = (
                PureWindowsPath(record.path) if PureWindowsPath(record.path).drive else PurePosixPath(record.path)
            )
            return _moved(data, old_folder, adventure.folder), catalog
        more = f", and {len(missing) - _MOST_NAMED} more" if missing[_MOST_NAMED:] else ""
        faults.append(
            f"it was saved in {named(record)}, and version {adventure.version}, at {adventure.place}, lacks "
            f"{', '.join(missing[:_MOST_NAMED])}{more}. Put that back, or play on with the earlier version."
        )
    raise InputError(without_controls(faults[0]))


def _missing(value: Any, catalog: Catalog, rules: str) -> Iterator[str]:
    """All that the game's state names and the catalog hasn't got. Of its maps, only the triggers are read again."""
    book = catalog.books[rules]
    known = {
        "gear": ("item", book.gear),
        "wants": ("item", catalog.gear_ids),
        "traits": ("trait", catalog.traits),
        "status": ("trait", catalog.traits),
        "behaviour": ("behaviour", catalog.behaviours),
        "spell": ("spell", book.spells),
        "spells": ("spell", catalog.spell_ids),
        "dialogue": ("dialogue", catalog.dialogues),
        "ids": ("talent", book.talents),
        "relics": ("relic", catalog.relics),
        "build": ("build", book.builds),
    }
    pending = [("", value)]
    while pending:
        key, value = pending.pop()
        if key == "level" and isinstance(value, dict):
            pending += [("", dict(one["settings"])) for one in value["objects"] if one["kind"] == "trigger"]
        elif isinstance(value, dict) and key not in ("sheet", "launch", "summary", "quests_done"):
            is_made = "gear" in value and value["gear"] in book.gear and not book.gear[value["gear"]].spell
            pending += [pair for pair in value.items() if not (is_made and pair[0] == "spell")]  # it may be invented
        elif isinstance(value, list):
            pending += [(key, inner) for inner in value]
        elif key in known and isinstance(value, str) and value and ":" not in value and value not in known[key][1]:
            yield f'the {known[key][0]} "{value}"'


def _moved(value: Any, old: PurePath, new: Path, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _moved(inner, old, new, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [_moved(inner, old, new) for inner in value]
    if key in _FILE_KEYS and isinstance(value, str) and type(old)(value).is_relative_to(old):
        return str(new.joinpath(*type(old)(value).relative_to(old).parts))
    return value
