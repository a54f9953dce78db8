"""The sides from which a push is worth a preview. It goes straight away from its giver, so the side is the aim."""

from functools import lru_cache
from typing import Final

from game.ai.heroes.aims import Aim, chance_of, hope_of, is_open, outcomes_at
from game.ai.heroes.stakes import DOUBT, LURED, Stakes
from game.core.grid import DIRECTIONS, ROCK, Direction, Square, distance
from game.defs.families import STUNTS
from game.defs.traits import STUNT_WORKS
from game.engine.ecs.ability import Ability
from game.engine.ecs.components.creatures import HEROES
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.effects.foresight import outcomes_of_follow_ups, squares_pushed
from game.engine.ground.vessels import vessels_in_sight
from game.engine.messages.action import Dials
from game.engine.space.surfaces import surface_at
from game.engine.space.unseen_ground import looks_bare
from game.engine.space.walkability import FLOOR, known_occupant

OPEN: Final = 3  # squares, which is as far as most pushes go
MOST_FURTHER: Final = 2  # squares that a dial may add
NO_DIALS: Final[Dials] = ()
STEP: Final = 0.005  # the share of a push's worth that each step costs, which settles ties


def from_each_side(stakes: Stakes, ability: Ability, to_beat: float) -> list[list[Aim]]:
    """Those at foes, and those at barrels."""
    world, hero = stakes.world, stakes.hero
    at_foes: list[Aim] = []
    at_things: list[Aim] = []
    moves_things = world.rules.effects[ability.effects[0].do].moves_things
    vessels = vessels_in_sight(world, hero) if moves_things and world.board.barriers and stakes.uses_ground else []
    is_single = len(ability.effects) == 1
    has_follow_ups = STUNT_WORKS in hero.stats.hooks and STUNTS in ability.ids
    for option in ability.options or ("",):
        for foe in stakes.near(1):
            is_mere_push = is_single and not (has_follow_ups and outcomes_of_follow_ups(world, hero, ability, foe))
            if not (is_mere_push and _is_hopeless_in_the_open(stakes, ability, foe, to_beat)):
                aim = Aim(foe, None, option, 0.0)
                at_foes += _sides_of(stakes, ability, aim, foe.position.square, to_beat, is_mere_push)
        for vessel in vessels:
            at_things += _sides_of(
                stakes, ability, Aim(hero, None, option, 0.0, vessel), world.square_of(vessel), to_beat, False
            )
    return [at_foes, at_things]


def _sides_of(
    stakes: Stakes, ability: Ability, aim: Aim, square: Square, to_beat: float, is_mere_push: bool
) -> list[Aim]:
    """A plain crash gets a quick guess. Anything else in the line gets a look at its outcomes."""
    world, hero, here = stakes.world, stakes.hero, stakes.hero.position.square
    steps = 0 if stakes.footwork.rooted else hero.turn.points
    if distance(here, square) > steps + 1:
        return []
    length = squares_pushed(world, hero, ability, aim.thing or aim.target.id, aim.option)
    if not length:
        return []
    wants_any = not aim.thing and (not is_mere_push or _worth_of_moving(stakes, aim.target, length) > to_beat)
    aims = []
    for side in _nearest_first(here, square):
        if distance(here, side) > steps:
            break
        direction = square[0] - side[0], square[1] - side[1]
        gap, met = _first_in_line(stakes, square, direction, length + MOST_FURTHER) if length > 0 else (0, square)
        is_crash = gap > 0 and _is_plain_crash(stakes, met)
        if is_crash and gap > length:
            gap = 0
        if not (gap or wants_any) or not world.grid.adjacent(side, square):
            continue
        if side != here and not is_open(stakes, side):
            continue
        wants_any = wants_any and gap > 0
        if gap and is_crash and is_mere_push:
            hope, dials = _guess(stakes, aim.target, world.board.occupant.get(met)), NO_DIALS
        else:
            dials = _dials_for(stakes, ability, aim, gap - length) if gap > length else ()
            further = gap - length if dials else 0
            hope = hope_of(stakes, outcomes_at(stakes, ability, aim._replace(stand=side), further=further))
        aims.append(aim._replace(hope=hope * (1 - STEP * distance(here, side)), stand=side, dials=dials))
    return aims


