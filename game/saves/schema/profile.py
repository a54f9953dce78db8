"""One file of the profile: a run of the endless vault, as one window last saw it."""

from typing import Annotated

from pydantic import Field

from game.core.records import Record

Moment = Annotated[float, Field(ge=0, lt=10**11)]  # seconds since 1970


class RunRecord(Record):
    format: str
    version: int
    run: str  # the id that its saves have
    begun: Moment
    saved: Moment  # once it has an outcome, when that came
    outcome: str  # "won", "lost", or empty while it goes on
    won: bool  # the last boss was beaten, whatever came after
    score: int
    depth: int
    cause: str  # of a defeat, in words
    rules: str
    heroes: list[str]
    seed: str  # as text, since it may be too long for another program's numbers
    difficulty: str
    day: str  # of a daily run
    challenges: list[str]
    relics: list[str]  # that it took
    facts: dict[str, int]  # what feats ask about
    feats: list[str]  # that it earned
    monsters: dict[str, int]  # each kind that it met, and how many it defeated
