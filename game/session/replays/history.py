"""All that has been done in a game since it began or was loaded."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from game.defs.level import Level
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.events import Event, FightBegan, Hurt, Travelled
from game.saves.moment import Moment
from game.saves.schema.replay import ChapterRecord


class TakeBack(NamedTuple):
    """An undo."""

    to: int  # how many steps had been taken at the checkpoint


class ScriptDice(NamedTuple):
    faces: tuple[int, ...]


Deed = Action | TakeBack | ScriptDice


class Step(NamedTuple):
    deed: Deed
    check: int  # of how it turned out


@dataclass(slots=True)
class History:
    loaded: Moment | None = None  # where a game that has no Origin began
    steps: list[Step] = field(default_factory=list)
    chapters: list[ChapterRecord] = field(default_factory=list)
    maps_read: dict[str, Level] = field(default_factory=dict)  # by source, before any stocking
    crashed_on: Action | None = None  # it was left half done, so nothing after it is noted

    def begin(self, world: World) -> None:
        self.chapters.append(ChapterRecord(kind="level", step=0, title=world.level.title))
        if world.fighting or world.terms.one_fight:
            self.chapters.append(ChapterRecord(kind="fight", step=0, title=world.level.title))

    def read_map(self, atlas: Callable[[str], Level], name: str) -> Level:
        level = atlas(name)
        self.maps_read.setdefault(level.source, level)
        return level

    def note(self, deed: Deed, world: World, events: Sequence[Event] = ()) -> None:
        if self.crashed_on:
            return
        harm, title = 0, world.level.title
        for event in events:
            if isinstance(event, Hurt):
                harm += event.amount
            elif isinstance(event, FightBegan):  # from just before, so that it is seen to break out
                step = max(len(self.steps), self.chapters[-1].step if self.chapters else 0)
                self.chapters.append(ChapterRecord(kind="fight", step=step, title=title))
            elif isinstance(event, Travelled):
                self.chapters.append(ChapterRecord(kind="level", step=len(self.steps) + 1, title=event.title))
        self.steps.append(Step(deed, _check(world, len(events), harm)))

    def copy(self) -> Self:
        return replace(self, steps=self.steps[:], chapters=self.chapters[:], maps_read=dict(self.maps_read))


def _check(world: World, events: int, harm: int) -> int:
    """Quick enough for every action. What it misses soon shows in the dice, or else in the digest at the end."""
    dice = world.dice.generator.getstate()[1]
    squares = [world.creatures[hero].square for hero in world.party.heroes]
    facts = dice[0], dice[-1], events, harm, world.progress.seconds, world.progress.last_id, squares
    return zlib.crc32(repr(facts).encode()) & 0xFFFF
