"""Where the player is pointing, by mouse or by keys, and with what."""

from collections.abc import Hashable

from game.core.grid import Square, distance
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Aim, Choice, Dial
from game.session.spell_aids import first_aim
from game.ui.play.input import proposals
from game.ui.play.input.proposals import Proposal
from game.ui.play.render.creatures import large_creature_at
from game.ui.play.state.play_state import PlayState
from game.ui.widgets.health import health

DULL = ("light", "wall")  # a secret door passes for a wall, so stopping at one would give it away
TRIED = 6  # stops, in search of one that a choice can be aimed at


class Pointer:
    def __init__(self, state: PlayState) -> None:
        self.state = state
        self.hovered: Square | None = None
        self.cursor: Square | None = None  # put there by the keys
        self.looking = False  # the direction keys move the cursor, and not the hero
        self.choice: Choice | None = None  # being aimed
        self.picked: tuple[Square, ...] = ()
        self.settings: dict[str, int] = {}
        self.dial_in_hand = 0
        self._dialled_at: Square | None = None
        self._actions_seen = state.actions_taken
        self._turn = state.turn
        self._proposals: dict[Hashable, Proposal] = {}
        state.action_listeners.append(self._spend_dials)

    def _spend_dials(self, action: Action, _: object) -> None:
        """Not before they are used, as the walk to a blow may be cut short."""
        if action.dials:
            self.settings = {}

    @property
    def square(self) -> Square | None:
        """With the mouse on the panels or put aside, it rests on the last target, or on a foe within reach."""
        if square := self.hovered or self.cursor:
            return square
        foes = [foe.square for foe in self.state.foes()] if self.state.view.round else []
        if self._dialled_at and (self.choice or self._dialled_at in foes or not foes):
            return self._dialled_at
        # The camera keeps only fighters in view, so a sleeper's card might point at nothing.
        order = self.state.view.order
        fighters = [foe.square for foe in self.state.foes() if foe.id in order and not self.state.has_had_enough(foe)]
        return next((foe for foe in fighters[:3] if self._is_direct(self.proposal_at(foe))), None)

    def square_under(self, pixel: tuple[int, int]) -> Square:
        """A large monster is wherever its picture is, unless it is a square that is wanted."""
        stage = self.state.stage
        wants_square = self.choice and self.choice.aim in (Aim.SQUARE, Aim.SQUARES)
        return (None if wants_square else large_creature_at(stage, pixel)) or stage.camera.square_at(pixel)

    @staticmethod
    def _is_direct(proposal: Proposal) -> bool:
        return bool(proposal.preview.forecasts) and not proposal.walk.path

    @staticmethod
    def _is_after_a_walk(proposal: Proposal) -> bool:
        return bool(proposal.walk.path) and not proposal.why_not

    @property
    def proposal(self) -> Proposal:
        proposal = self.proposal_at(self.square)
        if proposal.preview.dials:
            self._dialled_at = self.square
        return proposal

    @property
    def dials(self) -> tuple[Dial, ...]:
        """They stay on the bar while the mouse crosses the floor to reach them."""
        return self.proposal.preview.dials or self.proposal_at(self._dialled_at).preview.dials

    def proposal_at(self, square: Square | None) -> Proposal:
        key = square, self.choice, self.picked, tuple(self.settings.items())
        if key not in self._proposals:
            self._proposals[key] = self._propose(square)
        return self._proposals[key]

    def _propose(self, square: Square | None) -> Proposal:
        if self.state.view.outcome:
            return Proposal()
        if self.choice:
            fresh = square and square not in self.picked and (self.hovered or self.cursor or not self.picked)
            squares = (*self.picked, square) if square and fresh else self.picked
            return proposals.propose_aimed(self.state, self.choice, squares, self.settings)
        return proposals.propose_click(self.state, square, self.settings) if square else Proposal()

    def refresh(self) -> None:
        """Forgets whatever an action has made stale."""
        if self._actions_seen == self.state.actions_taken:
            return
        turn = self.state.turn
        if turn != self._turn:
            self.settings, self.dial_in_hand = {}, 0
        self._actions_seen, self._turn, self._proposals = self.state.actions_taken, turn, {}
        self.put_down()

    def take_up(self, choice: Choice) -> None:
        self.put_down()
        self.choice = choice
        if choice.aim is not Aim.NONE:
            best = first_aim(self.state.game, choice.action) if choice.spell else None
            stops = [best] if best else self.stops()
            calm = {one.square for one in self.state.at_peace()}
            stops = [stop for stop in stops if stop not in calm]  # only the player points a weapon at those
            allowed = (stop for stop in stops[:TRIED] if not self._propose(stop).why_not)
            self.cursor = self._dialled_at = next(allowed, stops[0] if stops else self.state.actor.square)
            camera = self.state.stage.camera
            if not camera.clear.contains(camera.rect(self.cursor)):
                self.point(self.cursor)

    def put_down(self) -> None:
        self.choice, self.picked, self.cursor, self.looking, self._dialled_at = None, (), None, False, None

    def stops(self) -> list[Square]:
        """The squares that the cursor goes round: foes first, then the worst hurt, then the nearest."""
        state, here = self.state, self.state.actor.square
        foes = [foe.square for foe in state.foes()]
        if self.choice and self.choice.aim is Aim.TARGET:
            known = {it.id: it.square for it in state.view.things} | {it.id: it.square for it in state.view.creatures}
            others = [known[target] for target in state.likely_targets(self.choice) if target in known]
            calm = (one.square for one in state.at_peace() if one.square not in others)
            others += [square for square in calm if self._is_after_a_walk(self.proposal_at(square))]
            foes = [foe for foe in foes if foe in others or self._is_after_a_walk(self.proposal_at(foe))]
        elif self.choice:
            others = list(self.choice.squares)
        else:
            seen = (thing for thing in state.view.things if thing.square in state.view.visible)
            others = [] if state.view.round and foes else [thing.square for thing in seen if thing.fixture not in DULL]
            others += [one.square for one in state.at_peace()]
        hurt = {hero.square: 0 if hero.down else health(hero) for hero in state.view.heroes if not hero.dead}
        others.sort(key=lambda square: (hurt.get(square, 1) if self.choice else 1, distance(square, here), square))
        return list(dict.fromkeys([*foes, *others]))

    def cycle(self, step: int) -> bool:
        stops, now = self.stops(), self.square
        if stops:
            self.point(stops[(stops.index(now) + step) % len(stops) if now in stops else min(0, step)])
        return bool(stops)

    def nudge(self, dx: int, dy: int) -> None:
        x, y = self.square or self.state.actor.square
        if self.state.stage.fog.bounds.collidepoint(x + dx, y + dy):
            self.point((x + dx, y + dy))

    def point(self, square: Square) -> None:
        self.hovered, self.cursor = None, square
        camera = self.state.stage.camera
        camera.panned = True
        if self.state.view.round:
            camera.bring_clear(square)
        else:
            camera.reveal(square, slack=0.7)

    def dial(self, name: str, value: int) -> None:
        self.settings[name] = value
        self.dial_in_hand = next((index for index, dial in enumerate(self.dials) if dial.name == name), 0)

    def next_dial(self, step: int) -> None:
        self.dial_in_hand += step

    def turn_dial(self, step: int) -> None:
        if dials := self.dials:
            dial = dials[self.dial_in_hand % len(dials)]
            self.dial(dial.name, max(dial.low, min(dial.high, proposals.dial_value(dial, self.settings) + step)))
