"""Which relic to take: the one that makes most of what the party already does."""

from collections import Counter

from game.ai.heroes.errands import Errands, beside, known_things
from game.defs.level import Fixture
from game.defs.relics import Relic
from game.defs.traits import STUNT_ROLL, STUNT_WORKS, Hook, Trait
from game.engine.actions.relics import TakeRelic
from game.engine.ecs.components.things import Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.money import funds
from game.engine.items.relics import on_offer, price_at, relics_held

_OF_EFFECTS = {"topple": "prone", "shove": "shoves", "heave": "shoves", "sweep": "shoves"}
_OF_STATUSES = {"burning": "burning", "wet": "wet", **dict.fromkeys(("dazed", "held", "slowed", "frozen"), "hindered")}
_BY_A_RELIC, _BY_A_CURSE = 0.75, -0.25  # against 1 for a theme that every hero has


def reliquaries(world: World) -> Errands:
    errands: Errands = {}
    for entity, thing, square in known_things(world) if world.facts.has_relics else ():
        is_in_reach = thing.fixture == Fixture.RELIQUARY and price_at(world, entity) <= funds(world)
        if is_in_reach and (offered := on_offer(world, entity)):
            best = max(offered, key=lambda relic: worth_of(world, relic))
            errands |= beside(world, square, TakeRelic(entity, best.id))
    return errands


def coins_for_a_relic(world: World) -> int:
    """A way's card has told the party that one is for sale here."""
    unsold = [entity for entity, thing in world.every(Thing) if thing.fixture == Fixture.RELIQUARY and not thing.used]
    return max([price_at(world, entity) for entity in unsold], default=0)


def worth_of(world: World, relic: Relic) -> float:
    heroes = world.heroes
    themes = Counter([theme for hero in heroes for theme in _themes_of(world, hero)])
    served = [themes[theme] / len(heroes) for theme in relic.wants]
    held = [world.rules.catalog.relics[name] for name in relics_held(world)]
    combined = sum([relic.combines_with(other) for other in held])
    return (max(served) if served else 0.6) + _BY_A_RELIC * combined + _BY_A_CURSE * bool(relic.curse)


def _themes_of(world: World, hero: Creature) -> set[str]:
    """From its weapon, spells, gear and talents."""
    weapon = world.rules.contests.weapons(hero)[0]
    casts = bool(world.rules.making.rank(hero.sheet).level_in("spellcaster"))
    themes = {"shots" if weapon.missile or casts else "melee", weapon.element}
    themes |= {"fire", "lightning"} if casts else set()
    themes |= {"friends"} if len(world.heroes) > 2 else set()
    relics = {world.rules.book.relics[name].trait.id for name in hero.relics}
    for trait in hero.stats.traits:
        for hook in _hooks_of(trait) if trait.id not in relics else ():
            themes |= {hook.element, "stunts" if hook.when in (STUNT_ROLL, STUNT_WORKS) else ""}
            themes |= {_OF_EFFECTS.get(effect.do) or _OF_STATUSES.get(effect.status, "") for effect in hook.effects}
    return themes


def _hooks_of(trait: Trait) -> list[Hook]:
    return [*trait.hooks, *([trait.power] if trait.power else []), *(trait.strike.twist.hooks if trait.strike else ())]
