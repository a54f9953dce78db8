"""Acts for the player a step at a time, so that any input can stop it: a walk, a journey, exploring, a fight."""

from collections.abc import Callable, Generator, Iterator, Sequence

from game.engine import events
from game.engine.actions import Action, Interact, Move, Palm
from game.engine.errors import GameError
from game.ui.play.figures import BADLY_HURT, health
from game.ui.play.lettering import sentence
from game.ui.play.table import Table

WALKING, TRAVELLING, EXPLORING, FIGHTING = "Walking", "Travelling", "Exploring", "Fighting"
SCENERY = {"light", "door", "start", "waypoint", "wall"}  # not worth stopping for
Steps = Generator[None, None, bool]  # pauses after each action, and ends with whether all went to plan


class Pilot:
    def __init__(self, table: Table, tell: Callable[[str], object], refuse: Callable[[str], object]) -> None:
        self.table = table
        self.tell, self.refuse = tell, refuse
        self.task = ""
        self._steps: Iterator[None] = iter(())
        self._warned_of = ""
        self._under_way = False  # this task has taken a step

    def stop(self) -> None:
        self.task, self._steps = "", iter(())

    def follow(self, actions: Sequence[Action], then: Callable[[], object] | None = None) -> None:
        """`then` is called only if nothing got in the way."""
        self._begin(WALKING, self._follow(actions, then))

    def travel(self, actions: Sequence[Action], then: Callable[[], object]) -> None:
        """Unlike a walk, it stops for whatever comes into sight."""
        self._begin(TRAVELLING, self._follow(actions, then))

    def explore(self) -> None:
        self._begin(EXPLORING, self._explore())

    def fight(self) -> None:
        self._begin(FIGHTING, self._fight())

    def advance(self) -> None:
        try:
            next(self._steps)
        except StopIteration:
            self.stop()
        except GameError as error:
            self.stop()
            self.refuse(str(error))

    def _begin(self, task: str, steps: Iterator[None]) -> None:
        self.task, self._steps, self._under_way = task, steps, False
        self.advance()

    def _follow(self, actions: Sequence[Action], then: Callable[[], object] | None) -> Iterator[None]:
        if (yield from self._carry_out(actions)) and then:
            then()

    def _carry_out(self, actions: Sequence[Action]) -> Steps:
        table = self.table
        for action in actions:
            if action is not actions[0] and isinstance(action, Interact | Palm) and not self._is_there(action.target):
                return True  # it was picked up on arriving
            if isinstance(action, Move) and not table.view.round:
                if not (yield from self._walk(action)):
                    return False
                continue
            turn = table.view.round, table.view.actor
            happened = table.act(action)
            stopped_short = isinstance(action, Move) and table.actor.square != action.square
            if turn != (table.view.round, table.view.actor):
                return False
            news = self._news(happened)
            if news and table.view.round and (stopped_short or action is not actions[-1]):
                self.tell(f"{news} {table.actor.name} stops, and the turn goes on.")
            if stopped_short or news:
                return False
        return True

    def _walk(self, move: Move) -> Steps:
        table = self.table
        preview = table.game.preview(move)
        if preview.why_not:
            raise GameError(preview.why_not)
        wary = self.task != WALKING
        for square in preview.path:
            seen = {thing.id for thing in table.view.things}
            step = Move(square, dials=move.dials if move.dials and table.game.preview(Move(square)).dials else ())
            happened, self._under_way = table.act(step, same_walk=self._under_way), True
            news = self._news(happened) or (self._sights(seen) if wary else "")
            if news and not table.view.round and (square != move.square or wary):
                self.tell(news)
            if news or table.view.round or table.view.outcome or table.actor.square != square:
                return False
            if square != move.square or self.task == EXPLORING:
                yield
        return True

    def _explore(self) -> Iterator[None]:
        table = self.table
        while not table.view.round and not table.view.outcome:
            ailing = self._ailing()
            warned, self._warned_of = ailing == self._warned_of, ailing
            if ailing and not warned:
                self.tell(f"{ailing} Rest first, or explore again to carry on regardless.")
                return
            action = table.game.explore()
            if action is None:
                self.tell("There is nothing left to explore from here. Travel lists the places that you know.")
                return
            if warning := table.game.preview(action).confirm:
                self.tell(warning)
                return
            if not (yield from self._carry_out([action])):
                return
            if not isinstance(action, Move):
                yield

    def _fight(self) -> Iterator[None]:
        table = self.table
        while table.view.round and not table.view.outcome:
            danger = table.game.danger()
            if danger and danger != self._warned_of:
                self._warned_of = danger
                self.tell(f"{danger} Start auto-fight again to carry on regardless.")
                return
            table.act(table.game.suggest())
            yield
        self._warned_of = ""

    def _ailing(self) -> str:
        for hero in sorted(self.table.view.heroes, key=lambda hero: not hero.down):
            hurt = health(hero) <= BADLY_HURT or any(gauge.warning for gauge in hero.gauges)
            if (hero.down or hurt) and not hero.dead:
                return f"{hero.name} is still {'down' if hero.down else 'badly hurt'}."
        return ""

    def _is_there(self, thing: int | None) -> bool:
        return any(known.id == thing for known in self.table.view.things)

    def _news(self, happened: Sequence[events.Event]) -> str:
        name = self.table.game.name
        for event in happened:
            match event:
                case events.Spotted(subject):
                    return f"Spotted: {name(subject)}."
                case events.Hurt(creature) if not self.table.view.round:
                    return sentence(f"{name(creature)} is hurt.")
                case events.Told(speaker):
                    return sentence(f"{speaker}: something to read.")
                case events.Travelled(title):
                    return f"The party arrives: {title}."
        return ""

    def _sights(self, seen: set[int]) -> str:
        things = self.table.view.things
        fresh = dict.fromkeys(thing.name for thing in things if thing.id not in seen and thing.fixture not in SCENERY)
        return f"In sight: {', '.join(fresh)}." if fresh else ""
