"""What the screen tells of the events shown so far: the log, the dice tray and anything to read."""

from collections.abc import Iterable
from copy import copy

from game.defs.level import Fixture
from game.engine.messages.events import Event, Fell, Left, Resolved, Told
from game.session.game import Game
from game.ui.play.state.last_roll import LastRoll, Throw, Verdict
from game.ui.play.state.message_log import MessageLog
from game.ui.saving.screen_memory import LINES_KEPT, ScreenMemory
from game.views.narration import narrate
from game.views.phrases import Line
from game.views.records import View

READING_SECONDS = 5
MOST_TOLD = 12
WELCOME = "Click a square to walk, or a foe to attack. Point at anything to inspect it."


class EventLog:
    def __init__(self, game: Game, view: View) -> None:
        self.game = game
        self.log = MessageLog()
        self.tray = LastRoll()
        self.told: list[Told] = []  # shown until the next action
        self._unread_for = 0.0  # seconds for which a trigger's words outlast any action
        self._before = view
        self._last_contest: Resolved | None = None
        self.log.add(Line(view.title, "heading"))
        self.log.add(Line(WELCOME, "quiet"))

    def begin_action(self, before: View) -> None:
        self._before, self.told = before, self.told if self._unread_for else []

    def update(self, seconds: float) -> None:
        self._unread_for = max(0, self._unread_for - seconds) if self.told else 0

    def on_event(self, event: Event) -> None:
        self.tray.on_event(event, self._name)
        if isinstance(event, Told) and not event.in_conversation:
            self.told = [*(one for one in self.told[1 - MOST_TOLD :] if one != event), event]
            if self.game.world.facts.triggers and all(thing.name != event.speaker for thing in self._before.things):
                self._unread_for = READING_SECONDS
        if line := self._words(event, self._last_contest):
            self.log.add_event(event, line, self._name)
        if isinstance(event, Resolved):
            self._last_contest = event

    def screen_memory(self, untold: Iterable[Event]) -> ScreenMemory:
        """As it will be once the `untold` events have been shown, for an autosave doesn't wait."""
        log, tray = self.log.copy(), copy(self.tray)
        for event in untold:
            tray.on_event(event, self._name)
            if line := self._words(event):
                log.add_event(event, line, self._name)
        lines = list(log.lines)
        return ScreenMemory(
            {}, tuple(lines[-LINES_KEPT:]), tuple(tray.throws), tray.damage, tray.verdict, tray.occasion
        )

    def restore(self, memory: ScreenMemory) -> None:
        if memory.log:
            self.log = MessageLog(memory.log)
        self.tray.throws = [Throw(*throw) for throw in memory.throws]
        self.tray.damage = Throw(*memory.damage) if memory.damage else None
        self.tray.verdict = next((verdict for verdict in Verdict if verdict == memory.verdict), Verdict.NONE)
        self.tray.occasion = memory.occasion

    def _words(self, event: Event, earlier: Resolved | None = None) -> Line | None:
        line, creatures = narrate(event, self._name, earlier), self._before.creatures
        match event:
            case Left(creature) if not any(one.id == creature and not one.down for one in creatures):
                return None  # a body is cleared away, which would read as an escape
            case Fell(creature) if line and any(one.id == creature and one.hero for one in creatures):
                return line._replace(tone="bad")
        return line

    def _name(self, entity: int) -> str:
        """Events are told after the deed, when what was picked up is no longer on the level."""
        for thing in self._before.things:
            if thing.id == entity and thing.fixture in (Fixture.ITEM, Fixture.KEY):
                return thing.name
        return self.game.name(entity)
