"""A replay, apart from the format and version that `replay_file.py` puts before it."""

from typing import Annotated, Any, Literal

from pydantic import Field

from game.core.records import Record
from game.saves.schema.story import AdventureRecord
from game.saves.schema.summary import SummaryRecord

MOST_STEPS, MOST_MAPS = 200_000, 1000


class MapRecord(Record):
    """A map that was played on. Paths begin with "shipped:" or, for one in the replay's `folder`, with "maps:"."""

    source: str
    project: str
    fingerprint: str
    stocked: bool  # the fingerprint is of the level after stocking
    kept: int | None  # its place among the packed levels, if no file gave it when the replay was saved


class FolderRecord(Record):
    """Where the player's own maps were."""

    beside: str  # from the replay's folder
    was: str  # in full


class ChapterRecord(Record):
    kind: Literal["level", "fight"]
    step: Annotated[int, Field(ge=0)]  # how many come before it
    title: str  # of the level


class AboutRecord(Record):
    """How the game stood at the end, to be known without playing it."""

    outcome: Literal["won", "lost", "draw", "crashed"] | None
    end: SummaryRecord | None  # a crash may have left nothing to sum up


class ReplayRecord(Record):
    release: str  # of Starvault
    content: str  # the fingerprint of the monsters, gear, spells and so on
    about: AboutRecord
    origin: dict[str, Any] | None  # how a new game began. For a loaded one, its state is in `packed`.
    encounter: str  # the fingerprint of the file that the origin names
    monsters: Literal["own", "simple"]  # whose brain they have
    folder: FolderRecord | None
    maps_held: Annotated[list[MapRecord], Field(max_length=MOST_MAPS)]  # by a loaded game, the one in play first
    maps_read: Annotated[list[MapRecord], Field(max_length=MOST_MAPS)]  # as the game went on
    packed: str  # a table with `state` and `levels`, as JSON in xz in base 64; empty if there is neither
    chapters: Annotated[list[ChapterRecord], Field(max_length=2 * MOST_STEPS)]
    digest: str  # at the end; empty after a crash
    crashed_on: dict[str, Any] | None  # the action that never finished
    steps: list[dict[str, Any]]  # each has its `do`, that word's own keys, and a `check`
    adventure: AdventureRecord | None = None  # with no `folder`, the maps are this adventure's

    def table(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "adventure" or value}
