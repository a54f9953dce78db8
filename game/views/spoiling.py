"""What a stunt would spoil or turn if it worked, in words for the card."""

from collections.abc import Iterator, Mapping

from game.core.grid import Square, distance
from game.core.odds import exact_odds
from game.defs.traits import MAGIC, WALKING, WEAPON
from game.engine.actions.attacking import in_reach
from game.engine.actions.stunts import Stunt, outcomes_of_stunt
from game.engine.combat.footing import can_be_snared
from game.engine.combat.wariness import is_boss
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.outcomes import Alters, Awaits, Binds, Lays, Moves, Snares
from game.engine.ecs.world import World
from game.engine.effects.binding import means_magic
from game.engine.forecast.quiet_round import quiet_round
from game.engine.space.surfaces import flies
from game.views.intents import intents_in
from game.views.phrases import fragment
from game.views.records import Intent


def spoiled_by(world: World, hero: Creature, stunt: Stunt) -> tuple[str, ...]:
    lines: list[str] = []
    for outcome in outcomes_of_stunt(world, hero, stunt):
        match outcome:
            case Binds(who, trait) if trait.guarded:
                lines += _guarding(world, hero, who)
            case Binds():
                lines += _binding(world, hero, outcome)
            case Awaits():
                lines += _awaiting(world, hero, outcome)
            case Moves(who, staggers=True) | Alters(who, status=Condition.PRONE):
                lines += _great_blow(who)
            case Alters(status=status) if lent := world.rules.book.traits.get(status):
                lines.append(f"{lent.name}: {lent.text}")
            case Lays(squares, surface) if world.rules.catalog.surfaces[surface].blocks_sight:
                lines += _screening(world, squares)
            case Snares():
                lines += _snaring(world, outcome)
    return tuple(lines)


def _shown(world: World) -> Mapping[int, Intent]:
    """The intents as the screen shows them. A preview may be rehearsing a walk, so it keeps none that it works out."""
    shown: Mapping[int, Intent] = world.foreseen or intents_in(world, quiet_round(world))
    return shown


def _words(key: str, foe: Creature, intent: Intent | None = None, **more: object) -> str:
    return fragment("spoils", key, subject=foe.name, intent=intent.words if intent else "", **more)


def _great_blow(foe: Creature) -> list[str]:
    return [_words("great-blow", foe)] if foe.mind and foe.mind.aimed_at else []


def _binding(world: World, hero: Creature, bond: Binds) -> Iterator[str]:
    foe, trait = bond.who, bond.trait
    if (WEAPON in trait.bars or WALKING in trait.bars) and (staggered := _great_blow(foe)):
        yield from staggered
    elif (intent := _shown(world).get(foe.id)) and intent.words and not (intent.spoiled or intent.fixed):
        yield _words(_fate_of(world, hero, bond, intent), foe, intent, target=hero.name)
    yield f"{trait.name}: {trait.text}"
    if is_boss(world, foe):
        yield _words("boss", foe)


def _fate_of(world: World, hero: Creature, bond: Binds, intent: Intent) -> str:
    bars, is_magic = bond.trait.bars, means_magic(world, bond.who)
    is_a_blow = intent.kind in ("attack", "area") and not is_magic
    if (MAGIC in bars and is_magic) or (WEAPON in bars and is_a_blow):
        return "spoils"
    if not bond.trait.draws:
        return "keeps"
    if intent.target not in world.party.heroes or not (is_a_blow or is_magic):
        return "spoils"
    return "keeps" if intent.target == hero.id else "turns"


def _guarding(world: World, hero: Creature, ward: Creature) -> Iterator[str]:
    blows = [(foe, intent.target) for foe, intent in _shown(world).items() if intent.kind == "attack"]
    for one in dict.fromkeys((ward, hero)):
        names = ", ".join(world.name_of(foe) for foe, target in blows if target == one.id)
        key = "braces" if one is hero else "takes"
        if names or one is ward:
            yield fragment("spoils", key if names else "no-blows", subject=hero.name, target=one.name, names=names)


def _awaiting(world: World, hero: Creature, wait: Awaits) -> Iterator[str]:
    foe, intent = wait.who, _shown(world).get(wait.who.id)
    if intent and not (intent.path or intent.kind == "charge" or means_magic(world, foe)):
        yield _words("stands", foe)
    yield _words("awaits" if in_reach(world, hero.square, wait.weapon, foe.square) else "awaits-nearer", foe)
    if intent and intent.words:
        yield _words("would-stop" if wait.stops else "would-not-stop", foe, intent)


def _screening(world: World, squares: tuple[Square, ...]) -> Iterator[str]:
    for entity, intent in _shown(world).items():
        foe, target = world.creatures[entity], world.creatures.get(intent.target or 0)
        is_from_afar = means_magic(world, foe) or intent.icon == "intent/shoot"
        if target and is_from_afar and distance(foe.square, target.square) > 1 and target.square in squares:
            yield _words("screens", foe, intent)


def _snaring(world: World, snare: Snares) -> Iterator[str]:
    for entity, intent in _shown(world).items():
        foe = world.creatures[entity]
        if snare.square in intent.path and not flies(world, foe):
            odds = exact_odds(world.rules.contests.plan_trap(0, foe, snare.dc, snare.damage))
            yield _words("snares" if can_be_snared(world, foe) else "only-hurts", foe, chance=f"{float(odds.hit):.0%}")
    yield fragment("spoils", "snare", damage=world.rules.contests.hazard(snare.damage))
