"""A word with someone: they pay for what is done, and ask for what is next."""

from game.defs.conditions import listed_in
from game.defs.level import Fixture, Quest
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.things import Person
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.inventory import pack_of, share_out
from game.engine.messages.events import Noted, Told
from game.engine.story.standing import hand_over, loot_name, standing_of, why_not_hand_over
from game.engine.story.texts import text_of


def quests_of(world: World, person: int, name: str) -> tuple[Quest, ...]:
    """Those that the map gives to the person with this map id."""
    return tuple(
        Quest(
            title=placed.name or placed.deed or ", ".join([loot_name(world, entry) for entry in placed.wants]),
            giver=name,
            deed=placed.deed,
            text=text_of(world, placed),
            thanks=placed.thanks,
            after=placed.after,
            xp=placed.xp,
            gold=placed.gold,
            items=placed.items,
            source=world.level.source,
            map_id=placed.id,
            until=placed.until,
            wants=placed.wants,
            done=placed.done,
        )
        for placed in world.level.objects
        if placed.fixture == Fixture.QUEST and placed.target == person
    )


def quests_to_give(world: World, person: Person) -> list[Quest]:
    party = world.party
    taken = {quest.id for quest in party.quests + party.quests_done}
    untaken = [quest for quest in person.quests if quest.id not in taken]
    return [one for one in untaken if not (one.after or one.until) or standing_of(world).allows(one.after, one.until)]


def is_ready(world: World, quest: Quest) -> bool:
    """To be paid for. One that asks for nothing never is."""
    is_done = all(deed in world.party.deeds for deed in listed_in(quest.deed))
    return bool(quest.deed or quest.wants) and is_done and not why_not_hand_over(world, quest.wants)


def record_deeds(world: World, deeds: str) -> None:
    party = world.party
    for deed in listed_in(deeds):
        if deed not in party.deeds:
            party.deeds.append(deed)
            for quest in party.quests:
                if deed in listed_in(quest.deed) and is_ready(world, quest):
                    world.events.append(quest_news("quest-ready", quest))


def quests_to_pay(world: World, person: Person) -> list[Quest]:
    own = {quest.id for quest in person.quests}
    return [quest for quest in world.party.quests if quest.id in own and is_ready(world, quest)]


def quest_news(key: str, quest: Quest) -> Noted:
    return Noted(key, detail=quest.title, quest=quest.id)


def talk(world: World, hero: Creature, entity: int, small_talk: bool = True) -> None:
    person, identity = world.get(entity, Person), world.get(entity, Identity)
    finished, new = quests_to_pay(world, person), quests_to_give(world, person)
    if small_talk and not (person.talks and (finished or new)):
        lines = [line.strip() for line in identity.text.split("|") if line.strip()] or ["Good day."]
        world.events.append(Told(identity.name, lines[person.talks % len(lines)]))
        person.talks += 1
    for quest in finished:
        if is_ready(world, quest):  # an earlier one may have wanted the same thing
            _reward(world, hero, quest)
    for quest in new:
        world.party.quests.append(quest)
        if is_ready(world, quest):
            _reward(world, hero, quest)
        else:
            world.events += [Told(quest.giver, quest.text or quest.title), quest_news("quest-taken", quest)]


def _reward(world: World, hero: Creature, quest: Quest) -> None:
    world.party.quests.remove(quest)
    world.party.quests_done.append(quest)
    world.count("Quests done")
    hand_over(world, hero, quest.wants)
    world.events += [Told(quest.giver, quest.thanks or "Thank you."), quest_news("quest-done", quest)]
    world.rules.living.reward_find(world, quest.title, "", quest.xp)
    if quest.gold or quest.items:
        share_out(world, hero, pack_of(world, quest.items, quest.gold))
    record_deeds(world, quest.done)
