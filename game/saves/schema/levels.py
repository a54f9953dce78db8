"""A level as its map gave it."""

from typing import Any

from game.core.grid import Square
from game.core.records import Record
from game.saves.schema.scenery import SceneryRecord

SettingValue = int | bool | float | str | tuple[int, ...] | tuple[str, ...]
_ONLY_IF_SET = ("named_boss", "inert", "element", "resists", "immune", "weak", "unarmed", "weapon")
_OF_STORIES = ("until", "dialogue", "band", "hostile", "wants", "done", "area")


class MonsterRecord(Record):
    name: str
    weight: float
    kind: str
    ac: int
    die: int
    sprite: str
    text: str
    behaviour: str
    boss_dice: int
    caster_level: int
    spells: tuple[str, ...]
    enchantment: int
    awareness: int
    move: int | None
    reach: int
    shot: str
    traits: tuple[str, ...]
    flies: bool
    animal: bool
    invisible: bool
    disguise: str
    asleep: bool
    lurks: int
    drops: tuple[str, ...]
    party: int
    scales: bool
    depth: int
    scores: tuple[tuple[str, int], ...]
    damage: int | None
    named_boss: bool = False  # this and the rest are written only if set
    inert: bool = False
    element: str = ""
    resists: tuple[str, ...] = ()
    immune: tuple[str, ...] = ()
    weak: tuple[str, ...] = ()
    unarmed: bool = False
    weapon: str = ""

    def table(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key not in _ONLY_IF_SET or value}


class QuestRecord(Record):
    title: str
    giver: str
    deed: str
    text: str
    thanks: str
    after: str
    xp: int
    gold: int
    items: tuple[str, ...]
    source: str = ""  # with `map_id`, its identity; neither is written if its map isn't known
    map_id: int = 0
    until: str = ""  # this and the rest are written only if set
    wants: tuple[str, ...] = ()
    done: str = ""

    def table(self) -> dict[str, Any]:
        told = {key: value for key, value in vars(self).items() if key not in _OF_STORIES or value}
        return {key: value for key, value in told.items() if key not in ("source", "map_id") or self.source}


class MapObjectRecord(Record):
    kind: str  # its class, such as "door"
    square: Square
    id: int
    name: str
    layer: str
    to: str
    back: bool
    portal: bool
    monster: MonsterRecord | None
    locked: bool
    key: str
    dc: int | None
    secret: bool
    items: tuple[str, ...]
    gold: int
    hoard: str
    damage: tuple[int, int, int]
    target: int | None
    other_targets: tuple[int, ...]
    weight: float
    radius: int
    color: tuple[int, int, int]
    lit: bool
    text: str
    texts: tuple[tuple[str, str], ...]
    xp: int
    deed: str
    after: str
    thanks: str
    sprite: str
    service: str | None
    passable: bool
    settings: tuple[tuple[str, SettingValue], ...] = ()  # written only if its class has any
    open: bool = False
    until: str = ""  # this and the rest are written only if set
    dialogue: str = ""
    band: str = ""
    hostile: bool = False
    wants: tuple[str, ...] = ()
    done: str = ""
    area: tuple[int, int, int, int] | None = None

    def table(self) -> dict[str, Any]:
        return {
            key: value for key, value in vars(self).items() if key not in ("settings", "open", *_OF_STORIES) or value
        }


class LevelRecord(Record):
    rows: tuple[str, ...]
    objects: tuple[MapObjectRecord, ...]
    source: str
    title: str
    light: str
    music: str
    depth: int
    scenery: SceneryRecord | None
    project: str = ""  # written only for a game that was opened through a Tiled project
    hero_squares: tuple[Square, ...] = ()
    one_fight: bool = False
    text: str = ""
    hint: str = ""
    known: bool = False

    def table(self) -> dict[str, Any]:
        optional = ("project", "hero_squares", "one_fight", "text", "hint", "known")
        return {key: value for key, value in vars(self).items() if key not in optional or value}
