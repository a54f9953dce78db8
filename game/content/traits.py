"""The table of traits, and a monster's traits in plain words."""

from collections.abc import Mapping
from functools import cache

from game.content.toml_files import by_id, read_asset
from game.defs.monsters import Monster
from game.defs.traits import Trait
from game.engine.messages.descriptions import Fact


@cache
def traits() -> Mapping[str, Trait]:
    return by_id(Trait, read_asset("traits.toml"))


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
