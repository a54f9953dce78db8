"""The custom properties that a class of map object takes in Tiled."""

from dataclasses import dataclass
from enum import Enum, auto

Setting = int | bool | float | str | tuple[int, ...] | tuple[str, ...]


class ValueType(Enum):
    SWITCH = auto()
    WHOLE = auto()  # a whole number from `least` to `most`
    CHOICE = auto()  # one of `choices`
    TEXT = auto()
    DICE = auto()  # read as the dice, their sides and a bonus
    COLOUR = auto()  # read as red, green and blue
    ITEMS = auto()  # gear ids, "key:NAME" and "gold:N"
    GOLD = auto()
    POUNDS = auto()
    RADIUS = auto()  # in squares
    DIFFICULTY = auto()  # 0 stands for none
    DEED = auto()  # one, or several with commas
    CONDITION = auto()
    DIALOGUE = auto()  # the name of one of the adventure's
    BAND = auto()
    STATUS = auto()  # a trait's id
    SOUND = auto()
    VESSEL = auto()  # what a barrel holds
    SURFACE = auto()  # one that may be laid
    RELICS = auto()  # their ids, with commas
    WARES = auto()  # as ITEMS, each with "=PRICE" if the maker likes
    KEY = auto()  # a key's name
    FOLK = auto()  # a person's sprite
    SERVICE = auto()
    MAP = auto()  # another map's file
    OBJECT = auto()  # another object on this map


@dataclass(frozen=True, slots=True)
class Property:
    name: str
    type: ValueType
    default: bool | int | float | str = ""  # as Tiled shows it, such as 3, True or "1d6"
    least: int = 0
    most: int = 10_000
    choices: tuple[str, ...] = ()
    field: str = ""  # the field of MapObject that holds it, if it isn't kept among the `settings`
    by_ruleset: bool = False  # a text that "text_d20" and the like replace under their rules
    if_unset: str = ""  # a warning for the map's maker


# Those that several classes share. Each one's default is also that of its field in MapObject.
TEXT = Property("text", ValueType.TEXT, field="text")
TEXT_BY_RULESET = Property("text", ValueType.TEXT, field="text", by_ruleset=True)
LOCKED = Property("locked", ValueType.SWITCH, False, field="locked")
KEY = Property("key", ValueType.KEY, field="key")
DC = Property("dc", ValueType.DIFFICULTY, 0, field="dc")
GOLD = Property("gold", ValueType.GOLD, 0, field="gold")
ITEMS = Property("items", ValueType.ITEMS, field="items")
XP = Property("xp", ValueType.WHOLE, 0, field="xp")
DEED = Property("deed", ValueType.DEED, field="deed")
TARGET = Property("target", ValueType.OBJECT, 0, field="target")
RADIUS = Property("radius", ValueType.RADIUS, 5, field="radius")
COLOR = Property("color", ValueType.COLOUR, "#ffffbe78", field="color")
AFTER = Property("after", ValueType.CONDITION, field="after")
UNTIL = Property("until", ValueType.CONDITION, field="until")
DIALOGUE = Property("dialogue", ValueType.DIALOGUE, field="dialogue")
BAND = Property("band", ValueType.BAND, field="band")
