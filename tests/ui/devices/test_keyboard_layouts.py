# ruff: noqa: RUF001
from random import Random

import pygame
import pytest

from game.ui.devices.keyboard_layout import US_PLACES, Layout, read_layout
from game.ui.devices.keymap import DEFAULT_KEYS, DIRECTIONS, Keymap, shown_key
from game.ui.devices.keymap import Command as C
from game.ui.screens.menus.rebinding import Listener
from game.ui.settings.bindings import bind
from game.ui.settings.storage import SettingsFile

# X11's layouts as SDL reports them, row by row. A space is a dead key.
ROWS = {
    "us": "`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./",
    "dvorak": "`1234567890[]',.pyfgcrl/=\\aoeuidhtns-;qjkxbmwvz",
    "french": "²1234567890)=azertyuiop $*qsdfghjklmùwxcvbn,;:!",
    "french, with its own top row": "²&é\"'(-è_çà)=azertyuiop $*qsdfghjklmùwxcvbn,;:!",
    "german": " 1234567890ß qwertzuiopü+#asdfghjklöäyxcvbnm,.-",
    "czech": ";1234567890= qwertzuiopú) asdfghjklů§yxcvbnm,.-",
    "turkish": '"1234567890*-qwertyuıopğü,asdfghjklşizxcvbnmöç.',
    "russian": "ё1234567890-=йцукенгшщзхъ\\фывапролджэячсмитьбю.",
    "greek": "`1234567890-=;ςερτυθιοπ[]\\ασδφγηξκλ 'ζχψωβνμ,./",
    "hebrew": ";1234567890-=/'קראטוןםפ][\\שדגכעיחלךף,זסבהנמצתץ.",
    "thai": "_1234567890ขชๆไำพะัีรนยบลฃฟหกดเ้่าสวงผปแอิืทมใฝ",
}
WITH_US_LEGENDS = ("russian", "greek", "hebrew", "thai")
LAYOUTS = {
    name: Layout({place: typed for place, typed in zip(US_PLACES.values(), rows, strict=True) if typed != " "})
    for name, rows in ROWS.items()
}
BY_CHARACTER = [command for command in C if any(len(key) == 1 for key in DEFAULT_KEYS[command])]


def meaning(keymap, typed, mod=0):
    return keymap.command(pygame.Event(pygame.KEYDOWN, key=ord(typed), mod=mod))


def typed_by_the_key_marked(name, hint):
    """What a player gets who looks for the hint on their keyboard."""
    legends = ROWS["us" if name in WITH_US_LEGENDS else name]
    marks = {"Dot": ".", "Comma": ",", "Colon": ":", "−": "-", "İ": "i", "I": "ı" if name == "turkish" else "i"}
    mark = "=" if hint == "+" and "+" not in legends else marks.get(hint, hint.lower())
    return ROWS[name][legends.index(mark)] if len(mark) == 1 and mark in legends else None


@pytest.fixture
def switch(keyboard, monkeypatch):
    def switch(name):
        monkeypatch.setattr("game.ui.shell.app.read_layout", lambda: LAYOUTS[name])
        keyboard.post(pygame.KEYMAPCHANGED)
        keyboard.app.step()

    keyboard.open(Listener(keyboard.app, C.REST, 0, on_pad=True))  # any scene will do
    return switch


def rebind(keyboard, command, key):
    keyboard.open(Listener(keyboard.app, command, 0, on_pad=False))
    keyboard.keys(key)


def test_the_layout_is_read_from_sdl(app):
    assert read_layout() == LAYOUTS["us"]


@pytest.mark.parametrize("name", ROWS)
def test_every_command_is_given_by_the_key_that_is_shown(app, name):
    keymap = Keymap(layout=LAYOUTS[name])
    for command in BY_CHARACTER:
        pressed = [typed for hint in keymap.hints(command) if (typed := typed_by_the_key_marked(name, hint))]
        assert {meaning(keymap, typed) for typed in pressed} == {command}


@pytest.mark.parametrize("name", ROWS)
def test_whatever_is_bound_keeps_its_key_and_every_command_stays_within_reach(app, name):
    chance = Random(name)
    characters = sorted(set(ROWS["us"] + ROWS["russian"] + ROWS["german"]) - {" "})
    movable = [command for command in BY_CHARACTER if command not in DIRECTIONS]
    for _ in range(30):
        keys = DEFAULT_KEYS
        for _ in range(8):
            keys = bind(keys, chance.choice(movable), 0, chance.choice(characters))
        keymap = Keymap(keys, layout=LAYOUTS[name])
        given = {typed: meaning(keymap, typed) for typed in LAYOUTS[name].typed.values()}
        assert set(given.values()) >= set(movable) - {C.HELP}  # which also has F1
        assert all(given[key] is command for command in C for key in keys[command] if key in given)


