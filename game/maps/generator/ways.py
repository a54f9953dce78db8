"""The ways that lead to a depth, and what lies down each. They are dealt from the seed before any level is built."""

from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Final

from game.core.errors import InputError
from game.maps.generator.addresses import Address
from game.maps.generator.floor_plan.designs import Role, catalogue, designs_for
from game.maps.generator.tables import ACT, LAST_DEPTH, tables, together

FIRST: Final = "first"
BOSS: Final = "boss"
ELITE: Final = "elite"
SHOP: Final = "shop"
SHRINE: Final = "shrine"
CAMP: Final = "camp"
STRANGER: Final = "stranger"
WON = "vault-won"  # the deed of beating the last act's boss
FIGHTS_A_DEPTH = 2
_RIVAL_BOSSES = 2


@dataclass(frozen=True, slots=True)
class Way:
    kind: str
    theme: str
    title: str
    groups: tuple[str, ...] = ()  # in the order that they are met
    elite: str = ""  # the extra trait of the last group's leader, or of the boss
    boss: str = ""
    stranger: str = ""  # the name of a room's design


def way_at(address: Address) -> Way:
    if address.depth < 1:
        raise InputError(f"There is no depth {address.depth}. Depths start at 1.")
    ways = ways_to(address.seed, address.depth, address.challenges)
    if address.way >= len(ways):
        raise InputError(f"{address}: that depth has no such way.")
    return ways[address.way]


@lru_cache(maxsize=64)
def ways_to(seed: int, depth: int, challenges: tuple[str, ...] = ()) -> tuple[Way, ...]:
    random, challenge = Random(f"endless/{seed}/{depth}"), together(challenges)
    elites = random.sample(tables().elites, len(tables().elites))
    if depth % ACT == 0:
        ways = [_titled(BOSS, tables().bosses[boss].theme, depth, random, boss=boss) for boss in _bosses(seed, depth)]
        return tuple(replace(way, elite=elites.pop()) if challenge.elite_bosses else way for way in ways)
    stranger = _stranger(seed, depth)
    kinds = [kind for kind in random.sample((ELITE, SHOP, SHRINE, CAMP, STRANGER), 5) if kind not in challenge.lacks]
    kinds = [kind for kind in kinds if stranger or kind != STRANGER][: random.choice((2, 3, 3))]
    # A stranger comes last, so that the first way's map needs no dialogue and can go into any adventure.
    kinds = [FIRST] if depth == 1 else sorted(kinds, key=STRANGER.__eq__)
    groups, ways = groups_at(depth), []
    random.shuffle(groups)
    for number, kind in enumerate(kinds):
        met = tuple(groups[(number * FIGHTS_A_DEPTH + fight) % len(groups)] for fight in range(FIGHTS_A_DEPTH))
        way = _titled(kind, random.choice(tables().groups[met[-1]].themes), depth, random)
        elite = elites.pop() if kind == ELITE or challenge.all_elites else ""
        ways.append(replace(way, groups=met, elite=elite, stranger=stranger if kind == STRANGER else ""))
    return tuple(ways)


def groups_at(depth: int) -> list[str]:
    return [name for name, one in tables().groups.items() if one.depths[0] <= min(depth, LAST_DEPTH) <= one.depths[1]]


def elite_name(kind: str, trait: str) -> str:
    return f"{trait} {kind.lower()}"


def has_a_way_out(depth: int) -> bool:
    return depth >= LAST_DEPTH and depth % ACT == 0


def _titled(kind: str, theme: str, depth: int, random: Random, boss: str = "") -> Way:
    look = catalogue().themes[theme]
    return Way(kind, theme, f"Depth {depth}: The {random.choice(look.moods)} {random.choice(look.places)}", boss=boss)


def _bosses(seed: int, depth: int) -> list[str]:
    """No boss is offered twice in nine depths."""
    lap, act = divmod(depth // ACT - 1, LAST_DEPTH // ACT)
    bosses = list(tables().bosses)
    Random(f"endless/{seed}/bosses/{lap}").shuffle(bosses)
    return bosses[act * _RIVAL_BOSSES :][:_RIVAL_BOSSES]


def _stranger(seed: int, depth: int) -> str:
    """Each is met at most once, since what they remember is never undone."""
    strangers = [design.name for design in designs_for("", Role.STRANGER)]
    Random(f"endless/{seed}/strangers").shuffle(strangers)
    turn = depth - depth // ACT - 2
    return strangers[turn] if 0 <= turn < len(strangers) else ""
