import errno
import os
from pathlib import Path

import pytest

from game.ui.devices.keymap import DEFAULT_KEYS, DEFAULT_PAD
from game.ui.devices.keymap import Command as C
from game.ui.screens.title.screen import Title
from game.ui.settings.storage import SettingsFile
from game.ui.settings.values import Settings

SAMPLE = Path(__file__).with_name("version-1.toml").read_text()
EXPECTED = Settings(
    (1600, 900), False, 125, True, 70, 0, 100, 2, False, True, {"odds", "walk"},
    keys={**DEFAULT_KEYS, C.REST: ("f7", "shift+r"), C.EXPLORE: ("o",), C.TRAVEL: ()},
    pad={**DEFAULT_PAD, C.MAP: ("y",), C.ACTIONS: ()},
)  # fmt: skip


@pytest.fixture
def written(app):
    def write(content):
        file = SettingsFile()
        file.path.parent.mkdir(exist_ok=True)
        file.path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    return write


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE,
        "\ufeff" + SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace('["o"]', '"O"')
        .replace('"return"', '"Enter"')
        .replace("= true", '= "yes"')
        .replace("70", "70.0"),
    ],
)
def test_version_1_is_read_and_written_again(written, text):
    file = written(text)
    assert (file.load(), file.complaint) == (EXPECTED, "")
    file.save(EXPECTED)
    assert SettingsFile().load() == EXPECTED


@pytest.mark.parametrize("content", [b"\xff\x00\x9c", SAMPLE.encode()[:90], b"speed = True"])
def test_a_damaged_file_is_set_aside_each_time(written, content):
    for number in (1, 2):
        file = written(content)
        assert file.load() == Settings()
        assert f"settings-set-aside-{number}.toml" in file.complaint
        assert file.path.with_name(f"settings-set-aside-{number}.toml").read_bytes() == content


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("music_volume = 0.5", "music_volume must be a whole number from 0 to 100"),
        ("ui_scale = 1.5", "percentage"),
        ("window_size = '1080p'", "[1280, 720]"),
        ("fullscreen = true", "Did you mean full_screen?"),
        ("speed = 3", "speed must be 1, 2 or 4"),
        ("keys = 3", "must be a table"),
        ("[keys]\nrest = 'banana'", "no key “banana”"),
        ("[keys]\nrest = 'r'\nmap = 'R'", "both rest and map"),
        ("music_volume = true", "music_volume must be a whole number"),
        ("speed = true", "speed must be 1, 2 or 4"),
        ("version = 'one'", "version must be 1"),
        ("[keys]\nconfirm = []", "the menus need it"),
        ("[pad]\nmap = 'a'", "the menus need it"),
        ("[pad]\nhints = false", "Move that line above"),
    ],
)
def test_one_bad_line_is_named_and_the_rest_is_kept(written, line, words):
    file = written(f"master_volume = 5\n{line}")
    assert file.load() == SettingsFile().load() == Settings(master_volume=5)
    assert words in file.complaint


def test_one_bad_key_leaves_the_other_keys_as_written(written):
    file = written("version = 1.0\n[keys]\nrest = 'f7'\nmap = 'banana'\nlook = 'f8'")
    assert file.load().keys == {**DEFAULT_KEYS, C.REST: ("f7",), C.LOOK: ("f8",)}
    assert "banana" in file.complaint and "version" not in file.complaint


def test_keys_may_be_spelt_as_the_screen_prints_them(written):
    file = written("[keys]\nup = ['↑', 'W', 'Num 8']\nconfirm = ['Enter', 'Num Enter']\nzoom_in = 'Dot'")
    assert (file.load().keys, file.complaint) == (DEFAULT_KEYS, "")


def test_a_newer_file_is_never_touched_and_the_player_is_told(written, mouse):
    app = mouse.app
    app.settings_file = file = written("version = 2\nspeed = 'warp'")
    assert file.load() == Settings()
    app.save_settings()
    mouse.open(Title(app))
    assert "A newer Starvault" in mouse.reads()
    assert [(path.name, path.read_text()) for path in file.path.parent.iterdir()] == [
        ("settings.toml", "version = 2\nspeed = 'warp'")
    ]


def test_a_disk_that_refuses_gives_a_message_and_keeps_the_old_file(written, app, monkeypatch):
    def refuse(_):
        raise OSError(errno.EROFS, "Read-only file system")

    file = written(SAMPLE)
    monkeypatch.setattr(os, "fsync", refuse)
    app.save_settings()
    assert "Read-only file system" in app.notice
    assert [path.read_text() for path in file.path.parent.iterdir()] == [SAMPLE]
