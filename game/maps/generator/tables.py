"""What a run is dealt from, in assets/endless: its foes, its bosses, how strong they are, and its challenges."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from game.content.toml_files import read_asset
from game.core.errors import blaming, require_known
from game.core.forms import Form

ACT = 3  # depths, of which the last has a boss
LAST_DEPTH = 3 * ACT


class Rung(Form):
    """One depth's numbers. Scores are Attack, Defend and damage under the rules that have them."""

    weight: int
    scores: tuple[int, int, int]
    gold: int
    xp: int
    armour: int = 0  # added to each monster's AC
    stragglers: tuple[int, ...] = ()  # the smallest party that meets each
    boss_weight: int = 0
    boss_scores: tuple[int, int, int] = (0, 0, 0)


class Group(Form):
    """Monsters that work together, with the ground that suits them."""

    name: str
    depths: tuple[int, int]
    themes: tuple[str, ...]
    kinds: tuple[str, str, str, str]  # one for each hero; the first leads
    extras: tuple[str, ...]
    ground: tuple[str, ...] = ()  # brushes
    barrels: tuple[str, ...] = ()


class Boss(Form):
    theme: str
    arena: str
    warning: str
    guards: tuple[tuple[str, ...], ...]  # for each act


class Stop(Form):
    """A kind of way."""

    label: str
    reward: str
    risk: Literal[1, 2, 3] = 1


class Challenge(Form):
    name: str = ""
    text: str = ""
    bonus: int = 0  # percent of the score
    breathless: bool = False
    all_elites: bool = False
    elite_bosses: bool = False
    crowded: bool = False
    cursed: bool = False
    no_choice: bool = False
    unmarked: bool = False
    dark: bool = False
    explosive: bool = False
    lacks: tuple[str, ...] = ()  # kinds of way


class Tables(Form):
    ladder: tuple[Rung, ...]
    beyond: Rung  # what each further depth adds
    extras: dict[str, tuple[int, ...]]  # by ruleset, the smallest party that meets each of a group's extras
    elites: tuple[str, ...]
    groups: dict[str, Group]
    bosses: dict[str, Boss]
    stops: dict[str, Stop]
    challenges: dict[str, Challenge]


@cache
def tables() -> Tables:
    typed = read_asset("endless", "foes.toml") | read_asset("endless", "ways.toml")
    with blaming("assets/endless"):
        return Tables.read(typed)


def rung_at(depth: int) -> Rung:
    ladder, step = tables().ladder, tables().beyond
    if depth <= len(ladder):
        return ladder[depth - 1]
    last, past = ladder[-1], depth - len(ladder)

    def grown(scores: tuple[int, int, int], by: tuple[int, int, int]) -> tuple[int, int, int]:
        return scores[0] + past * by[0], scores[1] + past * by[1], scores[2] + past * by[2]

    return Rung(
        weight=last.weight + past * step.weight,
        scores=grown(last.scores, step.scores),
        gold=last.gold + past * step.gold,
        xp=last.xp + past * step.xp,
        armour=last.armour,
        stragglers=last.stragglers,
        boss_weight=last.boss_weight + past * step.boss_weight,
        boss_scores=grown(last.boss_scores, step.boss_scores),
    )


def together(challenges: Sequence[str]) -> Challenge:
    """One that does all that these do."""
    known = tables().challenges
    for name in challenges:
        require_known("challenge", name, known)
    chosen = [known[name] for name in challenges]
    switches = {key: True for one in chosen for key, value in one if value is True}
    lacks = tuple(kind for one in chosen for kind in one.lacks)
    return Challenge.read(switches | {"bonus": sum(one.bonus for one in chosen), "lacks": lacks})
