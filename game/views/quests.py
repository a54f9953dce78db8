"""The party's quests."""

from collections.abc import Iterator

from game.defs.level import Quest
from game.engine.ecs.world import World
from game.engine.story.quests import is_ready
from game.views.money import in_gold
from game.views.records import QuestView


def quest_views(world: World) -> Iterator[QuestView]:
    """Those still to be paid for, and then the rest from the latest back."""
    party = world.party
    for quest in party.quests:
        yield _view(world, quest, quest.text, "ready" if is_ready(world, quest) else "open")
    yield from (_view(world, quest, quest.thanks, "done") for quest in reversed(party.quests_done))


def _view(world: World, quest: Quest, text: str, state: str) -> QuestView:
    coins = quest.gold * world.rules.living.coins_per_gold + quest.xp * world.rules.living.coins_per_xp
    money = world.rules.wording.money(coins) if coins else ""
    gift = "a gift" if quest.items else ""
    reward = " and ".join(part for part in (money, gift) if part)
    return QuestView(quest.title, quest.giver, text, state, reward, quest.id, in_gold(world, coins))
