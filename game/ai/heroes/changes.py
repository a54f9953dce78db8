"""What a status, an enchantment or a shape is worth. It is tried on, and the odds are read again."""

from typing import Final

from game.ai.heroes.stakes import SPARE, VITAL, Luck, Stakes
from game.ai.heroes.threat import FINISHING
from game.core.clock import ROUND_SECONDS
from game.core.grid import Square
from game.engine.ecs.components.creatures import HEROES
from game.engine.ecs.outcomes import Alters

MOST_CHANGE: Final = 0.6  # the largest share of a friend's blows, dealt or taken, that a change is trusted to turn
ALONE: Final = 0.7  # the share of a lost turn that is a gain to a hero who has spent its own on that
SHEDDING: Final = 0.5  # of a hero's strength, which it would pay to keep its gear off the floor of a map


def worth_of_change(stakes: Stakes, change: Alters, luck: Luck) -> float:
    who = change.who
    if who.up and who.body.side == HEROES and stakes.situation.targets:
        return _change_in_a_friend(stakes, change, luck)
    return change_in_a_foe(stakes, change, luck, who.square) if stakes.is_foe(who) else 0.0


def _change_in_a_friend(stakes: Stakes, change: Alters, luck: Luck) -> float:
    situation, friend = stakes.situation, change.who
    rounds, exposure = min(situation.rounds - 1, change.seconds / ROUND_SECONDS), stakes.exposure(friend)
    worth = _stamina(stakes, change, exposure) if change.shape else 0.0
    if luck.rough:
        return worth + MOST_CHANGE * rounds * max(exposure, situation.incoming / len(situation.friends))
    before, after = stakes.compared(change, stakes.mark)
    offence = (after.deals - before.deals) * stakes.per_point(stakes.mark)
    if stakes.world.rules.spells_of(stakes.world, friend):
        offence /= 4  # it seldom uses a weapon
    if after.veiled and not before.veiled:  # until it next strikes
        fooled = sum([situation.threats[foe.id] * luck.fools(foe) for foe in situation.foes]) / situation.incoming
        return fooled * (stakes.relief(friend, exposure) + offence * min(1.0, rounds))
    defence = exposure * min(MOST_CHANGE, 1 - (after.takes + 0.1) / (before.takes + 0.1))
    return worth + rounds * (offence + defence) + min(2.0, rounds) * (before.bleeds - after.bleeds)


def _stamina(stakes: Stakes, change: Alters, exposure: float) -> float:
    """What a borrowed body is worth, less the bother of shedding gear."""
    situation, world = stakes.situation, stakes.world
    left, _, missing = world.rules.health.endurance(change.who)
    coming = exposure * situation.rounds
    worth = min(change.stamina, coming) * (VITAL if coming >= left else SPARE)
    if not left:  # it also goes on doing its share of the fighting
        worth += VITAL * min(missing, change.stamina)
        worth += (situation.rounds - 1) * situation.incoming / len(situation.friends)
    sheds = change.who.pack.items and not world.terms.one_fight
    return worth - (SHEDDING * situation.strength / len(situation.friends) if sheds else 0)


def change_in_a_foe(stakes: Stakes, change: Alters, luck: Luck, square: Square, strikes: float = 1) -> float:
    """`square` is where it will be by then, and `strikes` the share of its blows that it still gets to make."""
    situation, foe = stakes.situation, change.who
    threat, rounds = situation.threats[foe.id], min(situation.rounds, change.seconds / ROUND_SECONDS)
    if change.shape:  # it must still be fought in the end, so this only keeps it out of the others' fight
        rounds = min(rounds, stakes.rounds_without(foe))
    if luck.rough or not rounds:
        return stakes.next_blow(foe) * min(1.0, rounds) + threat * max(0.0, rounds - 1)
    blunted, softened, bleeds, reach = stakes.trials.shift(change, stakes.hero, stakes.target_of(foe) or stakes.hero)
    if change.shape:
        return threat * rounds * blunted
    softened /= len(situation.targets)
    bled = bleeds and bleeds * stakes.per_point(foe) * (1 - FINISHING)  # as any other harm counts
    lost = 0 if reach is None else min(rounds, stakes.turns_lost(foe, square, reach))
    if change.seconds <= ROUND_SECONDS:
        softened *= stakes.share_before(foe)
    weakened = threat * ((rounds - lost) * strikes * blunted + rounds * softened)
    respite = stakes.next_blow(foe) * lost * (ALONE if len(situation.friends) == 1 else 1)
    return min(situation.prize(foe), weakened + rounds * bled + respite)
