"""A hero's turn in a fight, one action at a time."""

from collections.abc import Container, Sequence
from functools import lru_cache

from mypy_extensions import mypyc_attr

from game.ai.heroes.blows import best_blow, worth_weighing
from game.ai.heroes.guarding import (
    door_to_shut,
    harm_of_staying,
    way_out_of_harm,
    way_out_of_reach,
    way_to_bar,
    way_to_cover,
)
from game.ai.heroes.hiding import hide_to_strike, hide_to_wait, is_lying_low
from game.ai.heroes.likeness import likeness_of
from game.ai.heroes.moves import best_move
from game.ai.heroes.positioning import HOBBLED, Footwork, reach_of
from game.ai.heroes.repertoire import Repertoire
from game.ai.heroes.stakes import Stakes
from game.ai.heroes.stunting import best_stunt, sorted_stunts
from game.ai.heroes.threat import Deed, Situation, Threats
from game.ai.heroes.trials import Tried
from game.ai.heroes.weak_spots import best_placed
from game.ai.heroes.weighing import SPELL_PRICE, best_use
from game.ai.simple import END_TURN
from game.ai.walking import advance, along, way_to_any
from game.core.grid import Square, distance
from game.core.plans import Task
from game.defs.families import SPELLS
from game.defs.gear import Gear
from game.engine.actions.hiding import Hide
from game.engine.actions.party import SetOrder
from game.engine.actions.stunts import Stunt
from game.engine.combat.bonds import bonds_on
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.components.things import Heap
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Attack, Move
from game.engine.space.paths import Path
from game.engine.space.position import is_high
from game.engine.space.surfaces import is_passing, wounds
from game.engine.systems.choices import why_not

PATIENT_ROUNDS = 2  # for which the party lets a charging foe come to it
LONG_FIGHT = 6  # rounds
CLOSING = 0.15  # of the worth of felling the nearest foe
STEPS_BACK = 4
BIG_SPELLS = 2  # the caster level from which a foe's spell is worth a hero's casting


@mypyc_attr(serializable=True)
class Kit:
    """What a hero brings to a fight. It is slow to work out, so it is kept until the hero's pack changes."""

    def __init__(self, repertoire: Repertoire, trick: str, freed: Container[int]) -> None:
        world, hero = repertoire.world, repertoire.hero
        self.repertoire, self.trick, self.freed = repertoire, trick, freed
        # Areas come first: they are often the best, and a high mark spares the rest their previews.
        self.stunts, other_stunts = sorted_stunts(repertoire)
        abilities = (*other_stunts, *repertoire.abilities_but_stunts())
        self.abilities = sorted(abilities, key=lambda ability: ability.at != "area")
        self.strikes = repertoire.strikes() if world.board.barriers else []
        self.moves = repertoire.moves()
        self.common_moves = repertoire.common_moves()
        self.casts = any(ability.dice for ability in self.abilities)
        hiding = (
            Task.HIDE in world.rules.contests.tasks
            and repertoire.allows_move(Hide)
            and world.rules.contests.plan_task(hero, Task.HIDE, 0, None, ()).roll
        )
        self.stealthy = bool(hiding and (hiding.bonus > 0 or trick == world.rules.handlers[Hide].move))
        self.threats: Threats = {}
        self.tried: Tried = {}
        self.charging: tuple[object, Action] | None = None  # a blow that awaits the end of a walk, and its moment
        self._weapons: tuple[object, list[Gear]] = None, []

    def weapons(self) -> list[Gear]:
        """Those that are worth weighing, of the ones that the hero has just now."""
        held = self.repertoire.world.rules.contests.weapons(self.repertoire.hero)
        if held is not self._weapons[0]:
            self._weapons = held, worth_weighing(self.repertoire.weapons())
        return self._weapons[1]


