"""Whom to talk to, and what to say: whatever leads soonest to something new, and shuts no way to win."""

import zlib
from collections import Counter, deque
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from game.ai.appraisal import hit_chance
from game.ai.heroes.story.memory import Key, Memory
from game.ai.heroes.story.ruin import is_risky, would_ruin
from game.core.forms import as_id
from game.defs.conditions import Standing, listed_in, terms_for
from game.defs.dialogue import Answer, Consequences, Dialogue
from game.engine.actions.interacting import Interact
from game.engine.actions.talking import Reply, WalkAway, known_talkers
from game.engine.combat.rolling import best_at
from game.engine.combat.truces import band_of
from game.engine.ecs.components.creatures import MONSTERS
from game.engine.ecs.components.story import Speaker, Trigger
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.story.standing import standing_of
from game.engine.systems.choices import why_not
from game.engine.talk.conversations import answers_now, opening_line

MOST_TRIES, MOST_TRIES_IN_A_FIGHT = 60, 2  # at one speaker, while nothing comes of it
TRIES_BEFORE_A_GAMBLE = 5  # such as a roll whose failure would shut every ending
MOST_GIFTS = 3  # of one item from one line, so that two traders don't swap things for ever
GIFT, PROGRESS = 1, 2
MOST_STEPS = 300  # that are thought through


class _Path(NamedTuple):
    line: str
    standing: Standing
    first: Answer | None
    gain: int = 0  # none, a GIFT or PROGRESS
    fight: bool = False


def reply(world: World, memory: Memory) -> Action:
    talk = world.party.conversation
    assert talk
    start = _Path(talk.line, standing_of(world), None, fight=talk.fight)
    is_desperate = memory.times(_try_at(world, talk.speaker)) >= TRIES_BEFORE_A_GAMBLE
    shunned: list[Answer] = []
    found = _best_path(world, memory, talk.speaker, start)
    while found and found.first and not is_desperate and is_risky(world, memory, found.first):
        shunned.append(found.first)
        found = _best_path(world, memory, talk.speaker, start, shunned)
    if found is None or found.first is None:
        if is_desperate or not answers_now(world) or not is_risky(world, memory, None):
            return WalkAway()
        safe = [one for one in answers_now(world) if _can_say(world, one, start) and not is_risky(world, memory, one)]
        if not safe:
            return WalkAway()
        found = start._replace(first=min(safe, key=lambda one: memory.times((talk.dialogue, talk.line, one.say))))
    assert found.first
    said = (talk.dialogue, talk.line, found.first.say), (talk.dialogue, found.first.to)
    is_by_a_trigger = world.find(talk.speaker, Trigger) is not None  # nobody has counted this try yet
    memory.advise(world, *said, *[_try_at(world, talk.speaker)] * is_by_a_trigger)
    return Reply(answers_now(world).index(found.first))


def is_worth_a_word(world: World, memory: Memory, entity: int) -> bool:
    most = MOST_TRIES_IN_A_FIGHT if world.fighting else MOST_TRIES
    if not (line := opening_line(world, entity)) or memory.times(_try_at(world, entity)) >= most:
        return False
    name = world.get(entity, Speaker).dialogue
    brings = world.rules.catalog.dialogues[name][line].brings
    start = _after(world, memory, entity, _Path(line, standing_of(world), None), brings, (name, line))
    return _best_path(world, memory, entity, start) is not None


def note_a_word(world: World, memory: Memory, action: Action | None) -> None:
    """Call with whatever the bot has chosen."""
    if isinstance(action, Interact) and (line := opening_line(world, action.target or 0)):
        speaker = action.target or 0
        memory.advise(world, _try_at(world, speaker), (world.get(speaker, Speaker).dialogue, line))


def parley(world: World, memory: Memory) -> Action | None:
    """In a fight."""
    hails = (Interact(one.id) for one in known_talkers(world) if is_worth_a_word(world, memory, one.id))
    return next((hail for hail in hails if not why_not(world, hail)), None)


