"""Declaring an intent: the monster thinks its next turn through, and promises the deed that it comes to."""

from game.ai.monsters.choosing import think
from game.ai.monsters.ground import has_features
from game.ai.monsters.perceiving import situation_of
from game.ai.monsters.ploys import beats, best_ploy
from game.ai.monsters.posts import ROUSED
from game.ai.monsters.powers import leaps_at
from game.ai.monsters.situation import Decision, Situation, on_its_next_turn
from game.core.clock import ROUND_SECONDS
from game.core.copying import shallow_copy
from game.engine.actions.great_blows import WindUp
from game.engine.actions.monsters import Cry, Escape, Rout, Snatch
from game.engine.actions.powers import UsePower
from game.engine.actions.stunts import Stunt
from game.engine.ecs.components.creatures import CALLED, FLEEING, Aims, Mind
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Attack, Move
from game.engine.space.paths import costs_along

MOST_STEPS = 6  # of thought: a cry, a move or two, a signal and the blow


def deed_of(action: Action) -> tuple[str, str]:
    """The kind of intent that an action needs, and its means. Both are empty for one that may go undeclared."""
    if isinstance(action, Attack):
        return Aims.ATTACK, action.weapon
    if isinstance(action, UsePower):
        return Aims.POWER, action.power
    if isinstance(action, Snatch):
        return Aims.STEAL, ""
    if isinstance(action, Stunt):
        return Aims.STUNT, action.name
    spell = getattr(action, "spell", "")
    return Aims.SPELL if spell else "", spell


def declare(world: World, me: Creature, mind: Mind, may_signal: bool) -> None:
    me.intent.set()
    may_plot = may_signal and has_features(world) and _gives_fair_warning(world, me)
    with ThinkingAhead(world, me, mind) as ahead:
        ahead.aimed_at = []  # its intent is what it does if the great blow finds nobody
        ploy = best_ploy(situation_of(world, me, ahead)) if may_plot else None
        prey = leaps_at(world, me)
        first, last = think_through(world, me, ahead)
        ploy = ploy if ploy and beats(situation_of(world, me, ahead), ploy, last) else None
    if ROUSED in ahead.memory:
        mind.memory[ROUSED] = 1
    kind, means = deed_of(last.action)
    if prey and kind in (Aims.ATTACK, "") and (kind or first.quarry):
        me.intent.set(Aims.ATTACK, prey.id, world.rules.contests.weapons(me)[0].id, f"attack {prey.name}")
    elif ploy:
        me.intent.set(ploy.kind, ploy.foe.id, ploy.means, ploy.decision.words)
    elif kind:
        me.intent.set(kind, getattr(last.action, "target", None) or last.quarry or me.id, means, last.words)
    elif isinstance(last.action, (Rout, Escape)) or FLEEING in mind.memory:
        me.intent.set(Aims.FLEE, words=first.words)
    elif first.quarry:
        me.intent.set(Aims.CLOSE, first.quarry, words=first.words)
    else:
        me.intent.set(Aims.MOVE if isinstance(first.action, Move) else Aims.WAIT, words=first.words)


def _gives_fair_warning(world: World, me: Creature) -> bool:
    """Every hero will have a turn before it acts, in which to spoil a ploy."""
    wait = world.turns.turns_until
    return all(wait(hero.id) < wait(me.id) for hero in world.heroes if hero.up)


class ThinkingAhead:
    """In its `with` block it is the monster's next turn, and it has a copy of its mind. Then all is as it was."""

    __slots__ = ("_board", "_me", "_mind", "_now", "_turn", "_world")

    def __init__(self, world: World, me: Creature, mind: Mind) -> None:
        self._world, self._me, self._mind, self._now = world, me, mind, world.progress.seconds
        self._board, self._turn = world.board.imagining(), on_its_next_turn(world, me)

    def __enter__(self) -> Mind:
        world, me = self._world, self._me
        me.mind = ahead = shallow_copy(self._mind)
        ahead.memory = ahead.memory.copy()
        world.progress.seconds += ROUND_SECONDS * world.turns.has_begun_turn(me.id)
        self._board.__enter__()
        self._turn.__enter__()
        return ahead

    def __exit__(self, *_: object) -> None:
        self._turn.__exit__()
        self._board.__exit__()
        self._me.mind, self._world.progress.seconds = self._mind, self._now


def think_through(world: World, me: Creature, mind: Mind) -> tuple[Decision, Decision]:
    """Its first decision that isn't a mere cry, and the one that ends its turn. Use it when `ThinkingAhead`."""
    first = None
    for _ in range(MOST_STEPS):
        situation = situation_of(world, me, mind)
        decision = think(situation)
        action = decision.action
        if isinstance(action, Cry):
            mind.memory[CALLED] = 1
        elif not isinstance(action, WindUp):
            first = first or decision
            if not isinstance(action, Move) or action.last:
                break
            suppose_move(situation, action)
    return first or decision, decision


def suppose_move(situation: Situation, move: Move) -> None:
    world, me = situation.world, situation.me
    path = (me.square, *move.via, move.square)
    me.turn.points -= costs_along(world, me, path[1:])[-1]
    me.turn.heading = (path[-1][0] - path[-2][0], path[-1][1] - path[-2][1])
    world.board.suppose(me, move.square)