@lru_cache(maxsize=4096)
def _nearest_first(here: Square, square: Square) -> list[Square]:
    """The sides of the square."""
    return sorted([(square[0] + dx, square[1] + dy) for dx, dy in DIRECTIONS], key=lambda side: distance(here, side))


def _is_in_the_open(world: World, square: Square) -> bool:
    """With nothing but floor and creatures near enough to be pushed into."""
    x, y = square
    if world.ground.air or world.board.things_at or y < OPEN or x < OPEN:
        return False
    return _is_all_floor(tuple(world.ground.floor[y - OPEN : y + OPEN + 1]), x)


@lru_cache(maxsize=1024)
def _is_all_floor(rows: tuple[str, ...], x: int) -> bool:
    return not any(row[x - OPEN : x + OPEN + 1].strip(FLOOR) for row in rows)


def _is_hopeless_in_the_open(stakes: Stakes, ability: Ability, foe: Creature, to_beat: float) -> bool:
    """There a push can only move the foe, or send it into another that is in line with it."""
    if not _is_in_the_open(stakes.world, foe.position.square):
        return False
    best, (x, y) = _worth_of_moving(stakes, foe, OPEN), foe.position.square
    for other in stakes.situation.foes:
        across, down = abs(other.position.square[0] - x), abs(other.position.square[1] - y)
        if across <= OPEN and down <= OPEN and (across == down or not (across and down)) and other is not foe:
            best = max(best, _guess(stakes, foe, other))
    return best <= to_beat or DOUBT * chance_of(stakes, ability, foe) * best <= to_beat


def _worth_of_moving(stakes: Stakes, foe: Creature, squares: int) -> float:
    """At most, if it meets nothing."""
    is_slow = stakes.trials.range_of(foe) <= 2 * abs(squares)
    return stakes.great_blow(foe) + (LURED * stakes.next_blow(foe) if is_slow else 0.0)


def _first_in_line(stakes: Stakes, start: Square, direction: Direction, most: int) -> tuple[int, Square]:
    """The steps to the first square that isn't bare floor, and that square. With none, the steps are 0."""
    world, (x, y) = stakes.world, start
    rows, things, occupant = world.grid.rows, world.board.things_at, world.board.occupant
    for steps in range(1, most + 1):
        square = x, y = x + direction[0], y + direction[1]
        is_cluttered = square in things and not (world.terms.fog and looks_bare(world, square))
        if rows[y][x] != FLOOR or is_cluttered or (not world.ground.bare and surface_at(world, square)):
            return steps, square
        if square in occupant and known_occupant(world, stakes.hero, square):
            return steps, square
    return 0, start


def _is_plain_crash(stakes: Stakes, square: Square) -> bool:
    world = stakes.world
    return world.grid.rows[square[1]][square[0]] in ROCK or known_occupant(world, stakes.hero, square) is not None


def _guess(stakes: Stakes, foe: Creature, struck: Creature | None) -> float:
    """Those in the crash are hurt, and one that hits a wall loses a blow."""
    if struck and struck.body.side == HEROES:
        return 0.0
    situation, crash = stakes.situation, stakes.trials.likeness(stakes.hero).crash
    worth = stakes.great_blow(foe) + situation.prize(foe) * min(1.0, crash / situation.health[foe.id][0])
    if struck is None:
        return worth + stakes.next_blow(foe)
    if stakes.is_foe(struck):
        worth += situation.prize(struck) * min(1.0, crash / 2 / situation.health[struck.id][0])
    return worth


def _dials_for(stakes: Stakes, ability: Ability, aim: Aim, further: int) -> Dials:
    """Those that send the target so many squares further, if there are any."""
    rules, action = stakes.world.rules, aim.action(ability)
    is_a_stunt = STUNTS in ability.ids
    for dial in rules.handlers[type(action)].dials(stakes.world, stakes.hero, action) if is_a_stunt else ():
        if further <= dial.high and rules.stunts.further(((dial.name, further),)) == further:
            return ((dial.name, further),)
    return ()
