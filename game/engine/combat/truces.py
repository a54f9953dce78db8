"""Monsters that are at peace with the party. A band makes war and peace as one."""

from typing import Final

from game.defs.conditions import terms_in
from game.engine.combat.cunning import SNEAKED_PAST, outwit
from game.engine.combat.statuses import add_status, end_status
from game.engine.ecs.components.creatures import MONSTERS, Condition, Status
from game.engine.ecs.components.story import Presence, Speaker
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.alarm import alert
from game.engine.senses.perception import party_knows_of
from game.engine.story.standing import standing_of

TALKED_DOWN: Final = "talked down"


def band_of(world: World, entity: int, even_if_beaten: bool = False) -> list[Creature]:
    """The monsters that are of this one's band, or of this person's or trigger's. Some may be away."""
    speaker = world.find(entity, Speaker)
    band = speaker.band if speaker else ""
    members = [
        other for other, its in world.every_even_if_away(Speaker) if other == entity or (band and its.band == band)
    ]
    monsters = [world.creatures[one] for one in members if one in world.creatures]
    return [
        one for one in monsters if one.body.side == MONSTERS and one.mind and (even_if_beaten or not one.mind.beaten)
    ]


def break_truce(world: World, entity: int, by: Creature) -> None:
    """The one spoken to and those in sight attack at once, and call the rest."""
    band = band_of(world, entity)
    for monster in band:
        if monster.present:
            end_status(world, monster, Condition.PEACEFUL)
        else:
            monster.pop_status(Condition.PEACEFUL)
    for monster in band:
        if monster.up and (monster.id == entity or party_knows_of(world, monster)):
            alert(world, monster, by.square)


def make_truce(world: World, entity: int) -> None:
    for monster in band_of(world, entity):
        agreed = Status(detail=Condition.MAKES_WAY)
        if not monster.up:
            monster.set_status(Condition.PEACEFUL, agreed)
            if world.rules.catalog.options.full_reward_for_cunning and _would_have_fought(world, monster):
                outwit(world, monster, TALKED_DOWN)
        elif monster.mind and monster.statuses.get(Condition.PEACEFUL) != agreed:
            monster.mind.leave_the_fight()
            monster.intent.set()
            add_status(world, monster, Condition.PEACEFUL, agreed)
            outwit(world, monster, TALKED_DOWN)
    world.backlog.someone_left = world.fighting


def leave_them_unaware(world: World) -> None:
    """As the party takes an exit: each monster that it crept by, and that never learnt of it."""
    counts_bands = world.rules.catalog.options.full_reward_for_cunning
    for monster in world.standing(MONSTERS):
        if monster.mind and monster.mind.crept_past and not monster.mind.alert:
            for one in (monster, *(band_of(world, monster.id) if counts_bands else ())):
                if _would_have_fought(world, one):
                    outwit(world, one, SNEAKED_PAST)


def _would_have_fought(world: World, monster: Creature) -> bool:
    """One that is away may be a wave, which waits only for a deed that a fight would do."""
    presence = world.find(monster.id, Presence)
    if presence is None or not presence.away:
        return True
    standing = standing_of(world)
    waits_for_more = any(term.kind and not standing.meets(term) for term in terms_in(presence.after))
    return not waits_for_more and standing.allows("", presence.until)
