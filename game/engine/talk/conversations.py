"""Beginning a conversation, going from line to line, and ending it."""

from game.defs.dialogue import Answer, Consequences, Line
from game.engine.combat.followers import join_the_party
from game.engine.combat.truces import break_truce, make_truce
from game.engine.ecs.components.story import Conversation, Speaker
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.inventory import pack_of, share_out
from game.engine.messages.events import Noted, Told
from game.engine.story.lines import words_of
from game.engine.story.quests import record_deeds
from game.engine.story.standing import standing_of


def opening_line(world: World, entity: int) -> str:
    """Its id, or nothing if this one has nothing to say now."""
    speaker = world.find(entity, Speaker)
    if speaker is None or not speaker.dialogue:
        return ""
    standing, lines = standing_of(world), world.rules.catalog.dialogues[speaker.dialogue]
    return next((name for name, line in lines.items() if standing.allows(line.after, line.until)), "")


def begin_conversation(world: World, hero: Creature, entity: int) -> None:
    if line := opening_line(world, entity):
        world.stop_walking()
        dialogue = world.get(entity, Speaker).dialogue
        world.party.conversation = Conversation(dialogue, line, entity, world.name_of(entity))
        go_to_line(world, hero, line)


def line_of(world: World, conversation: Conversation) -> Line:
    return world.rules.catalog.dialogues[conversation.dialogue][conversation.line]


def answers_now(world: World) -> list[Answer]:
    conversation = world.party.conversation
    if conversation is None:
        return []
    standing = standing_of(world)
    return [answer for answer in line_of(world, conversation).answers if standing.allows(answer.after, answer.until)]


def go_to_line(world: World, hero: Creature, line_id: str) -> None:
    """With no line, the conversation is over."""
    conversation = world.party.conversation
    if conversation is None or not line_id:
        end_conversation(world, hero)
        return
    conversation = world.party.conversation = conversation._replace(line=line_id)
    line = line_of(world, conversation)
    world.events.append(Told(line.speaker or conversation.name, words_of(world, line), in_conversation=True))
    bring_about(world, hero, line.brings)


def end_conversation(world: World, hero: Creature) -> None:
    conversation, world.party.conversation = world.party.conversation, None
    if conversation:
        world.stir()  # nobody has been keeping watch meanwhile
        if conversation.fight:
            break_truce(world, conversation.speaker, hero)


def bring_about(world: World, hero: Creature, brings: Consequences) -> None:
    conversation = world.party.conversation
    if conversation is None:
        return
    if brings.sound:
        world.events.append(Noted("sound", detail=brings.sound))
    if brings.gives:
        share_out(world, hero, pack_of(world, brings.gives, exact=True))
    if brings.xp:
        world.rules.living.reward_find(world, conversation.name, "", brings.xp)
    record_deeds(world, brings.deed)
    if brings.fight or brings.peace or brings.joins:
        world.party.conversation = conversation._replace(fight=brings.fight)
    if brings.peace:
        make_truce(world, conversation.speaker)
    if brings.joins and conversation.speaker in world.creatures:
        join_the_party(world, world.creatures[conversation.speaker])
