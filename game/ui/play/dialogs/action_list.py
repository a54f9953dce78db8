"""Every choice that a hero has, as one list."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.messages.descriptions import Choice
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import split, stack
from game.ui.graphics.lettering import sentence, with_count
from game.ui.play.input.controls import Controls
from game.ui.screens.party.game_overlay import GameOverlay
from game.ui.widgets import button, heading, key_hints, list_row, prose, scrolling
from game.ui.widgets.canvas import Canvas

GROUPS = {
    "thing": "Within reach",
    "attack": "Attacks",
    "strike": "Weak spots and cleaving",
    "talent": "Talents and gear",
    "stunt": "Stunts",
    "skill": "Skills",
    "use": "Items' powers",
    "party": "The party",
    "spell": "Spells",
    "order": "Standing orders",
    "craft": "Crafting",
    "grow": "Growth",
    "learn": "Talents to learn",
    "turn": "The turn",
    "item": "Gear",
}
ACROSS = 3


class ActionList(GameOverlay):
    opened_by = Command.ACTIONS

    def __init__(self, controls: Controls, only: str = "") -> None:
        super().__init__(controls.app, controls.state.game, controls.act)
        self.controls = controls
        self.only = only

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, GROUPS.get(self.only, "All actions"), 980, 330 if self.only else 660)
        tabs, listing = stack(body, 42, 0)
        others = (choice.group for choice in self.choices if choice.group != "town")  # people offer those
        groups = [self.only] if self.only else dict.fromkeys([*GROUPS, *others])
        with scrolling(ui, listing, f"actions {self.hero.id}", gap=2) as column:
            for group in groups:
                rows = self._rows(group)
                if self.only and not rows:
                    prose(ui, column, f"{self.hero.name} has nothing to do here.", colour=theme.MUTED, align="centre")
                if rows and not self.only:
                    heading(ui, column.take(26), GROUPS.get(group, sentence(group)))
                for start in range(0, len(rows), ACROSS):
                    for rect, row in zip(split(column.take(40), *[0] * ACROSS), rows[start:], strict=False):
                        self._row(ui, rect, *row)
        self.hero_tabs(ui, tabs)
        hints, close = split(foot, 0, 160)
        key_hints(ui, hints, ("Another hero", (Command.PREVIOUS_TAB, Command.NEXT_TAB)))
        button(ui, close, "Close", self.close, key=Command.BACK)

    def _rows(self, group: str) -> list[tuple[Choice, str, str]]:
        """Each choice with its label and icon. Those for items that are alike share a row."""
        items = {item.id: item for item in (*self.hero.items, *self.view.stash)}
        piles: dict[object, list[tuple[Choice, str, str]]] = {}
        for choice in self.group(group):
            item = items.get(choice.item or 0)
            named = item and item.name.lower() not in choice.label.lower()
            label = f"{choice.label}: {item.name}" if item and named else choice.label
            kind = (label, replace(item, id=0)) if item else choice
            piles.setdefault(kind, []).append((choice, label, item.icon if item else choice.icon))
        return [(choice, with_count(label, len(rest) + 1), icon) for (choice, label, icon), *rest in piles.values()]

    def _row(self, ui: Canvas, rect: Rect, choice: Choice, label: str, icon: str) -> None:
        why_not = self.controls.state.why_not(choice)
        pick = partial(self._pick, choice)
        colour = theme.FAINT if why_not else theme.STAR
        list_row(
            ui, rect, label, pick, icon=icon, note=choice.cost, note_colour=colour, tip=choice.text, why_not=why_not
        )

    def _pick(self, choice: Choice) -> None:
        self.close()
        self.controls.choose(choice)
