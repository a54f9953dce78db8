"""What it is worth to bind a foe, to guard a friend, to hold an attack, and to lay smoke or a snare."""

from collections.abc import Sequence
from typing import Final

from game.ai.appraisal import estimate
from game.ai.heroes.changes import change_in_a_foe
from game.ai.heroes.stakes import BAD_LUCK, LURED, STAYS, SURE, Luck, Stakes
from game.ai.walking import way_to_any
from game.core.clock import ROUND_SECONDS
from game.core.grid import Square, distance
from game.defs.traits import MAGIC, WALKING, WEAPON
from game.engine.actions.attacking import in_reach
from game.engine.combat.bonds import bars_on
from game.engine.combat.footing import can_be_snared
from game.engine.ecs.components.creatures import Aims
from game.engine.ecs.creature import Creature
from game.engine.ecs.outcomes import Alters, Awaits, Binds, Snares
from game.engine.effects.binding import means_magic
from game.engine.space.surfaces import flies

OF_MAGIC: Final = 0.7  # the share of a caster's threat that goes with its magic
HINDERED_LESS: Final = 0.6  # of a stunt's hindrance, the share that is wasted on a foe whom its damage fells
SOFTER: Final = 3.0  # times its harm to the hero: about the most that it is worth to keep a blow from a friend
AS_FORESEEN: Final = 0.8  # the chance that a foe still does what it seems about to, when its turn comes
_IDLE: Final = (Aims.CLOSE, Aims.MOVE, Aims.WAIT, Aims.FLEE)


def worth_of_bond(stakes: Stakes, bond: Binds, luck: Luck) -> float:
    if bond.trait.guarded:
        return _guarding(stakes, bond)
    foe, bars, world = bond.who, bond.trait.bars, stakes.world
    if not stakes.is_foe(foe):
        return 0.0
    turns = min(stakes.situation.rounds, bond.seconds / ROUND_SECONDS)
    blow, is_magic = _coming_blow(stakes, foe), bool(bars) and means_magic(world, foe)
    stopped = 1.0 if WEAPON in bars and not is_magic else OF_MAGIC if MAGIC in bars and is_magic else 0.0
    worth = stopped * (blow + (turns - 1) * stakes.situation.threats[foe.id])
    if WEAPON in bars or WALKING in bars:
        worth += stakes.great_blow(foe)
    if bond.trait.draws and not stopped:
        worth += _drawing(stakes, foe, blow)
    worth += change_in_a_foe(stakes, Alters(foe, bond.seconds, bond.trait.id), SURE, foe.position.square, 1 - stopped)
    return luck.chance * min(stakes.situation.prize(foe), worth)


def hindrance_left(share: float, chance: float, first: float, total: float) -> float:
    """What a stunt's outcomes come to. The greater the `share` of the foe that it takes, the less the `first` does."""
    return chance * total - HINDERED_LESS * min(chance, share) * max(0.0, first)


def _coming_blow(stakes: Stakes, foe: Creature) -> float:
    """What it is worth to stop whatever it has declared."""
    return 0.0 if foe.intent.kind in _IDLE or (foe.statuses and _is_stopped(stakes, foe)) else stakes.next_blow(foe)


def _is_stopped(stakes: Stakes, foe: Creature) -> bool:
    return (MAGIC if means_magic(stakes.world, foe) else WEAPON) in bars_on(foe)


def _drawing(stakes: Stakes, foe: Creature, blow: float) -> float:
    """Its blow falls on the hero and not on a friend, or on nobody if the hero is too far off."""
    friend, hero = stakes.target_of(foe), stakes.hero
    if friend is None or friend is hero or not blow:
        return 0.0
    if stakes.turns(foe, distance(foe.square, hero.square)):
        return LURED * blow * (2 * STAYS if stakes.acts_before(friend, foe) else 1)
    return _taking_over(stakes, friend, [foe], 1.0) * (STAYS if stakes.acts_before(friend, foe) else 1)


def _taking_over(stakes: Stakes, friend: Creature, foes: Sequence[Creature], share: float) -> float:
    """`share` is how much of a blow still gets through to the hero."""
    threats = stakes.situation.threats
    theirs = sum([threats[foe.id] * stakes.softness(friend, foe) for foe in foes])
    ours = share * sum([threats[foe.id] for foe in foes])
    spared = stakes.relief(friend, BAD_LUCK * theirs) / BAD_LUCK
    risked = stakes.relief(stakes.hero, BAD_LUCK * (ours + share * stakes.declared_on(stakes.hero))) / BAD_LUCK
    return theirs - ours + spared - risked


def attackers_of(stakes: Stakes) -> dict[int, list[Creature]]:
    """The foes whose blows are coming, by their targets."""
    if stakes.attackers is None:
        stakes.attackers = {}
        for foe in stakes.situation.foes:
            if foe.intent.kind == Aims.ATTACK and not (foe.statuses and _is_stopped(stakes, foe)):
                stakes.attackers.setdefault(foe.intent.target, []).append(foe)
    return stakes.attackers


