"""settings.toml, in the user's folder. Whatever the player wrote in it is never lost."""

import itertools
import json
from collections.abc import Iterable, Mapping
from dataclasses import fields
from difflib import get_close_matches
from typing import Any, get_type_hints

import pygame
from pydantic import ValidationError

from game.campaign.save_files import write_whole
from game.content.files import user_folder
from game.content.toml_files import read_toml
from game.engine.errors import InputError
from game.engine.snapshot import adapter
from game.ui.keymap import PAD_NAMES, Bindings, Command, key_name
from game.ui.settings.bindings import MOST, checked, owner
from game.ui.settings.values import Settings

VERSION = 1
TABLES = ("keys", "pad")
_KINDS = get_type_hints(Settings, include_extras=True)
_MOST_FAULTS = 8
_AS_PRINTED = {"enter": "return", "esc": "escape", "bksp": "backspace", "pgup": "page up", "pgdn": "page down"}


class SettingsFile:
    def __init__(self) -> None:
        self.path = user_folder() / "settings.toml"
        self.complaint = ""  # about the file as it was found
        self._left_alone = False

    def load(self) -> Settings:
        """Needs the display, which knows the names of the keys."""
        settings = Settings()
        try:
            if not self.path.exists():
                return settings
            table = read_toml(self.path)
        except OSError as error:
            self._leave_alone(f"{self.path} can’t be read ({error.strerror}).")
        except InputError as error:
            self._set_aside(settings, [str(error)], "The usual settings are in use.")
        else:
            version = str(table.pop("version", VERSION))
            if version != str(VERSION):
                self._leave_alone(f"{self.path} is in version {version} of the format. A newer Starvault reads it.")
            elif faults := _fill(settings, table):
                self._set_aside(settings, faults[:_MOST_FAULTS], "Your other settings are in use.")
        return settings

    def save(self, settings: Settings) -> None:
        if self._left_alone:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_whole({self.path.resolve(): _as_toml(settings).encode()})
        except OSError as error:
            raise InputError(
                f"Settings can’t be saved in {self.path.parent} ({error.strerror}). They last until you quit."
            ) from None

    def _leave_alone(self, why: str) -> None:
        self._left_alone = True
        self.complaint = f"{why}\nThe file is left as it is, so changes to the settings last only until you quit."

    def _set_aside(self, settings: Settings, faults: list[str], outcome: str) -> None:
        names = (self.path.with_name(f"settings-set-aside-{number}.toml") for number in itertools.count(1))
        try:
            aside = self.path.rename(next(name for name in names if not name.exists()))
            self.save(settings)
        except (OSError, InputError):
            self._leave_alone("\n".join([*faults, outcome]))
        else:
            self.complaint = "\n".join([*faults, f"{outcome} The file as it was is now {aside}."])


def _fill(settings: Settings, table: Mapping[str, Any]) -> list[str]:
    """Takes every good value, and words each bad one."""
    faults = []
    for name, value in table.items():
        try:
            if name not in _KINDS:
                raise InputError(f"there is no such setting.{_suggestion(name, _KINDS)}")
            if name in TABLES:
                setattr(settings, name, _bindings(getattr(settings, name), value, on_pad=name == "pad"))
            else:
                setattr(settings, name, adapter(_KINDS[name]).validate_python(value))
        except ValidationError:
            faults.append(f"{name} must be {_KINDS[name].__metadata__[0].description}.")
        except InputError as error:
            faults.append(f"{name}: {error}")
    return faults


def _bindings(usual: Bindings, table: object, on_pad: bool) -> Bindings:
    """A command that the file leaves out keeps those of its usual keys that are still free."""
    if not isinstance(table, dict):
        raise InputError('it must be a table of lines like rest = ["r"].')
    commands = {command.name.lower(): command for command in usual}
    given: dict[Command, tuple[str, ...]] = {}
    for word, value in table.items():
        if word.lower() not in commands:
            misplaced = " Move that line above [keys]." if word in _KINDS else _suggestion(word, commands)
            raise InputError(f"there is no command “{word}”.{misplaced}")
        written = [each for each in (value if isinstance(value, list) else [value]) if each != ""]
        names = tuple(dict.fromkeys(map(_button if on_pad else _key, map(str, written))))
        if len(names) > MOST:
            raise InputError(f"“{word}” may have {MOST} at most.")
        for name in names:
            if rival := owner(given, name):
                raise InputError(f"“{name}” is given to both {rival.name.lower()} and {word}.")
        given[commands[word.lower()]] = names
    free = {command: tuple(name for name in names if not owner(given, name)) for command, names in usual.items()}
    return checked(free | given)


def _key(written: str) -> str:
    name = written.strip().lower()
    bare = name.removeprefix("shift+")
    try:
        code = pygame.key.key_code(_AS_PRINTED.get(bare, bare))
    except ValueError:
        raise InputError(f"there is no key “{written}”. Bind it once in the game to see its name here.") from None
    return name.removesuffix(bare) + key_name(code)


def _button(written: str) -> str:
    name = written.strip().lower()
    if name not in PAD_NAMES:
        raise InputError(f"there is no button “{written}”. They are {', '.join(PAD_NAMES)}.")
    return name


def _suggestion(word: str, known: Iterable[str]) -> str:
    return "".join(f" Did you mean {near}?" for near in get_close_matches(word.lower(), list(known), n=1))


def _as_toml(settings: Settings) -> str:
    def line(name: str, value: object) -> str:
        return f"{name} = {json.dumps(value, default=sorted, ensure_ascii=False)}"

    lines = ["# Starvault's settings. Edit them while the game is closed.", line("version", VERSION)]
    lines += [line(each.name, getattr(settings, each.name)) for each in fields(settings) if each.name not in TABLES]
    for table in TABLES:
        bindings: Bindings = getattr(settings, table)
        lines += ["", f"[{table}]", *(line(command.name.lower(), names) for command, names in bindings.items())]
    return "\n".join(lines) + "\n"
