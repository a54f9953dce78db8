"""How the party stands, as a story's conditions ask it."""

from collections import Counter
from collections.abc import Sequence

from game.core.clock import DAY
from game.defs.conditions import GOLD, Standing, terms_for
from game.engine.ecs.components.common import Item
from game.engine.ecs.components.story import Follower
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.inventory import item_name, key_name, part_with
from game.engine.items.money import funds, pay, why_too_dear
from game.engine.messages.events import Noted


def standing_of(world: World) -> Standing:
    rules, heroes = world.rules, world.heroes
    ranks = [rules.making.rank(hero.sheet) for hero in heroes]
    goods = Counter([item.gear for hero in heroes for item in hero.pack.items])
    goods.update([f"key:{key}" for key in world.party.keys])
    goods.update({foreign: goods[own] for foreign, own in rules.book.stand_ins.items() if own in goods})
    return Standing(
        rules=rules.id,
        deeds=frozenset(world.party.deeds),
        goods=dict(goods),
        gold=funds(world) // rules.living.coins_per_gold,
        classes=frozenset([name for rank in ranks for name, level in rank.classes if level]),
        species=frozenset([rank.species for rank in ranks]),
        followers=frozenset([follower.id for _, follower in world.every(Follower)]),
        fighting=world.fighting,
        difficulty=world.party.difficulty,
        days=days_here(world),
    )


def days_here(world: World) -> int:
    """Whole days since the party first came to this level, wherever it has spent them."""
    for place in world.party.places:
        if place.source == world.level.source:
            return (world.progress.seconds - place.found_at) // DAY
    return 0


def loot_name(world: World, entry: str) -> str:
    """For a gear id, "key:NAME" or "gold:N"."""
    kind, _, detail = entry.partition(":")
    if kind == "key":
        return key_name(detail)
    if kind == "gold":
        return world.rules.wording.money(int(detail) * world.rules.living.coins_per_gold)
    gear = world.rules.book.gear.get(_own_id(world, entry))
    return gear.name if gear else entry


def why_not_hand_over(world: World, loot: Sequence[str]) -> str:
    standing = standing_of(world) if loot else Standing("")
    for term in terms_for(loot):
        if term.kind == GOLD and not standing.meets(term):
            return why_too_dear(world, term.number * world.rules.living.coins_per_gold)
        if not standing.meets(term):
            have = standing.goods.get(term.name, 0)
            count = f" × {term.number}, and has {have}" if term.number > 1 else ""
            return f"The party needs: {loot_name(world, term.name)}{count}."
    return ""


def hand_over(world: World, giver: Creature, loot: Sequence[str]) -> None:
    """The party must have it all."""
    for entry in loot:
        kind, _, detail = entry.partition(":")
        name = loot_name(world, entry)
        if kind == "gold":
            pay(world, giver, int(detail) * world.rules.living.coins_per_gold)
        elif kind == "key":
            world.party.keys.remove(detail)
        else:
            owner, item = _least_missed(world, _own_id(world, entry))
            name = item_name(world, item)
            part_with(world, owner, item)
        world.events.append(Noted("hands-over", giver.id, detail=name))


def _own_id(world: World, gear: str) -> str:
    return gear if gear in world.rules.book.gear else world.rules.book.stand_ins.get(gear, gear)


def _least_missed(world: World, gear: str) -> tuple[Creature, Item]:
    held = [(hero, item) for hero in world.heroes for item in hero.pack.items if item.gear == gear]
    return min(held, key=lambda pair: (pair[1].equipped, pair[1].bonus, pair[1].charges))
