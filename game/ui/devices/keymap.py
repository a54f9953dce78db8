"""Keys mean named commands. Screens know only the commands, so any key or device can stand behind one."""

from collections.abc import Iterable, Mapping
from enum import Enum
from typing import TypeVar

import pygame

from game.ui.devices.keyboard_layout import US, Layout, is_on_numpad, split_shift


class Command(Enum):
    """The value is the command's name for the player."""

    UP = "Up"
    DOWN = "Down"
    LEFT = "Left"
    RIGHT = "Right"
    UP_LEFT = "Up and left"
    UP_RIGHT = "Up and right"
    DOWN_LEFT = "Down and left"
    DOWN_RIGHT = "Down and right"
    CONFIRM = "Confirm"
    BACK = "Back, or the menu"
    NEXT = "Next target or button"
    PREVIOUS = "Previous target or button"
    NEXT_TAB = "Next hero, tab or dial"
    PREVIOUS_TAB = "Previous hero, tab or dial"
    MORE = "Dial up"
    LESS = "Dial down"
    PAGE_UP = "Scroll up"
    PAGE_DOWN = "Scroll down"
    END_TURN = "End the turn, or wait"
    ATTACK = "Attack"
    STUNTS = "Stunts"
    SHOVE = "Shove"
    TRIP = "Trip"
    INTERACT = "Use what is near"
    EXPLORE = "Explore"
    TRAVEL = "Travel"
    UNDO = "Undo a move"
    AUTO_FIGHT = "Auto-fight"
    LOOK = "Look around"
    THREAT = "Threat forecast"
    SHEET = "Party and gear"
    SPELLS = "Spell book"
    JOURNAL = "Journal and bestiary"
    RULES = "Read the rules"
    REST = "Rest"
    GROW = "Improve a hero"
    MAP = "Map"
    ACTIONS = "All actions"
    LEAD = "Next leader"
    ZOOM_IN = "Zoom in"
    ZOOM_OUT = "Zoom out"
    SPEED = "Animation speed"
    HELP = "Keys and commands"
    FULL_SCREEN = "Full screen"
    QUICK_SAVE = "Quick save"
    QUICK_LOAD = "Quick load"
    SLOT_1 = "Action 1"
    SLOT_2 = "Action 2"
    SLOT_3 = "Action 3"
    SLOT_4 = "Action 4"
    SLOT_5 = "Action 5"
    SLOT_6 = "Action 6"
    SLOT_7 = "Action 7"
    SLOT_8 = "Action 8"
    SLOT_9 = "Action 9"


T = TypeVar("T")
Bindings = Mapping[Command, tuple[str, ...]]

SLOTS = tuple(command for command in Command if command.name.startswith("SLOT_"))
STUNT_KEYS = {"trip": Command.TRIP, "shove": Command.SHOVE}  # the stunts that have a key of their own
DIRECTIONS = {
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
    Command.UP_LEFT: (-1, -1),
    Command.UP_RIGHT: (1, -1),
    Command.DOWN_LEFT: (-1, 1),
    Command.DOWN_RIGHT: (1, 1),
}
REPEATING = {*DIRECTIONS, Command.MORE, Command.LESS, Command.PAGE_UP, Command.PAGE_DOWN}  # while the key is held
TURNS = {Command.NEXT_TAB: 1, Command.PREVIOUS_TAB: -1}
DESKTOP_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI

# Keys go by SDL's names, in which "[8]" is on the numpad. The first of each is the one shown on screen.
DEFAULT_KEYS: Bindings = {
    Command.UP: ("up", "w", "[8]"),
    Command.DOWN: ("down", "s", "[2]"),
    Command.LEFT: ("left", "a", "[4]"),
    Command.RIGHT: ("right", "d", "[6]"),
    Command.UP_LEFT: ("q", "[7]"),
    Command.UP_RIGHT: ("e", "[9]"),
    Command.DOWN_LEFT: ("z", "[1]"),
    Command.DOWN_RIGHT: ("c", "[3]"),
    Command.CONFIRM: ("return", "keypad enter"),
    Command.BACK: ("escape", "[0]"),
    Command.NEXT: ("tab",),
    Command.PREVIOUS: ("shift+tab",),
    Command.NEXT_TAB: ("]", "[*]"),
    Command.PREVIOUS_TAB: ("[", "[/]"),
    Command.MORE: ("=", "+", "[+]"),
    Command.LESS: ("-", "[-]"),
    Command.PAGE_UP: ("page up",),
    Command.PAGE_DOWN: ("page down",),
    Command.END_TURN: ("space", "[5]"),
    Command.ATTACK: ("f",),
    Command.STUNTS: (";",),
    Command.SHOVE: ("y",),
    Command.TRIP: ("0",),
    Command.INTERACT: ("g",),
    Command.EXPLORE: ("x",),
    Command.TRAVEL: ("o",),
    Command.UNDO: ("backspace",),
    Command.AUTO_FIGHT: ("t",),
    Command.LOOK: ("l",),
    Command.THREAT: ("k",),
    Command.SHEET: ("i",),
    Command.SPELLS: ("b",),
    Command.JOURNAL: ("j",),
    Command.RULES: ("f2",),
    Command.REST: ("r",),
    Command.GROW: ("u",),
    Command.MAP: ("m",),
    Command.ACTIONS: ("v",),
    Command.LEAD: ("n",),
    Command.ZOOM_IN: (".",),
    Command.ZOOM_OUT: (",",),
    Command.SPEED: ("p",),
    Command.HELP: ("h", "f1"),
    Command.FULL_SCREEN: ("f11",),
    Command.QUICK_SAVE: ("f5",),
    Command.QUICK_LOAD: ("f9",),
    **{slot: (str(number),) for number, slot in enumerate(SLOTS, 1)},
}
_SHOWN = {
    "up": "↑", "down": "↓", "left": "←", "right": "→", "return": "Enter", "escape": "Esc",
    "keypad enter": "Num Enter", "backspace": "Bksp",
    "=": "+", "-": "−", "page up": "PgUp", "page down": "PgDn", ".": "Dot", ",": "Comma", ":": "Colon",
}  # fmt: skip

