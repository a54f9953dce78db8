"""Words laid over the dungeon: the keys that matter now, the legend, a banner, and things to read."""

from collections.abc import Sequence

from pygame import Rect

from game.engine.messages.descriptions import Aim
from game.engine.messages.events import Told
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.lettering import sentence
from game.ui.play.animation.stage import Stage
from game.ui.play.cards.placing import CARD, KEYS, dock_in, room_for_cards
from game.ui.play.input.autopilot import WALKING
from game.ui.play.input.controls import Controls
from game.ui.play.render.floor_marks import REACH, band_swatch
from game.ui.widgets import button, key_cap, panel, prose, scrolling
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control
from game.ui.widgets.scrolling import GUTTER

LINE = KEYS
TOLD_WIDTH = 540
BYLINES = 3
ARROWS = (Command.LEFT, Command.UP, Command.DOWN, Command.RIGHT)
CORNERS = (Command.UP_LEFT, Command.UP_RIGHT, Command.DOWN_LEFT, Command.DOWN_RIGHT)
Hint = tuple[str, Sequence[Command]]


def draw_key_hints(ui: Canvas, viewport: Rect, controls: Controls) -> None:
    prompt, hints = _hints(controls)
    if ui.keymap.on_pad:
        hints = [(label, [one for one in commands if one not in CORNERS]) for label, commands in hints]
        hints.append(("All commands", [Command.HELP]))
    line = draw_hint_line(ui, viewport, prompt, hints)
    pointer = controls.pointer
    if pointer.choice:
        cancel = Rect(line.right - 90, line.top, 84, LINE - 1)
        button(ui, cancel, "Cancel", pointer.put_down, style=theme.SMALL)
        if pointer.choice.aim is Aim.NONE or pointer.picked:
            button(ui, cancel.move(-90, 0), "Go ahead", controls.finish, style=theme.SMALL, primary=True)
    elif reach := controls.state.reach:
        _draw_legend(ui, line, reach.bands)


def draw_hint_line(ui: Canvas, viewport: Rect, prompt: str, hints: Sequence[Hint]) -> Rect:
    line = Rect(viewport.left, viewport.bottom - LINE, viewport.width, LINE)
    ui.shade(line, theme.NIGHT, 225)
    x = line.left + 10
    if prompt:
        width = min(380, ui.width(prompt, theme.SMALL))
        ui.text(prompt, line.move_to(left=x, width=width), theme.SMALL, theme.PALE_GOLD)
        x += width + 16
    for label, commands in hints:
        if not any(map(ui.keymap.hint, commands)):
            continue
        for command in commands:
            x = key_cap(ui, ui.keymap.hint(command), midleft=(x, line.centery)).right + 2
        ui.text(label, line.move_to(left=x + 3), theme.TINY, theme.MUTED)
        x += ui.width(label, theme.TINY) + 16
    return line


def _hints(controls: Controls) -> tuple[str, list[Hint]]:
    pointer, task = controls.pointer, controls.autopilot.task
    choice = pointer.choice
    back, confirm, cycle = [Command.BACK], [Command.CONFIRM], ("Next", [Command.NEXT])
    if task and task != WALKING:
        return f"{task}…", [("or any input stops", back)]
    whose = f"{controls.state.game.name(choice.action.by)}: " if choice and choice.action.by else ""
    if choice and choice.aim is Aim.NONE:
        return whose + choice.label, [("Go ahead", confirm), ("Cancel", back)]
    if choice and choice.aim is Aim.SQUARES:
        prompt = f"{choice.label} ({len(pointer.picked)} of {choice.picks})"
        return prompt, [("Aim", ARROWS), cycle, ("Pick", confirm), ("Finish", [Command.ATTACK]), ("Back", back)]
    if choice:
        prompt = f"{whose}{choice.label}. Choose a {'target' if choice.aim is Aim.TARGET else 'square'}"
        return prompt, [("Aim", ARROWS), cycle, ("Go ahead", confirm), ("Cancel", back)]
    if pointer.looking:
        return "Looking round", [("Point", ARROWS), cycle, ("Go or use", confirm), ("Done", back)]
    steps: Hint = ("Step", (*ARROWS, *CORNERS))
    if controls.state.actor.square in controls.state.view.threatened:
        return "Step off the crossed squares!", [steps]
    if controls.state.view.round:
        unseen = not any(foe.id in controls.state.view.order for foe in controls.state.foes())
        prompt = "The foe is out of sight." if unseen else ""
        return prompt, [
            steps,
            ("Target", [Command.NEXT]),
            ("Attack", [Command.ATTACK]),
            ("Try a square", [Command.LOOK]),
        ]
    return "", [steps, ("Point at things", [Command.NEXT]), ("Go or use", confirm), ("Next leader", [Command.LEAD])]


