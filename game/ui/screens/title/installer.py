"""Installs a pack that the player has dropped or picked, whatever screen is showing."""

from functools import partial
from pathlib import Path

from game.content.adventures import installing
from game.content.adventures.finding import is_pack
from game.content.adventures.packs import as_packed
from game.content.adventures.reading import open_adventure
from game.core.errors import GameError, InputError
from game.defs.adventures import Adventure
from game.ui.shell.app import App
from game.ui.shell.dialogs import Confirm, Message
from game.ui.shell.launch import Launch


def offer_pack(app: App, pack: Path) -> None:
    try:
        adventure = _checked(pack)
    except GameError as error:
        _refuse(app, pack, error)
        return
    place = installing.place_for(adventure.id)
    if installing.is_the_same(pack, place):
        _announce(app, place, f"{adventure.title} is installed already.")
    elif is_pack(place):
        old = installing.listed(place).manifest
        have = f"version {old.version} of {old.title}" if old else "a copy that can’t be read"
        text = f"You have {have}. This file holds version {adventure.version} of {adventure.title}."
        text += "\nYour saves are kept, and will be played with the new one."
        confirm = Confirm(app, "Replace this adventure?", text, "Replace", partial(_install, app, pack, adventure))
        confirm.focus.name = "Cancel"
        app.push(confirm)
    else:
        _install(app, pack, adventure)


def _checked(pack: Path) -> Adventure:
    """It opens, and its first map plays under each of its rulesets."""
    adventure = open_adventure(pack).adventure
    assert adventure
    for rules in adventure.rules:
        Launch(pack, rules, seed=0).start()
    return adventure


def _install(app: App, pack: Path, adventure: Adventure) -> None:
    try:
        now = open_adventure(pack).adventure
        if now is None or now.folder != adventure.folder:
            raise InputError(f"{pack} has changed since it was checked. Install it again.")
        place = installing.install(pack, adventure.id)
    except GameError as error:
        _refuse(app, pack, error)
    else:
        _announce(app, place, f"{adventure.title} is installed, under Adventures on the title screen.")


def _announce(app: App, place: Path, news: str) -> None:
    for scene in list(app.scenes):
        scene.on_installed(place)
    app.notify(news)


def _refuse(app: App, pack: Path, error: GameError) -> None:
    app.push(Message(app, f"{pack.name} can’t be installed", f"{as_packed(str(error))}\nNothing has been changed."))
