"""Each kind of TOML file, put together from its models as its reader in game/content does."""

from collections.abc import Callable

from game.content.adventures.manifest import Manifest
from game.content.catalog import shipped_catalog
from game.content.dialogues import ChoiceTable, LineTable
from game.content.encounters import EncounterFile, MonsterGroup
from game.content.monsters import MonsterEntry
from game.content.parties import PartyFile
from game.content.relics import NOT_FOR_A_RELIC, RelicEntry
from game.content.rulesets import load_ruleset, ruleset_ids
from game.defs.behaviours import Behaviour
from game.defs.gear import Gear
from game.defs.spells import Spell
from game.defs.stunts import StuntKind
from game.defs.surfaces import Vessel
from game.defs.talents import Talent, TalentBuild
from game.defs.traits import MODIFIER_MOMENTS, SNEAK, Hook, Strike, Trait
from game.maps.starter.schemas import SIGNATURE, schema_text
from tools.schemas.models import Definitions, Schema, one_or_many, table_of

_ID = ("id",)  # a table's heading gives it


def _by_id(entry: Schema) -> Schema:
    return {"type": "object", "additionalProperties": entry}


def _tables(table: Schema) -> Schema:
    """[hero] will do for one [[hero]]. With anyOf, an editor would blame the whole list for one key."""
    return {"type": ["array", "object"], "items": table, "if": {"type": "object"}, "then": table}


def _trait(found: Definitions) -> dict[str, Schema]:
    """A trait may hold the keys of one hook itself, and a bonus by its moment's name. So may its strike."""
    of_a_hook = found.properties(Hook, without=_ID)
    of_a_hook["only"] = one_or_many(of_a_hook["only"])
    hook = found.define("hook-of-a-trait", table_of(of_a_hook))
    bonuses = {
        moment: {
            "description": f'A modifier at "{moment}": what it adds in D20 points, or a table of its hook\'s keys.',
            "anyOf": [{"type": "integer"}, hook, *([{"const": True}] if moment == SNEAK else [])],
        }
        for moment in MODIFIER_MOMENTS
    }
    hooks = {"type": "array", "items": hook}
    plain = of_a_hook | bonuses | found.properties(Trait, without=(*_ID, "power", "strike"), hooks=hooks)
    strike = found.define("strike", table_of(plain | found.properties(Strike, without=("twist",))))
    return plain | found.properties(Trait, without=_ID, hooks=hooks, power=hook, strike=strike)


def _talents(found: Definitions) -> Schema:
    own = found.properties(Talent, without=(*_ID, "trait"))
    own |= {key: one_or_many(own[key]) for key in ("needs", "classes")}
    return _by_id(table_of(_trait(found) | own, required=("name", "build")))


def _relics(found: Definitions) -> Schema:
    passive = {key: schema for key, schema in _trait(found).items() if key not in NOT_FOR_A_RELIC}
    return _by_id(table_of(passive | found.properties(RelicEntry), required=("name", "text")))


def _heroes(found: Definitions) -> Schema:
    """With the keys of every ruleset, since a party may leave its rules unsaid."""
    keys: dict[str, Schema] = {}
    for name in ruleset_ids():
        for key, schema in found.properties(load_ruleset(name, shipped_catalog()).making.hero_entry).items():
            is_new = keys.get(key, schema) == schema
            keys[key] = schema if is_new else {"description": schema["description"], "anyOf": [keys[key], schema]}
    return _tables(found.define("hero", table_of(keys, any_case=True)))


def _encounter(found: Definitions) -> Schema:
    monsters = _tables(found.define("monster", found.table(MonsterGroup)))
    return found.table(EncounterFile, hero=_heroes(found), monster=monsters)


def _dialogue(found: Definitions) -> Schema:
    return _by_id(found.table(LineTable, choices=_tables(found.define("choice", found.table(ChoiceTable)))))


FILES: dict[str, Callable[[Definitions], Schema]] = {
    "adventure": lambda found: found.table(Manifest),
    "dialogue": _dialogue,
    "bestiary": lambda found: _by_id(found.table(MonsterEntry, needs=("name", "weight"))),
    "traits": lambda found: _by_id(table_of(_trait(found))),
    "behaviours": lambda found: _by_id(found.table(Behaviour)),
    "stunts": lambda found: _by_id(found.table(StuntKind, without=_ID)),
    "vessels": lambda found: _by_id(found.table(Vessel, without=_ID)),
    "relics": _relics,
    "gear": lambda found: _by_id(found.table(Gear, without=_ID)),
    "spells": lambda found: _by_id(found.table(Spell, without=_ID)),
    "talents": _talents,
    "builds": lambda found: _by_id(found.table(TalentBuild, without=_ID)),
    "party": lambda found: found.table(PartyFile, hero=_heroes(found)),
    "encounter": _encounter,
}


def schemas() -> dict[str, bytes]:
    """By file name."""
    built = {}
    for name, build in FILES.items():
        head = {"$schema": "http://json-schema.org/draft-07/schema#", "$comment": SIGNATURE}
        body = build(found := Definitions())
        built[f"{name}.json"] = schema_text({**head, "title": f"Starvault {name}", **body, "definitions": found.found})
    return built