def most_for_guarding(stakes: Stakes, ward: Creature) -> float:
    """If no blow were to land on the hero, and the ward's attackers would have felled it."""
    attackers, worth = attackers_of(stakes), 0.0
    for foe in attackers.get(stakes.hero.id, ()):
        worth += stakes.next_blow(foe)
    if ward is not stakes.hero:
        on_ward, threats = attackers[ward.id], stakes.situation.threats
        spared = SOFTER * sum([threats[foe.id] for foe in on_ward])
        worth += spared * (STAYS if stakes.acts_before(ward, on_ward[0]) else 1)
    return LURED * worth


def _guarding(stakes: Stakes, bond: Binds) -> float:
    hero, ward, attackers = stakes.hero, bond.who, attackers_of(stakes)
    on_ward = attackers.get(ward.id)
    if not on_ward or not stakes.situation.left:
        return 0.0
    before = stakes.trials.blow(on_ward[0], hero)
    share = (stakes.trials.blow_if(on_ward[0], hero, bond.trait.tie) + 0.01) / (before + 0.01)
    worth = (1 - share) * sum([stakes.next_blow(foe) for foe in attackers.get(hero.id, ())])
    if ward is not hero:
        may_walk_off = stakes.acts_before(ward, on_ward[0])
        worth += _taking_over(stakes, ward, on_ward, share) * (STAYS if may_walk_off else 1)
    return LURED * worth if len(stakes.situation.friends) > 1 else 0.0  # alone, it would only put things off


def may_set_off_a_readied_attack(stakes: Stakes, foe: Creature) -> bool:
    hero = stakes.hero
    is_coming = foe.intent.target == hero.id and foe.intent.kind == Aims.ATTACK
    if not (
        is_coming or distance(hero.position.square, foe.position.square) <= stakes.trials.likeness(hero).longest_weapon
    ):
        return False
    return foe.intent.kind == Aims.FLEE or means_magic(stakes.world, foe) or _must_walk(stakes, foe)


def worth_of_waiting(stakes: Stakes, wait: Awaits, luck: Luck) -> float:
    world, foe, hero = stakes.world, wait.who, stakes.hero
    if not stakes.is_foe(foe):
        return 0.0
    target, is_in_reach = stakes.target_of(foe), in_reach(world, hero.square, wait.weapon, foe.square)
    if means_magic(world, foe) or foe.intent.kind == Aims.FLEE:
        comes = is_in_reach
    else:
        comes = _must_walk(stakes, foe) and (is_in_reach or (target is hero and foe.intent.kind == Aims.ATTACK))
    if not comes:
        return 0.0
    stopped = _coming_blow(stakes, foe) + stakes.great_blow(foe) if wait.stops else 0.0
    plan = luck.plan or world.rules.contests.plan_attack(world, hero, wait.weapon, foe, ())
    return AS_FORESEEN * (stakes.situation.worth(plan) + estimate(plan).hit * stopped)


def _must_walk(stakes: Stakes, foe: Creature) -> bool:
    world, target = stakes.world, stakes.target_of(foe)
    if target is None or foe.intent.kind not in (Aims.ATTACK, Aims.CLOSE) or means_magic(world, foe):
        return False
    is_free = not foe.statuses or (not bars_on(foe) and stakes.trials.range_of(foe) > 1)
    return is_free and not in_reach(world, foe.square, world.rules.contests.weapons(foe)[0], target.square)


def ways_of_foes(stakes: Stakes) -> dict[Square, Creature]:
    """The squares that foes seem about to cross, each with the first to do so."""
    if stakes.crossed is None:
        stakes.crossed = {}
        for foe in stakes.situation.targets:
            target = stakes.target_of(foe)
            if target and _must_walk(stakes, foe) and not flies(stakes.world, foe):
                for square in way_to_any(stakes.world, foe, [target])[: stakes.trials.range_of(foe) - 1]:
                    stakes.crossed.setdefault(square, foe)
    return stakes.crossed


def worth_of_snare(stakes: Stakes, snare: Snares) -> float:
    """The further along its way, the likelier that a foe goes by another."""
    foe = ways_of_foes(stakes).get(snare.square)
    if foe is None:
        return 0.0
    plan = stakes.world.rules.contests.plan_trap(0, foe, snare.dc, snare.damage)
    stopped = _coming_blow(stakes, foe) if can_be_snared(stakes.world, foe) else 0.0
    treads: float = AS_FORESEEN ** (1 + distance(foe.square, snare.square) / 2)
    return treads * (stakes.situation.worth(plan) + estimate(plan).hit * stopped)


def marks_of_shooters(stakes: Stakes) -> list[tuple[Creature, Creature]]:
    """Each foe that means to strike from afar, with its target."""
    world, pairs = stakes.world, []
    for foe in stakes.situation.foes:
        target = stakes.target_of(foe)
        is_apart = target is not None and distance(foe.square, target.square) > 2
        if target and is_apart and (means_magic(world, foe) or world.rules.contests.weapons(foe)[0].missile):
            pairs.append((foe, target))
    return pairs


def worth_of_screen(stakes: Stakes, squares: Sequence[Square]) -> float:
    """A shooter can walk out of smoke, but can't see into it."""
    worth = 0.0
    for foe, target in marks_of_shooters(stakes):
        if target.square in squares and target.square not in stakes.world.board.smoke:
            worth += _coming_blow(stakes, foe) * (2 * STAYS if stakes.acts_before(target, foe) else AS_FORESEEN)
    return worth
