"""Choosing a spell. The ruleset's own handler says what is allowed, where it lands and what it rolls."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.appraisal import estimate
from game.ai.monsters.blows import MOST_TARGETS, appeal
from game.ai.monsters.hazards import worth_of_upshot
from game.ai.monsters.melee import way_beside
from game.ai.monsters.shooting import back_off, best_shot, step_within
from game.ai.monsters.situation import Decision, Situation, on_its_next_turn, pause, spoilt
from game.ai.walking import along
from game.core.grid import Square, around, distance
from game.defs.spells import Spell
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.creature import Creature
from game.engine.ground.consequences import may_stir
from game.engine.messages.action import Action
from game.engine.senses.perception import clear_shot

CENTRES_TRIED = 3
_AIMED_AT_ONE = ("foe", "ally", "creature", "anything")


class Candidate(NamedTuple):
    worth: float
    action: Action
    spell: Spell
    quarry: int


def cast(situation: Situation, only_harm: bool = False) -> Decision | None:
    """None if it has no spell worth casting, this round or the next."""
    spells = _repertoire(situation)
    if not spells:
        return None
    if not only_harm and (help_ := _support(situation, spells)):
        return help_
    if best := max(_attacks(situation, spells), key=lambda option: option.worth, default=None):
        blow = best_shot(situation)
        if blow and blow.worth > best.worth:
            return None
        return back_off(situation, best.spell.reach) or _casting(best.action, best.spell, best.quarry)
    with on_its_next_turn(situation.world, situation.me):
        later = next(_attacks(situation, spells), None)
    if later and situation.behaviour.keeps:
        return back_off(situation, later.spell.reach) or (None if situation.beside() else pause("gather its power"))
    return None


def cast_as_declared(situation: Situation, spell_id: str, target: Creature) -> Decision:
    """The spell follows its target, and the caster walks if it must."""
    known = [(action, spell) for action, spell in _repertoire(situation) if spell.id == spell_id]
    if not known:
        return spoilt("spent")
    action, spell = known[0]
    if spell.at == "area":
        aimed, plain = next(_clear_areas(situation, action), None), action.but(square=target.square)
    else:
        plain = action.but(target=target.id) if spell.at in _AIMED_AT_ONE else action
        aimed = plain if situation.allows(plain) else None
    if aimed:
        is_hostile = target.body.side != situation.me.body.side
        retreat = back_off(situation, spell.reach) if is_hostile else None
        return retreat or _casting(aimed, spell, target.id)
    here, there, reach = situation.me.square, target.square, spell.reach_at(situation.mind.kind.caster_level)
    if distance(here, there) <= reach and situation.allows(plain):
        return spoilt("friends")
    if distance(here, there) <= reach and clear_shot(situation.world, there, here):
        return spoilt("spent")
    return step_within(situation, target, reach, f"cast {spell.name}") or spoilt("no-shot")


def _casting(action: Action, spell: Spell, quarry: int = 0) -> Decision:
    return Decision(action.but(last=True), f"cast {spell.name}", quarry)


def _repertoire(situation: Situation) -> list[tuple[Action, Spell]]:
    world, rules = situation.world, situation.world.rules
    stats = situation.me.stats
    if stats.spells is None:
        casting = (handler for kind, handler in rules.handlers.items() if hasattr(kind, "spell"))
        offers = (offer for handler in casting for offer in handler.offers(world, situation.me))
        stats.spells = [(offer.action, rules.book.spells[offer.spell]) for offer in offers if offer.group == "spell"]
    return stats.spells


def harmful_bolts(situation: Situation) -> list[tuple[str, Action]]:
    """Its spells that harm one target, each with its id."""
    spells = _repertoire(situation) if situation.mind.kind.caster_level else []
    return [(spell.id, action) for action, spell in spells if spell.effects[0].do == "harm" and spell.at != "area"]


def _support(situation: Situation, spells: list[tuple[Action, Spell]]) -> Decision | None:
    """Healing for the hurt, a ward for itself, a beast at its side, and an end to the party's magic."""
    world, me = situation.world, situation.me
    for action, spell in spells:
        effect, aims = spell.effects[0], list[Action]()
        if effect.do == "heal" and (healing := _heal(situation, action, spell)):
            return healing
        if effect.status == Condition.PROTECTED and effect.status not in me.statuses:
            aims = [action.but(target=me.id)]
        elif effect.do == "summon" and not any(one.mind and one.mind.conjured for one in world.standing(me.body.side)):
            aims = [action]
        elif effect.do == "dispel":
            aims = [action.but(target=foe.id) for foe in situation.foes[:MOST_TARGETS]]
        if aimed := next((one for one in aims if situation.allows(one)), None):
            return _casting(aimed, spell)
    return None


