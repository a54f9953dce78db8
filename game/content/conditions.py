"""Reads conditions and lists of deeds as makers type them, into their plain form."""

import re
from unicodedata import normalize

from game.content.loot import check_loot, counted
from game.core.errors import InputError, require_known
from game.core.forms import as_id, entries_in
from game.defs import conditions
from game.defs.catalog import Catalog
from game.defs.conditions import Term
from game.defs.difficulty import DIFFICULTIES

MOST_TERMS, MOST_OF_AN_ITEM, MOST_DAYS = 50, 999, 999
_NOT = re.compile(r"not\s+|!\s*", re.IGNORECASE)
# Whoever types these means a condition, and would otherwise get a deed that nothing gives.
_SLIPS = {
    **dict.fromkeys(("have", "item", "items"), conditions.HAS),
    **dict.fromkeys(("rule", "ruleset"), conditions.RULES),
    "race": conditions.SPECIES,
    "key": "has:key",
    **dict.fromkeys(("day", "night", "nights"), conditions.DAYS),
}


def read_condition(typed: str, catalog: Catalog) -> str:
    return ", ".join(dict.fromkeys(str(_term(entry, catalog)) for entry in _entries(typed)))


def read_deeds(typed: str) -> str:
    return ", ".join(dict.fromkeys(map(_deed, _entries(typed))))


def _entries(typed: str) -> list[str]:
    entries = entries_in(normalize("NFKC", typed))
    if len(entries) > MOST_TERMS:
        raise InputError(f"it lists {len(entries):,} things. Keep to {MOST_TERMS}.")
    return entries


def _deed(typed: str) -> str:
    return as_id(re.sub(r"\s*:\s*", ":", typed))


def _term(entry: str, catalog: Catalog) -> Term:
    negation = _NOT.match(entry)
    body = entry[negation.end() :] if negation else entry
    if not body or body.casefold() == "not":
        raise InputError('"not" needs something after it, as in "not bell-rung".')
    kind, colon, name = (part.strip() for part in body.casefold().partition(":"))
    if colon and kind in _SLIPS and catalog.adventure:
        raise InputError(f'"{entry[:100]}" is no condition. Write "{_SLIPS[kind]}:{name[:100]}".')
    term = _with_kind(kind, name, catalog) if colon and kind in conditions.KINDS else Term("", _deed(body))
    return term._replace(negated=bool(negation))


def _with_kind(kind: str, name: str, catalog: Catalog) -> Term:
    if kind == conditions.GOLD:
        return Term(kind, "", int(check_loot(f"gold:{name}", catalog).removeprefix("gold:")))
    if kind == conditions.HAS:
        return _having(name, catalog)
    if kind == conditions.DAYS:
        if not (name.isascii() and name.isdecimal() and len(name) < 9 and 1 <= int(name) <= MOST_DAYS):
            raise InputError(f'"days:{name[:100]}" needs a number from 1 to {MOST_DAYS}, as in "days:2".')
        return Term(kind, "", int(name))
    known = {
        conditions.DIFFICULTY: list(DIFFICULTIES),
        conditions.CLASS: [one for book in catalog.books.values() for one in book.defaults.kits],
        conditions.SPECIES: [one for book in catalog.books.values() for one in book.tables.get("species", ())],
        conditions.RULES: list(catalog.books),
        conditions.IN: ["fight"],
    }
    if kind in known:
        require_known("state" if kind == conditions.IN else kind, as_id(name)[:100], known[kind])
    elif not name:
        raise InputError('"with:" needs the name of a monster that joins the party, as in "with:piglet".')
    return Term(kind, as_id(name))


def _having(typed: str, catalog: Catalog) -> Term:
    name, number = counted(typed)
    if not 1 <= number <= MOST_OF_AN_ITEM:
        raise InputError(f'"has:{typed[:100]}" needs a number from 1 to {MOST_OF_AN_ITEM}.')
    thing = check_loot(name[:100], catalog)
    if thing.startswith("gold:"):
        return Term(conditions.GOLD, "", int(thing.removeprefix("gold:")))
    return Term(conditions.HAS, thing, number)
