"""One monster, made as strong as its depth asks under each ruleset."""

import math

from game.content.catalog import shipped_catalog
from game.content.monsters import HEAVIEST
from game.defs.monsters import Monster
from game.defs.weights import build_of
from game.maps.generator.site import Site
from game.maps.generator.tables import ACT
from game.maps.generator.ways import elite_name

_FIRST_HP, _HP_A_LEVEL = 12, 3.5  # of the frailest hero of the usual party
_RARELY = 1.8  # standard deviations above the mean, which under one blow in twenty passes
_SMALLEST_DIE = 3
_HIGHEST_SCORE, _OUT_AT = 99, 5
_BEST_AC = 20
_ELITE_SHARE = 1.7
_POUNDS_A_DIE = 200


def fair_die(die: int, hit_dice: int, depth: int) -> int:
    """The die, or a smaller one if so many of them would often kill an unhurt hero of that depth in one blow."""
    level = depth if depth < ACT else depth - 1
    while die > _SMALLEST_DIE:
        mean, spread = hit_dice * (die + 1) / 2, math.sqrt(hit_dice * (die * die - 1) / 12)
        if mean + _RARELY * spread < _FIRST_HP + _HP_A_LEVEL * (level - 1):
            break
        die -= 2 if die > 4 else 1
    return die


def regular(site: Site, kind_id: str, share: float = 1, elite: str = "") -> dict[str, object]:
    """Its Tiled properties. `share` is of the depth's usual strength."""
    kind, (attack, defend, damage) = shipped_catalog().bestiary[kind_id], site.rung.scores
    share *= _ELITE_SHARE if elite else 1
    weight = max(20, round(site.rung.weight * share / 20) * 20)
    if weight >= 2 * _POUNDS_A_DIE and weight % _POUNDS_A_DIE < 60:  # just under a further die, it lasts as long
        weight = weight // _POUNDS_A_DIE * _POUNDS_A_DIE - 20
    growth = math.sqrt(share)
    scores = round(_OUT_AT + (attack - _OUT_AT) * growth), defend + (kind.ac >= 16) + 2 * bool(elite), damage
    properties = _numbers(site, kind, weight, scores) | _as_an_elite(kind, elite)
    return properties | ({"behaviour": "steadfast"} if kind.behaviour == "guard" else {})


def boss(site: Site) -> dict[str, object]:
    kind = shipped_catalog().bestiary[site.way.boss]
    properties = _numbers(site, kind, site.rung.boss_weight, site.rung.boss_scores)
    return properties | _as_an_elite(kind, site.way.elite) | {"name": kind.name}


def _as_an_elite(kind: Monster, elite: str) -> dict[str, object]:
    if not elite:
        return {}
    name = elite_name(kind.name, shipped_catalog().traits[elite].name)
    return {"name": name, "traits": ", ".join((*kind.traits, elite))}


def _numbers(site: Site, kind: Monster, weight: int, scores: tuple[int, int, int]) -> dict[str, object]:
    weight = min(HEAVIEST, weight)
    attack, defend, damage = (min(_HIGHEST_SCORE, score) for score in scores)
    move = max(4, min(7, (kind.move or 5) + 2 * (kind.reach == 1 and kind.move is None)))
    return {
        "kind": kind.kind,
        "weight": float(weight),
        "ac": min(_BEST_AC, kind.ac + site.rung.armour),
        "die": fair_die(kind.die, build_of(weight, kind.boss_dice).hit_dice, site.depth),
        "scores": f"{max(_OUT_AT + 1, attack)}/{defend}/{move}/{damage}",
    }
