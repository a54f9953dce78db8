"""Sittings of random input at the real window."""

import os
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from random import Random
from unittest.mock import patch
from weakref import WeakSet

import pygame

from game.saves import slots
from game.ui.play.scene import PlayScene
from game.ui.shell.app import App
from game.ui.shell.launch import Launch
from game.ui.shell.navigation import to_title
from game.ui.shell.scene import Scene
from game.ui.widgets.canvas import SMALLEST
from game.ui.window import open_window
from tools.soak.disks import scratch_home
from tools.soak.invariants import check_quickly
from tools.soak.memory import Gauge
from tools.soak.monkey import Monkey
from tools.soak.openings import Opening
from tools.soak.verdict import Tally, demand, noting, soak

LENGTH = 400  # inputs in one sitting
FEWEST = 45  # sittings, for a verdict on memory


def run(wanted: int, seed: int) -> bool:
    """True if nothing failed and memory stayed level."""
    gauge = Gauge(FEWEST)

    def sit_and_read(seed: int, tally: Tally) -> None:
        sit(seed, tally)
        gauge.note()

    tally = soak(sit_and_read, "python -m tools.soak window 1 --seed {}", "inputs", wanted, seed)
    print("Screens:", ", ".join(sorted(what.partition(": ")[2] for what in tally if ": " in what)))
    return gauge.judge() and not tally["failures"]


@contextmanager
def scratch_window(chance: Random) -> Iterator[App]:
    """With a fresh user's folder, which is also the working one."""
    with (
        scratch_home() as home,
        chdir(home),  # so that the list of maps is the same wherever it is run
        patch.dict(os.environ, HOME=str(home)),
        patch("secrets.randbelow", chance.randrange),
    ):
        app = open_window(SMALLEST)
        pygame.event.clear()
        try:
            yield app
        finally:
            slots.all_saves()  # waits for the last save
            app.window.destroy()


def sit(seed: int, tally: Tally) -> None:
    """Begins at the title or in the thick of a game, and ends at the title with nothing else left in memory."""
    chance = Random(f"window {seed}")
    seen: WeakSet[Scene] = WeakSet()
    with scratch_window(chance) as app:
        monkey = Monkey(app, chance)
        with noting(monkey.recent):
            _open(app, seed)
            app.step()
            for _ in range(LENGTH):
                seen.update(app.scenes)
                _meddle(monkey, tally)
        to_title(app)
        app.free_replaced_scenes()
        demand(not seen, "A screen that was left is still in memory.", *(type(scene).__name__ for scene in seen))


def _open(app: App, seed: int) -> None:
    if seed % 5 == 0:
        to_title(app)
    else:
        opening = Opening.of(seed)
        launch = Launch(opening.map, opening.rules, seed, opening.party, one_life=seed % 7 == 0)
        app.show(PlayScene(app, launch, opening.start()))


def _meddle(monkey: Monkey, tally: Tally) -> None:
    app = monkey.app
    monkey.call_in()
    monkey.meddle()
    tally["inputs"] += 1
    if not app.scenes:
        to_title(app)
        app.step()
    app.free_replaced_scenes()
    tally[f"screens: {type(app.top).__name__}"] += 1
    if isinstance(app.top, PlayScene):
        check_quickly(app.top.state.game)
