"""The table of traits, and a monster's traits in plain words."""

from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from game.content.toml_files import read_asset
from game.defs.monsters import Monster
from game.defs.traits import MODIFIER_MOMENTS, Trait
from game.engine.messages.descriptions import Fact

_TRAIT = TypeAdapter(Trait)
_TRAIT_KEYS = frozenset(field.name for field in fields(Trait))


@cache
def traits() -> Mapping[str, Trait]:
    return {trait: read_trait(trait, table) for trait, table in read_asset("traits.toml").items()}


def read_trait(trait_id: str, table: Mapping[str, Any]) -> Trait:
    """A table may list its `hooks`. Bonuses such as `attack = 2`, and one reaction's keys, may also stand in it."""
    own = {key: value for key, value in table.items() if key in _TRAIT_KEYS}
    loose = {key: value for key, value in table.items() if key not in _TRAIT_KEYS and key not in MODIFIER_MOMENTS}
    only = loose.pop("only", ())
    hooks = [{"when": moment, "adds": table[moment], "only": only} for moment in MODIFIER_MOMENTS if moment in table]
    if loose:
        hooks.append({**loose, "only": only})
    hooks += [dict(hook) for hook in own.pop("hooks", [])]
    reactions = [hook for hook in hooks if hook.get("when") not in MODIFIER_MOMENTS]
    for hook in hooks:
        # Each reaction counts its own uses, under its id.
        number = next((index for index, other in enumerate(reactions) if other is hook), 0)
        hook["id"] = f"{trait_id}#{number + 1}" if number else trait_id
        hook["name"], hook["text"] = table.get("name", ""), table.get("text", "")
        if isinstance(hook.get("only"), str):
            hook["only"] = [hook["only"]]
    return _TRAIT.validate_python({**own, "id": trait_id, "hooks": hooks}, extra="forbid")


def trait_facts(monster: Monster) -> tuple[Fact, ...]:
    """Each has a name and a tip, but no value. They suit either ruleset."""
    by_build = (
        (monster.flies, "Flies", "Pits and ledges don't stop it."),
        (monster.reach > 1, "Shoots", f"Strikes from up to {monster.reach} squares away."),
        (monster.invisible, "Invisible", "Gives its square away when it attacks."),
        (monster.disguise, "Disguise", f"Passes for a {monster.disguise}."),
    )
    own = (Fact(traits()[name].name, "", traits()[name].text) for name in monster.traits)
    return *own, *(Fact(name, "", text) for has, name, text in by_build if has)
