"""Answering in a conversation, and hailing a monster that talks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.core.errors import GameError, OutOfReach, refuse
from game.core.grid import distance
from game.core.plans import Plan
from game.defs.dialogue import Answer, Consequences
from game.engine.actions.checks import creature_at_hand, require_action, spend_action
from game.engine.combat.rolling import best_at, resolve
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.components.story import Speaker
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Choice, Dial
from game.engine.messages.events import Told
from game.engine.senses.alarm import SHOUT
from game.engine.senses.perception import in_line_of_sight, party_knows_of
from game.engine.story.quests import record_deeds
from game.engine.story.standing import hand_over, loot_name, why_not_hand_over
from game.engine.talk.conversations import answers_now, bring_about, end_conversation, go_to_line, opening_line

EARSHOT = SHOUT  # squares across which the party can talk with a monster


@dataclass(frozen=True, slots=True)
class Reply(Action):
    """Say one of `View.conversation.replies`, counted from 0."""

    index: int = 0


@dataclass(frozen=True, slots=True)
class WalkAway(Action):
    """End a conversation. Any action but `Reply` does that too, before its own work."""


def _require_conversation(world: World) -> None:
    if world.party.conversation is None:
        raise GameError("Nobody is talking with the party.")


def _answer(world: World, index: int) -> Answer:
    _require_conversation(world)
    answers = answers_now(world)
    if not 0 <= index < len(answers):
        raise GameError(f"Pick a reply from 0 to {len(answers) - 1}." if answers else "There is no more to say.")
    return answers[index]


def _roller(world: World, actor: Creature, action: Reply, answer: Answer) -> Creature:
    """Outside a fight the party's best tries, unless the action names a hero."""
    if world.fighting or action.by is not None:
        return actor
    return best_at(world, [actor, *(hero for hero in world.heroes if hero.up)], answer.skill)


def _ends_in_a_fight(world: World, brings: Consequences, line_id: str) -> bool:
    """Once these have come about and that line is said, unless later talk makes peace."""
    conversation = world.party.conversation
    assert conversation
    lines = world.rules.catalog.dialogues[conversation.dialogue]
    steps = [brings, lines[line_id].brings] if line_id else [brings]
    decisive = [step.fight for step in steps if step.fight or step.peace or step.joins]
    is_the_last_word = not (line_id and lines[line_id].answers)
    return decisive[-1] if decisive else conversation.fight and is_the_last_word


def _warning(world: World, answer: Answer) -> str:
    if_it_works = _ends_in_a_fight(world, answer.brings, answer.to)
    if_it_fails = _ends_in_a_fight(world, Consequences(), answer.fail) if answer.dc else if_it_works
    if if_it_works == if_it_fails:
        return "This leads to a fight." if if_it_works else ""
    return f"{'Success' if if_it_works else 'Failure'} leads to a fight."


class ReplyHandler(Handler[Reply]):
    keeps_talking = True

    def check(self, world: World, actor: Creature, action: Reply) -> None:
        answer = _answer(world, action.index)
        refuse(why_not_hand_over(world, answer.takes))
        if answer.dc:
            require_action(world, actor)

    def run(self, world: World, actor: Creature, action: Reply) -> None:
        answer, plans = _answer(world, action.index), self.plans(world, actor, action)
        world.events.append(Told(world.name_of(plans[0].actor) if plans else actor.name, answer.say, True))
        record_deeds(world, answer.said)
        if plans and world.fighting:
            spend_action(world, actor)
        if all(result.success for result in resolve(world, plans)):
            hand_over(world, actor, answer.takes)
            bring_about(world, actor, answer.brings)
            go_to_line(world, actor, answer.to)
        else:
            go_to_line(world, actor, answer.fail)

    def plans(self, world: World, actor: Creature, action: Reply) -> Sequence[Plan]:
        answer = _answer(world, action.index)
        if not answer.dc:
            return ()
        roller = _roller(world, actor, action, answer)
        return [world.rules.contests.plan_task(roller, answer.skill, answer.dc, None, action.dials)]

    def dials(self, world: World, actor: Creature, action: Reply) -> Iterable[Dial]:
        answer = _answer(world, action.index)
        return world.rules.contests.task_dials(_roller(world, actor, action, answer)) if answer.dc else ()

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for index, answer in enumerate(answers_now(world) if actor is world.actor else ()):
            cost = ", ".join([loot_name(world, entry) for entry in answer.takes])
            yield Choice(Reply(index), answer.say, "reply", text=_warning(world, answer), cost=cost)


class WalkAwayHandler(Handler[WalkAway]):
    keeps_talking = True  # it ends the conversation itself

    def check(self, world: World, actor: Creature, action: WalkAway) -> None:
        _require_conversation(world)

    def run(self, world: World, actor: Creature, action: WalkAway) -> None:
        end_conversation(world, actor)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if (conversation := world.party.conversation) and actor is world.actor:
            yield Choice(WalkAway(), "Walk away", "reply", text="This leads to a fight." if conversation.fight else "")


def talks(world: World, monster: Creature) -> bool:
    """It has something to say now."""
    if not (monster.up and monster.mind) or monster.mind.asleep or Condition.POLYMORPHED in monster.statuses:
        return False
    return world.facts.has_story and world.terms.spoils and bool(opening_line(world, monster.id))


def require_a_listener(world: World, actor: Creature, target: int | None) -> None:
    monster = creature_at_hand(world, actor, target)
    if not talks(world, monster):
        raise GameError(f"{monster.name} has nothing to say.")
    if distance(actor.square, monster.square) > EARSHOT or not in_line_of_sight(world, actor.square, monster.square):
        raise OutOfReach(f"{monster.name} is too far away to talk to.")


def known_talkers(world: World) -> list[Creature]:
    speakers = [entity for entity, _ in world.every(Speaker)] if world.facts.has_story else []
    monsters = [world.creatures[entity] for entity in speakers if entity in world.creatures]
    return [monster for monster in monsters if talks(world, monster) and party_knows_of(world, monster)]
