import subprocess
import sys

import pygame
import pytest

from game.engine.messages import events
from game.ui.play.scene import PlayScene
from game.ui.shell.launch import Launch
from game.ui.sound import Audio


class Mixer:
    """Notes what reaches pygame's mixer, and sets the time."""

    def __init__(self, monkeypatch):
        self.effects, self.loops, self.now, self.volumes = [], [], 100.0, [1.0, 1.0]
        self.audio = Audio(lambda: tuple(self.volumes))
        load, mixer = pygame.mixer.music.load, self

        class Sound(pygame.Sound):
            def __init__(self, path):
                super().__init__(path)
                self.name = path.stem

        class Channel:
            def play(self, sound):
                mixer.effects.append(SoundPlayed(sound))

        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        monkeypatch.setattr("game.ui.sound.mixer.monotonic", lambda: self.now)
        monkeypatch.setattr(pygame, "Sound", Sound)
        monkeypatch.setattr(pygame.mixer, "find_channel", lambda force: Channel())
        monkeypatch.setattr(pygame.mixer.music, "load", lambda path: (self.loops.append(path.stem), load(path)))

    @property
    def names(self):
        return [effect.name for effect in self.effects]

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.now += 0.05
            self.audio.update(0.05)


class SoundPlayed:
    def __init__(self, sound):
        self.name, self.take = sound.name.split(".")
        self.volume = sound.get_volume()


@pytest.fixture
def mixer(monkeypatch):
    yield Mixer(monkeypatch)
    pygame.mixer.quit()


def test_a_burst_of_skipped_events_is_heard_as_its_three_weightiest_each_softer(mixer):
    for creature in range(200):
        for event in (
            events.Moved(creature, (0, 0), (0, 1)),
            events.Hurt(creature, 1, ""),
            events.Fell(creature, True),
        ):
            mixer.audio.on_event(event)
    mixer.audio.on_event(events.Ended("won"))
    mixer.wait(1)
    assert mixer.names == ["victory", "fall", "hit"]
    assert mixer.effects[0].volume > mixer.effects[1].volume > mixer.effects[2].volume


def test_steps_keep_a_walking_pace_and_never_repeat_a_take(mixer):
    for _ in range(40):
        mixer.audio.play("step-stone")
        mixer.wait(0.05)
    takes = [effect.take for effect in mixer.effects]
    assert len(takes) == 10
    assert all(takes[place] != takes[place + 1] for place in range(9))


def test_a_menu_whose_clock_stands_still_sounds_every_move(mixer):
    for _ in range(3):
        mixer.now += 1
        mixer.audio.play("move")
        mixer.audio.update(0)
    assert mixer.names == ["move"] * 3


def test_music_fades_out_before_the_next_fades_in_and_is_not_restarted(mixer):
    stream = pygame.mixer.music
    for _ in range(2):
        mixer.audio.music("town")
        mixer.wait(2)
    assert (mixer.loops, stream.get_volume(), mixer.audio.busy) == (["town"], 1, False)
    mixer.audio.music("fight")
    mixer.wait(0.3)
    assert mixer.loops == ["town"] and 0 < stream.get_volume() < 1 and mixer.audio.busy
    mixer.wait(3)
    assert (mixer.loops, stream.get_volume()) == (["town", "fight"], 1)
    mixer.audio.music("")
    mixer.wait(1)
    assert not stream.get_busy() and not mixer.audio.busy


def test_a_level_takes_up_its_music_where_a_fight_broke_in(mixer, monkeypatch):
    starts = []
    monkeypatch.setattr(pygame.mixer.music, "play", lambda loops, start: starts.append(start))
    monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda: 95_000)
    for name in ("depths", "boss", "depths", "boss"):
        mixer.audio.music(name)
        mixer.wait(3)
    assert starts == [0, 0, 95 - 80, 0]


def test_volumes_are_read_live(mixer):
    mixer.audio.music("title")
    mixer.wait(2)
    mixer.volumes[:] = 0, 0.5
    mixer.audio.play("press")
    mixer.wait(0.1)
    assert (mixer.effects, pygame.mixer.music.get_volume()) == ([], 0.25)


def test_with_no_device_all_is_silent_and_the_window_may_sleep(mixer, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    mixer.audio.music("title")
    mixer.audio.play("press")
    mixer.wait(1)
    assert (mixer.effects, mixer.loops, mixer.audio.busy, pygame.mixer.get_init()) == ([], [], False, None)


def test_the_play_screen_sounds_its_steps_and_its_music(mixer, app, keyboard):
    launch = Launch("gatehouse", seed=1)
    keyboard.open(PlayScene(app, launch, launch.start()))
    for key in ("left", "right", "up", "down"):
        keyboard.keys(key)
        app.step(0.25)
    assert "step-stone" in mixer.names
    assert mixer.loops[0] == "depths"


def test_the_player_needs_no_development_package_and_opens_no_device_until_it_is_used():
    code = """
import sys
sys.modules["numpy"] = sys.modules["soundfile"] = None
import pygame, game.cli, game.ui.sound
game.ui.sound.Audio(lambda: (1, 1)).music("title")
assert pygame.mixer.get_init() is None
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
