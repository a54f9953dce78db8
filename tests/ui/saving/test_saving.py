import errno
import json
import os
import shutil

import pygame
import pytest
from support.saving import act, close_window, playing, restart
from support.tiled import thing

from game import Game, Move
from game.engine.actions.resting import Rest
from game.engine.messages.basic_actions import EndTurn
from game.saves.slots import all_saves, save_in, saves_folder
from game.ui.devices.keymap import Command
from game.ui.scenery import render
from game.ui.screens.title.map_browser import open_map


def digest_of_latest():
    return Game.load(all_saves()[0].path).digest()


def fill_the_disk(monkeypatch):
    def fsync(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    all_saves()
    monkeypatch.setattr(os, "fsync", fsync)


def ogre():
    return thing("monster", 6, 2, weight="600")


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_closing_the_window_in_a_fight_and_continuing_goes_on_exactly(app, keyboard, begin, rules):
    begin(ogre(), rules=rules)
    unsaved = playing(app)
    assert unsaved.view().round
    close_window(keyboard)
    assert app.scenes == []
    restart(app)
    assert all(hero.name in keyboard.reads() for hero in unsaved.view().heroes)
    keyboard.keys("return")
    for _ in range(12):
        if not unsaved.outcome:
            action = unsaved.suggest()
            assert playing(app).perform(action) == unsaved.perform(action)
    assert playing(app) is not unsaved
    assert playing(app).digest() == unsaved.digest()


def test_a_slot_is_saved_listed_loaded_and_deleted(app, player, begin):
    begin(rules="3d6")
    saved = playing(app).digest()
    player.command(Command.BACK)
    player.press("Save")
    player.press("save slot-2")
    act(app, Move((5, 2)))
    player.command(Command.BACK)
    player.press("Leave for the title")
    player.press("Load")
    assert all(words in player.reads() for words in ("Slot 2", "Autosave", "Tamsin", "3d6", "today at"))
    player.press("save slot-2")
    assert playing(app).digest() == saved
    player.command(Command.BACK)
    player.press("Load")
    player.press("delete slot-2")
    player.press("Delete")
    assert save_in("slot-2") is None


def test_quick_save_and_quick_load(app, keyboard, begin):
    begin()
    keyboard.keys("f9")
    assert "no quick save" in app.notice
    saved = playing(app).digest()
    keyboard.keys("f5")
    act(app, Move((5, 2)))
    keyboard.keys("p", "f9")
    assert (playing(app).digest(), app.settings.speed) == (saved, 2)


def test_loading_another_game_saves_this_one_first(app, keyboard, begin):
    begin()
    first = all_saves()[0]
    begin(rules="3d6")
    act(app, Move((5, 2)))
    left = playing(app).digest()
    keyboard.command(Command.BACK)
    keyboard.press("Load")
    keyboard.press(f"save {first.slot}")
    assert (playing(app).view().rules, digest_of_latest()) == ("d20", left)


def test_it_saves_on_entering_a_level_and_after_a_fight_and_a_rest(app, begin, hall):
    below = hall(thing("monster", 6, 2, weight="5"), thing("exit", 8, 3), folder="below")
    begin(thing("exit", 5, 2, to=f"../below/{below.name}"))
    game = playing(app)
    assert digest_of_latest() == game.digest()
    act(app, Move((5, 2)))
    assert (game.view().source, digest_of_latest()) == (str(below), game.digest())
    while game.view().round:
        act(app, game.suggest())
    assert digest_of_latest() == game.digest()
    act(app, next(action for action in game.legal_actions() if isinstance(action, Rest)))
    assert digest_of_latest() == game.digest()


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda text: text[:-500], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: text.replace('"leader": ', '"leader": 9'), "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"version": 99}), "newer"),
    ],
)
def test_a_bad_save_is_explained_and_the_previous_one_offered(app, mouse, begin, spoil, complaint):
    begin()
    first = playing(app).digest()
    act(app, Move((5, 2)))
    close_window(mouse)
    path = all_saves()[0].path
    path.write_text(bad := spoil(path.read_text()))
    restart(app)
    mouse.press("Continue")
    assert complaint in mouse.reads()
    mouse.press("Load the previous save")
    assert (playing(app).digest(), path.read_text()) == (first, bad)


def test_a_garbled_summary_is_still_listed(app, mouse, begin):
    begin()
    path = all_saves()[0].path
    data = json.loads(path.read_text())
    data["summary"].update(place="\0", seconds=-(10**30))
    for hero, part in zip(data["summary"]["heroes"], ["sprite", "species", "calling", "weapon"], strict=True):
        hero["look"][part] = "garbled"
    path.write_text(json.dumps(data))
    restart(app)
    mouse.press("Load")
    mouse.press(f"save {path.stem}")
    assert "damaged" in mouse.reads()


def test_a_full_disk_is_reported_and_the_window_asks_before_closing(app, player, begin, monkeypatch):
    begin()
    fill_the_disk(monkeypatch)
    act(app, next(action for action in playing(app).legal_actions() if isinstance(action, Rest)))
    all_saves()
    app.step()
    assert "The autosave failed" in player.reads()
    player.press("Close")
    close_window(player)
    assert os.strerror(errno.ENOSPC) in player.reads()
    player.press("Cancel")
    assert len(app.scenes) == 1
    close_window(player)
    player.press("Leave unsaved")
    assert (app.scenes, len(list(saves_folder().iterdir()))) == ([], 1)


@pytest.mark.parametrize("deleted", [False, True])
def test_a_save_looks_the_same_and_plays_again_whatever_became_of_its_map(app, mouse, begin, deleted):
    path = begin(rules="3d6")
    before = playing(app).view()
    look = pygame.image.tobytes(render(before.scenery), "RGBA")
    pygame.image.save(pygame.Surface(pygame.image.load(path.parent / "tiles.png").size), path.parent / "tiles.png")
    close_window(mouse)
    if deleted:
        shutil.rmtree(path.parent)
    restart(app)
    mouse.press("Continue")
    assert pygame.image.tobytes(render(playing(app).view().scenery), "RGBA") == look
    act(app, Move((8, 2)))
    mouse.wait(3)
    mouse.press("Play again")
    assert (playing(app).outcome, playing(app).view().heroes) == (None, before.heroes)


def test_one_life_has_one_save_no_way_back_and_none_after_defeat(app, player, hall):
    restart(app)
    open_map(app, hall(thing("monster", 8, 2, weight="900000")))
    app.step()
    player.press("one life")
    player.press("party company")
    player.keys("f5")
    player.command(Command.BACK)
    assert "no going back" in player.control("Load").why_not
    player.press("Leave for the title")
    player.press("Load")
    (only,) = all_saves()
    assert player.control(f"previous {only.slot}").why_not
    player.press(f"save {only.slot}")
    game = playing(app)
    player.keys("f9")
    assert (playing(app), "no going back" in app.notice) == (game, True)
    while not game.outcome:
        app.top.controls.act(game.suggest() if not game.view().round else EndTurn())
    close_window(player)
    assert (game.outcome, all_saves(), list(saves_folder().iterdir())) == ("lost", [], [])
