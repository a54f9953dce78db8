"""Gamepads, plugged in at any time. All of them act as one, which gives presses of buttons and of directions."""

from contextlib import suppress
from math import hypot
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from game.ui.devices.keymap import DIRECTIONS, Command

FIRST_REPEAT, REPEAT = 0.3, 0.09  # seconds
CHORD = 0.06  # seconds in which the second half of a diagonal may arrive
PUSHED, RELEASED = 0.55, 0.35  # of a stick's travel: the gap keeps a trembling thumb from pressing twice
DIAGONAL = 0.5  # the lesser axis over the greater, which leaves the straight ways a little wider

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "l3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "r3",
    pygame.CONTROLLER_BUTTON_BACK: "view",
    pygame.CONTROLLER_BUTTON_START: "start",
}
D_PAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: (0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (0, 1),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (1, 0),
}
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
LEFT_STICK = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
RIGHT_STICK = pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY
MOVES = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_RAW = (pygame.JOYAXISMOTION, pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYHATMOTION)  # SDL reports both
_HEADINGS = {step: command for command, step in DIRECTIONS.items()}


class PadPress(NamedTuple):
    what: str | Command  # a button's name, or a direction
    repeated: bool = False


class Gamepad:
    def __init__(self) -> None:
        controller.init()
        self.plugged: dict[int, controller.Controller] = {}  # SDL reports only those that are kept open
        self.diagonals = False
        self.let_go()

    def let_go(self) -> None:
        self._axes: dict[int, float] = {}
        self._d_pad: set[tuple[int, int]] = set()
        self._held: dict[str, float] = {}  # buttons, with the seconds to their next repeat
        self._flick = ""  # the way that the right stick is held
        self._heading: Command | None = None
        self._heading_due = 0.0
        self._stepped = False  # since the direction was pressed

    @property
    def held(self) -> bool:
        return bool(self._held or self._heading)

    def plug_in(self, index: int) -> str:
        """Returns its name, or "" if it has gone again or may not be opened."""
        with suppress(pygame.error):
            pad = controller.Controller(index)
            self.plugged[pad.as_joystick().get_instance_id()] = pad
            return pad.name or "A gamepad"
        return ""

    def unplug(self, instance: int) -> None:
        if pad := self.plugged.pop(instance, None):
            pad.quit()
        self.let_go()

    def is_noise(self, event: pygame.Event) -> bool:
        """A stick at rest never quite stops, and must not keep the window awake."""
        if event.type == pygame.CONTROLLERAXISMOTION:
            return max(abs(event.value / 32767), abs(self._axes.get(event.axis, 0))) < RELEASED / 2
        return event.type in _RAW

    def read(self, event: pygame.Event) -> list[PadPress]:
        """Takes one of the MOVES."""
        if event.type == pygame.CONTROLLERAXISMOTION:
            self._axes[event.axis] = event.value / 32767
            if name := TRIGGERS.get(event.axis):
                return self._set(name, self._axes[event.axis] > (RELEASED if name in self._held else PUSHED))
            return self._flick_stick() if event.axis in RIGHT_STICK else self._steer()
        down = event.type == pygame.CONTROLLERBUTTONDOWN
        if event.button in D_PAD:
            if down:
                self._d_pad.add(D_PAD[event.button])
            else:
                self._d_pad.discard(D_PAD[event.button])
            return self._steer()
        return self._set(BUTTONS[event.button], down) if event.button in BUTTONS else []

    def update(self, seconds: float) -> list[PadPress]:
        """What is held repeats."""
        presses = []
        for name in self._held:
            self._held[name] -= seconds
            if self._held[name] <= 0:
                self._held[name] = REPEAT
                presses.append(PadPress(name, repeated=True))
        self._heading_due -= seconds
        if self._heading and self._heading_due <= 0:
            presses += self._step(self._heading)
        return presses

    def _set(self, name: str, down: bool) -> list[PadPress]:
        if not down:
            self._held.pop(name, None)
        if not down or name in self._held:
            return []
        self._held[name] = FIRST_REPEAT
        return [*self._first_step(), PadPress(name)]

    def _flick_stick(self) -> list[PadPress]:
        way = self._way(RIGHT_STICK, held=bool(self._flick), diagonals=False)
        if not way:
            self._held.pop(self._flick, None)
            self._flick = ""
        elif not self._flick:
            self._flick = f"rs-{way.name.lower()}"
            return self._set(self._flick, True)
        return []

    def _steer(self) -> list[PadPress]:
        """A change of direction waits for the next repeat, since a thumb lets go of a diagonal one half at a time."""
        dx, dy = sum(x for x, _ in self._d_pad), sum(y for _, y in self._d_pad)
        way = _HEADINGS.get((dx if self.diagonals or not dy else 0, dy))
        way = way or self._way(LEFT_STICK, held=self._heading is not None, diagonals=self.diagonals)
        if way and not self._heading:
            self._heading_due, self._stepped = CHORD, False
        narrowed = self._heading and all(DIRECTIONS[self._heading]) and way is not self._heading
        tapped = self._first_step() if narrowed or not way else []
        self._heading = way
        return tapped if self.diagonals else tapped + self._first_step()

    def _first_step(self) -> list[PadPress]:
        return self._step(self._heading) if self._heading and not self._stepped else []

    def _step(self, heading: Command) -> list[PadPress]:
        repeated, self._stepped = self._stepped, True
        self._heading_due = REPEAT if repeated else FIRST_REPEAT
        return [PadPress(heading, repeated)]

    def _way(self, stick: tuple[int, int], held: bool, diagonals: bool) -> Command | None:
        x, y = (self._axes.get(axis, 0.0) for axis in stick)
        if hypot(x, y) < (RELEASED if held else PUSHED):
            return None
        if not diagonals or min(abs(x), abs(y)) < DIAGONAL * max(abs(x), abs(y)):
            x, y = (x, 0) if abs(x) > abs(y) else (0, y)
        return _HEADINGS[(x > 0) - (x < 0), (y > 0) - (y < 0)]
