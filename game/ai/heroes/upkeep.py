"""Getting well between fights: first aid, a camp, healing magic and rations."""

from collections.abc import Iterator

from game.ai.heroes.errands import beside, known_things, pursue
from game.ai.heroes.repertoire import Repertoire
from game.ai.heroes.scouting import Scout
from game.defs.level import Fixture
from game.engine.actions.resting import Rest, camp_at_hand
from game.engine.ecs.ability import Ability
from game.engine.ecs.components.creatures import MONSTERS
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.objects.kinds.stations import SUPPLIES, supplies_at
from game.engine.systems.choices import why_not

# The vigour below which each remedy is worth its price.
WALK_TO_CAMP, SPELL, RATIONS, POTION = 0.8, 0.65, 0.5, 0.4
LOW_ON_DICE = 0.6
# The party's mean vigour, and its share of pool dice, below which it will spend a night that it can't get back.
WORN, WORN_BEFORE_A_BOSS = (0.6, 0.3), (0.85, 0.65)


def recover(scout: Scout) -> Action | None:
    world = scout.world
    hurt = sorted(
        (hero for hero in world.heroes if world.rules.health.endurance(hero)[2]), key=world.rules.health.vigour
    )
    dice = min(_dice_left(world, hero) for hero in world.heroes)
    if not hurt and dice == 1:
        return None
    if aid := _first_allowed(world, _first_aid(world, hurt)):
        return aid
    worst = world.rules.health.vigour(hurt[0]) if hurt else 1
    if not world.rules.living.why_no_rest(world, at_camp=True):
        camp, wants_a_night = camp_at_hand(world, world.actor), is_worn(world)
        if camp is not None and _would_use(world, camp, True, wants_a_night):
            return Rest()
        if walk := _to_camp(scout, worst < WALK_TO_CAMP or dice < LOW_ON_DICE, wants_a_night):
            return walk
    return _first_allowed(world, _remedies(world, hurt[0], worst)) if worst < SPELL else None


def is_worn(world: World) -> bool:
    """Enough to spend a night."""
    heroes, catalog = world.heroes, world.rules.catalog
    foes = (one.mind for one in world.standing(MONSTERS) if one.mind and one.mind.met and one.stands_firm)
    vigour, dice = WORN_BEFORE_A_BOSS if any(catalog.is_boss(mind.kind) for mind in foes) else WORN
    if any(not hero.up for hero in heroes) or sum(map(world.rules.health.vigour, heroes)) < vigour * len(heroes):
        return True
    return sum(_dice_left(world, hero) for hero in heroes) < dice * len(heroes)


def must_go_home(world: World) -> bool:
    """It is worn, and has used up the camps that it knows here."""
    left = [supplies_at(world, camp) for camp, thing, _ in known_things(world) if thing.fixture == Fixture.CAMP]
    is_rationed = any(
        placed.fixture == Fixture.CAMP and dict(placed.settings).get(SUPPLIES) for placed in world.level.objects
    )
    return is_rationed and all(nights == 0 for nights in left) and is_worn(world)


def _would_use(world: World, camp: int, if_free: bool, if_rationed: bool) -> bool:
    supplies = supplies_at(world, camp)
    return if_free if supplies is None else if_rationed and supplies > 0


def is_spent(world: World) -> bool:
    """The party has lost too much to look for more trouble."""
    return sum(map(world.rules.health.vigour, world.heroes)) < 0.55 * len(world.party.heroes)


def _dice_left(world: World, hero: Creature) -> float:
    pools = [gauge for gauge in world.rules.wording.gauges(hero) if not gauge.vital and gauge.most]
    return sum(pool.value for pool in pools) / sum(pool.most for pool in pools) if pools else 1


def _first_allowed(world: World, actions: Iterator[Action]) -> Action | None:
    return next((action for action in actions if not why_not(world, action)), None)


def _cures(world: World) -> list[tuple[Creature, Ability]]:
    known = [(hero, ability) for hero in world.heroes for ability in Repertoire(world, hero).abilities()]
    return [(hero, ability) for hero, ability in known if ability.at == "ally" and ability.effects[0].do == "heal"]


def _first_aid(world: World, hurt: list[Creature]) -> Iterator[Action]:
    """The cures that cost nothing."""
    for helper, cure in _cures(world) if hurt else ():
        if not (cure.dice or cure.item):
            yield from (cure.action.but(by=helper.id, target=patient.id) for patient in hurt)


def _to_camp(scout: Scout, if_free: bool, if_rationed: bool) -> Action | None:
    camps = (
        square
        for camp, thing, square in (known_things(scout.world) if if_free or if_rationed else ())
        if thing.fixture == Fixture.CAMP and _would_use(scout.world, camp, if_free, if_rationed)
    )
    return pursue(scout, {near: None for camp in camps for near in beside(scout.world, camp, None)})


def _remedies(world: World, patient: Creature, vigour: float) -> Iterator[Action]:
    """The cheapest first."""
    cures = [(cure.item, hero, cure.action.but(by=hero.id, target=patient.id)) for hero, cure in _cures(world)]
    yield from (cure for item, hero, cure in cures if not item and (_dice_left(world, hero) > 0.3 or not patient.up))
    if vigour < RATIONS:
        yield Rest()
    if vigour < POTION:
        yield from (cure for _, _, cure in cures)
