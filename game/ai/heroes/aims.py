"""The few aims of an ability that may be worth a preview. They follow from what it is aimed at, and its outcomes."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from game.ai.appraisal import estimate, mean_of
from game.ai.heroes.ground import worth_of_upshot
from game.ai.heroes.hindering import marks_of_shooters, may_set_off_a_readied_attack, ways_of_foes
from game.ai.heroes.positioning import standing_at
from game.ai.heroes.scales import worth_of
from game.ai.heroes.stakes import Luck, Stakes
from game.core.grid import ROCK, Square, around, distance
from game.defs.families import STUNTS
from game.engine.ecs.ability import Ability
from game.engine.ecs.creature import Creature
from game.engine.ecs.outcomes import Alters, Brings, Lays, Moves, Outcome, Snares
from game.engine.ecs.world import World
from game.engine.effects.binding import READY
from game.engine.effects.foresight import outcomes_of
from game.engine.effects.impacts import pounds_of
from game.engine.ground.consequences import consequences
from game.engine.messages.action import Action, Dials
from game.engine.senses.perception import clear_shot, sees_square
from game.engine.space.landing import within_a_walk
from game.engine.space.walkability import PIT, is_ground, is_hazard, known_occupant

FARTHEST: Final = 10  # steps to a refuge
MOST_PRESSING: Final = 2  # foes on whom a stunt is weighed
MOST_REFUGES: Final = 2
MOST_LANDINGS: Final = 2  # of each sort, for a foe that is thrown
HOPEFUL: Final = Luck(rough=True)
_COMPASS: Final = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


class Aim(NamedTuple):
    target: Creature  # the user, if it is aimed at a square
    square: Square | None
    option: str
    hope: float  # its worth if all goes well
    thing: int = 0  # that it is aimed at, in place of the target
    stand: Square | None = None  # where its user must be, if that matters
    dials: Dials = ()  # that it can't do without

    def action(self, ability: Ability) -> Action:
        action = ability.action.but(option=self.option) if self.option else ability.action
        if self.dials:
            action = action.but(dials=self.dials)
        if self.thing:
            return action.but(target=self.thing)
        if self.square:
            action = action.but(square=self.square)
            return action.but(target=self.target.id) if ability.at == "foe" else action
        return action if ability.at == "self" else action.but(target=self.target.id)


def aims_of(stakes: Stakes, ability: Ability, to_beat: float) -> list[list[Aim]]:
    """In groups, within which the odds are much alike."""
    hero, at = stakes.hero, ability.at
    if at == "self":
        return [_upon(stakes, ability, [hero], friendly=True)]
    if at == "square":
        return [_on_the_ground(stakes, ability, to_beat)]
    if stakes.world.rules.effects[ability.effects[0].do].carries:
        return [_through_the_air(stakes, ability)]
    groups = []
    if at in ("foe", "creature", "anything"):
        groups.append(_upon(stakes, ability, foes_for(stakes, ability), friendly=False))
    if at in ("ally", "creature"):
        groups.append(_upon(stakes, ability, stakes.world.heroes, friendly=True))
    return groups


def foes_for(stakes: Stakes, ability: Ability) -> list[Creature]:
    """Those that it may be used on, after a walk."""
    world, near = stakes.world, stakes.near(ability.reach)
    if not near:
        return near
    if ability.heaviest < math.inf:
        near = [foe for foe in near if pounds_of(world, foe.id) <= ability.heaviest]
    if len(near) > MOST_PRESSING and STUNTS in ability.ids:  # every hero has many, and weighs them each turn
        near = stakes.by_pressure(near)[:MOST_PRESSING]
    return (
        [foe for foe in near if may_set_off_a_readied_attack(stakes, foe)] if ability.effects[0].do == READY else near
    )


def chance_of(stakes: Stakes, ability: Ability, foe: Creature, dials: Dials = ()) -> float:
    """Of a stunt that only works or fails. Anything else may be worth all that was hoped of it, and gets 1."""
    world, hero = stakes.world, stakes.hero
    stunt = world.rules.catalog.stunts.get(ability.ids[0]) if STUNTS in ability.ids else None
    if stunt is None or stunt.hurts or not stunt.contest or world.rules.effects[stunt.effects[0].do].carries:
        return 1.0
    prospect = stakes.trials.prospect(hero, ability, foe)
    return (estimate(prospect.plan(world, hero, foe, dials)) if dials else prospect.odds).hit


def _upon(stakes: Stakes, ability: Ability, targets: Sequence[Creature], friendly: bool) -> list[Aim]:
    """Each with its likeliest option. Of shapes and helpers, the heaviest is for friends and the lightest for foes."""
    aims = []
    for target in targets:
        best: tuple[float, float, str] | None = None
        for option in ability.options or ("",):
            outcomes = outcomes_of(stakes.world, stakes.hero, ability, target.id, None, option)
            if outcomes:
                heft = _heft(outcomes[0]) * (1 if friendly else -1)
                if best is None or heft >= best[0]:
                    hope = hope_of(stakes, outcomes) + _hope_of_hurt(stakes, ability, target)
                    if best is None or (heft, hope) > best[:2]:
                        best = heft, hope, option
        if best:
            aims.append(Aim(target, None, best[2], best[1]))
    return aims


def pushes(world: World, ability: Ability) -> bool:
    for effect in ability.effects:  # noqa: SIM110
        if world.rules.effects[effect.do].pushes:
            return True
    return False


def outcomes_at(stakes: Stakes, ability: Ability, aim: Aim, amount: int = 0, further: int = 0) -> list[Outcome]:
    world, hero, target = stakes.world, stakes.hero, aim.thing or aim.target.id
    if aim.stand is None or aim.stand == hero.position.square:
        return outcomes_of(world, hero, ability, target, aim.square, aim.option, amount, further)
    with standing_at(world, hero, (aim.stand,)):
        return outcomes_of(world, hero, ability, target, aim.square, aim.option, amount, further)


def _heft(outcome: Outcome) -> float:
    if isinstance(outcome, Brings):
        return outcome.kind.weight
    return outcome.shape.weight if isinstance(outcome, Alters) and outcome.shape else 0.0


def hope_of(stakes: Stakes, outcomes: Sequence[Outcome]) -> float:
    return sum([worth_of(stakes, outcome, HOPEFUL) for outcome in outcomes])


def _hope_of_hurt(stakes: Stakes, ability: Ability, foe: Creature) -> float:
    if not (ability.hurts and stakes.is_foe(foe)):
        return 0.0
    damage = mean_of(stakes.world.rules.stunts.impact(stakes.hero))
    return min(stakes.situation.prize(foe), damage * stakes.per_point(foe))


def _on_the_ground(stakes: Stakes, ability: Ability, to_beat: float) -> list[Aim]:
    world, hero = stakes.world, stakes.hero
    option = ability.options[0] if ability.options else ""

    def landing_on(square: Square) -> list[Outcome]:
        return outcomes_of(world, hero, ability, hero.id, square, option)

    squares = _round_about(stakes, min(ability.reach, FARTHEST))
    sample = landing_on(squares[0]) if squares else []
    if not sample:
        return []
    if isinstance(sample[0], Snares):
        near = ability.reach + hero.turn.points
        squares = [square for square in ways_of_foes(stakes) if distance(hero.square, square) <= near]
    elif isinstance(sample[0], Lays) and world.rules.catalog.surfaces[sample[0].surface].blocks_sight:
        squares = list(dict.fromkeys([target.square for _, target in marks_of_shooters(stakes)]))
    elif isinstance(sample[0], Lays):
        laid = {foe.square: consequences(world, [foe.square], "", ability.effects) for foe in stakes.situation.targets}
        return [Aim(hero, square, option, worth_of_upshot(stakes, upshot)) for square, upshot in laid.items()]
    if isinstance(sample[0], Moves):
        at_stake = sum([stakes.danger(one.who, one.who.square) for one in sample if isinstance(one, Moves)])
        squares = _refuges(stakes, min(ability.reach, FARTHEST)) if at_stake > to_beat else []
    return [Aim(hero, square, option, hope_of(stakes, landing_on(square))) for square in squares]


def _through_the_air(stakes: Stakes, ability: Ability) -> list[Aim]:
    """Each foe that can be lifted goes at another, or into a hazard."""
    world, hero, aims = stakes.world, stakes.hero, []
    for foe in stakes.situation.targets:
        if pounds_of(world, foe.id) > ability.heaviest or distance(hero.square, foe.square) > hero.turn.points + 1:
            continue
        if (path := stakes.footwork.way_within(1, foe.square)) is None:
            continue
        stand = path[-1] if path else hero.square
        within = [one for one in around(stand, ability.effects[0].count) if world.grid.holds(one) and one != stand]
        known = [one for one in within if world.knows(hero, one) and world.grid.terrain(one) not in ROCK]
        others = [one.square for one in stakes.situation.targets if one is not foe and one.square in known]
        perils = [one for one in known if world.grid.terrain(one) == PIT or is_hazard(world, foe, one)]
        perils.sort(key=lambda one: (world.grid.terrain(one) != PIT, distance(stand, one)))
        for square in (*others[:MOST_LANDINGS], *perils[:MOST_LANDINGS]):
            aim = Aim(foe, square, "", 0.0, stand=stand)
            hope = hope_of(stakes, outcomes_at(stakes, ability, aim)) + _hope_of_hurt(stakes, ability, foe)
            aims.append(aim._replace(hope=hope))
    return aims


def is_open(stakes: Stakes, square: Square) -> bool:
    world, hero = stakes.world, stakes.hero
    if not (world.grid.holds(square) and world.knows(hero, square) and is_ground(world, square)):
        return False
    return not (known_occupant(world, hero, square) or is_hazard(world, hero, square))


def _round_about(stakes: Stakes, reach: int) -> list[Square]:
    """The farthest open square in each direction."""
    here, squares = stakes.hero.square, []
    for dx, dy in _COMPASS:
        for steps in range(reach, 0, -1):
            square = here[0] + dx * steps, here[1] + dy * steps
            if is_open(stakes, square) and clear_shot(stakes.world, here, square):
                squares.append(square)
                break
    return squares


def _refuges(stakes: Stakes, reach: int) -> list[Square]:
    """Far from the foes, but within a walk, so that nobody is stranded."""
    world, hero, situation = stakes.world, stakes.hero, stakes.situation
    foes = [foe.square for foe in situation.foes]
    seen = [
        square
        for square in within_a_walk(world, hero.square, reach)
        if square not in situation.unsafe and sees_square(world, hero, square) and is_open(stakes, square)
    ]
    return sorted(seen, key=lambda square: -min([distance(square, foe) for foe in foes]))[:MOST_REFUGES]
