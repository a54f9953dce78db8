"""The table of traits, and a monster's traits in plain words."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from game.core.errors import InputError, require_known
from game.core.plans import IMMUNE, PHYSICAL, RESISTS, WEAK
from game.defs.catalog import Catalog
from game.defs.entries import read_entry
from game.defs.monsters import Monster
from game.defs.responses import responses_of
from game.defs.traits import MODIFIER_MOMENTS, Hook, Trait
from game.engine.messages.descriptions import Fact

_TRAIT_KEYS = frozenset(field.name for field in fields(Trait))
_EVERY_KEY = _TRAIT_KEYS | {field.name for field in fields(Hook)} | set(MODIFIER_MOMENTS)
_RESPONSES = (
    (WEAK, "Weak to", "Takes half as much again, rounded down."),
    (RESISTS, "Resists", "Takes half damage, rounded down."),
    (IMMUNE, "Immune to", "Takes no damage."),
)


def read_trait(trait_id: str, table: Mapping[str, Any]) -> Trait:
    """A table may list its `hooks`. Bonuses such as `attack = 2`, and one reaction's keys, may also stand in it."""
    own = {key: value for key, value in table.items() if key in _TRAIT_KEYS}
    loose = {key: value for key, value in table.items() if key not in _TRAIT_KEYS and key not in MODIFIER_MOMENTS}
    for key in loose:
        require_known("key", key, _EVERY_KEY)
    listed = own.pop("hooks", [])
    if not (isinstance(listed, list) and all(isinstance(hook, dict) for hook in listed)):
        raise InputError('hooks should be a list of tables, as in hooks = [{ when = "attack", adds = 1 }].')
    only = loose.pop("only", ())
    hooks = [{"when": moment, "adds": table[moment], "only": only} for moment in MODIFIER_MOMENTS if moment in table]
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
            hook["only"] = [hook["only"]]
    return read_entry(Trait, {**own, "id": trait_id, "hooks": hooks})


def trait_facts(monster: Monster, catalog: Catalog) -> tuple[Fact, ...]:
    """Each has a name and a tip, but no value. They suit either ruleset."""
    responses = responses_of(monster, [catalog.traits[name] for name in monster.traits])
    return *response_facts(responses), *power_facts(monster, catalog)


def power_facts(monster: Monster, catalog: Catalog) -> tuple[Fact, ...]:
    """All but how it takes the elements, which a status may change."""
    by_build = (
        (monster.flies, "Flies", "Pits and ledges don't stop it."),
        (monster.reach > 1, "Shoots", f"Strikes from up to {monster.reach} squares away."),
        (monster.element != PHYSICAL, f"Strikes with {monster.element}", "That is the element of its own attack."),
        (monster.invisible, "Invisible", "Gives its square away when it attacks."),
        (monster.disguise, "Disguise", f"Passes for a {monster.disguise}."),
    )
    own = (Fact(catalog.traits[name].name, "", catalog.traits[name].text) for name in monster.traits)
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
