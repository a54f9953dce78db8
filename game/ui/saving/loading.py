"""From a save to the play screen, or to the reason why not."""

from functools import partial

from game.core.errors import GameError
from game.saves.slots import Save, note_loaded
from game.ui.saving.old_autosaves import offer_to_clear
from game.ui.saving.wording import describe, when
from game.ui.shell.app import App
from game.ui.shell.dialogs import Confirm, Message

TITLE = "This save can’t be loaded"


def load(app: App, save: Save, news: str = "") -> None:
    """A game in play must be left first: see `Saver.load`."""
    if not save.path.exists():
        app.push(Message(app, TITLE, "It has been deleted, or another window has played on from it. Open Load again."))
        return
    try:
        scene, run = app.main_screens.saved_game(app, save)
    except GameError as error:
        _refuse(app, save, f"{error}\nThe file has been left as it is.")
        return
    app.show(scene)
    note_loaded(save)
    app.notify(f"Loaded the game saved {when(save.saved)}. {news}".strip())
    offer_to_clear(app, run, in_use=save.slot)


def _refuse(app: App, save: Save, reason: str) -> None:
    previous = save.previous()
    if previous and previous.summary:
        offer = f"The one before it was saved {when(previous.saved)}: {describe(previous.summary)}."
        app.push(Confirm(app, TITLE, f"{reason}\n{offer}", "Load the previous save", partial(load, app, previous)))
    else:
        app.push(Message(app, TITLE, reason))
