"""Whatever the player does next, what was played can still be loaded."""

import ctypes.util
import gzip
import os
import signal
from dataclasses import replace
from random import Random

import pygame
import pytest
from promises.tour import FIRST_RELEASE
from support.saving import act, close_window, playing, restart
from support.tiled import thing

from game import Game, Move
from game.engine.messages.basic_actions import EndTurn
from game.saves.slots import all_saves, last_played, save_in, saves_folder
from game.ui.devices.keymap import Command
from game.ui.saving import old_autosaves
from game.ui.saving.loading import load
from game.ui.screens.ending.screen import Ending
from game.ui.shell import navigation
from game.ui.shell.lost_display import saved_if_the_display_is_lost
from game.ui.shell.signals import signals_close_the_window


def listed():
    """The games in the Load list, without any that only Previous holds."""
    return [Game.load(save.path).digest() for save in all_saves()]


def walk(app, x=5):
    act(app, Move((x, 2)))
    return playing(app).digest()


def resume(player):
    restart(player.app)
    player.press("Continue")
    return player.app.scenes[0]


def close(player, window):
    player.app.show(window)
    close_window(player)


def test_new_games_never_push_out_a_played_one(app, keyboard, begin):
    begin()
    walked = walk(app)
    close_window(keyboard)
    for _ in range(12):
        begin()
        close_window(keyboard)
    assert (listed()[-1], len(all_saves())) == (walked, 11)


@pytest.mark.parametrize("slot", ["", "slot-1"])
def test_going_back_in_a_later_sitting_keeps_the_walk(app, keyboard, begin, slot):
    begin()
    start = playing(app).digest()
    app.top.saver.save(slot, "") if slot else keyboard.keys("f5")
    walked = walk(app)
    close_window(keyboard)
    resume(keyboard)
    app.top.saver.load(save_in(slot)) if slot else keyboard.keys("f9")
    close_window(keyboard)
    resume(keyboard)
    assert playing(app).digest() == start
    another_way = walk(app, 6)
    close_window(keyboard)
    assert listed() == [another_way, walked, start]


def test_quick_load_keeps_the_walk_and_says_so(app, keyboard, begin):
    begin()
    keyboard.keys("f5")
    walked = walk(app)
    keyboard.keys("f9")
    assert (walked in listed(), "Load list" in app.notice) == (True, True)


def test_going_back_with_nothing_played_adds_no_autosave(app, keyboard, begin):
    begin()
    for x in (4, 6, 4):
        walk(app, x)
        keyboard.keys("f5", "f9", "f9")
    assert len(all_saves()) == 2


def test_loading_the_games_own_autosave_gives_it_as_it_was_listed(app, keyboard, begin):
    begin()
    start, (autosave,) = playing(app).digest(), all_saves()
    walked = walk(app)
    app.top.saver.load(autosave)
    assert (playing(app).digest(), listed()) == (start, [walked, start])


@pytest.mark.parametrize("one_life", [False, True])
@pytest.mark.parametrize("both_play", [False, True])
def test_two_windows_on_one_game(app, keyboard, begin, one_life, both_play):
    begin(one_life=one_life)
    close_window(keyboard)
    second, first = resume(keyboard), resume(keyboard)
    walks = [walk(app)]
    close(keyboard, first)
    if both_play:
        app.show(second)
        walks.insert(0, walk(app, 6))
    close(keyboard, second)
    assert (listed(), resume(keyboard).state.game.digest()) == (walks, walks[0])


def test_an_idle_window_doesnt_bring_back_a_life_that_has_ended(app, keyboard, begin):
    begin(one_life=True)
    idle, _ = resume(keyboard), resume(keyboard)
    act(app, Move((8, 2)))
    close(keyboard, idle)
    assert all_saves() == []


def test_each_game_has_its_own_quick_save(app, keyboard, begin):
    begin()
    first, window = walk(app), app.top
    keyboard.keys("f5")
    begin(rules="3d6")
    keyboard.keys("f9")
    assert "no quick save" in app.notice
    keyboard.keys("f5", "f5")
    app.show(window)
    walk(app, 6)
    keyboard.keys("f9")
    assert playing(app).digest() == first


def test_the_first_releases_saves_are_found_and_kept(app, keyboard):
    saves_folder().mkdir(parents=True)
    for name in ("quick.json", "auto-0000000b-00000002.json"):
        (saves_folder() / name).write_bytes(gzip.decompress((FIRST_RELEASE / f"home/saves/{name}.gz").read_bytes()))
    quick, autosave = save_in("quick"), save_in("auto-0000000b-00000002")
    old_quick, old_autosave = quick.path.read_bytes(), autosave.path.read_bytes()
    load(app, quick)
    start = playing(app).digest()
    act(app, EndTurn())
    keyboard.keys("f9")
    assert playing(app).digest() == start
    keyboard.keys("f5", "f5")
    app.top.saver.load(autosave)
    act(app, EndTurn())
    close_window(keyboard)
    assert (quick.path.read_bytes(), all_saves()[0].previous().path.read_bytes()) == (old_quick, old_autosave)


@pytest.mark.parametrize("plays_on", [False, True])
def test_a_reloaded_map_keeps_the_game_that_was_played(app, keyboard, begin, plays_on):
    path = begin(watch=True)
    walks = [walk(app)]
    os.utime(path, (1, 1))
    keyboard.wait(1)
    assert playing(app).digest() != walks[0]
    if plays_on:
        walks.insert(0, walk(app, 6))
    close_window(keyboard)
    assert listed() == walks