def take_turn(world: World, hero: Creature, foes: Sequence[Creature], kit: Kit) -> Action:
    if kit.charging and kit.charging[0] == _moment(world, hero.position.square, foes) and not hero.turn.acted:
        planned = kit.charging[1]
        is_uneventful = world.ground.bare and not world.board.things_at and isinstance(planned, Stunt)
        if isinstance(planned, Attack) or is_uneventful or not why_not(world, planned):
            return planned
    situation = Situation(world, hero, foes, kit.threats)
    footwork = Footwork(situation)
    if kit.moves and (free := best_move(_stakes(footwork, kit), kit.moves, None, free=True)):
        return free.action
    if hero.turn.acted or world.rules.turns.why_no_action(hero):
        return _after_acting(situation, footwork, kit)
    if order := _standing_order(situation, kit):
        return order
    deed = _best_deed(footwork, kit)
    if deed and deed.path and hero.turn.heading:
        # Each walk changes what is in sight, so a hero who always chased the best would go to and fro.
        settled = _best_deed(Footwork(situation, rooted=True), kit)
        deed = settled if settled and settled.worth > deed.worth / 2 else deed
    if deed is None:
        return _manoeuvre(situation, footwork, kit)
    if not deed.path and (escape := _escape_instead(footwork, deed)):
        return along(escape, last=True)
    stand = deed.path[-1] if deed.path else hero.position.square
    exposed = stand in situation.unsafe
    is_plain = isinstance(deed.action, Attack) and world.grid.is_one_room and world.ground.bare
    has_more_to_do = not is_plain or bool(world.board.things_at) or _may_step_away(world, stand, foes)
    has_more_to_do |= bool(hero.talents.ids or hero.relics or kit.moves)
    moves_on = kit.stealthy or exposed or has_more_to_do or _should_hang_back(situation, kit, deed.from_afar)
    action = deed.action if moves_on else _ending_the_turn(deed.action)
    if not deed.path:
        hiding = hide_to_strike(footwork, action) if isinstance(action, Attack) and _can_hide(hero, kit) else None
        return hiding or action
    if not (
        world.terms.fog or kit.stealthy or any(power.free for _, power in kit.moves)
    ):  # on a map, the walk may change much
        swaps = not world.board.occupant.keys().isdisjoint(deed.path)  # which moves a friend it may aim at
        kit.charging = None if swaps else (_moment(world, deed.path[-1], foes), action)
    return along(deed.path)


def _may_step_away(world: World, square: Square, foes: Sequence[Creature]) -> bool:
    """From a foe that can hardly move."""
    near = [foe for foe in foes if foe.statuses and distance(square, foe.position.square) <= HOBBLED]
    return any(likeness_of(world, foe).reach <= HOBBLED for foe in near)


def _stakes(footwork: Footwork, kit: Kit) -> Stakes:
    return Stakes(footwork, kit.freed, bool(kit.trick), kit.repertoire.uses_ground, kit.tried)


def _escape_instead(footwork: Footwork, deed: Deed) -> Path:
    """Where acting ends a hero's move, harmful ground may cost more than the deed is worth."""
    world, hero, unsafe = footwork.world, footwork.hero, footwork.situation.unsafe
    if hero.square not in unsafe or len(world.rules.turns.bands) == 1 or harm_of_staying(world, hero) <= deed.worth:
        return ()
    path = way_out_of_harm(footwork)
    return path if path and not wounds(world, hero, path[-1]) else ()


def _best_deed(footwork: Footwork, kit: Kit) -> Deed | None:
    stakes = _stakes(footwork, kit)
    blow = best_blow(stakes, kit.weapons(), SPELL_PRICE if kit.casts else 1)
    if blow and kit.common_moves:
        blow = best_placed(stakes, kit.common_moves, blow)
    if kit.moves:
        blow = best_move(stakes, kit.moves, blow, free=False) or blow
    to_beat = 0.0 if kit.trick else blow.worth if blow else _worth_of_closing(footwork.situation)
    stakes.best_blow = blow.worth if blow else 0.0
    stunt = best_stunt(stakes, kit.stunts, to_beat)
    return best_use(stakes, kit.abilities, kit.strikes, stunt.worth if stunt else to_beat) or stunt or blow


def _worth_of_closing(situation: Situation) -> float:
    """Once a fight drags on, a hero with no foe in reach must not stand and taunt for ever."""
    drags_on = situation.world.fight.round > LONG_FIGHT and situation.targets
    return CLOSING * situation.prize(situation.targets[0]) if drags_on else 0.0


@lru_cache(maxsize=1024)
def _ending_the_turn(action: Action) -> Action:
    return action.but(last=True)


def _moment(world: World, square: Square, foes: Sequence[Creature]) -> object:
    """Any effect makes it another, so a hero who is given a second action thinks afresh."""
    return world.fight.round, square, len(foes), world.backlog.ever_queued


def _can_hide(hero: Creature, kit: Kit) -> bool:
    return kit.stealthy and hero.turn.points > 0 and not hero.turn.tried_hiding


def _hide(footwork: Footwork, kit: Kit) -> Action | None:
    """Once the blow is struck, or if there is none to strike."""
    hero = footwork.hero
    if not _can_hide(hero, kit) or Condition.HIDDEN in hero.statuses:
        return None
    return hide_to_wait(footwork) or (Hide() if kit.trick else None)


def _gap(situation: Situation) -> int:
    return distance(situation.hero.position.square, situation.foes[0].position.square)


def _should_hang_back(situation: Situation, kit: Kit, shoots: bool) -> bool:
    """Those who fight from afar, and those whom one blow might fell, leave the front to sturdier friends."""
    if shoots or kit.casts or kit.stealthy:
        return len(situation.friends) > 1 or shoots
    return situation.is_frail