@pytest.mark.parametrize(
    ("name", "commands", "hints"),
    [
        ("russian", (C.UP_LEFT, C.NEXT_TAB, C.ZOOM_OUT), ["Q", "]", "Comma"]),
        ("french", (C.NEXT_TAB, C.PREVIOUS_TAB, C.LESS, C.ZOOM_IN), ["$", "Ù", ")", "Colon"]),
        ("german", (C.NEXT_TAB, C.PREVIOUS_TAB, C.MORE), ["#", "Ü", "+"]),
        ("turkish", (C.NEXT_TAB, C.PREVIOUS_TAB, C.MORE, C.SHEET), ["Ü", "Ğ", "*", "İ"]),
        ("czech", (C.MORE,), ["="]),
    ],
)
def test_hints_follow_a_layout_that_is_switched_while_playing(app, switch, name, commands, hints):
    switch(name)
    assert list(map(app.keymap.hint, commands)) == hints
    switch("us")
    assert app.keymap.hint(C.NEXT_TAB) == "]"


def test_cyrillic_keys_in_a_settings_file_keep_their_commands(app, switch):
    app.settings_file.path.parent.mkdir(exist_ok=True)
    text = 'version = 1\n[keys]\nup = ["up", "ц"]\nmap = ["к"]\nlook = ["д"]\ngrow = ["shift+u"]\nlead = []\n'
    app.settings_file.path.write_text(text, encoding="utf-8")
    app.settings = app.settings_file.load()
    switch("russian")
    assert [meaning(app.keymap, typed) for typed in "цкдыгт"] == [C.UP, C.MAP, C.LOOK, C.DOWN, C.REST, None]
    assert meaning(app.keymap, "г", pygame.KMOD_LSHIFT) is C.GROW
    assert app.keymap.hint(C.MAP) == "К"
    assert meaning(app.keymap, typed_by_the_key_marked("russian", app.keymap.hint(C.REST))) is C.REST
    switch("us")
    assert [meaning(app.keymap, typed) for typed in "rml"] == [C.REST, C.MAP, C.LOOK]
    assert app.settings_file.path.read_text(encoding="utf-8") == text


def test_a_key_bound_under_another_alphabet_works_under_both(keyboard, switch):
    switch("russian")
    rebind(keyboard, C.REST, "л")
    rebind(keyboard, C.MAP, "а")
    keys = SettingsFile().load().keys
    assert (keys[C.REST], keys[C.MAP], keys[C.ATTACK]) == (("k",), ("f",), ("m",))
    assert meaning(keyboard.app.keymap, "л") is C.REST


def test_binding_a_key_that_stands_in_swaps_the_two_commands(keyboard, switch):
    switch("german")
    rebind(keyboard, C.REST, "ü")
    assert [meaning(keyboard.app.keymap, typed) for typed in "ür"] == [C.REST, C.PREVIOUS_TAB]
    assert keyboard.app.notice.startswith("Ü was taken from “Previous hero, tab or dial”, which now has R")


def test_a_dead_key_is_refused_with_a_reason(keyboard):
    keyboard.open(Listener(keyboard.app, C.REST, 0, on_pad=False))
    keyboard.post(pygame.KEYDOWN, key=1 << 30, scancode=46, mod=0)
    keyboard.app.step()
    assert "types nothing by itself" in keyboard.app.notice
    assert keyboard.app.settings.keys == DEFAULT_KEYS


def test_a_key_let_go_under_another_layout_is_no_longer_held(keyboard, switch):
    keyboard.post(pygame.KEYDOWN, key=pygame.K_k, scancode=pygame.KSCAN_K, mod=0)
    keyboard.post(pygame.KEYUP, key=ord("л"), scancode=pygame.KSCAN_K, mod=0)
    keyboard.open(Listener(keyboard.app, C.REST, 0, on_pad=False))
    keyboard.post(pygame.KEYDOWN, key=pygame.K_k, scancode=pygame.KSCAN_K, mod=0)
    keyboard.app.step()
    assert keyboard.app.settings.keys[C.REST] == ("k",)


def test_keys_are_shown_as_they_are_printed():
    assert list(map(shown_key, ["ß", "shift+ß", "ü", "shift+[8]"])) == ["ß", "Shift+ß", "Ü", "Shift+Num 8"]
