"""A sweep's changes to the monsters that stand on maps."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.content.changes import KIND, Change, Edit, in_order, listed
from game.content.misplaced import OF_A_MONSTER, refuse_misplaced
from game.content.monsters import build_monster, retyped
from game.core.errors import InputError, blaming
from game.core.forms import as_id
from game.defs.catalog import Catalog
from game.defs.level import Level
from game.defs.monsters import Monster


def monsters_on(levels: Iterable[Level]) -> list[Monster]:
    return [placed.monster for level in levels for placed in level.objects if placed.monster]


def changed_levels(
    levels: Sequence[Level], changes: Sequence[Change], catalog: Catalog, heroes: Iterable[str]
) -> list[Level]:
    """Every monster of the name is changed, on each of the maps. The `heroes` are names to offer for a misspelt one."""
    if not changes:
        return list(levels)
    monsters = monsters_on(levels)
    for edit in in_order(edit for change in changes for edit in map_edits_for(monsters, change, heroes)):
        with blaming(f"can't vary {edit.change.key}"):
            monsters[edit.place] = _edited(monsters[edit.place], edit, catalog)
    new = iter(monsters)
    return [
        replace(level, objects=tuple(replace(one, monster=next(new)) if one.monster else one for one in level.objects))
        for level in levels
    ]


def map_edits_for(monsters: Sequence[Monster], change: Change, heroes: Iterable[str] = ()) -> list[Edit]:
    """A key needs no name if all the monsters have the same one."""
    heaviest_first = sorted(monsters, key=lambda monster: -monster.weight)
    names = {as_id(monster.name): monster.name for monster in heaviest_first}
    found = change.named(names)
    if not found and change.path[0].rstrip("0123456789") != "monster":
        raise change.naming_nobody([*names.values(), *heroes])
    if not monsters:
        raise InputError(f"can't vary {change.key}: no monster is drawn here. Try --sweep stock=1:8.")
    if not found and (len(names) > 1 or change.path[0] not in ("monster", "monster1")):
        example = heaviest_first[0].name
        mend = f'as in "{example}.{change.path[-1]}" for a sweep or "{example}=70%" for a search'
        raise InputError(f"say which monster, {mend}. The names here are: {listed(names.values())}.")
    name, path = found or (next(iter(names)), change.path[1:])
    return [Edit("monster", index, path, change) for index, one in enumerate(monsters) if as_id(one.name) == name]


def _edited(monster: Monster, edit: Edit, catalog: Catalog) -> Monster:
    if edit.path[0] in ("count", "scores", "damage") or len(edit.path) > 1:
        raise InputError(f'a monster on a map has no "{".".join(edit.path)}". Copy the fight to an encounter file.')
    typed = {edit.path[0]: edit.change.typed}
    refuse_misplaced(typed, OF_A_MONSTER)
    if edit.path != KIND:
        return retyped(monster, typed, catalog)
    new = build_monster(typed, catalog)
    return replace(new, drops=monster.drops, asleep=monster.asleep, party=monster.party, named_boss=monster.named_boss)
