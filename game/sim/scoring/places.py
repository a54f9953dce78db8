"""Names for a map's levels, fights and bosses that stay the same from run to run."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.defs.catalog import Catalog
from game.defs.heroes import MOST_HEROES
from game.defs.level import Level, MapObject
from game.defs.monsters import Monster
from game.maps.generator.addresses import ENDLESS, address_of
from game.sim.scoring.map_tally import GroupId, LevelId
from game.sim.scoring.monster_groups import lairs

WANDERERS, THE_BOSS = "Wandering monsters", "The boss"
MOST_KINDS_LISTED = 6


class Post(NamedTuple):
    """Where one placed monster belongs. When groups fight as one, the fight is named for the highest `standing`."""

    standing: tuple[bool, float, int]
    fight: GroupId
    boss: GroupId | None  # the monster itself, if it is one
    expected: bool  # it is there for a party of the starting size


def level_id(level: Level) -> LevelId:
    if address := address_of(level.source):
        return LevelId(f"{ENDLESS}:{address.depth}", f"Depth {address.depth}", "")
    file = Path(level.source).name
    return LevelId(level.source, level.title or file, file)


def posts_of(level: Level, party_size: int, catalog: Catalog, generated: bool) -> dict[int, Post]:
    """By map id. `generated` monsters differ from run to run, so their groups are pooled by the kind that leads."""
    place, posts = level_id(level), {}
    for lair in lairs(level, MOST_HEROES, whole_bands=True):
        everyone = [
            _Member(placed, kind, kind.named_boss or catalog.is_boss(kind))
            for placed in lair
            if (kind := placed.monster)
        ]
        everyone.sort(key=lambda one: one.standing, reverse=True)
        expected = [one for one in everyone if one.kind.party <= party_size] or everyone
        fight = _group_id(place, expected[0], generated, _listed([one.kind for one in expected]))
        for one in everyone:
            boss = _group_id(place, one, generated, one.kind.name) if one.boss else None
            posts[one.placed.id] = Post(one.standing, fight, boss, one.kind.party <= party_size)
    return posts


@lru_cache(maxsize=64)
def drawn_posts(level: Level, party_size: int, catalog: Catalog) -> dict[int, Post]:
    """Every run of a drawn map has the same."""
    return posts_of(level, party_size, catalog, generated=False)


class _Member(NamedTuple):
    placed: MapObject
    kind: Monster
    boss: bool

    @property
    def standing(self) -> tuple[bool, float, int]:
        return self.boss, self.kind.weight, -self.placed.id


def _group_id(place: LevelId, chief: _Member, generated: bool, monsters: str) -> GroupId:
    placed, kind, boss = chief
    if generated:
        return GroupId(
            place,
            kind.name if boss and not place.file else THE_BOSS if boss else f"Led by {kind.kind or kind.name}",
            boss=boss,
        )
    return GroupId(place, kind.name, monsters, placed.id, placed.square, boss)


def _listed(kinds: Sequence[Monster]) -> str:
    names = Counter(kind.name for kind in kinds)
    parts = [name if count == 1 else f"{count:,} × {name}" for name, count in names.items()]
    return ", ".join(parts[:MOST_KINDS_LISTED]) + (" and others" if parts[MOST_KINDS_LISTED:] else "")
