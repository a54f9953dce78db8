"""Monsters from the bestiary, a map or an encounter: one set of properties for all three."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from game.content.loot import read_loot
from game.content.media import pictures
from game.core.errors import InputError, require_known
from game.core.forms import Form, Id, Ids, Name, Number, Whole, Words
from game.core.plans import ELEMENTS
from game.defs.catalog import Catalog
from game.defs.gear import Gear, Slot
from game.defs.monsters import Monster

HEAVIEST = 1_000_000


def _sides(die: object) -> object:
    return die.strip().casefold().removeprefix("1d").removeprefix("d") if isinstance(die, str) else die


class MonsterEntry(Form):
    """Only the keys that were typed count: the rest come from the kind, or are Monster's defaults."""

    kind: Id = ""
    name: Name = ""
    weight: Annotated[Number, Field(gt=0, le=HEAVIEST)] = 0
    ac: Annotated[Whole, Field(ge=0, le=20)] = 0
    die: Annotated[Whole, Field(ge=2, le=20), BeforeValidator(_sides)] = 0
    sprite: Id = ""
    text: str = ""
    behaviour: Id = ""
    boss_dice: Annotated[Whole, Field(ge=0, le=20)] = 0
    caster_level: Annotated[Whole, Field(ge=0, le=20)] = 0
    spells: Ids = ()
    enchantment: Annotated[Whole, Field(ge=0, le=20)] = 0
    awareness: Annotated[Whole, Field(ge=1, le=30)] = 0
    move: Annotated[Whole, Field(ge=0, le=20)] = 0
    reach: Annotated[Whole, Field(ge=1, le=18)] = 0
    shot: Id = ""
    element: Id = ""
    resists: Ids = ()
    immune: Ids = ()
    weak: Ids = ()
    weapon: Id = ""
    traits: Ids = ()
    flies: bool = False
    animal: bool = False
    unarmed: bool = False
    invisible: bool = False
    disguise: Id = ""
    asleep: bool = False
    drops: Words = ()
    party: Annotated[Whole, Field(ge=1, le=4)] = 0
    scales: bool = False
    depth: Annotated[Whole, Field(ge=0, le=100)] = 0
    scores: dict[Id, Annotated[Whole, Field(ge=0, le=100)]] = Field(default_factory=dict)
    damage: Annotated[Whole, Field(ge=0, le=100)] = 0


MONSTER_KEYS = frozenset(MonsterEntry.model_fields) - {"scores", "damage"}


def read_kind(kind: str, table: Mapping[str, object], catalog: Catalog) -> Monster:
    """One table of a bestiary."""
    typed = _typed(MonsterEntry.read(table), catalog)
    for key in ("name", "weight"):
        if key not in typed:
            raise InputError(f'"{key}" is missing. Add it.')
    for key, group in (("sprite", "monster"), ("disguise", "thing")):
        if key in typed:
            require_known(key, typed[key], pictures(group, catalog))
    sprite = kind if kind in pictures("monster", catalog) else _sprite_for(typed["weight"], catalog)
    return _with_behaviour(Monster(**{"kind": kind, "sprite": sprite, **typed}), catalog)


def _sprite_for(weight: float, catalog: Catalog) -> str:
    sprites = catalog.defaults.sprites
    return next((sprite for most, sprite in sprites if weight <= most), sprites[-1][1])


def build_monster(properties: Mapping[str, object], catalog: Catalog) -> Monster:
    typed = _typed(MonsterEntry.read(properties), catalog)
    if "kind" in typed:
        require_known("kind", typed["kind"], catalog.bestiary)
        return _with_behaviour(replace(catalog.bestiary[typed["kind"]], **typed), catalog)
    if "weight" not in typed and "scores" not in typed:
        raise InputError('a monster needs a kind or a weight. Add kind = "goblin" or weight = 100.')
    weight = typed.get("weight", 200)
    sprite = _sprite_for(weight, catalog)
    name = f"{weight:,.10g} lb monster" if "weight" in typed else "Monster"
    return _with_behaviour(Monster(**{"name": name, "weight": weight, "sprite": sprite, **typed}), catalog)


def retyped(monster: Monster, properties: Mapping[str, object], catalog: Catalog) -> Monster:
    """As if these had been among its properties."""
    return _with_behaviour(replace(monster, **_typed(MonsterEntry.read(properties), catalog)), catalog)


def _with_behaviour(kind: Monster, catalog: Catalog) -> Monster:
    """Copies in what the map checks and the engine must know of how it behaves."""
    behaviour = catalog.behaviour_of(kind)
    return replace(kind, lurks=behaviour.lurks, inert=behaviour.inert)


def _is_wielded(gear: Gear) -> bool:
    return gear.slot is Slot.WEAPON and not gear.learnt and gear.price > 0


def _typed(entry: MonsterEntry, catalog: Catalog) -> dict[str, Any]:
    typed = {key: value for key, value in entry if key in entry.model_fields_set and value != ""}
    if entry.behaviour:
        require_known("behaviour", entry.behaviour, catalog.behaviours)
    for spell in entry.spells:
        require_known("spell", spell, catalog.spell_ids)
    for trait in entry.traits:
        require_known("trait", trait, catalog.traits)
    for element in filter(None, (entry.element, *entry.resists, *entry.immune, *entry.weak)):
        require_known("element", element, ELEMENTS)
    if entry.weapon:
        weapons = {gear.id for book in catalog.books.values() for gear in book.gear.values() if _is_wielded(gear)}
        require_known("weapon", entry.weapon, weapons)
    if entry.traits:
        typed["traits"] = tuple(dict.fromkeys(entry.traits))  # one named twice must not count twice
    if entry.drops:
        typed["drops"] = read_loot(entry.drops, catalog)
    if "scores" in typed:
        typed["scores"] = tuple(entry.scores.items())
    if "weight" in typed and entry.weight.is_integer():
        typed["weight"] = int(entry.weight)
    return typed
