"""Monsters from the bestiary, a map or an encounter: one set of properties for all three."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from game.content.behaviours import behaviour_of, behaviours
from game.content.files import shipped
from game.content.loot import check_loot
from game.content.toml_files import blaming, read_asset, read_toml
from game.content.traits import traits
from game.core.errors import InputError, unknown
from game.core.forms import Form, Id, Ids, Name, Number, Whole, Words
from game.defs.monsters import Monster

HEAVIEST = 1_000_000
# What a monster built from a bare weight looks like: the first sprite that it is not too heavy for.
_SPRITES = ((10, "rat"), (50, "kobold"), (130, "goblin"), (300, "orc"), (500, "orc-chief"), (1000, "ogre"))
_HUGE_SPRITES = ((6000, "troll"), (12_000, "dragon"), (HEAVIEST, "colossus"))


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
    traits: Ids = ()
    flies: bool = False
    animal: bool = False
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


@cache
def bestiary() -> Mapping[str, Monster]:
    kinds = {}
    for kind, table in read_asset("bestiary.toml").items():
        with blaming(f"bestiary.toml: [{kind}]"):
            kinds[kind] = _lurking(Monster(**{"kind": kind, "sprite": kind, **_typed(MonsterEntry.read(table))}))
    return kinds


def build_monster(properties: Mapping[str, object]) -> Monster:
    typed = _typed(MonsterEntry.read(properties))
    if "kind" in typed:
        _require_known("kind", typed["kind"], bestiary())
        return _lurking(replace(bestiary()[typed["kind"]], **typed))
    if "weight" not in typed and "scores" not in typed:
        raise InputError('a monster needs a kind or a weight. Add kind = "goblin" or weight = 100.')
    weight = typed.get("weight", 200)
    sprite = next(sprite for most, sprite in _SPRITES + _HUGE_SPRITES if weight <= most)
    name = f"{weight:,.10g} lb monster" if "weight" in typed else "Monster"
    return _lurking(Monster(**{"name": name, "weight": weight, "sprite": sprite, **typed}))


def _lurking(kind: Monster) -> Monster:
    """Whether it starts hidden is the one trait that the engine must know."""
    return replace(kind, lurks=behaviour_of(kind).lurks)


def _typed(entry: MonsterEntry) -> dict[str, Any]:
    typed = {key: value for key, value in entry if key in entry.model_fields_set and value != ""}
    if entry.behaviour:
        _require_known("behaviour", entry.behaviour, behaviours())
    for spell in entry.spells:
        _require_known("spell", spell, _spell_ids())
    for trait in entry.traits:
        _require_known("trait", trait, traits())
    if entry.traits:
        typed["traits"] = tuple(dict.fromkeys(entry.traits))  # one named twice must not count twice
    if entry.drops:
        typed["drops"] = tuple(map(check_loot, entry.drops))
    if "scores" in typed:
        typed["scores"] = tuple(entry.scores.items())
    if "weight" in typed and entry.weight.is_integer():
        typed["weight"] = int(entry.weight)
    return typed


@cache
def _spell_ids() -> frozenset[str]:
    return frozenset(spell for path in shipped("assets").glob("*/spells.toml") for spell in read_toml(path))


def _require_known(what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise InputError(unknown(what, name, known))