def _after_acting(situation: Situation, footwork: Footwork, kit: Kit) -> Action:
    hero = situation.hero
    if hero.square in situation.unsafe:
        path = way_out_of_harm(footwork)
    elif situation.targets and (hiding := _hide(footwork, kit)):
        return hiding
    elif hero.statuses and (is_lying_low(situation) or _is_holding_on(situation)):
        return END_TURN
    elif hero.turn.acted and (shut := door_to_shut(footwork)):
        return shut
    else:
        path = _way_to_own_weapon(situation, footwork) or _way_to_wait(situation, footwork, kit)
    return along(path, last=True) if path else END_TURN


def _is_holding_on(situation: Situation) -> bool:
    """A step would let go of a foe, or leave a friend unguarded."""
    return any(trait.beside and trait.tie for trait, _ in bonds_on(situation.world, situation.hero))


def _way_to_wait(situation: Situation, footwork: Footwork, kit: Kit) -> Path:
    """To where the hero had best meet the foes' turns."""
    world, hero = situation.world, situation.hero
    if not (situation.left and hero.turn.points):
        return ()
    if not _should_hang_back(situation, kit, world.rules.contests.weapons(hero)[0].missile):
        return way_to_bar(footwork) or way_out_of_reach(footwork, hangs_back=False)
    if is_high(world, hero.square) and not any(is_high(world, foe.square) for foe in situation.foes):
        return ()
    if path := way_out_of_reach(footwork, hangs_back=True):
        return path
    if (to_cover := way_to_cover(footwork)) is not None:
        return to_cover
    return footwork.steps_back(min(STEPS_BACK, reach_of(world, situation.foes[0]) + 1 - _gap(situation)))


def _way_to_own_weapon(situation: Situation, footwork: Footwork) -> Path | None:
    world = situation.world
    thrown = {
        square
        for square, things in world.board.things_at.items()
        if distance(square, situation.hero.square) <= situation.hero.turn.points
        and square not in situation.unsafe
        and any((heap := world.find(thing, Heap)) and heap.owner == situation.hero.id for thing in things)
    }
    return footwork.nearest(sorted(thrown)) if thrown else None


def _manoeuvre(situation: Situation, footwork: Footwork, kit: Kit) -> Action:
    """Nothing is worth doing from anywhere within this turn's move."""
    world, hero = situation.world, situation.hero
    if hero.square in situation.unsafe or not situation.targets:
        return _after_acting(situation, footwork, kit)
    if fetch := _way_to_own_weapon(situation, footwork):
        return along(fetch)
    # Whoever walks into reach without striking takes the first blow.
    patient = world.fight.round <= PATIENT_ROUNDS and all(_must_close(world, foe) for foe in situation.targets)
    kept = reach_of(world, situation.targets[0]) if patient else 0
    if patient and world.grid.is_one_room and _gap(situation) <= kept + 1:
        return _hide(footwork, kit) or END_TURN
    path = way_to_any(world, hero, situation.targets)
    path = path[: max(0, len(path) - kept)]
    path = path[: next((steps for steps, one in enumerate(path) if is_passing(world, hero, one)), len(path))]
    move = advance(world, hero, path)
    while move and (move.square in situation.unsafe or _stops_in_harm(world, hero, move)):
        move = advance(world, hero, move.via)
    if move:
        return move if world.terms.fog else _ending_the_turn(move)  # on a map, the walk may bring more into sight
    return _hide(footwork, kit) or END_TURN


def _stops_in_harm(world: World, hero: Creature, move: Move) -> bool:
    """Needlessly: from the hazard's edge, the next turn's move would get further across it."""
    return bool(move.via) and wounds(world, hero, move.square) and not wounds(world, hero, move.via[0])


def _must_close(world: World, foe: Creature) -> bool:
    mind = foe.mind
    return bool(mind and mind.alert and not mind.kind.caster_level) and not world.rules.contests.weapons(foe)[0].missile


def _standing_order(situation: Situation, kit: Kit) -> Action | None:
    """Against a caster or a colossus, turns on the reactions that are still off."""
    world = situation.world
    wanted: set[str] = set()
    for foe in situation.targets:
        if foe.mind and foe.mind.kind.caster_level >= BIG_SPELLS:
            wanted |= {"save", "counter"} if kit.repertoire.allows((SPELLS,)) else {"save"}
        elif foe.mind and foe.mind.aimed_at and world.rules.contests.weapons(foe)[0].block:
            wanted.add("save")
    for order in world.rules.living.orders(situation.hero) if wanted else ():
        if order.readies in wanted and order.current == order.options[0].value:
            return SetOrder(order.id, order.options[1].value)
    return None
