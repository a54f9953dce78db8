"""The soak's verdict on memory, with leaks planted to show that they are caught."""

import weakref
from collections import Counter

import pygame
import pytest

from game.ui.play.scene import PlayScene
from game.ui.shell.app import App
from game.ui.shell.launch import Launch
from game.ui.shell.navigation import play
from game.ui.shell.scene import Scene
from game.ui.window import open_window
from tools.soak import marathon, window
from tools.soak.memory import Gauge
from tools.soak.verdict import Broken


@pytest.fixture(autouse=True)
def no_devices(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.mark.parametrize(
    ("readings", "level"),
    [
        ([200] * 30, True),
        ([100 + 10 * min(lap, 10) for lap in range(30)], True),  # caches fill, then hold
        ([200] * 29 + [400], True),  # one large window
        ([200 + 20 * (lap % 2) for lap in range(30)], True),
        ([200 + lap for lap in range(30)], False),
        ([200 + lap + 20 * (lap % 2) for lap in range(30)], False),
        ([200] * 20 + [220] * 10, False),
    ],
)
def test_only_a_lasting_rise_after_the_warm_up_fails(readings, level):
    gauge = Gauge(30, iter(readings).__next__)
    for _ in readings:
        gauge.note()
    assert gauge.judge() is level


def test_a_short_run_says_that_it_proves_nothing(capsys):
    Gauge(30).judge()
    assert "not judged" in capsys.readouterr().out


def test_a_leak_of_surfaces_shows_in_the_real_readings(monkeypatch, capsys):
    hoard = []

    def sit(seed, tally):
        tally["inputs"] += 1
        hoard.append(pygame.Surface((1000, 1000)))  # 3.8 MB
        hoard[-1].fill("red")

    monkeypatch.setattr(window, "sit", sit)
    assert not window.run(window.FEWEST, 0)
    assert "memory keeps rising" in capsys.readouterr().out


def test_a_screen_that_is_never_freed_is_caught(monkeypatch):
    hoard, push = [], App.push
    monkeypatch.setattr(App, "push", lambda app, scene: (hoard.append(scene), push(app, scene)))
    monkeypatch.setattr(window, "LENGTH", 1)
    with pytest.raises(Broken, match=r"still in memory.*PlayScene"):
        window.sit(2, Counter())


def test_the_real_loop_frees_even_its_first_game(monkeypatch, tmp_path):
    class Leaver(Scene):
        def draw(self, ui):
            pygame.event.post(pygame.Event(pygame.QUIT))

    def update(scene, seconds):
        frames.append(seconds)
        if len(frames) == 3:
            app.show(Leaver(app))

    monkeypatch.setenv("STARVAULT_HOME", str(tmp_path))
    monkeypatch.setattr(PlayScene, "update", update)
    app, frames = open_window(), []
    play(app, Launch("training-ground"))
    world = weakref.ref(app.top.state.game.world)
    app.run()
    assert world() is None


@pytest.mark.parametrize("course", [marathon.depths, marathon.loads, marathon.reloads])
def test_each_course_of_the_marathon_runs(course, monkeypatch):
    monkeypatch.setattr(marathon, "ACTIONS", 1)
    gauge = Gauge(30)
    marathon.measure(course, 1, 0, gauge)
    assert len(gauge.readings) == 1
