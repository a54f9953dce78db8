"""What is worth making at a workshop or a forge."""

from game.ai.heroes.errands import Errands, beside, known_things, pursue
from game.ai.heroes.repertoire import Repertoire
from game.ai.heroes.scouting import Scout
from game.ai.heroes.shopping import CURES, does
from game.defs.gear import Slot
from game.engine.actions.checks import is_near
from game.engine.ecs.ability import Handiwork
from game.engine.ecs.world import World
from game.engine.items.inventory import gear_of
from game.engine.items.money import funds
from game.engine.messages.action import Action
from game.engine.systems.choices import why_not

CHARGES = {"heal": 2 * CURES, "harm": 3}  # of each use, below which the party wants more
A_POINT = 12.0  # the dice of healing or harm that a point of enchantment, which never runs out, is worth
LEAST_WORTH = 0.08  # in such dice for each gold piece


def make(scout: Scout) -> Action | None:
    """The next action towards the work that gives most for its gold."""
    world, places = scout.world, scout.world.rules.living.workplaces
    known = [(thing.fixture, square) for _, thing, square in known_things(world) if thing.fixture in places]
    if not known:
        return None
    money, held = funds(world), _charges(world)
    wanted = [
        (worth, work.action.but(by=hero.id), work.place)
        for hero in world.heroes
        if hero.up
        for work in Repertoire(world, hero).handiwork()
        if work.price <= money and (worth := _worth(world, work, held) / max(1, work.price)) >= LEAST_WORTH
    ]
    for _, action, place in sorted(wanted, key=lambda wish: -wish[0]):
        if not why_not(world, action):
            return action
        errands: Errands = {}
        for fixture, square in known:
            if fixture == place and not is_near(world, world.actor, place):
                errands |= beside(world, square, None)
        if walk := pursue(scout, errands):
            return walk
    return None


def _charges(world: World) -> dict[str, int]:
    held: dict[str, int] = {}
    for hero in world.heroes:
        for item in hero.pack.items:
            if item.charges and item.identified:
                use = does(world, item)
                held[use] = held.get(use, 0) + item.charges
    return held


def _worth(world: World, work: Handiwork, held: dict[str, int]) -> float:
    """In dice of healing or harm."""
    if item := work.improves:
        owner = next(hero for hero in world.heroes if item in hero.pack.items)
        idle = gear_of(world, item).slot is Slot.WEAPON and world.rules.spells_of(world, owner)
        return A_POINT * (work.bonus - item.enchantment) if item.equipped and item.identified and not idle else 0.0
    if work.product is None or held.get(use := does(world, work.product), 0) >= CHARGES.get(use, 0):
        return 0.0
    spell = world.rules.book.spells.get(work.product.spell)
    return work.product.charges * work.product.level * (1.2 if spell and spell.at == "area" else 1.0)
