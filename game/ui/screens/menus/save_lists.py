"""The lists of saves to load from and to save in."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.messages.descriptions import told_apart
from game.saves import slots
from game.saves.slots import NUMBERED, Save
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import split, stack
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import only_our_pictures, sprite
from game.ui.saving.loading import load
from game.ui.saving.saver import Saver
from game.ui.saving.wording import describe, party, progress, slot_name, timestamp, when, whereabouts
from game.ui.screens.backdrop.menu import Menu
from game.ui.shell.app import App
from game.ui.shell.dialogs import Confirm, Dialog, Message
from game.ui.widgets import button, key_hints, prose, scrolling
from game.ui.widgets.buttons import Press
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control

WIDTH, HEIGHT, CARD = 1040, 660, 76


class LoadList(Dialog):
    def __init__(self, app: App, load: Callable[[Save], object], deleted: Press = lambda: None) -> None:
        super().__init__(app)
        self.load, self.deleted = load, deleted
        self.refresh()

    def refresh(self) -> None:
        self.saves = [(save, save.previous()) for save in slots.all_saves()]

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, "Load a game", WIDTH, HEIGHT)
        with scrolling(ui, body, "saves", gap=8) as column:
            for save, previous in self.saves:
                card, earlier, delete = split(column.take(CARD), 0, 84, 68)
                _draw_card(ui, card, save.slot, save, partial(self.load, save))
                self._draw_previous(ui, earlier.inflate(0, -40), save, previous)
                ask = partial(self._ask_to_delete, save)
                button(ui, delete.inflate(0, -40), "Delete", ask, style=theme.SMALL, name=f"delete {save.slot}")
            if not self.saves:
                column.skip(40)
                prose(ui, column, "There are no saved games.", colour=theme.MUTED, align="centre")
        _draw_foot(ui, foot, self.close)

    def _draw_previous(self, ui: Canvas, rect: Rect, save: Save, previous: Save | None) -> None:
        tip = why_not = ""
        if not (previous and previous.summary):
            why_not = "It has none yet."
        elif previous.summary.one_life:
            why_not = "With one life there is no going back."
        else:
            tip = f"Saved {when(previous.saved)}: {describe(previous.summary)}."
        press = partial(self.load, previous or save)
        button(ui, rect, "Previous", press, style=theme.SMALL, name=f"previous {save.slot}", tip=tip, why_not=why_not)

    def _ask_to_delete(self, save: Save) -> None:
        text = f"The game saved {when(save.saved)} will be deleted for good, and so will its previous save."
        confirm = Confirm(self.app, "Delete this save?", text, "Delete", partial(self._delete, save))
        confirm.focus.name = "Cancel"
        self.app.push(confirm)

    def _delete(self, save: Save) -> None:
        if fault := slots.discard(save.slot).exception():
            self.app.push(Message(self.app, "This save can’t be deleted", str(fault)))
        self.refresh()
        self.deleted()


class LoadMenu(LoadList, Menu):
    """The same, in front of the title's scene."""

    def __init__(self, app: App, deleted: Press) -> None:
        super().__init__(app, partial(load, app), deleted)


class SaveList(Dialog):
    def __init__(self, app: App, saver: Saver, saved: Press) -> None:
        super().__init__(app)
        self.saver, self.saved = saver, saved
        self.saves = {slot: slots.save_in(slot) for slot in NUMBERED}
        self.focus.name = next((f"save {slot}" for slot, save in self.saves.items() if not save), "")

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, "Save the game", WIDTH - 168, HEIGHT)
        with scrolling(ui, body, "slots", gap=8) as column:
            for slot, save in self.saves.items():
                _draw_card(ui, column.take(CARD), slot, save, partial(self._ask, slot))
        _draw_foot(ui, foot, self.close)

    def _ask(self, slot: str) -> None:
        if save := slots.save_in(slot):  # afresh, since another window may have saved there
            fate = "becomes this slot’s previous save" if save.summary else "can’t be read, and will be set aside"
            text = f"The game saved {when(save.saved)} {fate}."
            if save.summary and (previous := save.previous()):
                what = f" ({describe(previous.summary)})" if previous.summary else ""
                text += f"\nThe one before it, saved {when(previous.saved)}{what}, will be deleted for good."
            self.app.push(Confirm(self.app, f"Save in {slot_name(slot)}?", text, "Save", partial(self._save, slot)))
        else:
            self._save(slot)

    def _save(self, slot: str) -> None:
        if self.saver.save(slot, f"Saved in {slot_name(slot)}."):
            self.close()
            self.saved()


def _draw_foot(ui: Canvas, foot: Rect, close: Press) -> None:
    back, hints = split(foot, 140, 0, gap=16)
    button(ui, back, "Back", close, key=Command.BACK)
    key_hints(ui, hints)


@only_our_pictures()  # a save may be of any adventure
def _draw_card(ui: Canvas, rect: Rect, slot: str, save: Save | None, press: Press) -> None:
    lit = ui.control(Control(f"save {slot}", rect, press, tip=save.fault if save else ""))
    ui.box(rect, theme.RAISED if lit else theme.WELL, theme.GOLD if lit else theme.RAISED, line=2 if lit else 1)
    figures, words, label = split(rect.inflate(-24, -12), 200, 0, 176, gap=14)
    kind, time = stack(label.inflate(0, -16), 26, 0, gap=0)
    ui.text(slot_name(slot), kind, theme.STRONG, theme.STAR, "right")
    if not save:
        ui.text("Empty", words, theme.BODY, theme.PALE_GOLD if lit else theme.FAINT)
        return
    ui.text(timestamp(save.saved), time, theme.SMALL, theme.MUTED, "right")
    place, names, state = stack(words, 28, 18, 18, gap=0)
    if not (about := save.summary):
        ui.picture(sprite("icon/skull"), figures.inflate(0, -16), faded=True)
        ui.text("This save can’t be read", place.move(0, 8), theme.LARGE, theme.BAD)
        ui.text("Press to learn why, and what can be done.", names.move(0, 8), theme.SMALL, theme.MUTED)
        return
    looks = told_apart(hero.look for hero in about.heroes)
    for spot, hero, look in zip(split(figures, 0, 0, 0, 0, gap=0), about.heroes, looks, strict=False):
        ui.picture(portrait(look), spot.move((4 - len(about.heroes)) * spot.width // 2, 0), faded=not hero.up)
    ui.name(whereabouts(about), place, theme.LARGE, theme.PALE_GOLD if lit else theme.TEXT)
    ui.text(party(about), names, theme.SMALL, theme.TEXT)
    ui.text(progress(about), state, theme.SMALL, theme.MUTED)
