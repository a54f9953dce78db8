"""Events in words, for the log."""

from collections import Counter
from collections.abc import Iterable

from game.engine.messages import events
from game.engine.objects.kinds.registry import OBJECT_KINDS
from game.views.phrases import Line, phrase, phrase_if_any
from game.views.roll_words import Names, tell_contest, working


def narrate(event: events.Event, names: Names, earlier: events.Resolved | None = None) -> Line | None:
    """None for an event that needs no words. Dice already told in `earlier` are not repeated."""

    def name(entity: int | None) -> str:
        return "" if entity is None else names(entity)

    match event:
        case events.Resolved():
            return Line(tell_contest(event, names, earlier), "plain" if event.success else "quiet")
        case events.Rolled(creature, roll):
            key = event.phrase or ("by-the-dungeon" if creature is None else "by-a-creature")
            return phrase("rolls", key, subject=name(creature), purpose=roll.formula.name, working=working(roll))
        case events.SpellCast(caster=caster, name=spell, target=target, item=item):
            return phrase(
                "events", _casting_key(event), subject=name(caster), target=name(target), spell=spell, item=item
            )
        case events.Hurt(creature, amount, gauge):
            return phrase("events", "hurt", subject=name(creature), amount=amount, gauge=gauge)
        case events.Healed(creature, amount, gauge):
            return phrase("events", "healed", subject=name(creature), amount=amount, gauge=gauge)
        case events.Fell(creature, dead):
            return phrase("events", "killed" if dead else "falls", subject=name(creature))
        case events.Rose(creature):
            return phrase("events", "rises", subject=name(creature))
        case events.Arrived(creature):
            return phrase("events", "arrives", subject=name(creature))
        case events.Left(creature):
            return phrase("events", "leaves", subject=name(creature))
        case events.Spotted(subject):
            return tell_sightings([name(subject)])
        case events.Gained(things=()):
            return phrase("events", "takes-nothing")
        case events.Gained(creature, things, coins):
            key = "takes-for-the-party" if coins else "takes"  # money is shared out
            return phrase("events", key, subject=name(creature), things=_listed(things))
        case events.Experience(amount, source):
            return phrase("events", "experience", amount=amount, source=source)
        case events.Told(speaker, text):
            return phrase("events", "told", speaker=speaker, text=text)
        case events.Spent(creature, "rations"):
            return phrase("events", "eats", subject=name(creature))
        case events.StatusChanged(creature, status, gained, detail):
            return phrase_if_any("gains" if gained else "loses", status, subject=name(creature), detail=detail)
        case events.ThingChanged(thing=thing, actor=actor):
            return _tell_change(event, subject=name(actor), target=name(thing))
        case events.GroundChanged(surface, _, how):
            return phrase_if_any("ground", f"{how}-{surface}")
        case events.Noted(key, subject, target, detail):
            return phrase_if_any("notes", key, subject=name(subject), target=name(target), detail=detail)
        case events.FightBegan(party_first=True):
            return phrase("events", "party-first")
        case events.FightBegan(surprise):
            return phrase("events", "surprise" if surprise else "fight-begins")
        case events.RoundBegan(number):
            return phrase("events", "round", number=number)
        case events.FightEnded():
            return phrase("events", "fight-ends")
        case events.Travelled(title):
            return Line(title, "heading")
        case events.Ended(outcome):
            return phrase_if_any("endings", outcome)
    return None


def tell_sightings(names: Iterable[str]) -> Line:
    return phrase("events", "spotted", things=", ".join(names))


def _tell_change(change: events.ThingChanged, subject: str, target: str) -> Line | None:
    """In the words of the thing's class, or else in those that all classes share."""
    if kind := OBJECT_KINDS.get(change.fixture):
        own_words = kind.does if change.actor else kind.happens
        if change.how in own_words:
            text, tone = own_words[change.how]
            return Line(text.format(subject=subject, target=target), tone)
    return phrase_if_any("does" if change.actor else "happens", change.how, subject=subject, target=target)


def _casting_key(cast: events.SpellCast) -> str:
    if cast.target in (None, cast.caster):
        return "uses" if cast.item else "casts"
    return "uses-on" if cast.item else "casts-on"


def _listed(things: Iterable[str]) -> str:
    piles = Counter(things)
    return ", ".join(thing if count == 1 else f"{thing} × {count}" for thing, count in piles.items())
