"""The acting hero's buttons and dials."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.core.grid import distance
from game.defs.level import Fixture
from game.engine.actions.interacting import Interact
from game.engine.actions.party import Hold
from game.engine.actions.stunts import AT_HAND
from game.engine.messages.descriptions import Choice, Dial
from game.ui.devices.keymap import SLOTS, Command
from game.ui.graphics import theme
from game.ui.graphics.layout import split
from game.ui.graphics.lettering import percent, sentence
from game.ui.play.cards.odds_card import FIRM
from game.ui.play.hud.action_slots import choices_for_slots
from game.ui.play.input.autopilot import EXPLORING, FIGHTING
from game.ui.play.input.choice_keys import choice_key
from game.ui.play.input.controls import Controls
from game.ui.play.input.proposals import dial_value
from game.ui.play.render.glyphs import glyph
from game.ui.play.render.prospect import DEADLY, fall_of, short_percent
from game.ui.shell.campaign import named_adventure
from game.ui.widgets import button, icon_button, key_cap, panel, stepper, tooltip
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.labels import small_label
from game.views.roll_words import figure

HEIGHT = 108
SLOT = 72


def draw_action_bar(ui: Canvas, rect: Rect, controls: Controls, open_actions: Callable[..., object]) -> None:
    state = controls.state
    room = panel(ui, rect, padding=7)
    _draw_dials(ui, room.move_to(height=26), controls)
    row = Rect(room.left + 2, room.bottom - 62, room.width - 2, 62)
    slots, stunts, use, more, undo, autopilot, end = split(row, 0, 58, 58, 62, 56, 62, 66, gap=4)
    adventure = named_adventure(state.game.world.rules.catalog)
    own = adventure.own.get(f"{state.view.rules}/spells.toml", ()) if adventure else ()
    choices = choices_for_slots(state.choices, controls.recent.get(state.view.actor, []), state.actor.items, own)
    places = split(slots.move_to(width=min(slots.width - 8, len(SLOTS) * (SLOT + 14))), *[0] * len(SLOTS), gap=4)
    for index, (place, key) in enumerate(zip(places, SLOTS, strict=True)):
        if index < len(choices):
            _choice(ui, place, choices[index], key, controls)
        else:
            ui.box(place.move_to(height=46), theme.WELL)
    _draw_stunts(ui, stunts, controls, open_actions)
    _draw_use(ui, use, controls, open_actions)
    _slot(ui, more, "All actions", "icon/orders", open_actions, Command.ACTIONS, "Everything that a hero can do.")
    tip = "Take back a move that rolled, revealed and triggered nothing."
    _slot(ui, undo, "Undo", "icon/undo", controls.undo, Command.UNDO, tip, state.undo.why_not)
    running = controls.autopilot.task in (EXPLORING, FIGHTING)
    if state.view.round:
        tip = "The heroes fight by themselves until there is danger, or you press anything."
        label = "Stop" if running else "Auto-fight"
        _slot(ui, autopilot, label, "icon/auto-fight", controls.auto_fight, Command.AUTO_FIGHT, tip, selected=running)
        spent = all(state.why_not(choice) for choice in state.group("attack"))
        _draw_end_turn(ui, end, controls, spent)
    else:
        tip = "Walk on until there is something new."
        label = "Stop" if running else "Explore"
        _slot(ui, autopilot, label, "icon/explore", controls.explore, Command.EXPLORE, tip, selected=running)
        _slot(ui, end, "Wait", "icon/wait", controls.end_turn, Command.END_TURN, "Let a moment pass.")


def _draw_stunts(ui: Canvas, rect: Rect, controls: Controls, open_actions: Callable[..., object]) -> None:
    """While one is being aimed, the button shows which."""
    aimed = controls.pointer.choice
    press, tip = partial(open_actions, "stunt"), "Shove, trip, disarm, grapple and more, in place of an attack."
    if aimed and aimed.group == "stunt":
        _slot(ui, rect, aimed.label.partition(":")[0], aimed.icon, press, Command.STUNTS, tip, selected=True)
    else:
        _slot(ui, rect, "Stunts", "icon/stunts", press, Command.STUNTS, tip)


def _draw_end_turn(ui: Canvas, rect: Rect, controls: Controls, spent: bool) -> None:
    """In mortal danger it wears the chance of falling, and asks nothing."""
    fall = fall_of(controls.state.stage.threat.get(controls.state.view.actor))
    tip = "Let the next one act."
    if fall:
        tip += f" Left here, {controls.state.actor.name} falls {percent(fall)} of the time."
    _slot(ui, rect, "End turn", "icon/end-turn", controls.end_turn, Command.END_TURN, tip, selected=spent)
    if fall >= DEADLY:
        face = rect.move_to(height=46)
        strip = face.move_to(height=20, bottom=face.bottom)
        ui.box(strip, theme.mix(theme.BLOOD, theme.NIGHT, 0.2))
        ui.box(strip.union(face.move(0, 12).clip(face)), None, theme.BAD, line=2)
        ui.picture(glyph("skull"), strip.move_to(width=26))
        ui.text(short_percent(fall), strip.move_to(left=strip.left + 22, width=strip.width - 24), FIRM, align="centre")


def _draw_use(ui: Canvas, rect: Rect, controls: Controls, open_actions: Callable[..., object]) -> None:
    state, things = controls.state, controls.state.group("thing")
    monsters = {Interact(one.id) for one in state.view.creatures}
    things = [thing for thing in things if not (thing.why_not and thing.action in monsters)]  # too far off to talk
    followers = {Interact(one.id) for one in state.view.creatures if one.friendly}
    things = [thing for thing in things if thing.action not in followers] or things  # who are always within reach
    exits = (it for it in state.view.things if it.fixture == Fixture.EXIT)
    beside = (it for it in exits if distance(it.square, state.actor.square) == 1)
    others = [stunt for stunt in state.group("stunt") if stunt.family == AT_HAND and not state.why_not(stunt)]
    if others and all(thing.why_not for thing in things):  # such as a door that a foe keeps from closing
        _choice(ui, rect, others[0], Command.INTERACT, controls)
    elif len(things) == 1:
        _choice(ui, rect, things[0], Command.INTERACT, controls)
    elif not things and not state.view.round and (stairs := next(beside, None)):
        _slot(ui, rect, "Leave", stairs.sprite, partial(controls.step_to, stairs.square), Command.INTERACT, stairs.name)
    else:
        why_not = "" if things else "Nothing is within reach."
        tip = "Open, take, pull or read something nearby."
        _slot(ui, rect, "Use", "icon/interact", partial(open_actions, "thing"), Command.INTERACT, tip, why_not)


def _choice(ui: Canvas, rect: Rect, choice: Choice, key: Command, controls: Controls) -> None:
    tip = "\n".join(filter(None, (choice.text, choice.cost and f"Cost: {choice.cost}")))
    in_hand = controls.pointer.choice
    selected = in_hand is not None and choice_key(in_hand) == choice_key(choice)
    why_not = controls.state.why_not(choice)
    _slot(
        ui, rect, choice.label, choice.icon, partial(controls.choose, choice), key, tip, why_not, selected, choice.cost
    )


def _slot(
    ui: Canvas,
    rect: Rect,
    label: str,
    icon: str,
    press: Callable[[], object],
    key: Command,
    tip: str,
    why_not: str = "",
    selected: bool = False,
    cost: str = "",
) -> None:
    face = rect.move_to(height=46)
    icon_button(ui, face, label, press, icon, key=key, tip=tip, why_not=why_not, selected=selected, name=key.name)
    if cost:
        tag = Rect(0, 0, min(face.width - 4, ui.width(cost, theme.TINY) + 6), 13)
        tag.bottomright = face.right - 2, face.bottom - 2
        ui.box(tag, theme.NIGHT)
        ui.text(cost, tag, theme.TINY, theme.FAINT if why_not else theme.STAR, "centre")
    caption = Rect(rect.left, face.bottom + 1, rect.width, 15)
    if ui.width(label, theme.TINY) > caption.width and ": " in label:
        label = sentence(label.split(": ")[0 if key is Command.INTERACT else 1])
    elif ui.width(label, theme.TINY) > caption.width and cost and " of " in label:  # the icon says what it is
        label = sentence(label.partition(" of ")[2])
    small_label(ui, caption, label, theme.TINY, theme.FAINT if why_not else theme.TEXT)


def _draw_dials(ui: Canvas, rect: Rect, controls: Controls) -> None:
    pointer, view = controls.pointer, controls.state.view
    dials = pointer.dials
    in_hand = pointer.dial_in_hand % len(dials) if dials else 0
    right = rect.right
    for index, dial in reversed(list(enumerate(dials))):
        right = _draw_dial(ui, rect.move_to(right=right), dial, controls, index == in_hand) - 12
    if dials:
        keys = (Command.NEXT_TAB, Command.PREVIOUS_TAB) if len(dials) > 1 else ()
        for command in (Command.MORE, Command.LESS, *keys):
            cap = key_cap(ui, ui.keymap.hint(command), midright=(right, rect.centery))
            tooltip(ui, cap, command.value)
            right = cap.left - (8 if command is Command.LESS else 3)
    name = controls.state.actor.name
    if view.round:
        doing = view.turn
    elif view.following:
        doing = "leads the party"
    else:
        doing = "scouts while the others wait"
    room = rect.move_to(width=max(20, right - rect.left))
    spare = room.width - ui.width(doing, theme.SMALL) - (12 if view.round else 124)  # the rest is for a button
    title, rest = split(room, min(max(160, spare), ui.width(name, theme.STRONG)), 0)
    ui.name(name, title.move(2, 0), theme.STRONG, theme.PALE_GOLD)
    if rest.width > 30:
        ui.text(doing, rest.move(2, 1), theme.SMALL, theme.TEXT if view.round else theme.MUTED)
    hold = next((choice for choice in controls.state.group("party") if isinstance(choice.action, Hold)), None)
    place = Rect(rest.left + ui.width(doing, theme.SMALL) + 14, rest.top + 1, 96, rest.height - 3)
    if hold and not view.round and place.right < rest.right:
        button(ui, place, hold.label, partial(controls.attempt, hold.action), style=theme.SMALL, tip=hold.text)


def _draw_dial(ui: Canvas, room: Rect, dial: Dial, controls: Controls, in_hand: bool) -> int:
    """Against the right of the room. Returns where it begins."""
    value = dial_value(dial, controls.pointer.settings)
    shown = dial.words[value - dial.low] if dial.words else figure(value)
    width = 2 * room.height + 8 + max(ui.width(word) for word in dial.words or ("−00",))
    field = room.move_to(width=width, right=room.right)
    change = partial(controls.pointer.dial, dial.name)
    stepper(ui, field, f"dial {dial.name}", value, dial.low, dial.high, change, shown=shown, tip=dial.tip)
    label = room.move_to(width=ui.width(dial.label, FIRM), right=field.left - 5)
    ui.text(dial.label, label, FIRM, theme.STAR if in_hand else theme.MUTED, "right")
    if in_hand:
        ui.box(Rect(label.left, label.bottom - 3, label.width, 1), theme.STAR, radius=0)
    return label.left
