"""The aims for comparisons and for win rates, and whether each is met."""

from collections.abc import Sequence

from game.sim.comparisons import Played, difference_of
from game.sim.reporting.measures import Measure, percent
from game.sim.reporting.paired_intervals import rate_interval
from game.sim.reporting.reports import Report

FAMILY_WINS, FAMILY_DAMAGE = -0.10, 0.25
ONE_TRICK_WINS = -0.25
WINS_AS_GIVEN, WINS_OF_ONE_CLASS, WINS_OF_FEWER = (0.60, 0.85), (0.35, 0.80), (0.35, 0.85)
Pairs = Sequence[tuple[Played, Played]]  # at each depth: the tactical bot with all that it has, and the other


def family_measure(family: str, pairs: Pairs) -> Measure:
    change, (low, high) = _change_in_wins(pairs)
    damage = difference_of(*_pooled(pairs, "damage_taken"))
    enough = damage.a * FAMILY_DAMAGE
    hurts = damage.difference >= enough and damage.difference > 0
    least, most = damage.interval or (-float("inf"), float("inf"))
    met = change <= FAMILY_WINS or hurts
    surely_met = high <= FAMILY_WINS or (hurts and least >= enough)
    surely_missed = low > FAMILY_WINS and most <= enough
    more_damage = f"{damage.difference / damage.a:+z.0%}" if damage.a else f"{damage.difference:+.1f}"
    return Measure(
        id="never",
        subject=family,
        name=f"Never {family}",
        value=change,
        shown=f"{_points(change)} pts, {more_damage} damage",
        aim=f"{_points(FAMILY_WINS)} pts or {FAMILY_DAMAGE:+.0%}",
        met=met,
        detail=f"{_points(low)} to {_points(high)} pts",
        interval=(low, high),
        sure=surely_met if met else surely_missed,
    )


def one_trick_measure(bot: str, pairs: Pairs) -> Measure:
    change, (low, high) = _change_in_wins(pairs)
    return Measure(
        id="one-trick",
        subject=bot,
        name=f"Bot {bot}",
        value=change,
        shown=f"{_points(change)} pts",
        aim=f"{_points(ONE_TRICK_WINS)} pts or lower",
        met=change <= ONE_TRICK_WINS,
        detail=f"{_points(low)} to {_points(high)} pts",
        interval=(low, high),
        sure=not low <= ONE_TRICK_WINS < high,
    )


def wins_measure(subject: str, name: str, report: Report, aim: tuple[float, float], mixed: Report | None) -> Measure:
    """`mixed` is a party that this one should do no better than."""
    (fewest, most), (low, high) = aim, report.interval
    words = f"{fewest * 100:.0f} to {most:.0%}" + (", up to mixed" if mixed else "")
    ceiling = min(most, mixed.win_rate) if mixed else most
    lowest_ceiling, highest_ceiling = (min(most, rate) for rate in mixed.interval) if mixed else (most, most)
    met = fewest <= report.win_rate <= ceiling
    return Measure(
        id="wins",
        subject=subject,
        name=f"Wins: {name}",
        value=report.win_rate,
        shown=percent(report.win_rate),
        aim=words,
        met=met,
        detail=f"{low * 100:.0f} to {high:.0%}" + (f"; {report.stuck:,} stuck" if report.stuck else ""),
        interval=report.interval,
        sure=fewest <= low and high <= lowest_ceiling if met else high < fewest or low > highest_ceiling,
    )


def _pooled(pairs: Pairs, figure: str) -> tuple[list[int], list[int]]:
    return [one for a, _ in pairs for one in a.figures[figure]], [one for _, b in pairs for one in b.figures[figure]]


def _change_in_wins(pairs: Pairs) -> tuple[float, tuple[float, float]]:
    changes = [b - a for a, b in zip(*_pooled(pairs, "won"), strict=True)]
    return sum(changes) / len(changes), rate_interval(changes.count(1), changes.count(-1), len(changes))


def _points(change: float) -> str:
    return f"{change * 100:+z.0f}"
