"""A replay's controls, where a player has the action bar: the timeline, the buttons and the speed."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import split
from game.ui.replay.projector import SPEEDS, Projector
from game.ui.replay.take_over import why_no_take_over
from game.ui.widgets import button, icon_button, key_cap, panel, stepper
from game.ui.widgets.buttons import Press
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control, Point
from game.ui.widgets.labels import small_label

SLOT, FACE = 68, 46
JUST_BEGUN = 2  # steps, in which going back passes over the fight that is playing
ENDINGS = {
    "won": "The party won.",
    "lost": "The party lost.",
    "draw": "It was a draw.",
    "crashed": "The game crashed.",
    None: "It ends here.",
}


def draw_replay_bar(ui: Canvas, rect: Rect, projector: Projector, take_over: Press) -> None:
    room = panel(ui, rect, padding=7)
    _draw_timeline(ui, room.move_to(height=26).inflate(-12, 0), projector)
    row = Rect(room.left + 2, room.bottom - 62, room.width - 4, 62)
    buttons, speed, words, last = split(row, 7 * (SLOT + 4) - 4, 124, 0, 156, gap=14)
    _draw_buttons(ui, buttons, projector)
    _draw_speed(ui, speed, projector)
    place = f"Step {projector.position:,} of {projector.player.length:,}"
    ui.text(place, words.move_to(height=24), theme.SMALL, theme.PALE_GOLD, "centre")
    ui.text(_doing(projector), words.move_to(top=words.top + 22, height=22), theme.SMALL, theme.TEXT, "centre")
    tip = "Play on from here yourself. The replay and your own saves stay as they are."
    why_not, face = why_no_take_over(projector), last.move_to(height=FACE)
    button(ui, face, "Take over", take_over, key=Command.CONFIRM, tip=tip, why_not=why_not, primary=True)


def _doing(projector: Projector) -> str:
    if projector.winding_to is not None:
        return f"Winding: {projector.player.position:,}"
    if projector.finished:
        return "It differs from here." if projector.fault else ENDINGS[projector.player.recording.record.about.outcome]
    return "Playing" if projector.playing else "Paused"


def _draw_buttons(ui: Canvas, rect: Rect, projector: Projector) -> None:
    chapters, here = projector.player.recording.record.chapters, projector.position
    fights = [chapter.step for chapter in chapters if chapter.kind == "fight" and chapter.step <= projector.end]
    grace = JUST_BEGUN if projector.playing else 0
    earlier = max((step for step in fights if step < here - grace), default=None)
    later = min((step for step in fights if step > here), default=None)
    start, back_a_fight, back, play, on, on_a_fight, last = split(rect, *[SLOT] * 7, gap=4)
    at_the_start = "" if here else "This is the start."
    at_the_end = "This is the end." if projector.finished else ""

    def winder(place: Rect, label: str, icon: str, key: Command, step: int | None, why_not: str) -> None:
        _slot(ui, place, label, icon, partial(projector.wind_to, step or 0), key, why_not if step is None else "")

    _slot(ui, start, "Start", "rewind", partial(projector.wind_to, 0), Command.UP, at_the_start)
    winder(back_a_fight, "Fight before", "fight-before", Command.PREVIOUS_TAB, earlier, "No fight began before this.")
    _slot(ui, back, "Step back", "step-back", projector.step_back, Command.LEFT, at_the_start)
    label, icon = ("Pause", "pause") if projector.playing else ("Play", "play")
    _slot(ui, play, label, icon, projector.play_or_pause, Command.END_TURN)
    _slot(ui, on, "Step", "step-on", projector.step_on, Command.RIGHT, at_the_end)
    winder(on_a_fight, "Next fight", "next-fight", Command.NEXT_TAB, later, "No fight begins after this.")
    winder(last, "Last fight", "skull", Command.DOWN, max(fights, default=None), "This replay has no fight.")


def _slot(
    ui: Canvas, rect: Rect, label: str, icon: str, press: Callable[[], object], key: Command, why_not: str = ""
) -> None:
    face = rect.move_to(height=FACE)
    icon_button(ui, face, label, press, f"icon/{icon}", key=key, why_not=why_not, name=key.name)
    caption = Rect(rect.left, face.bottom + 1, rect.width, 15)
    small_label(ui, caption, label, theme.TINY, theme.FAINT if why_not else theme.TEXT)


def _draw_speed(ui: Canvas, rect: Rect, projector: Projector) -> None:
    field, shown = rect.move_to(top=rect.top + 6, height=34), f"×{projector.speed:g}"
    stepper(ui, field, "Speed", projector.speed_index, 0, len(SPEEDS) - 1, projector.set_speed, shown=shown)
    caption = Rect(rect.left, rect.top + FACE + 1, rect.width, 15)
    ui.text("Speed", caption, theme.TINY, theme.TEXT, "centre")
    key_cap(ui, ui.keymap.hint(Command.LESS), midleft=(caption.left + 6, caption.centery - 1))
    key_cap(ui, ui.keymap.hint(Command.MORE), midright=(caption.right - 6, caption.centery - 1))


def _draw_timeline(ui: Canvas, rect: Rect, projector: Projector) -> None:
    """A fight is a red mark above the line, and a new level a blue one below it."""
    length = max(1, projector.player.length)

    def x_of(step: int) -> int:
        return rect.left + rect.width * min(step, length) // length

    def step_at(point: Point) -> int:
        return round((point[0] - rect.left) / rect.width * length)

    def wind(point: Point) -> None:
        if step_at(point) != projector.position:
            projector.wind_to(step_at(point))

    chapters = projector.player.recording.record.chapters
    pointed = step_at(ui.mouse) if ui.mouse else projector.position
    level = next((one.title for one in reversed(chapters) if one.kind == "level" and one.step <= pointed), "")
    tip = f"{level}\nClick or drag to go there. Fights are marked above the line, and new levels below it."
    lit = ui.control(Control("Timeline", rect, drag=wind, tip=tip.strip(), focusable=False))
    groove = rect.inflate(0, -20)
    ui.box(groove, theme.WELL, theme.EDGE, radius=2)
    ui.box(groove.move_to(width=x_of(projector.player.position) - rect.left), theme.BRONZE, radius=2)
    for x, kind in {(x_of(chapter.step), chapter.kind) for chapter in chapters}:
        top, colour = (groove.top - 7, theme.BAD) if kind == "fight" else (groove.bottom + 1, theme.STAR)
        ui.box(Rect(x - 1, top, 2, 6), colour, radius=0)
    knob = Rect(0, 0, 8, 18).move_to(center=(x_of(projector.position), rect.centery))
    ui.box(knob, theme.PALE_GOLD if lit else theme.GOLD, theme.NIGHT, radius=3)
