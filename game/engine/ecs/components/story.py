"""The components of whatever takes part in a story."""

from dataclasses import dataclass
from typing import NamedTuple

from game.engine.ecs.components.things import Thing


@dataclass(slots=True)
class Presence:
    """A creature or a thing that is there only while its conditions allow. A door is shut fast until its `after`."""

    after: str
    until: str
    away: bool = False
    thing: Thing | None = None  # kept here while it is away, so that no query for things finds it


@dataclass(slots=True)
class Speaker:
    """Whatever has a conversation, or belongs to a band that makes war and peace as one."""

    dialogue: str = ""
    band: str = ""


@dataclass(slots=True)
class Trigger:
    spent: bool = False  # one that repeats is spent only until its conditions next fail


@dataclass(slots=True)
class Follower:
    """A monster that has joined the party."""

    id: str  # what "with:" calls it
    deed: str  # that of its falling
    whole: tuple[int, ...]  # its health when it joined


class Conversation(NamedTuple):
    dialogue: str
    line: str
    speaker: int
    name: str  # the speaker's, who may be gone before the end
    fight: bool = False  # it has come to that, and begins when the conversation is over
