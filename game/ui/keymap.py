"""Keys mean named commands. Screens know only the commands, so any key or device can stand behind one."""

from collections.abc import Mapping
from enum import Enum

import pygame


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
    INTERACT = "Use what is near"
    EXPLORE = "Explore"
    TRAVEL = "Travel"
    UNDO = "Undo a move"
    AUTO_FIGHT = "Fight for me"
    LOOK = "Look around"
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
    HELP = "Keys and options"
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


SLOTS = tuple(command for command in Command if command.name.startswith("SLOT_"))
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

# Keys go by SDL's names, in which "[8]" is on the numpad. The first of each is the one shown on screen.
DEFAULT_KEYS: Mapping[Command, tuple[str, ...]] = {
    Command.UP: ("up", "w", "[8]"),
    Command.DOWN: ("down", "s", "[2]"),
    Command.LEFT: ("left", "a", "[4]"),
    Command.RIGHT: ("right", "d", "[6]"),
    Command.UP_LEFT: ("q", "[7]"),
    Command.UP_RIGHT: ("e", "[9]"),
    Command.DOWN_LEFT: ("z", "[1]"),
    Command.DOWN_RIGHT: ("c", "[3]"),
    Command.CONFIRM: ("return", "enter"),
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
    Command.INTERACT: ("g",),
    Command.EXPLORE: ("x",),
    Command.TRAVEL: ("o",),
    Command.UNDO: ("backspace",),
    Command.AUTO_FIGHT: ("t",),
    Command.LOOK: ("l",),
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
    "up": "↑", "down": "↓", "left": "←", "right": "→", "return": "Enter", "enter": "Num Enter", "escape": "Esc",
    "=": "+", "-": "−", "page up": "PgUp", "page down": "PgDn", ".": "Dot", ",": "Comma",
}  # fmt: skip


class Keymap:
    def __init__(self, keys: Mapping[Command, tuple[str, ...]] = DEFAULT_KEYS) -> None:
        self.keys = keys
        self._commands = {key: command for command, names in keys.items() for key in names}

    def command(self, event: pygame.Event) -> Command | None:
        """What a KEYDOWN means."""
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI):
            return None
        name = pygame.key.name(event.key)
        shifted = self._commands.get(f"shift+{name}") if event.mod & pygame.KMOD_SHIFT else None
        return shifted or self._commands.get(name)

    def hint(self, command: Command) -> str:
        """The command's main key, as printed on a button."""
        return next(iter(self.hints(command)), "")

    def hints(self, command: Command) -> list[str]:
        return list(dict.fromkeys(map(_shown, self.keys.get(command, ()))))


def _shown(key: str) -> str:
    return f"Num {key[1]}" if len(key) == 3 and key[0] == "[" else _SHOWN.get(key, key.title())
