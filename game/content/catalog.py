"""Builds a Catalog from the shipped content, and an adventure's."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from game.content.behaviours import read_behaviours
from game.content.cross_checks import cross_check
from game.content.dialogues import read_dialogues
from game.content.monsters import read_kind
from game.content.relics import read_relic
from game.content.sources import Sources, Table
from game.content.spell_parts import read_spell_parts
from game.content.surfaces import read_surface, read_vessel
from game.content.talents import read_talent
from game.content.traits import GEAR_TRAITS, read_trait
from game.content.typed_entries import read_typed
from game.core.errors import blaming
from game.core.frozen import FrozenDict, frozen
from game.defs.adventures import Adventure
from game.defs.catalog import Book, Catalog
from game.defs.defaults import BookDefaults, Defaults
from game.defs.entries import read_entry
from game.defs.gear import Gear
from game.defs.relics import Relic
from game.defs.spells import Spell
from game.defs.stunts import StuntKind
from game.defs.talents import TalentBuild
from game.defs.traits import Trait
from game.rules.registry import RULEBOOKS

_FILES_OF_EVERY_BOOK = ("gear", "spells", "strikes", "talents", "builds", "stand-ins", "defaults")


@cache
def shipped_catalog() -> Catalog:
    """Only where a game, a command or a screen begins. All other code is handed its catalog."""
    return read_catalog({}, None)


def read_catalog(own: Mapping[str, tuple[Path, Table]], adventure: Adventure | None) -> Catalog:
    """The shipped content, with an adventure's `own` tables laid over it."""
    sources = Sources(own)
    traits = FrozenDict({**sources.entries(GEAR_TRAITS, read_trait), **sources.entries("traits.toml", read_trait)})
    relics = sources.entries("relics.toml", read_relic)
    books = FrozenDict({rules: _read_book(sources, rules, traits, relics) for rules in RULEBOOKS})
    with blaming(sources.file("defaults.toml")):
        defaults = read_entry(Defaults, sources.table("defaults.toml"))
    without_monsters = Catalog(
        fingerprint="",
        books=books,
        bestiary={},
        traits=traits,
        relics=relics,
        stunts=sources.entries("stunts.toml", partial(read_typed, StuntKind)),
        behaviours=read_behaviours(sources, defaults),
        defaults=replace(defaults, behaviours=frozen(defaults.behaviours)),
        gear_ids=frozenset(gear for book in books.values() for gear in book.gear),
        spell_ids=frozenset(spell for book in books.values() for spell in book.spells),
        surfaces=sources.entries("surfaces.toml", read_surface),
        vessels=sources.entries("vessels.toml", read_vessel),
        dialogues={},
        adventure=adventure,
    )
    bestiary = sources.entries("bestiary.toml", partial(read_kind, catalog=without_monsters))
    dialogues = read_dialogues(sources, without_monsters)
    catalog = replace(without_monsters, bestiary=bestiary, dialogues=dialogues, fingerprint=sources.fingerprint())
    cross_check(catalog, sources)
    return catalog


def _read_book(sources: Sources, rules: str, traits: FrozenDict[str, Trait], relics: FrozenDict[str, Relic]) -> Book:
    with blaming(sources.file(f"{rules}/defaults.toml")):
        defaults = read_entry(BookDefaults, sources.table(f"{rules}/defaults.toml"))
    parties = sources.names_in(f"{rules}/parties")
    others = [name for name in sources.names_in(rules) if name not in _FILES_OF_EVERY_BOOK]
    return Book(
        gear=sources.entries(f"{rules}/gear.toml", partial(read_typed, Gear)),
        spells=sources.entries(f"{rules}/spells.toml", partial(read_typed, Spell)),
        spell_parts=read_spell_parts(sources, rules),
        traits=traits,
        relics=relics,
        strikes=sources.entries(f"{rules}/strikes.toml", read_trait),
        talents=sources.entries(f"{rules}/talents.toml", read_talent),
        builds=sources.entries(f"{rules}/builds.toml", partial(read_typed, TalentBuild)),
        guises=frozen(sources.table("guises.toml")),
        stand_ins=frozen(sources.table(f"{rules}/stand-ins.toml")),
        defaults=replace(defaults, kits=frozen(defaults.kits), crafted=frozen(defaults.crafted)),
        parties=frozen({name: sources.topmost(f"{rules}/parties/{name}.toml") for name in parties}),
        tables=frozen({name: sources.table(f"{rules}/{name}.toml") for name in others}),
    )
