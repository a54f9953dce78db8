"""The shipped puzzle rooms, as the window offers them."""

from functools import cache
from pathlib import Path

from game.content.catalog import shipped_catalog
from game.defs.level import Level
from game.maps.files.finding import puzzle_maps
from game.maps.loading import load_level
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.shell.launch import Launch


@cache
def level_of(room: str) -> Level:
    return load_level(puzzle_maps()[room], shipped_catalog())


def room_of(level: Level) -> str:
    """Its name, or nothing for a maker's own map."""
    return next((room for room, path in puzzle_maps().items() if path.resolve() == Path(level.source)), "")


def room_after(room: str) -> str:
    """Nothing follows the last."""
    rooms = [*puzzle_maps(), ""]
    return rooms[rooms.index(room) + 1]


def play_room(app: App, room: str, rules: str) -> None:
    navigation.play(app, Launch(puzzle_maps()[room], rules))