def _try_at(world: World, entity: int) -> Key:
    return entity, len(world.party.deeds), world.fighting


def _best_path(
    world: World, memory: Memory, speaker: int, start: _Path, shunned: Collection[Answer] = ()
) -> _Path | None:
    """The shortest of those that gain most. It ends in a fight only if no other gains anything."""
    name = world.get(speaker, Speaker).dialogue
    dialogue: Dialogue = world.rules.catalog.dialogues[name]
    paths, seen, gainful = deque([start]), [(start.line, start.standing, start.gain)], []
    while paths and len(seen) < MOST_STEPS:
        path = paths.popleft()
        if path.gain and not would_ruin(world, memory, path.standing):
            gainful.append(path)
            if path.gain == PROGRESS and not path.fight:
                break
        for answer in _in_this_games_order(world, dialogue[path.line].answers) if path.line else ():
            if _can_say(world, answer, path) and not (path is start and answer in shunned):
                onward = path._replace(
                    line=answer.to, standing=_paid(path.standing, answer), first=path.first or answer
                )
                onward = _after(world, memory, speaker, onward, answer.brings, (name, path.line, answer.say))
                if answer.to:
                    onward = _after(world, memory, speaker, onward, dialogue[answer.to].brings, (name, answer.to))
                if (onward.line, onward.standing, onward.gain) not in seen:
                    seen.append((onward.line, onward.standing, onward.gain))
                    paths.append(onward)
    return max(gainful, key=lambda path: (not path.fight, path.gain), default=None)


def _in_this_games_order(world: World, answers: tuple[Answer, ...]) -> list[Answer]:
    """It differs with the seed, so that a batch of runs tries every branch."""
    return sorted(answers, key=lambda answer: zlib.crc32(f"{answer.say}{world.party.guise_seed}".encode()) % 1009)


def _can_say(world: World, answer: Answer, path: _Path) -> bool:
    standing = path.standing
    if not (standing.allows(answer.after, answer.until) and all(map(standing.meets, terms_for(answer.takes)))):
        return False
    if not answer.dc:
        return True
    if world.fighting and world.rules.turns.why_no_action(world.actor):
        return False
    rollers = [world.actor] if world.fighting else [hero for hero in world.heroes if hero.up]
    roller = best_at(world, rollers, answer.skill)
    return hit_chance(world.rules.contests.plan_task(roller, answer.skill, answer.dc, None, ())) > 0


def _paid(standing: Standing, answer: Answer) -> Standing:
    return _with_loot(replace(standing, deeds=standing.deeds.union(listed_in(answer.said))), answer.takes, -1)


def _with_loot(standing: Standing, loot: tuple[str, ...], sign: int) -> Standing:
    goods, gold = Counter(standing.goods), standing.gold
    for term in terms_for(loot):
        if term.name:
            goods[term.name] += sign * term.number
        else:
            gold += sign * term.number
    return replace(standing, goods=dict(+goods), gold=gold)


def _after(world: World, memory: Memory, speaker: int, path: _Path, brings: Consequences, key: Key) -> _Path:
    before, monster = path.standing, world.creatures.get(speaker)
    standing = _with_loot(replace(before, deeds=before.deeds.union(listed_in(brings.deed))), brings.gives, 1)
    if brings.joins and monster and monster.mind and monster.body.side == MONSTERS:
        standing = replace(standing, followers=standing.followers | {as_id(monster.mind.kind.name)})
    is_new_item = any(name not in before.goods for name in standing.goods) and memory.times(key) < MOST_GIFTS
    is_new_gift = bool(brings.gives or brings.xp) and not memory.times(key)
    makes_peace = brings.peace and any(one.hostile or one.stands_firm for one in band_of(world, speaker) if one.up)
    moves_on = standing.deeds != before.deeds or standing.followers != before.followers
    return path._replace(
        standing=standing,
        gain=max(path.gain, PROGRESS if moves_on or makes_peace else GIFT if is_new_item or is_new_gift else 0),
        fight=brings.fight or (path.fight and not (brings.peace or brings.joins)),
    )
