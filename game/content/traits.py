"""The table of traits, and a monster's traits in plain words."""

from collections.abc import Mapping
from functools import cache

from game.content.toml_files import by_id, read_asset
from game.engine.kinds import Monster, Trait


@cache
def traits() -> Mapping[str, Trait]:
    return by_id(Trait, read_asset("traits.toml"))


def trait_lines(monster: Monster) -> list[str]:
    """They suit either ruleset."""
    by_build = (
        (monster.flies, "Flies: Pits and ledges don't stop it."),
        (monster.reach > 1, f"Shoots: It strikes from up to {monster.reach} squares away."),
        (monster.invisible, "Invisible: It gives its square away when it attacks."),
        (monster.disguise, f"Disguise: It passes for a {monster.disguise}."),
    )
    own = [f"{traits()[name].name}: {traits()[name].text}" for name in monster.traits]
    return own + [line for has, line in by_build if has]
