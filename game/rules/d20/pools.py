"""Fury, Finesse and Focus dice, which add to any D20 roll."""

from collections.abc import Iterator
from functools import lru_cache

from game.core.dice import Formula, Handful
from game.engine.messages.action import Dials
from game.engine.messages.descriptions import Dial
from game.rules.d20.sheet import FOCUS, POOLS, D20Sheet

D20 = (Handful(1, 20),)
POOL_DIE = 6
SAVES, INITIATIVE, REFLEXES = "saves", "initiative", "stealth"


def declared(dials: Dials) -> tuple[Handful, ...]:
    """A D20 and the pool dice that were dialled for it."""
    if not dials:
        return D20
    return D20 + tuple(Handful(count, POOL_DIE, name.title()) for name, count in dials if name in POOLS and count > 0)


def by_standing_order(sheet: D20Sheet, order: str, promised: Dials = ()) -> tuple[Handful, ...]:
    """A D20 and the pool dice for a roll that the player can't declare."""
    return declared(from_pools(sheet, int(sheet.orders[order]), promised)) if order in sheet.orders else D20


def from_pools(sheet: D20Sheet, wanted: int, promised: Dials) -> Dials:
    """So many dice, or as many as are left. Focus goes last: spells need it."""
    dials = []
    for pool, held in sheet.pools.items():
        left = held - sum(count for name, count in promised if name == pool)
        dials.append((pool, min(wanted, left)))
        wanted -= min(wanted, left)
    return tuple(dials)


def save(sheet: D20Sheet, promised: Dials = ()) -> Formula:
    """`promised` dice will have been spent by the time that it is rolled."""
    return Formula(by_standing_order(sheet, SAVES, promised), name="save")


def pool_dials(sheet: D20Sheet, most: int | None = None, focus_kept: int = 0) -> Iterator[Dial]:
    for pool, left in sheet.pools.items():
        spare = max(0, left - focus_kept * (pool == FOCUS))
        yield _pool_dial(pool, spare if most is None else min(most, spare))


@lru_cache(maxsize=256)
def _pool_dial(pool: str, most: int) -> Dial:
    tip = "Each die adds a D6 to the roll, and is spent. An hour's rest brings one back."
    return Dial(pool, pool.title(), 0, most, tip)