@pytest.mark.parametrize("name", [name for name in ("SIGINT", "SIGHUP") if hasattr(signal, name)])
def test_a_signal_saves_and_closes(app, begin, name):
    begin()
    walked, number = walk(app), getattr(signal, name)
    usual = signal.signal(number, signal.default_int_handler)  # the tests may be run with it ignored
    with signals_close_the_window():
        signal.raise_signal(number)
        app.step()
    signal.signal(number, usual)
    assert (app.scenes, listed()) == ([], [walked])


def test_a_long_walk_is_saved_on_the_way(app, begin):
    begin()
    for step in range(100):
        app.top.state.act(Move((5 + step % 2, 2)))
    assert listed() == [playing(app).digest()]


def test_a_defeat_leads_back_to_the_save_that_was_loaded(app, keyboard, begin):
    begin()
    keyboard.keys("f5")
    start = playing(app).digest()
    walk(app)
    keyboard.keys("f9")
    scene = app.top
    playing(app).world.progress.outcome = "lost"
    keyboard.open(Ending(app, playing(app), scene.launch, scene.saver.run))
    keyboard.press("Back to the last save")
    assert playing(app).digest() == start


def test_leaving_saves_a_game_whose_autosave_was_deleted(app, mouse, begin):
    begin()
    mouse.command(Command.BACK)
    mouse.press("Load")
    mouse.press(f"delete {all_saves()[0].slot}")
    mouse.press("Delete")
    close_window(mouse)
    assert len(all_saves()) == 1


def test_a_slot_asks_about_what_is_in_it_now(app, mouse, begin):
    begin()
    mouse.command(Command.BACK)
    mouse.press("Save")
    for _ in range(2):
        app.scenes[0].saver.save("slot-1", "")  # as another window would
    mouse.press("save slot-1")
    assert "deleted for good" in mouse.reads()


@pytest.mark.parametrize(("answer", "left"), [("Cancel", 5), ("Delete 2", 3)])
def test_a_pile_of_autosaves_is_cleared_only_on_request(app, player, begin, monkeypatch, answer, left):
    monkeypatch.setattr(old_autosaves, "TOO_MANY", 4)
    monkeypatch.setattr(old_autosaves, "KEPT", 2)
    begin()
    player.keys("f5")
    walks = []
    for x in (3, 4, 5, 6, 7):
        walks.insert(0, walk(app, x))
        player.keys("f9")
        if x == 6:
            player.press(answer)
    assert (listed()[:-1], len(app.scenes)) == (walks[:left], 1)


def test_a_dungeon_that_moved_far_is_found_once_it_has_been_opened(app, keyboard, begin, hall, tmp_path):
    below = hall(thing("exit", 8, 3), folder="maps/below")
    path = begin(thing("exit", 5, 2, to=f"below/{below.name}"))
    launch, (old,) = app.top.launch, all_saves()
    (far := tmp_path / "far/far/away").mkdir(parents=True)
    path.parent.rename(far / "crypt")
    navigation.play(app, replace(launch, map=far / "crypt" / path.name))
    app.top.saver.load(old)
    walk(app)
    assert playing(app).view().source == str(far / "crypt/below" / below.name)


@pytest.mark.parametrize("seed", range(2))
def test_every_line_of_play_can_be_loaded_after_any_mix_of_steps(app, keyboard, begin, monkeypatch, seed):
    """The oracle is a tree of states. In the end each leaf must be in the Load list."""
    monkeypatch.setattr(old_autosaves, "TOO_MANY", 99)
    chance, played, played_on = Random(seed), set(), set()
    begin()
    windows = [resume(keyboard), resume(keyboard)]
    for _ in range(24):
        index = chance.randrange(2)
        app.show(window := windows[index])
        step = chance.choice(["walk", "walk", "walk", "f5", "f9", "load", "previous", "continue"])
        save = chance.choice(all_saves())
        if step == "walk":
            played_on.add(playing(app).digest())
            played.add(walk(app, chance.choice([x for x in range(2, 7) if (x, 2) != window.state.actor.square])))
        elif step in ("load", "previous"):
            window.saver.load(save.previous() or save if step == "previous" else save)
        elif step == "continue":
            window.leave(lambda: load(app, last_played()))
        else:
            keyboard.keys(step)
        windows[index] = app.scenes[0]
    for window in windows:
        close(keyboard, window)
    assert set() != played - played_on <= set(listed())


def wait(app, seconds):
    for _ in range(seconds * 4):
        app.step(0.25)


@pytest.mark.parametrize("in_the_menu", [False, True])
def test_a_pause_saves_the_walk_in_place_of_the_last_autosave(app, keyboard, begin, in_the_menu):
    begin()
    walked = walk(app)
    if in_the_menu:
        keyboard.keys("escape")
    wait(app, 3)
    assert listed() == [walked]


def test_pauses_spare_the_disk(app, begin):
    begin()
    first = walk(app)
    wait(app, 2)
    second = walk(app, 4)
    wait(app, 2)
    assert listed() == [first]
    wait(app, 5)
    assert listed() == [second]
    files = set(saves_folder().iterdir())
    wait(app, 12)
    assert (set(saves_folder().iterdir()), len(files)) == (files, 2)


@pytest.mark.skipif(not ctypes.util.find_library("X11"), reason="needs Xlib")
def test_what_xlib_calls_on_losing_the_display_saves_the_walk(app, begin, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    set_handler = ctypes.CDLL(ctypes.util.find_library("X11")).XSetIOErrorHandler
    set_handler.restype = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)
    begin()
    with saved_if_the_display_is_lost(app):
        walked = walk(app)
        handler = set_handler(None)
        handler(None)
    assert listed() == [walked]
