"""Between fights: growing, handing gear to whoever gains by it, wearing the best, and shedding dead weight."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.grid import distance
from game.defs.gear import Gear, Slot
from game.defs.talents import Talent
from game.engine.actions.items import Drop, Equip, Give
from game.engine.actions.learning import Learn
from game.engine.actions.party import Advance, Lead
from game.engine.combat.talents import known_talents, recommended
from game.engine.ecs.components.common import Item
from game.engine.ecs.components.creatures import Never
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.identification import apparent_gear
from game.engine.items.inventory import gear_of, in_slot
from game.engine.items.money import funds
from game.engine.messages.action import Action
from game.engine.systems.choices import why_not

Use = tuple[Slot, bool]  # a slot, and whether it is for missiles
DEAREST_GROWTH = 6  # gold pieces
_WORN = (Slot.WEAPON, Slot.BODY, Slot.SHIELD)


class Lot(NamedTuple):
    """What gives the party cause to look over its gear again."""

    heroes: list[tuple[bool, int, list[tuple[int, bool]]]]  # standing or not, coins, and each item, known or not
    tally: dict[str, int]  # it counts XP too
    lessons: dict[int, int]
    out_of_order_at: int  # while another leads, any step may bring the first hero near enough to take over


def lot_of(world: World) -> Lot:
    party = world.party
    heroes = [(one.up, one.pack.coins, [(it.id, it.identified) for it in one.pack.items]) for one in world.heroes]
    now = 0 if party.leader == party.heroes[0] else world.progress.seconds
    return Lot(heroes, dict(party.tally), dict(party.lessons), now)


def outfit(world: World, reserve: int = 0) -> Action | None:
    """Where growth is bought, it waits until it can't eat into a `reserve` of coins."""
    living = world.rules.living
    may_grow = (
        not (reserve and living.coins_per_xp) or funds(world) - reserve >= DEAREST_GROWTH * living.coins_per_piece
    )
    for hero in world.heroes:
        for chore in _chores(world, hero, may_grow) if hero.up else ():
            if not why_not(world, action := chore if hero is world.actor else chore.but(by=hero.id)):
                return action
    return None


def _chores(world: World, hero: Creature, may_grow: bool) -> Iterator[Action]:
    if may_grow:
        talent = next_talent(world, hero)
        yield from [Learn(talent.id)] if talent else ()
        yield from _growth(world, hero, saving=bool(talent and talent.gold))
    best = _best_of_each(world, hero)
    yield from (Equip(item.id) for item in _to_wear(world, hero, best) if not item.equipped)
    unused = spares(world, hero)
    for other in world.heroes:
        if other is not hero:
            yield from (Give(item.id, other.id) for item in unused if gain_from(world, other, item) > 0)
    yield from _sharing(world, hero)
    if unused and world.rules.living.spare_load(hero) < 0:
        yield from (Drop(item.id) for item in sorted(unused, key=lambda item: -gear_of(world, item).weight))
    first = next(one for one in world.heroes if one.up)
    if hero is first and hero is not world.actor and distance(hero.square, world.actor.square) <= 1:
        yield Lead()


def _sharing(world: World, hero: Creature) -> Iterator[Action]:
    """Potions are of use only at hand, and treasure pays whoever sells it, so both are spread evenly."""

    def small_goods(one: Creature) -> list[Item]:
        loose = [item for item in one.pack.items if gear_of(world, item).slot is Slot.PACK]
        return [item for item in loose if item.charges or gear_of(world, item).valuable]

    own = small_goods(hero)
    for other in world.heroes if len(own) > 1 else ():
        theirs = small_goods(other)
        if len(own) > len(theirs) + 1:
            rarest = min(own, key=lambda item: (_copies(theirs, item), -_copies(own, item)))
            yield Give(rarest.id, other.id)


def _copies(items: list[Item], item: Item) -> int:
    return sum(item.gear == one.gear for one in items)


