"""Conversations, as plain data. Conditions and lists of deeds are in their plain form."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.core.plans import Task

ANYONE = "anyone"  # any hero may make this remark


@dataclass(frozen=True, slots=True)
class Consequences:
    deed: str = ""
    gives: tuple[str, ...] = ()  # gear ids, "key:NAME" and "gold:N"
    xp: int = 0
    fight: bool = False  # the speaker's band attacks once the conversation is over
    peace: bool = False  # the speaker's band makes peace
    joins: bool = False  # the speaker, a monster, follows the party
    sound: str = ""


@dataclass(frozen=True, slots=True)
class Answer:
    """One of a line's `choices`. If it has a roll, a failure takes nothing and brings nothing about."""

    say: str
    after: str = ""  # for one that can be said only once, this has "not" its `said`
    until: str = ""
    to: str = ""  # the next line; with none, the conversation ends
    takes: tuple[str, ...] = ()
    dc: int = 0
    skill: Task = Task.PERSUADE
    fail: str = ""  # the next line, if the roll fails
    said: str = ""  # the deed of having tried it, if it can be tried only once
    brings: Consequences = Consequences()


@dataclass(frozen=True, slots=True)
class Line:
    """One table of a dialogue file."""

    text: str
    speaker: str = ""  # in place of the name of whoever has the dialogue
    after: str = ""  # a conversation begins at the first line that these two allow
    until: str = ""
    answers: tuple[Answer, ...] = ()
    brings: Consequences = Consequences()
    remarks: tuple[tuple[str, str], ...] = ()  # a companion's name, class or species, and what it adds


Dialogue = Mapping[str, Line]  # by id, in the file's order
