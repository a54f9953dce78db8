"""What the last action brought to a conversation, besides its next line."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.messages import events
from game.engine.messages.events import Event
from game.ui.screens.town.speech import Passage, passages
from game.views.narration import narrate
from game.views.phrases import Line
from game.views.records import View
from game.views.roll_words import Names


@dataclass(frozen=True, slots=True)
class Exchange:
    reply: events.Told | None  # what the party has just said
    roll: events.Resolved | None  # that the reply took
    asides: list[Passage]  # words that came with the line, such as a quest's or a trigger's
    news: list[Line]  # what was gained, handed over or settled


def exchange_of(happened: Sequence[Event], view: View, name: Names) -> Exchange:
    reply = roll = None
    match happened:
        case [events.Told(speaker, in_conversation=True) as first, *rest] if _is_a_hero(speaker, view):
            reply = first
            checks = (one for one in rest[:3] if isinstance(one, events.Resolved) and one.plan.kind == "check")
            roll = next(checks, None)
    asides = passages(filter(_is_an_aside, happened), (), name)
    news = [line for event in happened if _is_news(event) and (line := narrate(event, name))]
    return Exchange(reply, roll, asides, list(dict.fromkeys(news)))


def _is_a_hero(speaker: str, view: View) -> bool:
    return any(hero.name == speaker for hero in view.heroes)


def _is_an_aside(event: Event) -> bool:
    match event:
        case events.Told(in_conversation=False) | events.Noted("quest-taken" | "quest-done"):
            return True
    return False


def _is_news(event: Event) -> bool:
    match event:
        case events.Gained() | events.Experience() | events.Noted("hands-over" | "follows" | "quest-ready"):
            return True
        case events.StatusChanged(status="peaceful", gained=True):
            return True
    return False
