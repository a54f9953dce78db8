"""Breaking, stealing and running away."""

from game.ai.monsters.ground import way_out
from game.ai.monsters.melee import brawl, way_beside
from game.ai.monsters.situation import Decision, Situation, pause
from game.ai.walking import way_to_any
from game.defs.behaviours import Nerve
from game.engine.actions.monsters import Escape, Rout, Snatch, loose_item
from game.engine.ecs.components.creatures import LOOT
from game.engine.ecs.creature import UP
from game.engine.senses.perception import party_sees

ROUT_ROUNDS = 2  # of running before the routed are gone, seen or not
THIEFS_ROUNDS = 3  # that the party has to catch a thief, and longer while it stays in sight
_FLED = "fled"


def loses_nerve(situation: Situation, nerve: Nerve) -> bool:
    world, me = situation.world, situation.me
    if situation.vigour > nerve.vigour or situation.mind.conjured:
        return False
    band = lost = 0
    for entity in world.turns.order:
        body = world.creatures[entity].body
        if body.side == me.body.side:
            band, lost = band + 1, lost + (body.state is not UP)
    return lost >= nerve.losses * band


def rout(situation: Situation) -> Decision:
    situation.memory[_FLED] = situation.now
    return Decision(Rout(), "flee")


def flee(situation: Situation) -> Decision:
    """The routed slip away when cornered. A cornered thief fights for its prize."""
    world, laden = situation.world, LOOT in situation.memory
    rounds = situation.now - situation.memory.setdefault(_FLED, situation.now)
    words = "run off with its prize" if laden else "flee"
    if situation.has_moved:
        return pause(words)
    unseen = not party_sees(world, situation.me)
    thief_is_away = rounds >= THIEFS_ROUNDS and (unseen or not world.terms.fog)
    away = thief_is_away if laden else rounds >= (1 if unseen else ROUT_ROUNDS)
    run = None if away else run_from_foes(situation, words)
    if away or (run is None and rounds and not laden):
        return Decision(Escape(), "slip away")
    return run or (brawl(situation, rooted=True) if situation.beside() else pause("cower"))


def run_from_foes(situation: Situation, words: str) -> Decision | None:
    trail = situation.mind.last_seen
    threats = [foe.square for foe in situation.threats[:4]] or ([trail] if trail else [])
    return situation.walk(way_out(situation.world, situation.me, threats), words) if threats else None


def steal(situation: Situation) -> Decision | None:
    """From the fattest purse that it can reach. With nothing to take, it fights."""
    world, me = situation.world, situation.me
    marks = [foe for foe in situation.foes if foe.mind is None and (foe.pack.coins or loose_item(world, foe))]
    if not marks or not situation.can_act:
        return None
    beside = situation.beside()
    for mark in sorted(marks, key=lambda foe: -foe.pack.coins):
        if mark in beside:
            return Decision(Snatch(mark.id, situation.behaviour.steals), f"rob {mark.name}")
        if not situation.has_moved and (path := way_beside(situation, mark, guarded=True)):
            return situation.walk(path, f"rob {mark.name}", mark.id)
    return situation.walk(way_to_any(world, me, marks), f"rob {marks[0].name}", marks[0].id)
