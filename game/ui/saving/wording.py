"""Saves in words."""

from datetime import date, datetime

from game.defs.difficulty import STANDARD
from game.maps.files.finding import CAMPAIGN
from game.saves.slots import AUTOSAVE, NUMBERED, ONE_LIFE, QUICK, SET_ASIDE
from game.saves.summary import Summary


def slot_name(slot: str) -> str:
    names = {QUICK: "Quick save"} | {each: f"Slot {number}" for number, each in enumerate(NUMBERED, 1)}
    kinds = {
        f"{QUICK}-": "Quick save",
        f"{AUTOSAVE}-": "Autosave",
        f"{ONE_LIFE}-": "One life",
        f"{SET_ASIDE}-": "Set aside",
    }
    return names.get(slot) or next((name for start, name in kinds.items() if slot.startswith(start)), slot)


def when(saved: float) -> str:
    """To follow a verb: "today at 14:05", or "on 3 May 2026 at 14:05"."""
    return timestamp(saved) if _nearby_day(saved) else f"on {timestamp(saved)}"


def timestamp(saved: float) -> str:
    moment = datetime.fromtimestamp(saved)
    day = _nearby_day(saved) or f"{moment.day} {moment:%b %Y}"
    return f"{day} at {moment:%H:%M}"


def _nearby_day(saved: float) -> str:
    days_ago = (date.today() - date.fromtimestamp(saved)).days
    return {0: "today", 1: "yesterday"}.get(days_ago, "")


def party(summary: Summary) -> str:
    *others, last = [hero.name for hero in summary.heroes] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def progress(summary: Summary) -> str:
    terms = summary.rules if summary.difficulty == STANDARD else f"{summary.rules} · {summary.difficulty.title()}"
    if summary.unplayed:
        return f"{terms} · not played yet"
    minutes, seconds = divmod(summary.seconds, 60)
    fight = f" · round {summary.round} of a fight" if summary.round else ""
    return f"{terms} · {minutes // 60}:{minutes % 60:02}:{seconds:02} in the dungeon{fight}"


def whereabouts(summary: Summary) -> str:
    adventure = "" if summary.adventure == CAMPAIGN else summary.adventure_title
    return ": ".join(dict.fromkeys(filter(None, (adventure, summary.place))))


def describe(summary: Summary) -> str:
    return f"{whereabouts(summary)}, with {party(summary)}"
