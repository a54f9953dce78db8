"""Events in words, for the log."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from game.content.toml_files import read_asset
from game.engine.messages import events
from game.views.roll_words import Names, tell_contest, working

_SPOTTED = "Spotted: "


class Line(NamedTuple):
    text: str
    tone: str = "plain"  # or good, bad, note, quiet, heading


_FIGHT_OVER = Line("The fight is over.", "heading")


@cache
def _phrases() -> Mapping[str, Any]:
    return read_asset("phrases.toml")


def _phrase(group: str, key: str, **words: str) -> Line | None:
    entry = _phrases()[group].get(key)
    return Line(entry[0].format(**words), entry[1]) if entry else None


def _listed(things: Iterable[str]) -> str:
    return ", ".join(thing + f" × {count}" * (count > 1) for thing, count in Counter(things).items())


def joined(earlier: Line, later: Line) -> Line | None:
    """One line for both, if they only list what came into sight, or if a round ended the fight before it began."""
    if later == _FIGHT_OVER and earlier.tone == "heading" and earlier.text.startswith("Round "):
        return later
    if not (earlier.text.startswith(_SPOTTED) and later.text.startswith(_SPOTTED)):
        return None
    sight = later.text.removeprefix(_SPOTTED)
    if sight[:-1] in earlier.text[len(_SPOTTED) : -1].split(", "):
        return earlier
    return earlier._replace(text=f"{earlier.text[:-1]}, {sight}")


def narrate(event: events.Event, names: Names, earlier: events.Resolved | None = None) -> Line | None:
    """None for an event that needs no words. Dice already told in `earlier` are not repeated."""

    def name(entity: int | None) -> str:
        return "" if entity is None else names(entity)

    match event:
        case events.Resolved():
            return Line(tell_contest(event, names, earlier), "plain" if event.success else "quiet")
        case events.Rolled(creature, roll):
            roller = name(creature) or ("The monsters" if roll.formula.name == "initiative" else "The dungeon")
            verb = "roll" if roller == "The monsters" and creature is None else "rolls"
            return Line(
                f"{roller} {verb} {'for ' * (roll.formula.name[:2] != 'a ')}{roll.formula.name}: {working(roll)}.",
                "quiet",
            )
        case events.SpellCast(caster, spell, _, _, target, _, item):
            deed = f"uses {item}" if item else f"casts {spell}"
            return Line(f"{name(caster)} {deed}{'' if target in (None, caster) else f' on {name(target)}'}.", "note")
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
            return Line(f"{_SPOTTED}{name(subject)}.", "note")
        case events.Gained(things=()):
            return Line("It is empty.", "quiet")
        case events.Gained(creature, things):
            money = things[-1][:1].isdigit()  # which is shared out
            return Line(f"{name(creature)} takes {_listed(things)}{' for the party' * money}.", "good")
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
            return _FIGHT_OVER
        case events.Travelled(title):
            return Line(title, "heading")
        case events.Ended(outcome):
            return _phrase("endings", outcome)
    return None
