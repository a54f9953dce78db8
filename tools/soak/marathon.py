"""One window that is never closed, doing one thing lap after lap, while its memory is read."""

import os
import shutil
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from random import Random

from game.engine.ecs.components.game import Place
from game.engine.messages.basic_actions import EndTurn
from game.maps.files.finding import find_map
from game.maps.generator.addresses import Address
from game.ui.devices.keymap import Command
from game.ui.play.scene import PlayScene
from game.ui.play.state.play_state import PlayState
from game.ui.shell.app import App
from game.ui.shell.dialogs import Confirm
from game.ui.shell.launch import Launch
from game.ui.shell.navigation import play
from tools.soak.memory import Gauge
from tools.soak.monkey import Monkey
from tools.soak.verdict import demand
from tools.soak.window import scratch_window

Laps = Iterator[None]  # pauses after each
FEWEST = 150  # laps, for a verdict
ACTIONS = 40  # on each new level
LEVELS_KEPT = 8
WATCHED = ("gatehouse", "ossuary", "deep-mine")
SCREENS = (Command.SHEET, Command.MAP, Command.JOURNAL)


def run(laps: int, seed: int) -> bool:
    """True if memory stayed level on every course."""
    verdicts = []
    for course in (depths, loads, reloads):
        print(f"{course.__name__}, {laps} laps", flush=True)
        verdicts.append(measure(course, laps, seed, Gauge(FEWEST)))
    return all(verdicts)


def measure(course: Callable[[App, int], Laps], laps: int, seed: int, gauge: Gauge) -> bool:
    chance = Random(f"marathon {seed}")
    with scratch_window(chance) as app:
        for lap, _ in zip(range(laps), course(app, seed), strict=False):
            Monkey(app, chance).resize()
            for command in (SCREENS[lap % len(SCREENS)], Command.BACK):
                _press(app, command)
            gauge.note()
    return gauge.judge()


def depths(app: App, seed: int) -> Laps:
    """One game, never loaded, on a new level each lap.

    A game keeps the levels that it has left, by design. So that they don't pass for a leak, the oldest are dropped.
    """
    play(app, Launch("endless", seed=seed, party="veterans"))
    for lap in count(1):
        _play_on(app, ACTIONS)
        _send(app, str(Address(seed + lap, 1 + lap % 3)))
        visited = _state(app).game.journey.visited
        for source in list(visited)[:-LEVELS_KEPT]:
            del visited[source]
        yield


def loads(app: App, seed: int) -> Laps:
    """Plays a little, saves and loads."""
    play(app, Launch("endless", "3d6", seed, "veterans"))
    _press(app, Command.QUICK_SAVE)
    while True:
        _play_on(app, 4)
        before = id(_state(app))
        _press(app, Command.QUICK_LOAD)
        demand(id(_state(app)) != before, "The quick save was not loaded.")
        _press(app, Command.QUICK_SAVE)
        yield


def reloads(app: App, seed: int) -> Laps:
    """Under `--watch`, goes to the next of several depths, whose map is then saved as if in the editor."""
    folder = shutil.copytree(find_map("campaign").parent, Path("campaign").resolve())
    maps = [folder / f"{name}.tmx" for name in WATCHED]
    play(app, Launch(maps[0], seed=seed, party="veterans", watch=True))
    for lap in count(1):
        _send(app, str(maps[lap % len(maps)]))
        _play_on(app, 4)
        before = id(_state(app))
        os.utime(maps[lap % len(maps)], (lap, lap))
        _frames(app, 2)
        demand(id(_state(app)) != before, "The map was not reloaded.")
        yield


def _state(app: App) -> PlayState:
    assert isinstance(app.top, PlayScene), f"{type(app.top).__name__} is in the way"
    return app.top.state


def _frames(app: App, frames: int) -> None:
    for _ in range(frames):
        app.step(0.25)
        if isinstance(question := app.top, Confirm):  # whether to clear the autosaves that going back has left
            question.close()
            question.agreed()
        app.free_replaced_scenes()


def _press(app: App, command: Command) -> None:
    app.input.command(command)
    _frames(app, 1)


def _play_on(app: App, actions: int) -> None:
    for _ in range(actions):
        _state(app).playback.skip()
        _state(app).act(_state(app).game.suggest())
        _frames(app, 1)


def _send(app: App, source: str) -> None:
    state = _state(app)
    state.game.world.departure = Place(source)
    state.act(EndTurn())
    state.playback.skip()
    _frames(app, 1)