def _heal(situation: Situation, action: Action, spell: Spell) -> Decision | None:
    """The worst hurt that it can reach, the fallen among them."""
    world, me, vigour = situation.world, situation.me, situation.world.rules.health.vigour
    fighters = (world.creatures[one] for one in world.turns.order)
    friends = (one for one in fighters if one.present and one.body.side == me.body.side and one.hostile == me.hostile)
    for friend in sorted((one for one in friends if vigour(one) < situation.behaviour.heals_below), key=vigour):
        aimed, words = action.but(target=friend.id, last=True), "heal itself" if friend is me else f"heal {friend.name}"
        if situation.allows(aimed):
            return Decision(aimed, words)
        near = friend is not me and not situation.has_moved and distance(me.square, friend.square) <= me.turn.points + 1
        if near and (path := way_beside(situation, friend, True)) and _allowed_from(situation, path[-1], aimed):
            return Decision(along(path), words)
    return None


def _allowed_from(situation: Situation, square: Square, action: Action) -> bool:
    with situation.world.board.as_if_at(situation.me, square):
        return situation.allows(action)


def _attacks(situation: Situation, spells: list[tuple[Action, Spell]]) -> Iterator[Candidate]:
    world, me = situation.world, situation.me
    seen = {foe.id: foe for foe in situation.foes}
    for action, spell in spells:
        if spell.effects[0].do != "harm":
            continue
        if spell.at == "area":
            aims = list(_clear_areas(situation, action))
        else:
            aims = [action.but(target=foe.id) for foe in situation.foes[:MOST_TARGETS]]
        for aimed in aims:
            if situation.allows(aimed):
                handler = world.rules.handlers[type(aimed)]
                plans = handler.plans(world, me, aimed)
                worth = sum(estimate(p).mean * appeal(situation, seen[p.target]) for p in plans if p.target in seen)
                if worth and may_stir(world):
                    worth += worth_of_upshot(situation, handler.upshot(world, me, aimed))
                if worth > 0:
                    yield Candidate(worth, aimed, spell, next(p.target or 0 for p in plans if p.target in seen))


def _clear_areas(situation: Situation, action: Action) -> Iterator[Action]:
    """The placing that catches the most foes and no friend, at the largest size that has one."""
    world, me, handler = situation.world, situation.me, situation.world.rules.handlers[type(action)]
    foes = [foe.square for foe in situation.foes[: 2 * MOST_TARGETS]]
    seen = {*foes, *(foe.square for foe in situation.threats[: 2 * MOST_TARGETS])}
    first = next((square for square in foes if situation.allows(action.but(square=square))), None)
    if first is None:
        return
    trial = action.but(square=first)
    sizes = (dial for dial in handler.dials(world, me, trial) if dial.words)
    friends = {one.square for one in world.board.occupant.values() if _is_spared(me, one)}
    for sized in [trial, *(trial.dialled(**{dial.name: n}) for dial in sizes for n in range(1, dial.high + 1))]:
        shape = {(x - first[0], y - first[1]) for x, y in handler.area(world, me, sized)}
        barred = {(x - dx, y - dy) for x, y in friends for dx, dy in shape}
        centres = {near for foe in foes for near in around(foe, 2)} - barred
        on_a_foe = (c for c in centres if any((x - c[0], y - c[1]) in shape for x, y in foes))
        ranked = sorted((-sum((x - c[0], y - c[1]) in shape for x, y in seen), c) for c in on_a_foe)
        for _, centre in ranked[:CENTRES_TRIED]:
            aimed = sized.but(square=centre)
            area = handler.area(world, me, aimed) if situation.allows(aimed) else ()
            if friends.isdisjoint(area) and any(square in area for square in foes):
                yield aimed
                return


def _is_spared(caster: Creature, other: Creature) -> bool:
    """Harm from the party's side would break a charm."""
    return other.body.side == caster.body.side or not (caster.hostile or other.hostile)
