"""One focus for every device. Widgets declare their controls as they are drawn; input acts on the last drawn."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect

from game.ui.devices.keymap import DIRECTIONS, Command
from game.ui.devices.line_editor import LineEditor

Point = tuple[int, int]


@dataclass
class Scroll:
    rect: Rect
    offset: int = 0
    paged: bool = True
    height: int = 0  # of the content

    def move(self, distance: float) -> None:
        self.offset = max(0, min(round(self.offset + distance), self.height - self.rect.height))


@dataclass
class Control:
    name: str  # keeps the focus in place from one frame to the next
    rect: Rect
    press: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None  # takes −1 for left, 1 for right
    select: Callable[[], object] | None = None  # when the keys bring the focus here
    drag: Callable[[Point], object] | None = None
    key: Command | None = None
    tip: str = ""
    why_not: str = ""
    focusable: bool = True
    scroll: Scroll | None = None

    def holds(self, point: Point) -> bool:
        return self.rect.collidepoint(point) and (self.scroll is None or self.scroll.rect.collidepoint(point))


class Focus:
    def __init__(self, refuse: Callable[[str], object], sound: Callable[[str], object], automatic: bool) -> None:
        self.refuse = refuse
        self.sound = sound
        self.automatic = automatic  # something always has the focus
        self.name = ""
        self.controls: list[Control] = []
        self.scrolls: dict[str, Scroll] = {}
        self.shown_scrolls: list[Scroll] = []
        self.panels: list[Rect] = []
        self.editor: LineEditor | None = None
        self._names: Counter[str] = Counter()
        self._last_place: Point | None = None
        self._placed = ""  # the last name that was not set by the scene, or that has been scrolled to

    @property
    def current(self) -> Control | None:
        return self.find(self.name)

    def find(self, name: str) -> Control | None:
        return next((control for control in self.controls if control.name == name), None)

    def at(self, point: Point) -> Control | None:
        return next((control for control in reversed(self.controls) if control.holds(point)), None)

    def covers(self, point: Point) -> bool:
        """Whether a panel or a control lies under the point."""
        return self.at(point) is not None or any(panel.collidepoint(point) for panel in self.panels)

    def begin(self) -> None:
        self.controls, self.shown_scrolls, self.panels = [], [], []
        self._names.clear()

    def add(self, control: Control) -> None:
        self._names[control.name] += 1
        if self._names[control.name] > 1:
            control.name += f" #{self._names[control.name]}"
        self.controls.append(control)

    def settle(self) -> bool:
        """After drawing, scrolls to a focus that the scene has set, and moves one whose control has gone.

        True if anything moved.
        """
        if current := self.current:
            self._last_place = current.rect.center
            return current.name != self._placed and self._reveal(current)
        stops = self._stops()
        if not stops or not self.automatic:
            self.name = ""
            return False
        place = self._last_place
        if place:
            stops.sort(key=lambda stop: abs(stop.rect.centerx - place[0]) + abs(stop.rect.centery - place[1]))
        self.name = self._placed = stops[0].name
        return True

    def hover(self, point: Point) -> None:
        under = [stop for stop in self._stops() if stop.holds(point)]
        if under and under[-1].name != self.name and self.automatic:
            self.sound("move")
        if under or not self.automatic:
            self.name = self._placed = under[-1].name if under else ""

    def press(self, control: Control) -> None:
        if control.why_not:
            self.sound("refuse")
            self.refuse(control.why_not)
        elif control.press:
            self.sound("back" if control.key is Command.BACK and self.automatic else "press")
            control.press()

    def wheel(self, point: Point, notches: float) -> bool:
        scroll = next((scroll for scroll in self.shown_scrolls if scroll.rect.collidepoint(point)), None)
        if scroll:
            scroll.move(-48 * notches)
        return scroll is not None

    def command(self, command: Command) -> None:
        current = self.current
        keyed = next((control for control in self.controls if control.key is command), None)
        turn = {Command.LEFT: -1, Command.LESS: -1, Command.RIGHT: 1, Command.MORE: 1}.get(command)
        if current and command is Command.CONFIRM:
            self.press(current)
        elif keyed:
            self.press(keyed)
        elif current and command is Command.END_TURN:
            self.press(current)
        elif current and current.adjust and turn:
            self.sound("move")
            current.adjust(turn)
        elif command in (Command.NEXT, Command.PREVIOUS):
            self.cycle(1 if command is Command.NEXT else -1)
        elif command in (Command.PAGE_UP, Command.PAGE_DOWN):
            self._page(1 if command is Command.PAGE_DOWN else -1)
        elif current and command in DIRECTIONS:
            dx, dy = DIRECTIONS[command]
            if neighbour := self.neighbour(current, dx, dy):
                self.go(neighbour)
            else:  # so that text with no controls in it can be read by steering alone
                self._page(dy / 4)

    def cycle(self, step: int) -> None:
        stops = self._stops()
        names = [stop.name for stop in stops]
        if stops:
            self.go(stops[(names.index(self.name) + step) % len(stops) if self.name in names else min(0, step)])

    def go(self, control: Control) -> None:
        self.name = control.name
        self.sound("move")
        self._reveal(control)
        if control.select:
            control.select()

    def _reveal(self, control: Control) -> bool:
        """True if its list had to scroll."""
        self._placed = control.name
        if not (scroll := control.scroll):
            return False
        before, wanted = scroll.offset, control.rect.inflate(0, 64)  # with room for a heading above it
        scroll.move(min(0, wanted.top - scroll.rect.top) or max(0, wanted.bottom - scroll.rect.bottom))
        return scroll.offset != before

    def _stops(self) -> list[Control]:
        return [control for control in self.controls if control.focusable]

    def _page(self, pages: float) -> None:
        long = [scroll for scroll in self.shown_scrolls if scroll.paged and scroll.height > scroll.rect.height]
        own = [scroll for scroll in long if self.current and scroll is self.current.scroll]
        for scroll in (own or long)[:1]:
            scroll.move(pages * scroll.rect.height * 0.8)

    def neighbour(self, start: Control, dx: int, dy: int) -> Control | None:
        """The nearest control that way: in the same list if there is one, else among those in sight."""
        here = start.rect

        def ahead(stop: Control) -> bool:
            there = stop.rect
            across = {0: True, 1: there.left >= here.right - 2, -1: there.right <= here.left + 2}[dx]
            return across and {0: True, 1: there.top >= here.bottom - 2, -1: there.bottom <= here.top + 2}[dy]

        def distance(stop: Control) -> float:
            there = stop.rect
            gap_x = max(0, there.left - here.right + 1, here.left - there.right + 1)
            gap_y = max(0, there.top - here.bottom + 1, here.top - there.bottom + 1)
            offset = abs(there.left - here.left) + abs(there.top - here.top)
            return gap_x * (1 if dx else 8) + gap_y * (1 if dy else 8) + offset / 100

        stops = [stop for stop in self._stops() if ahead(stop)]
        listed = [stop for stop in stops if start.scroll and stop.scroll is start.scroll]
        listed = listed if dy else [stop for stop in listed if stop.rect.centery == here.centery]
        return min(listed or [stop for stop in stops if stop.holds(stop.rect.center)], key=distance, default=None)
