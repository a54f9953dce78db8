"""Drives the real window, under SDL's dummy driver, as a player would."""

import re

import pygame

from game.ui.devices.gamepad import BUTTONS, D_PAD
from game.ui.devices.keymap import DIRECTIONS, Command
from game.ui.widgets.canvas import Canvas

D20_IDEAS = re.compile(r"\b(AC|HP|XP|D20|[Ll]evel(?!s)|[Pp]ool|Fury|Finesse|Focus|Health Die)\b")


class Player:
    """Posts the events of a keyboard, a mouse and a gamepad. Subclasses operate a control with only one."""

    def __init__(self, app):
        self.app = app

    @property
    def focus(self):
        return self.app.top.focus

    def open(self, scene):
        self.app.push(scene)
        self.app.step()
        return scene

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))

    def keys(self, *names, mod=0):
        for name in names:
            key = pygame.key.key_code(name)
            self.post(pygame.KEYDOWN, key=key, mod=mod)
            self.post(pygame.KEYUP, key=key, mod=mod)
        self.app.step()

    def point(self, place):
        pixel = tuple(round(part * self.app.scale) for part in place)
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(1, 1), buttons=(0, 0, 0))
        return pixel

    def click(self, place, button=pygame.BUTTON_LEFT):
        pixel = self.point(place)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
        self.app.step()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.app.step()

    def write(self, name, text):
        self.press(name)
        self.post(pygame.TEXTINPUT, text=text)
        self.keys("return")

    def wait(self, seconds):
        for _ in range(round(seconds * 4)):
            self.app.step(0.25)

    def control(self, name):
        control = self.focus.find(name)
        assert control, f"no {name!r} among {[each.name for each in self.focus.controls]}"
        return control

    def reads(self):
        """All the text that the top scene draws, and its tooltips."""
        words = []

        class Reader(Canvas):
            def text(self, text, *_, **__):
                words.append(text)

            def paragraph(self, text, *arguments, **options):
                words.append(text)
                return self.height(text, arguments[0].width)

        self.focus.begin()
        self.app.top.draw(Reader(self.app.surface, self.app.scale, self.focus, self.app.keymap, None, True))
        words += [text for control in self.focus.controls for text in (control.tip, control.why_not) if text]
        self.app.draw()
        return "\n".join([*words, self.app.notice])


class MousePlayer(Player):
    def command(self, command):
        self.press(next(control.name for control in self.focus.controls if control.key is command))

    def press(self, name):
        control = self.control(name)
        if not control.holds(control.rect.center):
            self.point(control.scroll.rect.center)
            self.post(pygame.MOUSEWHEEL, x=0, y=round((control.scroll.rect.centery - control.rect.centery) / 48))
            self.app.step()
        self.click(self.control(name).rect.center)

    def turn(self, name, steps):
        signs = ("+", "→") if steps > 0 else ("−", "←")
        for _ in range(abs(steps)):
            self.press(next(f"{name} {sign}" for sign in signs if self.focus.find(f"{name} {sign}")))


class KeyboardPlayer(Player):
    def command(self, command):
        self.keys(self.app.keymap.keys[command][0])

    def reach(self, name):
        stops = [control.name for control in self.focus.controls if control.focusable]
        distance = stops.index(self.control(name).name) - stops.index(self.focus.name)
        for _ in range(len(stops) * 2):
            if self.focus.name == name:
                return
            self.keys("tab", mod=pygame.KMOD_SHIFT if 0 < -distance % len(stops) < len(stops) / 2 else 0)
        raise AssertionError(f"Tab never reaches {name!r}")

    def press(self, name):
        self.reach(name)
        self.keys("return")

    def turn(self, name, steps):
        self.reach(name)
        self.keys(*["right" if steps > 0 else "left"] * abs(steps))


class PadPlayer(Player):
    AXES = {  # noqa: RUF012
        "lt": (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1),
        "rt": (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1),
        "rs-left": (pygame.CONTROLLER_AXIS_RIGHTX, -1),
        "rs-right": (pygame.CONTROLLER_AXIS_RIGHTX, 1),
        "rs-up": (pygame.CONTROLLER_AXIS_RIGHTY, -1),
        "rs-down": (pygame.CONTROLLER_AXIS_RIGHTY, 1),
    }

    def tilt(self, axis, share):
        self.post(pygame.CONTROLLERAXISMOTION, axis=axis, value=round(32767 * share))

    def hold(self, name, down=True):
        """A button by its name in the settings, or a side of the d-pad as (dx, dy)."""
        if name in self.AXES:
            self.tilt(self.AXES[name][0], self.AXES[name][1] * down)
        else:
            button = next(code for code, each in (BUTTONS | D_PAD).items() if each == name)
            self.post(pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP, button=button)

    def tap(self, *names):
        for name in names:
            self.hold(name)
            self.hold(name, down=False)
        self.app.step()

    def command(self, command):
        if command in DIRECTIONS:
            self.tap(DIRECTIONS[command])
        elif buttons := self.app.keymap.pad[command]:
            self.tap(buttons[0])
        else:
            self.command(Command.HELP)
            self.press(command.name)

    def reach(self, name):
        """By the shortest way, on the d-pad and the right stick."""
        for _ in range(len(self.focus.controls)):
            if self.focus.name == name:
                return
            self.tap(*self._moves_to(self.control(name)))
        raise AssertionError(f"the gamepad never reaches {name!r}")

    def _moves_to(self, goal):
        stops = [control for control in self.focus.controls if control.focusable]
        ways = [(self.focus.current, [])]
        seen = {self.focus.name}
        for here, before in ways:
            index = stops.index(here)
            moves = {way: self.focus.neighbour(here, *way) for way in D_PAD.values() if not (here.adjust and way[0])}
            moves |= {"rs-right": stops[(index + 1) % len(stops)], "rs-left": stops[index - 1]}
            for move, there in moves.items():
                if there is goal:
                    return [*before, move]
                if there and there.name not in seen and not there.select:  # that would change the page
                    seen.add(there.name)
                    ways.append((there, [*before, move]))
        return ["rs-right"]

    def press(self, name):
        self.reach(name)
        self.tap("a")

    def turn(self, name, steps):
        self.reach(name)
        self.tap(*[(1 if steps > 0 else -1, 0)] * abs(steps))
