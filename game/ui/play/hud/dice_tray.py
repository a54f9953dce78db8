"""The last roll, with the real faces of both sides."""

import math

from pygame import Rect

from game.core.dice import Roll, signed
from game.ui.graphics import theme
from game.ui.graphics.layout import split
from game.ui.graphics.lettering import sentence
from game.ui.play.state.last_roll import TUMBLE_SECONDS, LastRoll, Verdict
from game.ui.widgets import die_face, tooltip, well
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.labels import small_label
from game.views.roll_words import figure

HEIGHT = 112
MOST_LABELLED = 5  # more dice than this need the label's room


def draw_dice_tray(ui: Canvas, rect: Rect, tray: LastRoll) -> None:
    room = well(ui, rect, padding=7)
    if not tray.throws:
        die_face(ui, Rect(room.centerx - 22, room.top + 12, 44, 44), 6, 5, theme.EDGE, pips=True)
        ui.text("Every roll lands here", room.move(0, 24), theme.SMALL, theme.FAINT, "centre")
        return
    top = room.move_to(height=68)
    ui.text(sentence(tray.occasion), room.move_to(height=26, bottom=room.bottom), theme.STRONG, theme.MUTED)
    if len(tray.throws) > 2:
        _draw_many(ui, tray, top)
        return
    for throw, half in zip(tray.throws, split(top, *[0] * len(tray.throws), gap=14), strict=True):
        small_label(ui, half.move_to(height=18), sentence(throw.label), theme.SMALL, theme.MUTED, "left")
        _draw_roll(ui, tray, Rect(half.left, half.top + 20, half.width, 46), throw.roll)
    if len(tray.throws) == 2:
        ui.box(Rect(top.centerx, top.top + 2, 1, top.height - 4), theme.RAISED, radius=0)
    crowded = tray.damage and sum(map(len, tray.damage.roll.faces)) > MOST_LABELLED
    what = sentence(tray.damage.label) if tray.damage and not crowded else ""
    widths = ui.width(tray.verdict, theme.STRONG) + 6, ui.width(what, theme.SMALL) + 4
    verdict, label, dice = split(Rect(room.left, room.bottom - 26, room.width, 26), *widths, 0, gap=2)
    colour = theme.GOLD if tray.verdict in (Verdict.HIT, Verdict.SUCCESS) else theme.MUTED
    ui.text(tray.verdict, verdict, theme.STRONG, colour)
    if tray.damage:
        ui.text(what, label, theme.SMALL, theme.MUTED)
        _draw_roll(ui, tray, dice, tray.damage.roll)


def _draw_many(ui: Canvas, tray: LastRoll, rect: Rect) -> None:
    for (label, roll), place in zip(tray.throws, split(rect, *[0] * len(tray.throws), gap=2), strict=True):
        small_label(ui, place.move_to(height=18), sentence(label), theme.TINY, theme.MUTED)
        if roll.faces:
            die = Rect(0, place.top + 18, _small_die(ui), _small_die(ui)).move_to(centerx=place.centerx)
            die_face(ui, die, roll.formula.dice[0].sides, roll.faces[0][0], pips=True)
        foot = place.move_to(height=22, bottom=place.bottom)
        ui.text(figure(roll.total), foot, theme.STRONG, theme.PALE_GOLD, "centre")
        tooltip(ui, place, f"{sentence(label)}\n{in_words(roll)}")


def _draw_roll(ui: Canvas, tray: LastRoll, rect: Rect, roll: Roll) -> None:
    formula = roll.formula
    tooltip(ui, rect, in_words(roll))
    dice = [(handful.sides, face) for handful, faces in zip(formula.dice, roll.faces, strict=True) for face in faces]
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
        tilt = round(tray.tumbling / TUMBLE_SECONDS * (200 + 70 * (index % 3)))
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
