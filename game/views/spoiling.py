"""What a stunt would spoil or turn if it worked, in words for the card."""

from collections.abc import Iterator

from game.core.grid import Square, distance
from game.core.odds import exact_odds
from game.defs.traits import MAGIC, WALKING, WEAPON
from game.engine.actions.attacking import in_reach
from game.engine.actions.stunts import Stunt, outcomes_of_stunt
from game.engine.combat.footing import can_be_snared
from game.engine.combat.intents import is_fighting
from game.engine.ecs.components.creatures import Aims, Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.outcomes import Alters, Awaits, Binds, Lays, Moves, Snares
from game.engine.ecs.world import World
from game.engine.effects.binding import means_magic
from game.engine.forecast.quiet_round import quiet_round
from game.engine.senses.perception import known_foes
from game.views.intents import intents_in
from game.views.phrases import fragment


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
            case Alters(who, status=status) if lent := world.rules.book.traits.get(status):
                lines.append(f"{lent.name}: {lent.text}")
            case Lays(squares, surface) if world.rules.catalog.surfaces[surface].blocks_sight:
                lines += _screening(world, squares)
            case Snares():
                lines += _snaring(world, outcome)
    return tuple(lines)


def _words(key: str, foe: Creature, **more: object) -> str:
    return fragment("spoils", key, subject=foe.name, intent=foe.intent.words, **more)


def _great_blow(foe: Creature) -> list[str]:
    return [_words("great-blow", foe)] if foe.mind and foe.mind.aimed_at else []


def _binding(world: World, hero: Creature, bond: Binds) -> Iterator[str]:
    foe, bars, intent = bond.who, bond.trait.bars, bond.who.intent
    is_magic = means_magic(world, foe)
    if WEAPON in bars or WALKING in bars:
        yield from _great_blow(foe)
    if (
        (MAGIC in bars and is_magic)
        or (WEAPON in bars and intent.kind in (Aims.ATTACK, Aims.CLOSE) and not is_magic)
        or (WALKING in bars and intent.kind in (Aims.FLEE, Aims.MOVE))
    ):
        yield _words("spoils", foe)
    elif bond.trait.draws and intent.target != hero.id and intent.words:
        yield _words("turns", foe, target=hero.name)
    elif intent.words:
        yield _words("keeps", foe)
    yield f"{bond.trait.name}: {bond.trait.text}"


def _foes(world: World) -> list[Creature]:
    return [foe for foe in known_foes(world) if is_fighting(foe)]


def _guarding(world: World, hero: Creature, ward: Creature) -> Iterator[str]:
    coming = [foe for foe in _foes(world) if foe.intent.kind in (Aims.ATTACK, Aims.CLOSE)]
    single = [foe for foe in coming if not world.rules.contests.weapons(foe)[0].area]
    for one in dict.fromkeys((ward, hero)):
        names = ", ".join(foe.name for foe in single if foe.intent.target == one.id)
        key = "braces" if one is hero else "takes"
        if names or one is ward:
            yield fragment("spoils", key if names else "no-blows", subject=hero.name, target=one.name, names=names)


def _awaiting(world: World, hero: Creature, wait: Awaits) -> Iterator[str]:
    foe = wait.who
    is_in_reach = in_reach(world, hero.square, wait.weapon, foe.square)
    yield _words("awaits" if is_in_reach else "awaits-nearer", foe)
    if foe.intent.words:
        yield _words("would-stop" if wait.stops else "would-not-stop", foe)


def _screening(world: World, squares: tuple[Square, ...]) -> Iterator[str]:
    for foe in _foes(world):
        target = world.creatures.get(foe.intent.target)
        is_from_afar = means_magic(world, foe) or world.rules.contests.weapons(foe)[0].missile
        is_apart = target is not None and distance(foe.square, target.square) > 1
        if target and is_from_afar and is_apart and (foe.square in squares or target.square in squares):
            yield _words("screens", foe)


def _snaring(world: World, snare: Snares) -> Iterator[str]:
    shown = intents_in(world, quiet_round(world))
    for foe in _foes(world):
        if foe.id in shown and snare.square in shown[foe.id].path:
            odds = exact_odds(world.rules.contests.plan_trap(0, foe, snare.dc, snare.damage))
            yield _words("snares" if can_be_snared(world, foe) else "only-hurts", foe, chance=f"{float(odds.hit):.0%}")
    yield fragment("spoils", "snare", damage=world.rules.contests.hazard(snare.damage))