def spares(world: World, hero: Creature) -> list[Item]:
    loose = [item for item in hero.pack.items if not item.equipped and gear_of(world, item).slot in _WORN]
    best = _best_of_each(world, hero).values() if loose else ()
    return [item for item in loose if not (gear_of(world, item).learnt or item.spell) and item not in best]


def _rating(world: World, hero: Creature, item: Item) -> float:
    """0 for what the hero can't use. Runes that nobody has read yet are taken for a small enchantment."""
    gear = apparent_gear(world.rules.book, item)
    bonus = item.enchantment + gear.accuracy + 0.4 * len(gear.traits) + gear.recharges if item.identified else 1
    if world.rules.living.why_not_equip(hero, gear):
        return 0
    if gear.slot is not Slot.WEAPON:
        return gear.protection + bonus
    clumsy = gear.two_handed and not gear.missile and in_slot(world, hero, Slot.SHIELD)
    return (gear.die + 2 * gear.damage + 2.5 * bonus) * (0.6 if clumsy or gear.slow else 1)


def _best_of_each(world: World, hero: Creature) -> dict[Use, Item]:
    rated = [
        (rating, item.equipped, (gear.slot, gear.missile), item)
        for item in hero.pack.items
        if (gear := gear_of(world, item)).slot in _WORN and (rating := _rating(world, hero, item))
    ]
    return {use: item for _, _, use, item in sorted(rated, key=lambda entry: entry[:2])}


def _to_wear(world: World, hero: Creature, best: dict[Use, Item]) -> Iterator[Item]:
    """The heavier hitter of its two weapons, but never a bow that costs a shield."""
    shield = best.get((Slot.SHIELD, False))
    arms = [
        item
        for (slot, missile), item in best.items()
        if slot is Slot.WEAPON and not (shield and missile and gear_of(world, item).two_handed)
    ]
    weapon = max(arms, key=lambda item: (_rating(world, hero, item), item.equipped), default=None)
    return filter(None, (best.get((Slot.BODY, False)), shield, weapon))


def gain_from(world: World, hero: Creature, item: Item) -> float:
    """How much better it is than what the hero has for the same use."""
    gear = gear_of(world, item)
    if gear.slot not in _WORN:
        return 0
    own = _best_of_each(world, hero).get((gear.slot, gear.missile))
    fits = world.rules.living.spare_load(hero) + (gear_of(world, own).weight if own else 0) >= gear.weight
    return _rating(world, hero, item) - (_rating(world, hero, own) if own else 0) if fits else 0


def next_talent(world: World, hero: Creature) -> Talent | None:
    """The recommended one. Where talents are bought, the hero keeps them in step with its points."""
    making, never = world.rules.making, world.find(hero.id, Never)
    is_due = len(known_talents(world.rules.book, hero)) < making.talents_due(making.rank(hero.sheet))
    return recommended(world, hero, never.ids if never else ()) if is_due else None


def _growth(world: World, hero: Creature, saving: bool) -> Iterator[Action]:
    """A hero with a calling saves up for its next level. Another buys what the party lacks, or its weakest score."""
    rules = world.rules
    offered = {option.value: not reason for option, _, reason in rules.living.growth(hero)}
    if not any(offered.values()):
        return
    if (calling := rules.wording.look(hero).calling) in offered:
        yield Advance(calling)
        return
    gear = rules.book.gear
    open_to = [option for option, allowed in offered.items() if allowed]
    yield from (Advance(option) for option in open_to if option in gear and _is_a_bargain(world, hero, gear[option]))
    if saving:
        return
    scores = {gauge.id: gauge.most for gauge in rules.wording.gauges(hero)[:2]}
    yield from map(Advance, sorted((one for one in open_to if one not in gear), key=lambda one: scores.get(one, 99)))


def _is_a_bargain(world: World, hero: Creature, gear: Gear) -> bool:
    if gear.shelter:
        return not any(gear_of(world, item).shelter for one in world.heroes for item in one.pack.items)
    return gear.slot is Slot.KNACK or (gear.protection > 0 and in_slot(world, hero, gear.slot) is None)
