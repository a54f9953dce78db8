"""How tactical the fights are: the measures that one batch gives, each beside its aim."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import mean

from game.sim.reporting.map_rows import FightRow, LevelRow
from game.sim.scoring.map_tally import ONE
from game.sim.scoring.moves import move_in_words
from game.sim.scoring.tally import Tally

SHORT_FIGHT, LONG_FIGHT = 2, 12  # rounds
USUAL_ROUNDS = 3, 6  # the aim for the median
FATAL_BLOW_AIM = 0.05
FEWEST_LOSSES = 3  # with fewer, one fight has over a third of them whatever happens


@dataclass(frozen=True, slots=True)
class Measure:
    id: str  # such as "median-rounds"
    subject: str  # the class, hero, family, bot or party that it is about, where there is one for each
    name: str
    value: float | None  # shares and differences of rates are from 0 to 1. None if there was nothing to measure
    shown: str  # the value in words
    aim: str
    met: bool | None  # None if it can't be judged
    detail: str = ""
    interval: tuple[float, float] | None = None  # 95%, for a win rate or a difference of two
    sure: bool = True  # False if the interval leaves room for the other verdict

    @property
    def verdict(self) -> str:
        if self.value is None:
            return ""
        if self.met is None:
            return "too few"
        return ("met" if self.met else "MISSED") + ("" if self.sure else "?")


@dataclass(frozen=True, slots=True)
class MoveRow:
    """The actions in fights of the heroes of one class or, in a book that has none, of one hero."""

    who: str
    actions: int  # in all runs
    most_used: float  # the share of those that were the hero's own commonest move on that level
    shares: dict[str, float]  # by move, most used first


@dataclass(frozen=True, slots=True)
class FatalBlow:
    """A monster's most dangerous unsignalled blow, of those that it aimed."""

    level: str  # empty in an encounter
    monster: str
    blow: str
    hero: str
    chance: float  # that it kills the unhurt hero outright: the mean of the exact odds
    aimed: int  # times, in all runs


def move_rows(tally: Tally) -> tuple[MoveRow, ...]:
    """A hero who does one thing only has 100%, though a companion or a later level has another weapon."""
    by_role: dict[str, Counter[str]] = {}
    commonest: Counter[str] = Counter()
    for deeds in tally.deeds.values():
        most_by_level: dict[str, int] = {}
        for (level, move), times in deeds.moves.items():
            by_role.setdefault(deeds.role, Counter())[move_in_words(move)] += times
            most_by_level[level] = max(times, most_by_level.get(level, 0))
        commonest[deeds.role] += sum(most_by_level.values())
    rows = []
    for role, moves in sorted(by_role.items()):
        order, total = sorted(moves.items(), key=lambda entry: (-entry[1], entry[0])), moves.total()
        rows.append(MoveRow(role, total, commonest[role] / total, {move: times / total for move, times in order}))
    return tuple(rows)


def fatal_blows(tally: Tally, level_names: Mapping[str, str]) -> tuple[FatalBlow, ...]:
    """The likeliest first. A monster that can't kill with one blow has no row."""
    rows = [
        FatalBlow(level_names.get(level, ""), monster, blow, hero, blows.risk / (blows.aimed * ONE), blows.aimed)
        for (level, monster, blow, hero), blows in sorted(tally.blows.items(), key=lambda entry: entry[0])
        if blows.risk
    ]
    worst: dict[tuple[str, str], FatalBlow] = {}
    for row in sorted(rows, key=lambda row: -row.chance):
        worst.setdefault((row.level, row.monster), row)
    return tuple(worst.values())


def fight_measures(tally: Tally) -> Iterator[Measure]:
    lengths = tally.fight_lengths
    fights = sum(lengths.values())
    if not fights:
        return
    median, (fewest, most) = _median(lengths), USUAL_ROUNDS
    aim, met = f"{fewest} to {most}", fewest <= median <= most
    yield Measure("median-rounds", "", "Median rounds in a fight", median, f"{median:g}", aim, met)
    short = sum(number for rounds, number in lengths.items() if rounds <= SHORT_FIGHT) / fights
    yield _at_most("short-fights", f"Fights within {SHORT_FIGHT} rounds", short, 0.25)
    long = sum(number for rounds, number in lengths.items() if rounds > LONG_FIGHT) / fights
    yield Measure("long-fights", "", f"Fights past {LONG_FIGHT} rounds", long, percent(long), "under 5%", long < 0.05)
    yield _at_most("harmless-fights", "Fights with no damage", tally.harmless_fights / fights, 0.25)


def move_measures(rows: Sequence[MoveRow]) -> Iterator[Measure]:
    for row in rows:
        name, move = f"Top move: {row.who}", next(iter(row.shares))
        yield _at_most("most-used-move", name, row.most_used, 0.55, subject=row.who, detail=move)


def loss_measure(levels: Sequence[LevelRow], fights: Sequence[FightRow]) -> Iterator[Measure]:
    """It suits only a map that has several fights."""
    if len(fights) < 2:
        return
    id, name, aim = "losses-in-one-fight", "Losses in one fight", "at most 35%"
    losses, worst = sum(level.losses for level in levels), max(fights, key=lambda fight: fight.losses)
    if not worst.losses:
        yield Measure(id, "", name, None, "none", aim, None, "No fight was lost")
        return
    share, detail = worst.losses / losses, f"{worst.label}, {worst.level}: {worst.losses:,} of {losses:,}"
    yield Measure(id, "", name, share, percent(share), aim, share <= 0.35 if losses >= FEWEST_LOSSES else None, detail)


def blow_measure(blows: Sequence[FatalBlow]) -> Measure:
    chance, detail = 0.0, ""
    if blows:
        worst = blows[0]
        chance, detail = worst.chance, f"{worst.monster} on {worst.hero}" + (f", {worst.level}" if worst.level else "")
    name = "Unsignalled one-blow kill"
    return Measure("one-blow-kill", "", name, chance, percent(chance), "under 5%", chance < FATAL_BLOW_AIM, detail)


def percent(share: float) -> str:
    return f"{share:.1%}"


def _at_most(id: str, name: str, share: float, most: float, subject: str = "", detail: str = "") -> Measure:
    return Measure(id, subject, name, share, percent(share), f"at most {most:.0%}", share <= most, detail)


def _median(counts: Mapping[int, int]) -> float:
    total, seen, middle = sum(counts.values()), 0, []
    for value, number in sorted(counts.items()):
        middle += [value for place in ((total - 1) // 2, total // 2) if seen <= place < seen + number]
        seen += number
    return float(mean(middle))
