"""What a list of saves shows. It comes first in the file, so that it can be read without the rest."""

from typing import Annotated, Any

from pydantic import Field

from game.core.records import Record


class LookRecord(Record):
    sprite: str
    species: str
    calling: str
    weapon: str
    armour: str
    shield: str
    outfit: str
    named: tuple[str, ...]
    dye: int


class MemberRecord(Record):
    name: str
    look: LookRecord
    up: bool


class SummaryRecord(Record):
    place: str
    rules: str
    seconds: int
    round: int
    heroes: tuple[MemberRecord, ...]
    saved: Annotated[float, Field(ge=0, lt=2**34)]
    run: str
    one_life: bool
    unplayed: bool
    autosave: str
    adventure: str = ""  # these two are written only for a game of one
    adventure_title: str = ""
    difficulty: str = ""  # written only if it is not the standard one

    def table(self) -> dict[str, Any]:
        return {
            key: value for key, value in vars(self).items() if value or not key.startswith(("adventure", "difficulty"))
        }
