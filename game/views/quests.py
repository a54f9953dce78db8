"""The party's quests."""

from collections import Counter
from collections.abc import Iterator

from game.defs.level import Quest
from game.engine.ecs.world import World
from game.engine.story.quests import is_ready
from game.engine.story.standing import loot_name, why_not_hand_over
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
    wants = () if state == "done" else tuple(_wants(world, quest))
    return QuestView(quest.title, quest.giver, text, state, reward, quest.id, in_gold(world, coins), wants)


def _wants(world: World, quest: Quest) -> Iterator[str]:
    for entry, count in Counter(quest.wants).items():
        held = sum(not why_not_hand_over(world, [entry] * some) for some in range(1, count + 1))
        yield f"{loot_name(world, entry)}: {held} of {count}"
