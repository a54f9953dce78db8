"""Saves in words."""

from datetime import date, datetime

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
    moment = datetime.fromtimestamp(saved)
    days = {0: "today", 1: "yesterday"}
    return f"{days.get((date.today() - moment.date()).days, f'on {moment.day} {moment:%b %Y}')} at {moment:%H:%M}"


def party(summary: Summary) -> str:
    *others, last = [hero.name for hero in summary.heroes] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def progress(summary: Summary) -> str:
    if summary.unplayed:
        return f"{summary.rules} · not played yet"
    minutes, seconds = divmod(summary.seconds, 60)
    fight = f" · round {summary.round} of a fight" if summary.round else ""
    return f"{summary.rules} · {minutes // 60}:{minutes % 60:02}:{seconds:02} in the dungeon{fight}"


def describe(summary: Summary) -> str:
    return f"{summary.place}, with {party(summary)}"
