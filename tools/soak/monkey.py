"""Random keys, clicks and resizes, posted to the window. The frames have fixed lengths, so a seed replays."""

from collections import deque
from collections.abc import Callable
from random import Random

import pygame

from game.core.grid import distance
from game.ui.play.scene import PlayScene
from game.ui.shell.app import App
from game.ui.widgets.canvas import SMALLEST

_TEXTS = ("a", "7", " ", "Zoë", "火", "🎲", "\u202e", "{0}", '"\\', "W" * 80)
_OTHER_KEYS = ("backspace", "delete", "home", "end", "return", "tab", "a", "1", "left shift", "f12")


class Monkey:
    def __init__(self, app: App, chance: Random) -> None:
        self.app, self.chance = app, chance
        self.recent: deque[str] = deque(maxlen=8)

    def meddle(self) -> None:
        """Sometimes several inputs come within one frame, as a fast player's do."""
        deeds: dict[Callable[[], object], float] = {self._press: 30, self._click: 22, self._key: 30, self._type: 3}
        deeds |= {self._wheel: 3, self._drag: 3, self._point: 4, self._wait: 3, self.resize: 1, self._close: 0.2}
        for deed in self.chance.choices(list(deeds), list(deeds.values()), k=self.chance.choice((1, 1, 1, 1, 3))):
            deed()
        self.app.step(self.chance.choice((1 / 60, 0.25, 0.25)))

    def call_in(self) -> None:
        """Chance alone seldom opens a shop, so whoever stands beside the party gets an extra click now and then."""
        if isinstance(scene := self.app.top, PlayScene):
            table = scene.state
            near = [one for one in table.view.things if one.visit and distance(one.square, table.actor.square) <= 2]
            if near and self.chance.random() < 0.3:
                self._click(table.stage.camera.point(self.chance.choice(near).square))

    def _post(self, kind: int, **details: object) -> None:
        if kind not in (pygame.KEYUP, pygame.MOUSEBUTTONUP):
            self.recent.append(f"{type(self.app.top).__name__} {pygame.event.event_name(kind)} {details}")
        pygame.event.post(pygame.Event(kind, details))

    def _pixel(self) -> tuple[int, int]:
        """Half are near the middle, where the party is."""
        width, height = self.app.surface.size
        if self.chance.random() < 0.5:
            return round(self.chance.gauss(width / 2, 100)), round(self.chance.gauss(height * 0.45, 100))
        return self.chance.randrange(width), self.chance.randrange(height)

    def _point(self, pixel: tuple[int, int] | None = None, held: tuple[int, int, int] = (0, 0, 0)) -> tuple[int, int]:
        pixel, moved = pixel or self._pixel(), (self.chance.randint(-90, 90), self.chance.randint(-90, 90))
        self._post(pygame.MOUSEMOTION, pos=pixel, rel=moved, buttons=held)
        return pixel

    def _click(self, pixel: tuple[int, int] | None = None) -> None:
        button = 1 if pixel else self.chance.choice((1, 1, 1, 1, 2, 3))
        pixel = self._point(pixel)
        self._post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self._post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)

    def _press(self) -> None:
        if controls := self.app.top.focus.controls:
            x, y = self.chance.choice(controls).rect.center
            self._click((round(x * self.app.scale), round(y * self.app.scale)))

    def _drag(self) -> None:
        button = self.chance.randint(1, 3)
        self._post(pygame.MOUSEBUTTONDOWN, pos=self._point(), button=button)
        beyond = self.chance.randint(-500, 2500), self.chance.randint(-500, 1500)
        self._post(
            pygame.MOUSEBUTTONUP, pos=self._point(beyond, (button == 1, button == 2, button == 3)), button=button
        )

    def _wheel(self) -> None:
        self._point()
        self._post(pygame.MOUSEWHEEL, x=0, y=self.chance.choice((-30, -1, 1, 30)))

    def _key(self) -> None:
        bound = [name for names in self.app.keymap.keys.values() for name in names if "+" not in name[:-1]]
        key = pygame.key.key_code(self.chance.choice([*bound, *_OTHER_KEYS, *("escape", "return") * 4]))
        mod = self.chance.choices((0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL), (10, 1, 1))[0]
        for _ in range(self.chance.choice((1, 1, 1, 1, 4))):  # held down
            self._post(pygame.KEYDOWN, key=key, mod=mod)
        self._post(pygame.KEYUP, key=key, mod=mod)

    def _type(self) -> None:
        self._post(pygame.TEXTINPUT, text=self.chance.choice(_TEXTS))

    def _wait(self) -> None:
        for _ in range(4):
            if self.app.scenes:
                self.app.top.update(0.25)

    def resize(self) -> None:
        """Now and then it ignores the window's least size, as a tiling desktop does."""
        self.app.window.minimum_size = least = (1, 1) if self.chance.random() < 0.25 else SMALLEST
        size = self.chance.randint(least[0], 1920), self.chance.randint(least[1], 1080)
        self.recent.append(f"resize {size}")
        self.app.window.size = size

    def _close(self) -> None:
        self._post(pygame.WINDOWCLOSE)
        self._post(pygame.QUIT)
