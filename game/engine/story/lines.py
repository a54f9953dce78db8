"""The words of a dialogue's line, with whatever a companion adds to them."""

from game.core.forms import as_id
from game.defs.dialogue import ANYONE, Line
from game.engine.ecs.components.story import Follower
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.story.standing import standing_of


def words_of(world: World, line: Line) -> str:
    """Only the first remark that has someone to make it is made."""
    if not line.remarks:
        return line.text
    company = [*world.heroes, *(world.creatures[entity] for entity, _ in world.every(Follower))]
    company.sort(key=lambda one: one.id == world.party.leader)  # the leader has the replies to give
    for who, remark in line.remarks:
        for one in company:
            if one.up and who in _names_for(world, one):
                return f"{line.text}\n{one.name}: “{remark}”"
    return line.text


def _names_for(world: World, one: Creature) -> list[str]:
    if one.mind:
        return [as_id(one.name)]
    rank = world.rules.making.rank(one.sheet)
    return [as_id(one.name), rank.species, *[name for name, level in rank.classes if level], ANYONE]


def epilogue(world: World) -> list[str]:
    catalog = world.rules.catalog
    if not catalog.options.epilogue:
        return []
    standing, lines = standing_of(world), catalog.dialogues[catalog.options.epilogue].values()
    return [words_of(world, line) for line in lines if standing.allows(line.after, line.until)]
