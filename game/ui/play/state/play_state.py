"""The game in play, with its view and its choices asked for once after each action."""

from collections.abc import Callable
from dataclasses import replace

from game.core.grid import Square, distance
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import EndTurn, Move
from game.engine.messages.descriptions import Aim, Choice
from game.engine.messages.events import Event, FightEnded, Hurt, RoundBegan, TurnBegan
from game.engine.senses.perception import known_foes
from game.engine.systems.choices import has_choice_in
from game.session.game import Game
from game.session.undo import Undo
from game.ui.play.animation.phase_animations import whose_phase
from game.ui.play.animation.playback import Playback
from game.ui.play.animation.stage import Stage
from game.ui.play.render.overhead_map import OverheadMap
from game.ui.play.state.event_log import EventLog
from game.ui.play.state.foresight import Foresight
from game.ui.saving.screen_memory import ScreenMemory
from game.ui.saving.second_chance import SecondChance
from game.ui.saving.turn_recorder import TurnRecorder
from game.ui.settings.values import Settings
from game.ui.sound import Audio
from game.ui.widgets.health import is_doomed
from game.views.last_blow import LastBlow
from game.views.phrases import Line
from game.views.records import CreatureView, ThingView, View


class PlayState:
    def __init__(self, game: Game, settings: Settings, audio: Audio) -> None:
        self.game, self.settings, self.audio = game, settings, audio
        self.undo = Undo(game)
        self.recorder = TurnRecorder(game)
        self.second_chance = SecondChance(game, self.recorder)
        self.last_blow = LastBlow()
        self.actions_taken = 0
        self.action_listeners: list[
            Callable[[Action, list[Event]], object]
        ] = []  # told of each action as soon as it is done
        self.unsettled: dict[int, int] = {}  # harm seen this round that a monster's gauges don't show yet
        self.unsettled_on_loading: dict[int, int] = {}
        self.happened: list[Event] = game.opening  # in the last action
        self._passed = False  # the last action was End turn, so the player expects the next hero
        self._choices: tuple[Choice, ...] | None = None
        self._catch_up(game.view())
        self.event_log = EventLog(game, self.view)
        stage = Stage(self.view, settings, game.world.rules.catalog.surfaces)
        stage.whole_room = game.world.is_puzzle
        self.playback = Playback(game, stage, audio.on_event_start, self._on_event)
        self._overhead_map = OverheadMap(self.stage)
        self.playback.play(game.opening, self.view)

    @property
    def stage(self) -> Stage:
        return self.playback.stage

    @property
    def overhead_map(self) -> OverheadMap:
        if self._overhead_map.stage is not self.stage:
            self._overhead_map = OverheadMap(self.stage)
        return self._overhead_map

    @property
    def actor(self) -> CreatureView:
        return next((hero for hero in self.view.heroes if hero.id == self.view.actor), self.view.heroes[0])

    @property
    def turn(self) -> tuple[int, int]:
        return self.view.round, self.view.actor

    @property
    def behind(self) -> bool:
        """The animation has yet to reach the turn that input would be spent on."""
        coming = {event.creature for event in self.playback.untold if isinstance(event, TurnBegan)}
        foes = {self.stage.acting, *coming} - {hero.id for hero in self.view.heroes}
        return self.playback.busy and bool(foes or (coming and not self._passed))

    @property
    def choices(self) -> tuple[Choice, ...]:
        if self._choices is None:
            self._choices = (
                () if self.view.outcome else tuple(one for one in self.game.choices() if one.group != "town")
            )
        return self._choices

    def group(self, *groups: str) -> list[Choice]:
        return [choice for choice in self.choices if choice.group in groups]

    def foes(self) -> list[CreatureView]:
        """Those still standing, nearest first, but last any that have had enough this round."""
        foes = [one for one in self.view.creatures if not (one.friendly or one.peaceful or one.down or one.dead)]
        foes.sort(key=lambda foe: (distance(foe.square, self.actor.square), foe.id))
        return sorted(foes, key=self.has_had_enough)

    def at_peace(self) -> list[CreatureView]:
        """The monsters that are neither friend nor foe."""
        return [one for one in self.view.creatures if one.peaceful and not (one.friendly or one.down)]

    def has_had_enough(self, foe: CreatureView) -> bool:
        return is_doomed(foe, self.unsettled.get(foe.id, 0))

    def likely_targets(self, choice: Choice) -> list[int]:
        """A monster that is down is hit only by a player who goes out of the way to do it."""
        beaten = {one.id for one in self.view.creatures if one.down and not one.friendly}
        return [target for target in choice.targets if target not in beaten]

    def on(self, square: Square) -> list[CreatureView | ThingView]:
        """What is known to be there: the standing, then things, then the fallen."""
        creatures = [creature for creature in self.view.creatures if creature.square == square]
        things = [thing for thing in self.view.things if thing.square == square]
        return [*(one for one in creatures if not one.down), *things, *(one for one in creatures if one.down)]

    def why_not(self, choice: Choice) -> str:
        """A choice that reaches nobody from here is still of use after a walk, or at some other square."""
        if choice.why_not and choice not in self._usable:
            self._usable[choice] = self._has_other_uses(choice)
        return "" if self._usable.get(choice) else choice.why_not

    def _has_other_uses(self, choice: Choice) -> bool:
        if choice.aim is Aim.SQUARE:
            return not self.game.preview(choice.action.but(square=self.actor.square)).why_not
        if choice.aim is not Aim.TARGET or choice.action.by is not None:
            return False
        places = {one.id: one.square for one in self.view.things} | {one.id: one.square for one in self.view.creatures}
        tried = (one for one in choice.out_of_reach if one in places)
        return any(len(self.game.obvious(places[one], choice.action.but(target=one))) > 1 for one in tried)

    def note(self, text: str, tone: str = "quiet") -> None:
        self.playback.skip()
        self.event_log.log.add(Line(text, tone))

    def act(self, action: Action, same_walk: bool = False) -> list[Event]:
        """Its events are shown after any that are still playing. Lets GameError through."""
        before = self.view
        if isinstance(action, Move):
            happened, after = self.undo.perform(action, before, same_walk)
            self.recorder.note(action, happened)
        else:
            happened, after = self._do_and_perhaps_end_turn(action), self.game.view()
        self.second_chance.note(happened)
        self.last_blow.note(happened, self.game.world.party.heroes, self.game.name)
        self._passed, self.happened = isinstance(action, EndTurn), happened
        self.event_log.begin_action(before)
        self._catch_up(after)
        self._tally(before, happened)
        self.playback.play(happened, self.view)
        for listener in self.action_listeners:
            listener(action, happened)
        self.stage.camera.panned = False
        return happened

    def show(self, happened: list[Event]) -> None:
        """An action that was not the player's, but a replay's."""
        before, self.happened = self.view, happened
        self.event_log.begin_action(before)
        self._catch_up(self.game.view())
        self._tally(before, happened)
        self.playback.play(happened, self.view)
        self.stage.camera.panned = False

    def show_harm(self) -> None:
        """Once the animation has caught up, the tally is the last word."""
        if not self.playback.busy:
            for creature, actor in self.stage.actor_sprites.items():
                actor.harm = self.unsettled.get(creature, 0)

    def screen_memory(self) -> ScreenMemory:
        told = self.event_log.screen_memory(self.playback.untold)
        return replace(told, unsettled=dict(self.unsettled), zoom=self.stage.camera.nudge)

    def restore(self, memory: ScreenMemory) -> None:
        self.unsettled, self.unsettled_on_loading = dict(memory.unsettled), memory.unsettled
        self.event_log.restore(memory)
        self.stage.camera.fit(self.stage.camera.viewport, memory.zoom)

    def take_back(self) -> None:
        self.undo.take_back()
        self.recorder.start_afresh()
        self.second_chance.note()
        self.show_taken_back()

    def show_taken_back(self) -> None:
        self.note(f"{self.actor.name} takes back a move.")
        self._catch_up(self.game.view())
        self.stage.slide_to(self.view)

    def _tally(self, before: View, happened: list[Event]) -> None:
        lives = {creature.id: creature.lives for creature in before.creatures}
        risen = {creature.id for creature in self.view.creatures if creature.lives < lives.get(creature.id, 0)}
        for event in happened:
            if isinstance(event, Hurt):
                self.unsettled[event.creature] = self.unsettled.get(event.creature, 0) + event.amount
            elif isinstance(event, RoundBegan | FightEnded):
                self.unsettled.clear()
            elif (monster := whose_phase(event)) and monster in risen:
                self.unsettled.pop(monster, None)
        earlier = {creature.id: creature.gauges for creature in before.creatures}
        unchanged = {creature.id for creature in self.view.creatures if creature.gauges == earlier.get(creature.id)}
        self.unsettled = {creature: harm for creature, harm in self.unsettled.items() if creature in unchanged}

    def _do_and_perhaps_end_turn(self, action: Action) -> list[Event]:
        """No view is made between the two, since each costs a rehearsal of the monsters' turns."""
        happened = self.undo.perform_for_good(action)
        self.recorder.note(action, happened)
        with self.game.world as world:
            same_turn = world.fighting and self.turn == (world.fight.round, world.actor.id)
            is_spent = self.settings.ends_turns and same_turn and _turn_is_spent(world)
        if is_spent and not self._may_step_out_of_harm():
            happened += self.game.perform(EndTurn())
            self.recorder.note(EndTurn(), happened)
        return happened

    def _may_step_out_of_harm(self) -> bool:
        assert self.turn
        _, hero = self.turn
        return bool(self.game.reach().squares) and self.game.threat()[hero].hit > 0

    def _catch_up(self, view: View) -> None:
        self.view = view
        self.reach = self.game.reach() if self.view.round and not self.view.outcome else None
        self.foresight = Foresight(self.game, self.actor.square, self.reach)
        self._choices = None
        self._usable: dict[Choice, bool] = {}
        self.actions_taken += 1

    def _on_event(self, event: Event) -> None:
        self.audio.on_event(event, self.stage.view)
        self.event_log.on_event(event)


def _turn_is_spent(world: World) -> bool:
    here, foes = world.actor.square, [foe for foe in known_foes(world) if foe.up and foe.hostile]
    if (
        world.progress.outcome
        or world.party.conversation
        or any(foe.mind and here in foe.mind.aimed_at for foe in foes)
    ):
        return False
    # A prone foe can't follow, so a step away from it is worth having.
    engaged = any(distance(foe.square, here) == 1 and Condition.PRONE not in foe.statuses for foe in foes)
    return engaged and not has_choice_in(world, "attack")
