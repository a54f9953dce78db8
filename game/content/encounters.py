"""Encounter files: one fight, for `odds` and `sim`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from game.content.adventures.finding import catalog_around, lent_catalog
from game.content.catalog import shipped_catalog
from game.content.changes import Change, changed
from game.content.heroes import Tables, place_of, read_heroes
from game.content.misplaced import OF_A_MONSTER, refuse_misplaced
from game.content.monsters import MonsterEntry, build_monster
from game.content.parties import PartySource, find_party, hero_tables
from game.content.plain_data import plain_table
from game.content.rulesets import chosen_ruleset
from game.content.toml_files import read_toml
from game.core.errors import InputError, blaming
from game.core.forms import MOST_IN_A_GROUP, Count, Form, Id, Whole, as_id
from game.defs.catalog import Catalog
from game.defs.heroes import HeroEntry
from game.defs.level import DEEPEST
from game.defs.monsters import Monster
from game.engine.ecs.ruleset import Ruleset

FARTHEST = 100
EncounterSource = str | Path | Mapping[str, Any]  # a file, or a dict with a file's keys


class EncounterFile(Form):
    rules: Id = ""
    adventure: str = ""  # lends its content
    distance: Annotated[Whole, Field(ge=1, le=FARTHEST)] = 1
    map: str = ""
    depth: Annotated[Whole, Field(ge=1, le=DEEPEST)] = 0  # with none, its map's
    party: str = ""  # in place of the hero tables
    hero: Tables = Field(default_factory=list)
    monster: Tables = Field(default_factory=list)


class MonsterGroup(MonsterEntry):
    count: Count = 1


@dataclass(frozen=True, slots=True)
class Encounter:
    catalog: Catalog
    rules: str
    heroes: tuple[HeroEntry, ...]
    monsters: tuple[tuple[Monster, int], ...]  # each with its count
    distance: int = 1
    map: Path | None = None
    table: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)  # as it was typed, but for `map`
    map_changes: tuple[Change, ...] = ()  # a sweep's, to the map's own monsters
    depth: int = 0
    party: PartySource | None = field(default=None, compare=False)  # where its heroes came from, if not from its file


def name_of(source: EncounterSource) -> str:
    """For messages."""
    return "encounter" if isinstance(source, Mapping) else str(source)


def _table_of(source: EncounterSource) -> tuple[dict[str, Any], Path]:
    """With the folder that its paths are from."""
    if isinstance(source, Mapping):
        with blaming(name_of(source)):
            return plain_table(source), Path()
    return read_toml(Path(source)), Path(source).parent


def catalog_of_encounter(source: EncounterSource) -> Catalog:
    """That of the adventure which it names, or else of the one that its map or its own file is in."""
    table, folder = _table_of(source)
    with blaming(name_of(source)):
        file = _only(table, "adventure", "map")
        if file.adventure:
            with blaming("adventure"):
                return lent_catalog(file.adventure, folder)
    if file.map and (catalog := catalog_around(folder / file.map.replace("\\", "/"))).adventure:
        return catalog
    return shipped_catalog() if isinstance(source, Mapping) else catalog_around(Path(source))


def read_encounter(
    source: EncounterSource,
    catalog: Catalog,
    rules: str | None = None,
    party: PartySource | None = None,
    changes: Sequence[Change] = (),
) -> Encounter:
    """`rules` and `party` take the place of the file's own. `changes` are read as if typed in the files."""
    table, folder = _table_of(source)
    table = _without(table, "adventure")
    chosen = chosen_ruleset(rules, catalog) if rules else None
    has_party = party is not None and party != ""
    with blaming(name_of(source)):
        ruleset = chosen or chosen_ruleset(_only(table, "rules").rules or None, catalog)
    heroes = find_party(party, ruleset) if has_party else ()
    with blaming(name_of(source)):
        if not has_party and (party := _own_party(table, folder)):
            heroes, has_party = find_party(party, ruleset), True
        table = _without(table, "party")
    with blaming(name_of(source)):
        if changes and has_party:
            table, heroes = _without(table, "hero") | {"hero": hero_tables(heroes)}, ()
        table, for_the_map = changed(table, changes)
        file = EncounterFile.read(table)
        if file.map and "distance" in file.model_fields_set:
            raise InputError("distance and map both say where the fight is. Keep one.")
        heroes = heroes or read_heroes(file.hero, ruleset)
        monsters = tuple(_read_group(number, group, ruleset) for number, group in enumerate(file.monster, 1))
        _check_side("hero", sum(hero.count for hero in heroes))
        if monsters or not file.map:
            _check_side("monster", sum(count for _, count in monsters))
    arena = folder / file.map.replace("\\", "/") if file.map else None
    kept = _without(table, "map", "hero") if has_party else _without(table, "map")
    return Encounter(catalog, ruleset.id, heroes, monsters, file.distance, arena, kept, for_the_map, file.depth, party)


def _only(table: dict[str, Any], *keys: str) -> EncounterFile:
    """The rest of the table is read later, since a sweep may change it."""
    return EncounterFile.read({key: value for key, value in table.items() if as_id(key) in keys})


def _own_party(table: dict[str, Any], folder: Path) -> str | Path:
    """A ready-made party's name, or a file, which is found from the encounter's folder."""
    file = _only(table, "party", "hero")
    if file.party and file.hero:
        raise InputError("party and [[hero]] both say who fights. Keep one.")
    typed = file.party.replace("\\", "/")
    return folder / typed if Path(typed).suffix else typed


def _without(table: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in table.items() if as_id(key) not in keys}


def _read_group(number: int, table: dict[str, Any], rules: Ruleset) -> tuple[Monster, int]:
    with blaming(place_of("monster", number, table)):
        refuse_misplaced(table, OF_A_MONSTER)
        group = MonsterGroup.read(table)
        monster = build_monster(group.model_dump(exclude_unset=True, exclude={"count"}), rules.catalog)
        if group.spells and not monster.caster_level and "caster_level" not in group.model_fields_set:
            raise InputError("it can't cast its spells without a caster level. Add caster_level = 1, or more.")
        rules.making.monster_sheet(monster)
        return monster, group.count


def _check_side(kind: str, size: int) -> None:
    if not size:
        other_way = ", or give --party" if kind == "hero" else ""
        raise InputError(f"there is no {kind}. Add a [[{kind}]] table{other_way}.")
    if size > MOST_IN_A_GROUP:
        raise InputError(
            f"a side has at most {MOST_IN_A_GROUP}, and the [[{kind}]] tables come to {size}. Lower a count."
        )
