"""What a monster does in place of something that a status keeps it from."""

from game.ai.monsters.blows import blow_at
from game.ai.monsters.situation import Decision, Situation, pause, spoilt
from game.defs.traits import WEAPON
from game.engine.actions.readied import need_of
from game.engine.combat.bonds import bars_on
from game.engine.ecs.components.creatures import Aims
from game.engine.effects.binding import means_magic


def within_bounds(situation: Situation, decision: Decision) -> Decision:
    """It strikes its target if that is beside it and it has its weapon. If not, its intent is spoilt."""
    world, me = situation.world, situation.me
    bars = bars_on(me)
    if WEAPON in bars and me.intent.kind in (Aims.ATTACK, Aims.CLOSE) and not means_magic(world, me):
        return spoilt(WEAPON)
    need = need_of(world, me, decision.action) if bars else ""
    if need not in bars:
        return decision
    target = world.creatures.get(me.intent.target)
    if target is None or me.turn.acted:
        return pause("struggle")
    if WEAPON not in bars and target.up and target.body.side != me.body.side:
        attack = blow_at(situation, target, world.rules.contests.weapons(me)[0]).attack()
        if world.grid.adjacent(me.square, target.square) and situation.allows(attack):
            return Decision(attack, f"attack {target.name}")
    return spoilt(need)
