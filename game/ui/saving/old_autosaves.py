"""Going back always keeps the game that is left, so autosaves pile up. They are cleared only if the player agrees."""

from functools import partial

from game.saves import slots
from game.saves.autosaves import autosaves_of
from game.saves.slots import Save
from game.ui.saving.wording import when
from game.ui.shell.app import App
from game.ui.shell.dialogs import Confirm, Message

TOO_MANY, KEPT = 20, 5  # autosaves of one game

_asked: set[str] = set()  # the games whose player hasn't agreed, and isn't asked again in this window


def offer_to_clear(app: App, run: str, in_use: str = "") -> None:
    saves = autosaves_of(run)
    if len(saves) < TOO_MANY or run in _asked:
        return
    _asked.add(run)
    old = [save for save in saves[KEPT:] if save.slot != in_use]
    text = (
        f"Each time you go back or the map is reloaded, what you had played is kept. This game now has {len(saves)} "
        f"autosaves.\nThe oldest {len(old)}, up to the one saved {when(old[0].saved)}, can be deleted for good. "
        "Quick saves, slots and other games stay."
    )
    question = Confirm(
        app, "Delete this game’s old autosaves?", text, f"Delete {len(old)}", partial(_clear, app, run, old)
    )
    question.focus.name = "Cancel"
    app.push(question)


def _clear(app: App, run: str, saves: list[Save]) -> None:
    for save in saves:
        if fault := slots.discard(save.slot).exception():
            app.push(Message(app, "This save can’t be deleted", str(fault)))
            return
    _asked.discard(run)
