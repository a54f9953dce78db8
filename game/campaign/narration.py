"""Events in words, for the log."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from game.campaign.roll_words import Names, tell_contest, working
from game.content.toml_files import read_asset
from game.engine import events


class Line(NamedTuple):
    text: str
    tone: str = "plain"  # or good, bad, note, quiet, heading


@cache
def _phrases() -> Mapping[str, Any]:
    return read_asset("phrases.toml")


def _phrase(group: str, key: str, **words: str) -> Line | None:
    entry = _phrases()[group].get(key)
    return Line(entry[0].format(**words), entry[1]) if entry else None


def narrate(event: events.Event, names: Names) -> Line | None:
    """None for an event that needs no words."""

    def name(entity: int | None) -> str:
        return "" if entity is None else names(entity)

    match event:
        case events.Resolved():
            return Line(tell_contest(event, names), "plain" if event.success else "quiet")
        case events.Rolled(creature, roll):
            roller = name(creature) or ("The monsters" if roll.formula.name == "initiative" else "The dungeon")
            verb = "roll" if roller == "The monsters" and creature is None else "rolls"
            return Line(
                f"{roller} {verb} {'for ' * (roll.formula.name[:2] != 'a ')}{roll.formula.name}: {working(roll)}.",
                "quiet",
            )
        case events.SpellCast(caster, spell, _, _, target):
            return Line(
                f"{name(caster)} casts {spell}" + (f" on {name(target)}." if target not in (None, caster) else "."),
                "note",
            )
        case events.Hurt(creature, amount, gauge):
            return Line(f"{name(creature)} loses {amount} {gauge}.", "quiet")
        case events.Healed(creature, amount, gauge):
            return Line(f"{name(creature)} regains {amount} {gauge}.", "good")
        case events.Fell(creature, dead):
            return Line(f"{name(creature)} {'is killed' if dead else 'falls'}.", "note")
        case events.Rose(creature):
            return Line(f"{name(creature)} gets up.", "good")
        case events.Arrived(creature):
            return Line(f"{name(creature)} appears.", "note")
        case events.Left(creature):
            return Line(f"{name(creature)} is gone.", "quiet")
        case events.Spotted(subject):
            return Line(f"Spotted: {name(subject)}.", "note")
        case events.Gained(creature, things):
            return (
                Line(f"{name(creature)} takes {', '.join(things)}.", "good")
                if things
                else Line("It is empty.", "quiet")
            )
        case events.Experience(amount, source):
            return Line(f"{amount} XP each: {source}.", "good")
        case events.Told(speaker, text):
            return Line(f"{speaker}: {text}", "note")
        case events.Spent(creature, "rations"):
            return Line(f"The party eats {name(creature)}'s rations.", "quiet")
        case events.StatusChanged(creature, status, gained, detail):
            return _phrase("gains" if gained else "loses", status, subject=name(creature), detail=detail)
        case events.ThingChanged(thing, how, actor):
            return _phrase("does" if actor else "happens", how, subject=name(actor), target=name(thing))
        case events.Noted(key, subject, target, detail):
            return _phrase("notes", key, subject=name(subject), target=name(target), detail=detail)
        case events.FightBegan(surprise):
            return Line("Surprise! Roll for initiative." if surprise else "Roll for initiative.", "heading")
        case events.RoundBegan(number):
            return Line(f"Round {number}", "heading")
        case events.FightEnded():
            return Line("The fight is over.", "heading")
        case events.Travelled(title):
            return Line(title, "heading")
        case events.Ended(outcome):
            return _phrase("endings", outcome)
    return None
