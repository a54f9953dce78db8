"""Where the player is pointing, by mouse or by keys, and with what."""

from collections.abc import Hashable

from game.core.grid import Square, distance
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Aim, Choice, Dial
from game.ui.play import intents
from game.ui.play.figures import health, large_figure_at
from game.ui.play.intents import Intent
from game.ui.play.table import Table

DULL = ("light", "wall")  # a secret door passes for a wall, so stopping at one would give it away
TRIED = 6  # stops, in search of one that a choice can be aimed at


class Pointer:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.hovered: Square | None = None
        self.cursor: Square | None = None  # put there by the keys
        self.looking = False  # the direction keys move the cursor, and not the hero
        self.choice: Choice | None = None  # being aimed
        self.picked: tuple[Square, ...] = ()
        self.settings: dict[str, int] = {}
        self.dial_in_hand = 0
        self._dialled_at: Square | None = None
        self._state = table.actions_taken
        self._turn = table.turn
        self._weighed: dict[Hashable, Intent] = {}
        table.onlookers.append(self._spend_dials)

    def _spend_dials(self, action: Action, _: object) -> None:
        """Not before they are used, as the walk to a blow may be cut short."""
        if action.dials:
            self.settings = {}

    @property
    def square(self) -> Square | None:
        """With the mouse on the panels or put aside, it rests on the last target, or on a foe within reach."""
        if square := self.hovered or self.cursor:
            return square
        foes = [foe.square for foe in self.table.foes()] if self.table.view.round else []
        if self._dialled_at and (self.choice or self._dialled_at in foes or not foes):
            return self._dialled_at
        # The camera keeps only fighters in view, so a sleeper's card might point at nothing.
        order = self.table.view.order
        fighters = [foe.square for foe in self.table.foes() if foe.id in order and not self.table.has_had_enough(foe)]
        return next((foe for foe in fighters[:3] if self._is_direct(self.intent_at(foe))), None)

    def square_under(self, pixel: tuple[int, int]) -> Square:
        """A large monster is wherever its picture is, unless it is a square that is wanted."""
        stage = self.table.stage
        wants_square = self.choice and self.choice.aim in (Aim.SQUARE, Aim.SQUARES)
        return (None if wants_square else large_figure_at(stage, pixel)) or stage.camera.square_at(pixel)

    @staticmethod
    def _is_direct(intent: Intent) -> bool:
        return bool(intent.preview.forecasts) and not intent.walk.path

    @staticmethod
    def _is_after_a_walk(intent: Intent) -> bool:
        return bool(intent.walk.path) and not intent.why_not

    @property
    def intent(self) -> Intent:
        intent = self.intent_at(self.square)
        if intent.preview.dials:
            self._dialled_at = self.square
        return intent

    @property
    def dials(self) -> tuple[Dial, ...]:
        """They stay on the bar while the mouse crosses the floor to reach them."""
        return self.intent.preview.dials or self.intent_at(self._dialled_at).preview.dials

    def intent_at(self, square: Square | None) -> Intent:
        key = square, self.choice, self.picked, tuple(self.settings.items())
        if key not in self._weighed:
            self._weighed[key] = self._weigh(square)
        return self._weighed[key]

    def _weigh(self, square: Square | None) -> Intent:
        if self.table.view.outcome:
            return Intent()
        if self.choice:
            fresh = square and square not in self.picked and (self.hovered or self.cursor or not self.picked)
            squares = (*self.picked, square) if square and fresh else self.picked
            return intents.aimed(self.table, self.choice, squares, self.settings)
        return intents.plain(self.table, square, self.settings) if square else Intent()

    def refresh(self) -> None:
        """Forgets whatever an action has made stale."""
        if self._state == self.table.actions_taken:
            return
        turn = self.table.turn
        if turn != self._turn:
            self.settings, self.dial_in_hand = {}, 0
        self._state, self._turn, self._weighed = self.table.actions_taken, turn, {}
        self.put_down()

    def take_up(self, choice: Choice) -> None:
        self.put_down()
        self.choice = choice
        if choice.aim is not Aim.NONE:
            stops = self.stops()
            allowed = (stop for stop in stops[:TRIED] if not self._weigh(stop).why_not)
            self.cursor = self._dialled_at = next(allowed, stops[0] if stops else self.table.actor.square)
            camera = self.table.stage.camera
            if not camera.viewport.inflate(0, -3 * camera.cell).contains(camera.rect(self.cursor)):
                self.point(self.cursor)

    def put_down(self) -> None:
        self.choice, self.picked, self.cursor, self.looking, self._dialled_at = None, (), None, False, None

    def stops(self) -> list[Square]:
        """The squares that the cursor goes round: foes first, then the worst hurt, then the nearest."""
        table, here = self.table, self.table.actor.square
        foes = [foe.square for foe in table.foes()]
        if self.choice and self.choice.aim is Aim.TARGET:
            known = {it.id: it.square for it in table.view.things} | {it.id: it.square for it in table.view.creatures}
            others = [known[target] for target in table.likely_targets(self.choice) if target in known]
            foes = [foe for foe in foes if foe in others or self._is_after_a_walk(self.intent_at(foe))]
        elif self.choice:
            others = list(self.choice.squares)
        else:
            seen = (thing for thing in table.view.things if thing.square in table.view.visible)
            others = [] if table.view.round and foes else [thing.square for thing in seen if thing.fixture not in DULL]
        hurt = {hero.square: 0 if hero.down else health(hero) for hero in table.view.heroes if not hero.dead}
        others.sort(key=lambda square: (hurt.get(square, 1) if self.choice else 1, distance(square, here), square))
        return list(dict.fromkeys([*foes, *others]))

    def cycle(self, step: int) -> bool:
        stops, now = self.stops(), self.square
        if stops:
            self.point(stops[(stops.index(now) + step) % len(stops) if now in stops else min(0, step)])
        return bool(stops)

    def nudge(self, dx: int, dy: int) -> None:
        x, y = self.square or self.table.actor.square
        if self.table.stage.fog.bounds.collidepoint(x + dx, y + dy):
            self.point((x + dx, y + dy))

    def point(self, square: Square) -> None:
        self.hovered, self.cursor = None, square
        camera = self.table.stage.camera
        camera.panned = True
        camera.reveal(square, slack=0.7)

    def dial(self, name: str, value: int) -> None:
        self.settings[name] = value
        self.dial_in_hand = next((index for index, dial in enumerate(self.dials) if dial.name == name), 0)

    def next_dial(self, step: int) -> None:
        self.dial_in_hand += step

    def turn_dial(self, step: int) -> None:
        if dials := self.dials:
            dial = dials[self.dial_in_hand % len(dials)]
            self.dial(dial.name, max(dial.low, min(dial.high, intents.setting(dial, self.settings) + step)))
