"""What a command or a click means on the map. Whatever is playing is skipped, and then the input takes effect."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.actions.party import Lead
from game.engine.actions.stunts import Stunt
from game.engine.messages.descriptions import Aim
from game.ui.devices.keymap import DIRECTIONS, STUNT_KEYS, Command
from game.ui.play.input.autopilot import FIGHTING, WALKING
from game.ui.play.input.controls import Controls

ONLY_STOP = {Command.BACK, Command.CONFIRM, Command.END_TURN}  # while the autopilot or a monster is at work
DIALLING = {Command.MORE, Command.LESS, Command.NEXT_TAB, Command.PREVIOUS_TAB}


def handle_command(controls: Controls, command: Command) -> bool:
    """True if the command was used."""
    pointer = controls.pointer
    aiming = pointer.looking or (pointer.choice is not None and pointer.choice.aim is not Aim.NONE)
    if command in DIRECTIONS and controls.app.input.repeating and not aiming:
        controls.held_step = DIRECTIONS[command]  # keeps pace with the animation, and never runs into a fight
        return True
    toggles = {Command.EXPLORE: controls.explore, Command.AUTO_FIGHT: controls.auto_fight}
    hurrying = command in ONLY_STOP and controls.hurry()
    if command not in toggles and (controls.interrupt() or hurrying) and command in ONLY_STOP:
        return True
    if command not in {*DIALLING, Command.THREAT} and pointer.hovered:
        at_peace = command is Command.ATTACK and any(one.square == pointer.hovered for one in controls.state.at_peace())
        pointer.cursor = pointer.hovered if aiming or at_peace or pointer.proposal.preview.forecasts else None
        pointer.hovered = None
    if command in DIRECTIONS:
        move = pointer.nudge if aiming else controls.step
        move(*DIRECTIONS[command])
        return True
    deeds: dict[Command, Callable[[], object]] = {
        Command.CONFIRM: lambda: controls.commit(pointer.square),
        Command.ATTACK: controls.attack,
        Command.NEXT: partial(_cycle, controls, 1),
        Command.PREVIOUS: partial(_cycle, controls, -1),
        Command.MORE: partial(pointer.turn_dial, 1),
        Command.LESS: partial(pointer.turn_dial, -1),
        Command.NEXT_TAB: partial(pointer.next_dial, 1),
        Command.PREVIOUS_TAB: partial(pointer.next_dial, -1),
        Command.LOOK: controls.look,
        Command.THREAT: controls.show_threat,
        Command.LEAD: partial(_next_leader, controls),
        Command.UNDO: controls.undo,
        **{key: partial(_take_up_stunt, controls, name) for name, key in STUNT_KEYS.items()},
        **toggles,
    }
    if command in deeds:
        deeds[command]()
    return command in deeds or (command is Command.BACK and controls.cancel())


def handle_click(controls: Controls, event: pygame.Event) -> None:
    square = controls.pointer.square_under(event.pos)
    if event.button == pygame.BUTTON_LEFT:
        hurrying = controls.hurry()
        if controls.interrupt() != FIGHTING and not hurrying:
            controls.pointer.hovered = square
            controls.commit(square)
    elif controls.interrupt() in ("", WALKING):
        controls.cancel()


def _cycle(controls: Controls, step: int) -> None:
    if not controls.pointer.cycle(step):
        controls.refuse("There is nothing in sight to point at.")


def _take_up_stunt(controls: Controls, name: str) -> None:
    for choice in controls.state.group("stunt"):
        if choice.action == Stunt(name):
            if why_not := controls.state.why_not(choice):
                controls.refuse(why_not)
            else:
                controls.choose(choice)


def _next_leader(controls: Controls) -> None:
    view = controls.state.view
    able = [hero.id for hero in view.heroes if not (hero.down or hero.dead)]
    if view.actor in able:
        controls.attempt(Lead(by=able[(able.index(view.actor) + 1) % len(able)]))
