"""The last roll, with the real faces of both sides."""

import math
from typing import NamedTuple

from pygame import Rect

from game.core.dice import Roll, signed
from game.engine.messages import events
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import split
from game.ui.play.hud.labels import small_label
from game.ui.play.hud.odds_card import Names
from game.ui.play.lettering import sentence
from game.ui.widgets import die_face, tooltip, well
from game.views.roll_words import figure

HEIGHT = 112
TUMBLE_SECONDS = 0.25
MOST_THROWS = 5
MOST_LABELLED = 5  # more dice than this need the label's room


class Throw(NamedTuple):
    label: str
    roll: Roll


class DiceTray:
    def __init__(self) -> None:
        self.throws: list[Throw] = []
        self.damage: Throw | None = None
        self.verdict = ""
        self.occasion = ""  # what unopposed dice were rolled for
        self.tumbling = 0.0
        self.rolls = 0

    def witness(self, event: events.Event, name: Names) -> None:
        match event:
            case events.Resolved(plan, roll, against, success, damage) if roll or against or damage:
                defender = "Against" if plan.target is None else name(plan.target)
                sides = ((name(plan.actor), roll), (defender, against))
                self.throws = [Throw(label, rolled) for label, rolled in sides if rolled]
                self.damage = Throw(plan.helps or "damage", damage) if damage else None
                if self.damage and not self.throws:  # the only dice take the best place
                    self.throws, self.damage = [self.damage], None
                self.occasion = ""
                words = ("Miss", "Hit") if plan.kind in ("attack", "trap") else ("Failed", "Success")
                only_a_save = against and against.faces and not (roll and roll.faces)
                if only_a_save and plan.kind not in ("attack", "trap"):  # "Success" would read as the saver's
                    words = "Saved", "Not saved"
                self.verdict = "Saved" if plan.half_on_failure and not success else words[success]
            case events.Rolled(creature, roll):
                throw = Throw("foes" if creature is None else name(creature), roll)
                together = self.tumbling and self.occasion == roll.formula.name
                self.throws = [*self.throws[1 - MOST_THROWS :], throw] if together else [throw]
                self.damage, self.verdict, self.occasion = None, "", roll.formula.name
            case _:
                return
        self.tumbling = TUMBLE_SECONDS
        self.rolls += 1

    def update(self, seconds: float) -> None:
        self.tumbling = max(0, self.tumbling - seconds)

    def draw(self, ui: Canvas, rect: Rect) -> None:
        room = well(ui, rect, padding=7)
        if not self.throws:
            die_face(ui, Rect(room.centerx - 22, room.top + 12, 44, 44), 6, 5, theme.EDGE, pips=True)
            ui.text("Every roll lands here", room.move(0, 24), theme.SMALL, theme.FAINT, "centre")
            return
        top = room.move_to(height=68)
        ui.text(sentence(self.occasion), room.move_to(height=26, bottom=room.bottom), theme.STRONG, theme.MUTED)
        if len(self.throws) > 2:
            self._draw_many(ui, top)
            return
        for throw, half in zip(self.throws, split(top, *[0] * len(self.throws), gap=14), strict=True):
            small_label(ui, half.move_to(height=18), sentence(throw.label), theme.SMALL, theme.MUTED, "left")
            self._draw_roll(ui, Rect(half.left, half.top + 20, half.width, 46), throw.roll)
        if len(self.throws) == 2:
            ui.box(Rect(top.centerx, top.top + 2, 1, top.height - 4), theme.RAISED, radius=0)
        crowded = self.damage and sum(map(len, self.damage.roll.faces)) > MOST_LABELLED
        what = sentence(self.damage.label) if self.damage and not crowded else ""
        widths = ui.width(self.verdict, theme.STRONG) + 6, ui.width(what, theme.SMALL) + 4
        verdict, label, dice = split(Rect(room.left, room.bottom - 26, room.width, 26), *widths, 0, gap=2)
        ui.text(self.verdict, verdict, theme.STRONG, theme.GOLD if self.verdict in ("Hit", "Success") else theme.MUTED)
        if self.damage:
            ui.text(what, label, theme.SMALL, theme.MUTED)
            self._draw_roll(ui, dice, self.damage.roll)

    def _draw_many(self, ui: Canvas, rect: Rect) -> None:
        for (label, roll), place in zip(self.throws, split(rect, *[0] * len(self.throws), gap=2), strict=True):
            small_label(ui, place.move_to(height=18), sentence(label), theme.TINY, theme.MUTED)
            if roll.faces:
                die = Rect(0, place.top + 18, _small_die(ui), _small_die(ui)).move_to(centerx=place.centerx)
                die_face(ui, die, roll.formula.dice[0].sides, roll.faces[0][0], pips=True)
            foot = place.move_to(height=22, bottom=place.bottom)
            ui.text(figure(roll.total), foot, theme.STRONG, theme.PALE_GOLD, "centre")
            tooltip(ui, place, f"{sentence(label)}\n{in_words(roll)}")

    def _draw_roll(self, ui: Canvas, rect: Rect, roll: Roll) -> None:
        formula = roll.formula
        tooltip(ui, rect, in_words(roll))
        dice = [
            (handful.sides, face) for handful, faces in zip(formula.dice, roll.faces, strict=True) for face in faces
        ]
        ui.text(figure(roll.total), rect, theme.LARGE, theme.PALE_GOLD, "right")
        room = rect.move_to(width=rect.width - ui.width(figure(roll.total), theme.LARGE) - 4)
        if not dice:
            ui.text(sentence(formula.name) if rect.height > 30 else "", room, theme.BODY)
            return
        if formula.bonus:
            bonus = f"{signed(formula.bonus)} ="
            ui.text(bonus, room, theme.SMALL, theme.MUTED, "right")
            room.width -= ui.width(bonus, theme.SMALL) + 1
        if roll.dropped is not None:
            dice.insert(0, (dice[0][0], roll.dropped))
        small = _small_die(ui)
        side = 44 if rect.height >= 44 and len(dice) * 44 <= room.width + 8 else small
        rows = 2 if rect.height >= 44 and len(dice) * (small - 4) > room.width else 1
        across = -(-len(dice) // rows)
        pitch = min(side + 1, (room.width - side) / max(1, across - 1))
        for index, (sides, face) in enumerate(dice):
            row, column = divmod(index, across)
            place = Rect(room.left + column * pitch, room.centery - side // 2 + 22 * row - 11 * (rows - 1), side, side)
            dropped = index == 0 and roll.dropped is not None
            tilt = round(self.tumbling / TUMBLE_SECONDS * (200 + 70 * (index % 3)))
            die_face(ui, place, sides, face, theme.PANEL if dropped else theme.TEXT, pips=True, tilt=tilt)
            if dropped:
                ui.box(Rect(place.left + 2, place.centery + 1, side - 4, 1), theme.BAD, radius=0)


def _small_die(ui: Canvas) -> int:
    """The side, in units, of a die drawn at the whole scale nearest the window's."""
    return math.ceil(22 * int(ui.scale + 0.5) / ui.scale)


def in_words(roll: Roll) -> str:
    lines = [
        f"{handful} {handful.name}".strip() + ": " + ", ".join(map(str, faces))
        for handful, faces in zip(roll.formula.dice, roll.faces, strict=True)
    ]
    lines += [f"{sentence(modifier.name)}: {signed(modifier.value)}" for modifier in roll.formula.modifiers]
    if roll.dropped is not None:
        lines.append(f"A {roll.dropped} was set aside: {roll.formula.edge_reason}")
    return "\n".join([*lines, f"Total: {figure(roll.total)}"])
