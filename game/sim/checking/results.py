"""What `check` finds, in the shape of its JSON."""

from copy import deepcopy
from typing import TYPE_CHECKING, Any, dataclass_transform


@dataclass_transform(kw_only_default=True)
class Keyed(dict[str, Any]):
    """A JSON object whose keys are also its attributes."""

    if not TYPE_CHECKING:  # so that a type checker still finds a misspelt key

        def __getattr__(self, key):
            if key not in self:
                raise AttributeError(f'{type(self).__name__} has no "{key}". It has: {", ".join(self)}.')
            return self[key]

    def as_dict(self) -> dict[str, Any]:
        """A copy made of plain dicts and lists."""
        return {key: _plain(value) for key, value in self.items()}


def _plain(value: object) -> object:
    if isinstance(value, Keyed):
        return value.as_dict()
    return list(map(_plain, value)) if isinstance(value, list) else deepcopy(value)


class MapProblem(Keyed):
    level: str  # "error" or "warning"
    message: str


class ArrivingParty(Keyed):
    map: str
    after: list[str]  # the maps that it has cleared, in order
    text: str  # such as "Brann (Fighter 3), Wren (Thief 2)"
    heroes: list[dict[str, Any]]  # with the keys of a party file


class FightRating(Keyed):
    map: str
    party: str  # the text of the party that met it
    square: list[int]  # of its heaviest monster
    monsters: str  # such as "Orc chief, 3 × Goblin"
    rating: str  # "easy", "fair", "hard", "deadly", or "unrated" past the limits
    runs: int
    win_rate: float | None
    routs: int  # those of the wins in which a foe never fell
    fatal_runs: int  # those in which a hero died
    warning: str  # names a monster that can kill an unhurt hero with one blow; else empty


class DeadlyTrap(Keyed):
    map: str
    square: list[int]
    victims: list[str]  # the heroes whom it can kill outright when they are unhurt
    chance: float  # that it does, for the frailest of them


class StoryEnding(Keyed):
    map: str
    square: list[int] | None  # of its exit; None where the game is won by overcoming the map's monsters
    name: str
    verdict: str  # "proved", "unreachable", or "not proved" past the search's limit
    rules: list[str]  # those under which it is proved


class MapCheck(Keyed):
    """The size, grid and objects are the named map's. The rest also covers the maps that it leads to."""

    map: str
    ok: bool
    width: int
    height: int
    grid: list[str]
    objects: list[dict[str, Any]]
    problems: list[MapProblem]
    leads_to: list[str]
    parties: list[ArrivingParty]
    fights: list[FightRating]
    traps: list[DeadlyTrap]
    endings: list[StoryEnding]  # of a story; else empty
