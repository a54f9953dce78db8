"""The table of traits, and a monster's traits in plain words."""

from collections.abc import Mapping, Set
from dataclasses import fields
from typing import Any

from game.content.typed_entries import tidied
from game.core.errors import InputError, require_known
from game.core.forms import entries_in
from game.core.plans import IMMUNE, PHYSICAL, RESISTS, WEAK
from game.defs.catalog import Catalog
from game.defs.entries import read_entry
from game.defs.monsters import Monster
from game.defs.responses import responses_of
from game.defs.traits import MODIFIER_MOMENTS, SNEAK, Hook, Strike, Trait
from game.engine.messages.descriptions import Fact

GEAR_TRAITS = "gear-traits.toml"
_TRAIT_KEYS = frozenset(field.name for field in fields(Trait))
_EVERY_KEY = _TRAIT_KEYS | {field.name for field in fields(Hook)} | set(MODIFIER_MOMENTS)
_STRIKE_KEYS = frozenset(field.name for field in fields(Strike)) - {"twist"}
_LIMITS = ("only", "uses", "every", "cost", "free")
_RESPONSES = (
    (WEAK, "Weak to", "Takes half as much again, rounded down."),
    (RESISTS, "Resists", "Takes half damage, rounded down."),
    (IMMUNE, "Immune to", "Takes no damage."),
)


def read_trait(trait_id: str, table: Mapping[str, Any], other_keys: Set[str] = frozenset()) -> Trait:
    """A table may list its `hooks`. Bonuses such as `attack = 2`, and one reaction's keys, may also stand in it."""
    for key in table:
        require_known("key", key, _EVERY_KEY | other_keys)
    return read_entry(Trait, _spelt_out(trait_id, tidied(table)))


def _spelt_out(trait_id: str, table: Mapping[str, Any]) -> dict[str, Any]:
    own = {key: value for key, value in table.items() if key in _TRAIT_KEYS}
    loose = {key: value for key, value in table.items() if key not in _TRAIT_KEYS and key not in MODIFIER_MOMENTS}
    listed = own.pop("hooks", [])
    if not (isinstance(listed, list) and all(isinstance(hook, dict) for hook in listed)):
        raise InputError('hooks should be a list of tables, as in hooks = [{ when = "attack", adds = 1 }].')
    only = loose.pop("only", ())
    hooks = [_bonus(moment, table[moment], only) for moment in MODIFIER_MOMENTS if moment in table]
    if loose:
        hooks.append({**loose, "only": only})
    hooks += [dict(hook) for hook in listed]
    reactions = [hook for hook in hooks if hook.get("when") not in MODIFIER_MOMENTS]
    for hook in hooks:
        # Each reaction counts its own uses, under its id.
        number = next((index for index, other in enumerate(reactions) if other is hook), 0)
        hook["id"] = f"{trait_id}#{number + 1}" if number else trait_id
        hook["name"], hook["text"] = table.get("name", ""), table.get("text", "")
        if isinstance(hook.get("only"), str):
            hook["only"] = entries_in(hook["only"])
    return {**own, **_move_of(trait_id, own), "id": trait_id, "hooks": hooks}


def _bonus(moment: str, value: object, only: object) -> dict[str, Any]:
    """`attack = 2`, or `attack = { edge = 1 }`. `sneak = true` has nothing to add."""
    keys = value if isinstance(value, dict) else {} if moment == SNEAK and value is True else {"adds": value}
    return {"when": moment, "only": only, **keys}


def _move_of(trait_id: str, trait: Mapping[str, Any]) -> dict[str, Any]:
    """A `strike` table holds its shape, its limits and, as a trait would, whatever is special about its blows."""
    if "power" in trait and "strike" in trait:
        raise InputError("it has both a power and a strike, and can give only one move. Remove one.")
    move = trait.get("power", trait.get("strike"))
    if move is None:
        return {}
    if not isinstance(move, dict):
        raise InputError("a power or a strike should be a table, as in strike = { every = 2, attack = 2 }.")
    words = {"name": trait.get("name", ""), "text": trait.get("text", "")}
    power = {key: value for key, value in move.items() if "power" in trait or key in _LIMITS}
    power |= {**words, "id": f"{trait_id}#move"}
    if isinstance(power.get("only"), str):
        power["only"] = entries_in(power["only"])
    if "power" in trait:
        return {"power": power}
    shape = {key: value for key, value in move.items() if key in _STRIKE_KEYS}
    twist = {key: value for key, value in move.items() if key not in _STRIKE_KEYS and key not in _LIMITS}
    for key in twist:
        require_known("key", key, _EVERY_KEY - {"power", "strike"} | _STRIKE_KEYS)
    return {"power": power, "strike": {**shape, "twist": _spelt_out(f"{trait_id}#strike", twist | words)}}


def trait_facts(monster: Monster, catalog: Catalog) -> tuple[Fact, ...]:
    """Each has a name and a tip, but no value. They suit either ruleset."""
    responses = responses_of(monster, [catalog.traits[name] for name in monster.traits])
    return *response_facts(responses), *power_facts(monster, catalog)


def power_facts(monster: Monster, catalog: Catalog, seals: bool = True) -> tuple[Fact, ...]:
    """All but how it takes the elements, which a status may change. In play, its `seals` are statuses too."""
    by_build = (
        (monster.flies, "Flies", "Pits and ledges don't stop it."),
        (monster.reach > 1, "Shoots", f"Strikes from up to {monster.reach} squares away."),
        (monster.element != PHYSICAL, f"Strikes with {monster.element}", "That is the element of its own attack."),
        (monster.invisible, "Invisible", "Gives its square away when it attacks."),
        (monster.disguise, "Disguise", f"Passes for a {monster.disguise}."),
    )
    traits = (catalog.traits[name] for name in monster.traits)
    own = (Fact(trait.name, "", trait.text) for trait in traits if seals or not trait.seal)
    return *own, *(Fact(name, "", text) for has, name, text in by_build if has)


def response_facts(responses: Mapping[str, str]) -> tuple[Fact, ...]:
    """One for all that a creature is weak to, one for what it resists, and one for what can't hurt it."""
    facts = []
    for how, label, tip in _RESPONSES:
        if elements := [element_name(element) for element, its in responses.items() if its == how]:
            facts.append(Fact(f"{label} {', '.join(elements)}", "", tip))
    return tuple(facts)


def element_name(element: str) -> str:
    return "physical harm" if element == PHYSICAL else element