def _draw_legend(ui: Canvas, line: Rect, bands: Sequence[str]) -> None:
    right = line.right - 10
    for band, words in reversed(list(enumerate(bands))):
        width = ui.width(sentence(words), theme.TINY)
        ui.text(sentence(words), line.move_to(width=width, right=right), theme.TINY)
        swatch = Rect(right - width - 21, line.centery - 8, 16, 16)
        ui.box(swatch, theme.RAISED, radius=0)
        ui.surface.blit(band_swatch(band, ui.px(swatch).width), ui.px(swatch))
        ui.box(swatch.inflate(2, 2), None, REACH, radius=0)
        right = swatch.left - 12


def draw_banner(ui: Canvas, viewport: Rect, stage: Stage) -> None:
    if not stage.banner_left:
        return
    opened = min(1, 7 * stage.banner_left, 9 * stage.banner_age)
    opened = 1 if stage.calm else opened
    left = viewport.left + (CARD + 24 if stage.round and stage.byline else 20)  # or a fight's card would cover it
    width = viewport.right - 20 - left
    more = theme.BODY.line * (min(BYLINES, len(ui.wrap(stage.byline, width)) or 1) - 1)
    height = round((20 + more / 4 if stage.byline else 14) * opened) * 4
    over_the_tools = not stage.byline and bool(stage.order)  # where it hides none of the fight
    ribbon = Rect(viewport.left, 0, viewport.width, height).move_to(centery=34 if over_the_tools else 144 + more // 2)
    ui.shade(ribbon, theme.NIGHT, 245 if over_the_tools else 205)
    for y in (ribbon.top, ribbon.bottom):
        ui.box(Rect(ribbon.left, y, ribbon.width, 1), theme.BRONZE, radius=0)
        ui.box(Rect(left + width // 2 - 160, y, 320, 1), theme.GOLD, radius=0)
    if opened > 0.7:
        style = theme.TITLE if stage.banner.isascii() else theme.TITLE._replace(carved=False)
        words = ribbon.move_to(left=left, width=width)
        ui.text(stage.banner, words.move(0, -12 - more // 2 if stage.byline else 0), style, theme.PALE_GOLD, "centre")
        byline = Rect(left, ribbon.centery + 12 - more // 2, width, theme.BODY.line + more)
        ui.paragraph(stage.byline, byline, align="centre")


def draw_told(ui: Canvas, viewport: Rect, stage: Stage, covered: Sequence[Rect], told: list[Told]) -> Rect:
    """In a fight it keeps to the column for cards, if it fits there. A click clears `told`."""
    speakers = [one.speaker for one in (told[0], *told)]
    words = (
        one.text if one.speaker == last else f"{one.speaker}: {one.text}"
        for one, last in zip(told, speakers, strict=False)
    )
    text, dock = "\n".join(words), dock_in(room_for_cards(viewport), covered)
    height = ui.height(text, dock.width - 40)
    card = dock.move_to(height=height + 66)
    if not (stage.round and dock.contains(card)):
        height = min(ui.height(text, TOLD_WIDTH - 40), viewport.height - 200)
        card = Rect(0, 0, TOLD_WIDTH, height + 66).move_to(midbottom=(viewport.centerx, viewport.bottom - LINE - 12))
    room = panel(ui, card, ornate=True, padding=20)
    ui.control(Control("told", card, told.clear, focusable=False))
    title = Rect(room.left, room.top - 6, room.width - 50, 24)
    ui.text(sentence(told[0].speaker), title, theme.STRONG, theme.GOLD)
    key_cap(ui, ui.keymap.hint(Command.BACK), midright=(room.right, title.centery))
    with scrolling(ui, Rect(room.left, title.bottom + 6, room.width + GUTTER, height), "told") as column:
        prose(ui, column, text)
    return card