# Buttons go by their places on an Xbox pad. The d-pad and the left stick always steer.
PAD_NAMES = {
    "a": "A", "b": "B", "x": "X", "y": "Y", "lb": "LB", "rb": "RB", "lt": "LT", "rt": "RT", "l3": "L3", "r3": "R3",
    "view": "View", "start": "Start", "rs-up": "RS↑", "rs-down": "RS↓", "rs-left": "RS←", "rs-right": "RS→",
}  # fmt: skip
DEFAULT_PAD: Bindings = {command: () for command in Command if command not in DIRECTIONS} | {
    Command.CONFIRM: ("a",),
    Command.BACK: ("b", "start"),
    Command.END_TURN: ("x",),
    Command.ACTIONS: ("y",),
    Command.NEXT: ("rs-right",),
    Command.PREVIOUS: ("rs-left",),
    Command.NEXT_TAB: ("rb",),
    Command.PREVIOUS_TAB: ("lb",),
    Command.MORE: ("rt",),
    Command.LESS: ("lt",),
    Command.PAGE_UP: ("rs-up",),
    Command.PAGE_DOWN: ("rs-down",),
    Command.EXPLORE: ("l3",),
    Command.LOOK: ("r3",),
    Command.HELP: ("view",),
}
_ARROWS = dict(zip(DIRECTIONS, "↑↓←→↖↗↙↘", strict=True))


class Keymap:
    def __init__(
        self, keys: Bindings = DEFAULT_KEYS, pad: Bindings = DEFAULT_PAD, on_pad: bool = False, layout: Layout = US
    ) -> None:
        self.keys = keys
        self.pad = pad
        self.on_pad = on_pad  # a gamepad was the last thing used, so hints name its buttons
        self.layout = layout
        self.stand_ins = layout.stand_ins(keys, DEFAULT_KEYS)  # by the bound key that each acts for
        self._commands = {key: command for command, names in keys.items() for key in names}
        self._commands |= {stand_in: self._commands[key] for key, stand_in in self.stand_ins.items()}
        self.buttons = {button: command for command, names in pad.items() for button in names}

    def command(self, event: pygame.Event) -> Command | None:
        """What a KEYDOWN means."""
        if event.mod & DESKTOP_MODIFIERS:
            return None
        name = key_name(event.key)
        shifted = self._commands.get(f"shift+{name}") if event.mod & pygame.KMOD_SHIFT else None
        return shifted or self._commands.get(name)

    def hint(self, command: Command) -> str:
        """The command's main key or button, as printed on screen. Empty if it has none."""
        return next(iter(self.hints(command)), "")

    def hints(self, command: Command) -> list[str]:
        if not self.on_pad:
            usable = [key for key in self.keys.get(command, ()) if key in self.stand_ins or not self.layout.lacks(key)]
            return list(dict.fromkeys(map(self.shown, usable)))
        return [_ARROWS[command]] if command in DIRECTIONS else [PAD_NAMES[name] for name in self.pad[command]]

    def shown(self, key: str) -> str:
        """What is printed on the key to press for a bound one."""
        if key in self.stand_ins:
            key = self.layout.legend(self.stand_ins[key])
        elif not key[-1].islower():  # a letter bound in Cyrillic or Greek keeps its name; our fonts lack most others
            key = self.layout.legend(key)
        if key == "=" and not self.layout.has_us_legends and self.layout.in_us_place(key) != key:
            return key  # elsewhere, it needn't share its key with the plus
        if split_shift(key)[1] == "i" and not self.layout.lacks("ı"):  # noqa: RUF001
            return shown_key(key).removesuffix("I") + "İ"  # the Turkish I is another key
        return shown_key(key)

    def way_to(self, command: Command) -> str:
        """For a sentence: the key, or else the way through the list of all commands."""
        return self.hint(command) or f"{self.hint(Command.HELP)} → {command.value}"


def turned(pages: Iterable[T], page: T, command: Command) -> T:
    """The page that one of the TURNS leads to, going round."""
    order = list(pages)
    return order[(order.index(page) + TURNS[command]) % len(order)]


def key_name(code: int) -> str:
    """pygame's own names leave out the letters of other alphabets, and call the numpad's Enter plain "enter"."""
    name = pygame.key.name(code)
    return pygame.key.name(code, use_compat=False).lower() if name in ("", "enter") else name


def shown_key(key: str) -> str:
    shift, bare = split_shift(key)
    if is_on_numpad(bare):
        return f"{shift.title()}Num {bare[1]}"
    if bare in ("ß", "µ"):  # their capitals, SS and the Greek M, are not on their keys
        return shift.title() + bare
    return _SHOWN.get(key, key.title())
