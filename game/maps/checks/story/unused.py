"""Warns of an adventure's content that nothing uses, of wares that have no price, and of barrels with no picture."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path

from pydantic import BaseModel

from game.content.catalog import shipped_catalog
from game.content.media import picture_groups, pictures, sounds, tunes
from game.core.forms import as_id
from game.defs.catalog import Catalog
from game.defs.level import Fixture, Level, Service
from game.defs.surfaces import COALS
from game.engine.items.relics import RELICS
from game.maps.checks.story.findings import Findings
from game.maps.diagnostics.problems import quoted
from game.maps.routes.story.steps import Kind, Origin

_PROSE = frozenset({"text", "texts", "thanks", "say", "log", "layer", "deed", "done", "band", "to", "fail", "remarks"})
_MENDS = {
    "bestiary": 'no map has this monster. Make it the "kind" of one',
    "traits": 'nothing has this trait. List it in the "traits" of a monster or of some gear',
    "gear-traits": 'nothing has this trait. List it in the "traits" of some gear',
    "behaviours": 'no monster has this behaviour. Make it the "behaviour" of one',
    "vessels": 'no barrel holds this. Make it the "holds" of one',
    "relics": 'no reliquary offers this relic. Place one, or add it to the "relics" of one',
    "gear": "nothing gives or sells this item. Put it in a chest, a shop or a conversation",
}


def warn_of_unused_content(findings: Findings, levels: Iterable[Level], drawn_from: set[Path]) -> None:
    """`drawn_from` are the files that the maps use. Whatever replaces something of ours is used."""
    catalog, adventure, ours = findings.catalog, findings.catalog.adventure, shipped_catalog()
    assert adventure
    levels = list(levels)
    spoken = {thing.dialogue for level in levels for thing in level.objects} | {catalog.options.epilogue}
    roots: list[object] = [(level.objects, level.music, level.parties) for level in levels]
    roots += [lines for name, lines in catalog.dialogues.items() if name in spoken]
    roots += [kind for kind in catalog.bestiary.values() if kind.depth]  # it wanders
    roots += [catalog.stunts]
    for book in catalog.books.values():
        roots += [book.spells, book.talents, book.strikes, book.builds, book.parties, book.defaults, book.stand_ins]
        roots += [book.tables.get("recruits")]
    entries = [
        (file, name, table[name], name in _table(ours, file))
        for file, names in adventure.own.items()
        if (table := _table(catalog, file))
        for name in names
        if name in table
    ]
    words = set(_words(roots)) | {name for _, name, _, replaces in entries if replaces}
    reliquaries = [thing for level in levels for thing in level.objects if thing.fixture == Fixture.RELIQUARY]
    if not all(thing.setting(RELICS) for thing in reliquaries):  # one with no list may offer any
        words |= set(adventure.own.get("relics.toml", ()))
    uses: dict[str, list[object]] = {}
    for _, name, entry, _ in entries:
        uses.setdefault(name, []).append(entry)
    fresh = words & uses.keys()
    while fresh:
        found = set(_words(uses[fresh.pop()])) - words
        words |= found
        fresh |= found & uses.keys()
    waiting = [entry for entry in entries if entry[1] not in words]
    # What only an unused entry uses would be an echo of it.
    echoes = {word for _, name, entry, _ in waiting for word in _words(entry) if word != name}
    for name, file in {name: file for file, name, _, _ in reversed(waiting) if name not in echoes}.items():
        findings.warn_of_file(
            adventure.tables[file], f"[{name}]", f"it is never used: {_MENDS[Path(file).stem]}, or delete it."
        )
    for name in sorted(catalog.dialogues.keys() - spoken):
        mend = f'Set the "dialogue" of a person, a monster or a trigger to {quoted(name)}, or delete it.'
        findings.warn_of_file(adventure.tables[f"dialogue/{name}.toml"], "", f"it is never used. {mend}")
    _warn_of_media(findings, words | echoes | {*_words(catalog.dialogues)} | {one[1] for one in waiting}, drawn_from)


def _warn_of_media(findings: Findings, words: set[str], drawn_from: set[Path]) -> None:
    adventure, ours = findings.catalog.adventure, shipped_catalog()
    assert adventure
    our_ids = {*ours.gear_ids, *ours.spell_ids, *ours.bestiary, *ours.traits}
    for sprite, path in adventure.sprites.items():
        group, _, name = sprite.partition("/")
        is_used = (
            name.removeprefix("barrel-") in words
            or name in our_ids
            or name in pictures(group, ours)
            or path in drawn_from
        )
        if group in picture_groups() and not is_used:
            mend = 'Name it for the id of what it shows, or make it someone\'s "sprite", or delete it.'
            findings.warn_of_file(path, "", f"it is never used. {mend}")
    for files, known, key in (
        (adventure.music, tunes(ours), 'a map\'s "music"'),
        (adventure.sounds, sounds(ours), 'a "sound"'),
    ):
        for name in sorted(files.keys() - words - known):
            findings.warn_of_file(files[name], "", f"it is never used. Give {quoted(name)} as {key}, or delete it.")


def _table(catalog: Catalog, file: str) -> Mapping[str, object]:
    """Empty for those whose entries heroes get anyway."""
    rules, _, name = file.removesuffix(".toml").rpartition("/")
    if name == "gear" and rules in catalog.books:
        return catalog.books[rules].gear
    tables: dict[str, Mapping[str, object]] = {
        "bestiary": catalog.bestiary,
        "behaviours": catalog.behaviours,
        "vessels": catalog.vessels,
        "relics": catalog.relics,
    }
    return {} if rules else (tables | {"traits": catalog.traits, "gear-traits": catalog.traits}).get(name, {})


def _words(value: object) -> Iterator[str]:
    """Every id that it may name."""
    if isinstance(value, str):
        yield from (as_id(word.removeprefix("not ")) for word in re.split(r", |[:=*#/]", value))
    elif isinstance(value, Mapping):
        yield from _words([inner for key, inner in value.items() if key not in _PROSE or not isinstance(inner, str)])
    elif isinstance(value, list | tuple):
        for inner in value:
            if inner and not isinstance(inner, int | float):
                yield from _words(inner)
    elif isinstance(value, BaseModel):
        yield from _words(dict(value))
    elif is_dataclass(value):
        yield from _words([getattr(value, one.name) for one in fields(value) if one.name not in _PROSE])


def warn_of_undrawn_barrels(findings: Findings) -> None:
    catalog, adventure = findings.catalog, findings.catalog.adventure
    assert adventure
    drawn = pictures("thing", catalog)
    for name in adventure.own.get("vessels.toml", ()):
        if name != COALS and f"barrel-{name}" not in drawn:
            fault = "it has no picture, so it won't look like a barrel."
            mend = f"Save one as {quoted(f'sprites/thing/barrel-{name}.png')}."
            findings.warn_of_file(adventure.tables["vessels.toml"], f"[{name}]", f"{fault} {mend}")


def warn_of_unpriced_wares(findings: Findings) -> None:
    catalog, adventure = findings.catalog, findings.catalog.adventure
    assert adventure
    for (source, number), shop in findings.things.items():
        for ware in shop.items if shop.service is Service.SHOP else ():
            if any((gear := catalog.books[rules].gear.get(ware)) and not gear.price for rules in adventure.rules):
                upshot = "is given away" if ware in adventure.own_gear else "is never on sale"
                fault = f"its ware {quoted(ware)} has no price, so it {upshot}."
                findings.add("warning", Origin(Kind.USE, source, number), f'{fault} Write one, as in "{ware}=10".')
