"""Changing what a key or a button does. Nothing does two things, and the menus always stay within reach."""

from game.core.errors import InputError
from game.ui.devices.keymap import Bindings, Command

MOST = 3  # keys to a command
VITAL = (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT, Command.CONFIRM, Command.BACK, Command.HELP)


def owner(bindings: Bindings, name: str) -> Command | None:
    return next((command for command, names in bindings.items() if name in names), None)


def bind(bindings: Bindings, command: Command, place: int, name: str) -> Bindings:
    """Puts the key in one of the command's places. A command that had it gets the key that was there."""
    mine = bindings[command]
    displaced = mine[place : place + 1]
    changed = {
        other: tuple(key for old in names for key in (displaced if old == name else (old,)))
        for other, names in bindings.items()
    }
    others = changed[command]
    changed[command] = (*others[:place], name, *others[place + 1 :])
    return checked(changed)


def unbind(bindings: Bindings, command: Command, place: int) -> Bindings:
    return checked({**bindings, command: bindings[command][:place] + bindings[command][place + 1 :]})


def renamed(bindings: Bindings, old: str, new: str) -> Bindings:
    return {command: tuple(new if name == old else name for name in names) for command, names in bindings.items()}


def checked(bindings: Bindings) -> Bindings:
    for command in VITAL:
        if command in bindings and not bindings[command]:
            raise InputError(f"“{command.value}” would be left with nothing, and the menus need it.")
    return bindings
