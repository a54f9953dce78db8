"""The tables of a map's report: where the party is lost, and then each level and each fight."""

from collections.abc import Sequence

from game.cli.output import print_figures, print_paragraph
from game.sim.reporting.map_rows import Arrival, FightRow, LevelRow, costliest, places_of_loss
from game.sim.reporting.reports import Report

MOST_CAUSES, MOST_FIGHTS, MOST_STUCK, MOST_NAMED = 8, 100, 8, 8
_ARRIVAL_NOTE = "The last three columns are the party on arrival."


def show_map(report: Report) -> None:
    _show_bosses_and_quests(report)
    _show_fights(report.fights, report.levels)
    _show_levels(report.levels)


def show_losses(report: Report) -> None:
    places = places_of_loss(report.levels, report.fights)
    rows = [
        (
            place.name,
            f"{place.losses:,}",
            f"{place.losses / report.losses:.0%}",
            f"{place.arrival.health:.0%}" if place.arrival else "",
            place.worst_harm,
        )
        for place in places[:MOST_CAUSES]
    ]
    if rest := sum(place.losses for place in places[MOST_CAUSES:]):
        rows.append((f"{len(places) - MOST_CAUSES} other places", f"{rest:,}", f"{rest / report.losses:.0%}", "", ""))
    if rows:
        header = ("Place", "Lost", "Share", "Health", "Most harm from")
        print_figures("Where the party is lost, and its health on arrival", header, rows, text_columns=(0, 4))


def show_stuck(report: Report) -> None:
    for row in report.stuck_at[:MOST_STUCK]:
        print_paragraph(
            f"Stuck in {row.runs:,} of {report.runs:,}: {row.level}, at {row.square}. "
            f"Lacking: {row.lacking}. {row.detail} "
            f"With seed {row.seed} the party gave up at {row.party_square} on {row.party_level}."
        )
    if rest := sum(row.runs for row in report.stuck_at[MOST_STUCK:]):
        print_paragraph(f"Stuck in {rest:,} more, at other places. See --json.")


def _show_levels(levels: Sequence[LevelRow]) -> None:
    rows = [
        (level.name, f"{level.runs:,}", f"{level.fights:.1f}", *_toll(level), *_arrival(level.arrival))
        if level.runs
        else (level.name, "0")
        for level in levels
    ]
    header = ("Level", "Runs", "Fights", "Rounds", "Taken", "Falls", "Lost", _growth(levels), "Health", "Gold")
    print_figures("Levels: means for a run that came there", header, rows, note=_ARRIVAL_NOTE)


def _show_fights(fights: Sequence[FightRow], levels: Sequence[LevelRow]) -> None:
    met = [fight for fight in fights if fight.fights]
    rows: list[tuple[str, ...]] = []
    level = ""
    for fight in costliest(met, MOST_FIGHTS):
        if len(levels) > 1 and fight.level != level:
            rows.append((level := fight.level,))
        square = "{}, {}".format(*fight.square) if fight.square else ""
        rows.append((fight.label, square, f"{fight.fights:,}", *_toll(fight), *_arrival(fight.arrival)))
    notes = [_ARRIVAL_NOTE]
    if any(fight.object_id is not None for fight in met):
        notes.append("A fight is named for its chief monster, with that object's ID in Tiled.")
    if len(met) > MOST_FIGHTS:
        notes.append(f"These are the costliest {MOST_FIGHTS} of {len(met):,}: --json has them all.")
    reached = {level.name for level in levels if level.runs}
    if unmet := [fight.label for fight in fights if not fight.fights and fight.level in reached]:
        notes.append(f"Never fought, or only as part of a greater fight: {_some(unmet)}.")
    header = ("Fight", "Square", "Met", "Rounds", "Taken", "Falls", "Lost", _growth(levels), "Health", "Gold")
    if rows:
        print_figures("Fights: means for one fight", header, rows, note=" ".join(notes))


def _show_bosses_and_quests(report: Report) -> None:
    if spared := [f"{one.name} ({one.level}) in {one.left_standing:,}" for one in report.bosses if one.left_standing]:
        print_paragraph(f"Bosses left standing, of {report.wins:,} won: {_some(spared)}.")
    if report.quests:
        rows = [(quest.title, f"{quest.taken:,}", f"{quest.done:,}") for quest in report.quests]
        print_figures("Quests: runs in which each was taken and done", ("Quest", "Taken", "Done"), rows)


def _some(names: Sequence[str]) -> str:
    rest = len(names) - MOST_NAMED
    return "; ".join(names[:MOST_NAMED]) + (f"; and {rest:,} more" if rest > 0 else "")


def _toll(row: LevelRow | FightRow) -> tuple[str, ...]:
    return f"{row.rounds:.1f}", f"{row.damage_taken:,.1f}", f"{row.falls:.2f}", f"{row.losses:,}" if row.losses else "-"


def _growth(levels: Sequence[LevelRow]) -> str:
    return "Pts" if any(level.arrival and level.arrival.points for level in levels) else "Lvl"


def _arrival(party: Arrival | None) -> tuple[str, ...]:
    if party is None:
        return ()
    gold = f"{party.gold:,.0f}" if party.gold >= 10 else f"{party.gold:.1f}"
    return f"{party.level or party.points or 0:.1f}", f"{party.health:.0%}", gold
