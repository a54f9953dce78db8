"""How settings are spelt in TOML, both ways."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import fields
from difflib import get_close_matches
from typing import Any, get_type_hints

import pygame
from pydantic import TypeAdapter, ValidationError

from game.core.errors import InputError
from game.ui.devices.keymap import PAD_NAMES, Bindings, Command, key_name, shown_key
from game.ui.settings.bindings import MOST, checked, owner
from game.ui.settings.values import Settings

VERSION = 1
TABLES = ("keys", "pad")
_KINDS = get_type_hints(Settings, include_extras=True)
# The screen prints "=" as "+", which is also a key of its own.
_AS_PRINTED = {shown_key(name).lower(): name for names in Settings().keys.values() for name in names if name != "="}
_AS_PRINTED["colon"] = ":"  # which French keyboards zoom with


def fill(settings: Settings, table: Mapping[str, Any]) -> list[str]:
    """Takes every good value, and words each bad one."""
    faults: list[str] = []
    for name, value in table.items():
        try:
            if name == "version":
                if value not in (VERSION, str(VERSION)):
                    faults.append(f"version must be {VERSION}.")
            elif name not in _KINDS:
                raise InputError(f"there is no such setting.{_suggestion(name, _KINDS)}")
            elif name in TABLES:
                setattr(settings, name, _bindings(name, getattr(settings, name), value, faults))
            else:
                setattr(settings, name, TypeAdapter(_KINDS[name]).validate_python(value))
        except ValidationError:
            faults.append(f"{name} must be {_KINDS[name].__metadata__[0].description}.")
        except InputError as error:
            faults.append(f"{name}: {error}")
    return faults


def _bindings(title: str, usual: Bindings, table: object, faults: list[str]) -> Bindings:
    """A command whose line is missing or bad keeps those of its usual keys that are still free."""
    if not isinstance(table, dict):
        raise InputError('it must be a table of lines like rest = ["r"].')
    given: dict[Command, tuple[str, ...]] = {}
    for word, value in table.items():
        try:
            command = _command(word, usual)
            written = [str(each) for each in (value if isinstance(value, list) else [value]) if each != ""]
            names = tuple(dict.fromkeys(map(_button if title == "pad" else _key, written)))
            if len(names) > MOST:
                raise InputError(f"“{word}” may have {MOST} at most.")
            for name in names:
                if rival := owner(given, name):
                    raise InputError(f"“{name}” is given to both {rival.name.lower()} and {word}.")
            given[command] = names
        except InputError as error:
            faults.append(f"{title}: {error}")
    free = {command: tuple(name for name in names if not owner(given, name)) for command, names in usual.items()}
    return checked({**free, **given})


def _command(word: str, known: Iterable[Command]) -> Command:
    commands = {command.name.lower(): command for command in known}
    if word.lower() not in commands:
        advice = " Move that line above [keys]." if word in _KINDS else _suggestion(word, commands)
        raise InputError(f"there is no command “{word}”.{advice}")
    return commands[word.lower()]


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


def as_toml(settings: Settings) -> str:
    def line(name: str, value: object) -> str:
        return f"{name} = {json.dumps(value, default=sorted, ensure_ascii=False)}"

    lines = ["# Starvault's settings. Edit them while the game is closed.", line("version", VERSION)]
    lines += [line(each.name, getattr(settings, each.name)) for each in fields(settings) if each.name not in TABLES]
    for table in TABLES:
        bindings: Bindings = getattr(settings, table)
        lines += ["", f"[{table}]", *(line(command.name.lower(), names) for command, names in bindings.items())]
    return "\n".join(lines) + "\n"
