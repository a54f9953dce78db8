"""Plays events on the stage, one after another. The rules have already run: nothing waits for this."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import islice

from game.core.grid import Square
from game.engine.ecs.world import ROOT
from game.engine.effects.impacts import FALLS_IN
from game.engine.messages import events
from game.engine.messages.events import Event
from game.session.game import Game
from game.ui.play.animation import ground_animations, spell_animations
from game.ui.play.animation.actor_sprites import ActorSprite
from game.ui.play.animation.combat_animations import Pauses, blast, cast, strike
from game.ui.play.animation.effects import MAGIC
from game.ui.play.animation.ground_animations import BURSTS
from game.ui.play.animation.phase_animations import show_phase, whose_phase
from game.ui.play.animation.result_animations import react
from game.ui.play.animation.stage import CURTAIN_SECONDS, Stage
from game.views.records import View

STEP_SECONDS = 0.1
Listener = Callable[[Event], object]


class Playback:
    def __init__(self, game: Game, stage: Stage, on_event_start: Listener, on_event: Listener) -> None:
        self.game = game
        self.stage = stage
        self.on_event_start = on_event_start  # is given each event as its animation begins
        self.on_event = on_event  # is given each event as it is shown
        self.untold: deque[Event] = deque()  # the events that `on_event` has yet to be given
        self._goal = stage.view
        self._queue: deque[Event] = deque()
        self._script: Pauses | None = None
        self._pause = 0.0
        self._area_struck = False
        self._cause_shown = False  # a spell or a roll has been shown, which explains a barrel's bursting

    @property
    def busy(self) -> bool:
        return self._script is not None

    def play(self, happened: Sequence[Event], view: View) -> None:
        self.untold.extend(happened)
        self._queue.extend(happened)
        self._goal = view
        self._script = self._script or self._run()

    def skip(self) -> None:
        for _ in self._script or ():
            pass
        self._script, self._pause = None, 0

    def update(self, seconds: float) -> None:
        self.stage.update(seconds)
        self._pause -= seconds
        while self._script and self._pause <= 0:
            pause = next(self._script, None)
            self._pause = pause or 0
            if pause is None:
                self._script = None

    def _run(self) -> Pauses:
        while self._queue:
            event = self._queue.popleft()
            if self._leaving() and not self._knows_all_in(event):
                self.on_event(self.untold.popleft())
                continue
            if not isinstance(
                event, events.Moved | events.Looked | events.Spotted | events.Noted | events.GroundChanged
            ):
                yield self._steps_left()
            self.on_event_start(event)
            yield from self._lead_up(event)
            if isinstance(event, events.TurnBegan | events.SpellCast | events.Resolved | events.AreaStruck):
                self._cause_shown = not isinstance(event, events.TurnBegan)
            self.on_event(self.untold.popleft())
            self._set_scene(event)
            yield react(self.stage, event, self._more_targets())
            if not self._queue:
                yield self._steps_left()
        self._cause_shown = False
        self.stage.show(self._goal)

    def _steps_left(self) -> float:
        return max((actor.walk_left for actor in self.stage.actor_sprites.values()), default=0)

    def _lead_up(self, event: Event) -> Pauses:
        """What is seen before the result: a step, a swing or a missile's flight."""
        match event:
            case events.Moved(mover, start, end, how):
                yield from self._move(mover, start, end, how)
            case events.Resolved(plan=plan, first=True) if plan.kind == "attack" and not self._area_struck:
                yield from strike(self.stage, plan.actor, self.stage.find(plan.target), plan.look)
            case events.SpellCast():
                yield from cast(self.stage, event, self._will_be_countered())
            case events.Travelled():
                self.stage.leaving = True
                yield CURTAIN_SECONDS
            case events.AreaStruck(attacker, look, squares) if attacker == ROOT:
                yield from ground_animations.flash(self.stage, look, squares)
            case events.Noted(key, int(monster)) if key == FALLS_IN and monster in self.stage.actor_sprites:
                yield self._steps_left()
                yield ground_animations.drop(self.stage.actor_sprites[monster])
            case events.Noted() if (
                changing := self.stage.actor_sprites.get(whose_phase(event) or 0)
            ) and changing.present:
                later = sum(whose_phase(coming) == changing.view.id for coming in self._queue)
                yield from show_phase(self.stage, self.game, changing, event, later)
            case events.ThingChanged(thing, how, actor) if how in BURSTS and (square := self.stage.find(thing)):
                if not self._cause_shown:
                    yield from ground_animations.strike_thing(self.stage, actor, square)
                ground_animations.burst(self.stage, square, how)
            case events.GroundChanged(surface, squares, how):
                yield ground_animations.change(self.stage, surface, squares, how)
            case events.AreaStruck(attacker, look, squares):
                yield from blast(self.stage, attacker, look, squares)
                self._area_struck = True
            case events.TurnBegan():
                self._area_struck = False

    def _move(self, mover: int, start: Square, end: Square, how: str) -> Pauses:
        if mover not in self.game.world.creatures and mover not in self.stage.actor_sprites:
            if thing := self.stage.things.get(mover):  # a boulder or a barrel
                self._cause_shown = True
                yield self.stage.slide_thing(thing, end)
            return
        if mover in self.stage.actor_sprites:
            yield self.stage.actor_sprites[mover].walk_left
        actor = self._enter(mover, start)
        if how == "teleport":
            for square in (start, end):
                self.stage.effects.trace(spell_animations.rift, square, MAGIC["stars"], 0.45)
            actor.put(end)
        elif how == "shove":
            ground_animations.slide(self.stage, actor, start, end)
        else:
            actor.walk(start, end, STEP_SECONDS * (2 if how == "crawl" else 1))

    def _set_scene(self, event: Event) -> None:
        """Takes from the View what the event brings on to the stage."""
        stage = self.stage
        match event:
            case events.Looked():
                self._look(event)
            case events.ThingChanged(thing, "vanished") if square := stage.find(thing):
                stage.effects.show("smoke", square)
                stage.set_thing(thing, None)
            case events.Spotted(thing) | events.ThingChanged(thing) | events.Noted("appears", int(thing)):
                self._refresh_thing(thing)
            case events.FightBegan():
                stage.order = self._goal.order
            case events.RoundBegan(number):
                stage.round, stage.order = number, self._goal.order or stage.order
            case events.FightEnded():
                stage.round, stage.order = 0, ()
                stage.intents, stage.fixed_squares, stage.threat = {}, set(), {}
            case events.Arrived(creature, square) if square in stage.fog.visible:
                self._enter(creature, square)
                stage.effects.show("smoke", square)
            case events.Travelled(title):
                self.stage = Stage(self._goal, stage.settings, stage.ground.kinds)
                self.stage.camera.fit(stage.camera.viewport, stage.camera.nudge)
                self.stage.curtain = 1
                self.stage.announce(title)

    def _look(self, looked: events.Looked) -> None:
        stage = self.stage
        stage.fog.look(looked.visible, looked.sensed)
        for creature, square in looked.creatures:
            self._enter(creature, square)
        stage.keep(creature for creature, _ in looked.creatures)
        if not self._leaving():
            stage.ground.learn(looked.visible | looked.sensed, self._goal)
            for thing in self._goal.things:
                fresh = thing.id not in stage.things and thing.square in stage.fog.known
                if fresh and not self._coming(events.Spotted(thing.id)):
                    stage.set_thing(thing.id, thing)

    def _enter(self, creature: int, square: Square) -> ActorSprite:
        if known := self.stage.actor_sprites.get(creature):
            return self.stage.place(known.view, square)
        actor = self.stage.place(self.game.creature(creature), square)
        if self._coming(events.Fell(creature, True)) or self._coming(events.Fell(creature, False)):
            actor.down = False
        actor.fallen = actor.down
        return actor

    def _refresh_thing(self, thing: int) -> None:
        if not self._leaving():
            self.stage.set_thing(thing, next((now for now in self._goal.things if now.id == thing), None))

    def _coming(self, event: Event) -> bool:
        return event in self._queue

    def _leaving(self) -> bool:
        return any(isinstance(event, events.Travelled) for event in self._queue)

    def _knows_all_in(self, event: Event) -> bool:
        """Once the party has left a level, the game can no longer describe that level's creatures."""
        match event:
            case events.Looked(creatures=creatures):
                return all(creature in self.stage.actor_sprites for creature, _ in creatures)
            case events.Moved(creature) | events.Arrived(creature):
                return creature in self.stage.actor_sprites
        return True

    def _will_be_countered(self) -> bool:
        ahead = [event for event in islice(self._queue, 8) if isinstance(event, events.SpellCast | events.Resolved)]
        match ahead:
            case [events.SpellCast(family="counter"), events.Resolved(success=True, plan=plan), *_]:
                return plan.kind == "check"
        return False

    def _more_targets(self) -> bool:
        return bool(self._queue) and isinstance(self._queue[0], events.Resolved | events.Hurt)
