"""Party files, and the ready-made parties."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import Field

from game.content.heroes import Tables, read_heroes
from game.content.misplaced import OF_A_PARTY, refuse_misplaced
from game.content.plain_data import plain_table
from game.content.rulesets import load_ruleset
from game.content.toml_files import read_toml
from game.core.errors import InputError, blaming, nearest
from game.core.forms import Form, Id
from game.defs.heroes import MOST_HEROES, HeroEntry
from game.defs.level import Level
from game.engine.ecs.ruleset import Ruleset
from game.engine.messages.descriptions import Look, told_apart

PartySource = str | Path | Sequence[Mapping[str, Any] | HeroEntry]


class PartyFile(Form):
    rules: Id = ""
    title: str = ""
    text: str = ""
    hero: Tables = Field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Party:
    id: str
    title: str
    text: str
    heroes: tuple[HeroEntry, ...]
    looks: tuple[Look, ...]


def read_party(path: Path, rules: Ruleset) -> Party:
    table = read_toml(path)
    with blaming(path):
        return _party(path.stem, table, rules)


@lru_cache(maxsize=64)
def ready_party(party_id: str, rules: Ruleset) -> Party:
    return _party(party_id, rules.book.parties[party_id], rules)


def _party(party_id: str, table: Mapping[str, Any], rules: Ruleset) -> Party:
    refuse_misplaced(table, OF_A_PARTY)
    file = PartyFile.read(table)
    if file.rules and load_ruleset(file.rules, rules.catalog).id != rules.id:
        raise InputError(
            f"this party is for the {file.rules} rules, not the {rules.id} rules. Use --rules {file.rules}."
        )
    heroes = read_heroes(file.hero, rules)
    _check_size(heroes)
    looks = told_apart(map(rules.wording.entry_look, heroes))
    return Party(party_id, file.title or party_id, file.text, heroes, looks)


def _check_size(heroes: Sequence[HeroEntry]) -> None:
    size = sum(hero.count for hero in heroes)
    if not 1 <= size <= MOST_HEROES:
        raise InputError(f"a party has 1 to {MOST_HEROES} heroes, and this has {size}. Give each a [[hero]] table.")


def ready_parties(rules: Ruleset) -> tuple[Party, ...]:
    """The default comes first."""
    ids = sorted(rules.book.parties, key=lambda party_id: party_id != rules.book.defaults.party)
    return tuple(ready_party(party_id, rules) for party_id in ids)


def find_party(party: PartySource | None, rules: Ruleset) -> tuple[HeroEntry, ...]:
    """From a file's path, a ready-made party's name or the heroes' tables. With none, the default."""
    if party is None:
        return ready_parties(rules)[0].heroes
    if not isinstance(party, str | Path):
        with blaming("party"):
            return _listed(party, rules)
    ready = {one.id: one for one in ready_parties(rules)}
    if isinstance(party, str) and party.replace("-", "_").isidentifier() and not Path(party).is_file():
        if party.casefold() in ready:
            return ready[party.casefold()].heroes
        mend = (
            f'Did you mean "{match}"?'
            if (match := nearest(party, ready))
            else f"Give a file, or one of: {', '.join(ready)}."
        )
        raise InputError(f"{party}: there is no such party. {mend}")
    return read_party(Path(party), rules).heroes


def party_for_map(party: PartySource | None, level: Level, rules: Ruleset) -> tuple[HeroEntry, ...]:
    """The party that was asked for, or else the map's own, or else the default."""
    own = dict(level.parties).get(rules.id)
    return own if own and party is None else find_party(party, rules)


def _listed(party: Sequence[Mapping[str, Any] | HeroEntry], rules: Ruleset) -> tuple[HeroEntry, ...]:
    if not 1 <= len(party) <= MOST_HEROES:
        raise InputError(f"a party has 1 to {MOST_HEROES} heroes, and this has {len(party):,}. Give a dict for each.")
    tables = [hero.model_dump() if isinstance(hero, HeroEntry) else plain_table(hero) for hero in party]
    heroes = read_heroes(tables, rules)
    _check_size(heroes)
    return heroes


def hero_tables(heroes: Sequence[HeroEntry]) -> list[dict[str, Any]]:
    """As a party file would have them."""
    return [hero.model_dump(mode="json", exclude_none=True) for hero in heroes]


def write_party(path: Path, rules: str, heroes: Sequence[HeroEntry]) -> None:
    lines = [f"rules = {_toml(rules)}"]
    for hero in heroes:
        lines += [
            "",
            "[[hero]]",
            *(f"{key} = {_toml(value)}" for key, value in hero.model_dump(exclude_none=True).items()),
        ]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(inner)}" for key, inner in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False)  # JSON's strings, numbers and lists are TOML's too
