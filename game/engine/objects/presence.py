"""Whatever has `after` or `until` comes and goes as the story moves on."""

from game.defs.conditions import Standing
from game.defs.level import Fixture
from game.engine.combat.bonds import loosen_ties
from game.engine.combat.followers import come_on_stage
from game.engine.combat.statuses import vanish
from game.engine.combat.truces import band_of
from game.engine.ecs.components.common import Position
from game.engine.ecs.components.game import Place
from game.engine.ecs.components.story import Follower, Presence
from game.engine.ecs.components.things import Lock, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.events import Noted, ThingChanged
from game.engine.objects.mechanisms import change
from game.engine.senses.alarm import alert, look_for_foes
from game.engine.senses.perception import party_knows_of
from game.engine.space.landing import free_square_near


def update_presence(world: World, standing: Standing) -> None:
    """Those that go make room first."""
    coming: list[tuple[int, Presence]] = []
    for entity, presence in world.every_even_if_away(Presence):
        thing = presence.thing or world.find(entity, Thing)
        is_a_door = thing is not None and thing.fixture == Fixture.DOOR
        if not standing.allows("" if is_a_door else presence.after, presence.until):
            _send_away(world, entity, presence)
        elif presence.away:
            coming.append((entity, presence))
        elif is_a_door and presence.after and standing.allows(presence.after):
            _unbar(world, entity, presence)
    for entity, presence in coming:
        if entity in world.creatures:
            _bring_monster(world, world.creatures[entity], presence)
        else:
            _bring_thing(world, entity, presence)


def _unbar(world: World, door: int, presence: Presence) -> None:
    """For good: a door that shut again could trap the party."""
    presence.after = ""
    world.detach(door, Lock)
    thing, square = world.get(door, Thing), world.square_of(door)
    thing.concealed, thing.seen = False, thing.seen or square in world.outlook.visible
    change(world, door, "opened", None, used=True)


def _send_away(world: World, entity: int, presence: Presence) -> None:
    if presence.away:
        return
    if entity in world.creatures:
        _send_monster_away(world, world.creatures[entity], presence)
        return
    thing = world.get(entity, Thing)
    if thing.seen and not thing.concealed:
        is_watched = world.square_of(entity) in world.outlook.visible
        world.events.append(ThingChanged(entity, "vanished" if is_watched else "lost", fixture=thing.fixture))
    presence.away, presence.thing = True, thing
    world.detach(entity, Thing)
    world.board.remove_piece(entity)
    if thing.fixture == Fixture.SHORTCUT:
        gone = Place(world.level.source, world.square_of(entity), world.level.title)
        world.party.shortcuts = [place for place in world.party.shortcuts if place != gone]


def _send_monster_away(world: World, monster: Creature, presence: Presence) -> None:
    """The fallen stay where they lie, and a follower leaves for good."""
    if world.find(monster.id, Follower):
        world.detach(monster.id, Follower)
        world.detach(monster.id, Presence)
    elif not monster.up:
        return
    presence.away = True
    if world.backlog.walker == monster.id:
        world.stop_walking()
    vanish(world, monster, monster.present and party_knows_of(world, monster))
    if monster.mind:
        monster.mind.leave_the_fight()
    monster.intent.set()
    loosen_ties(world)


def _bring_monster(world: World, monster: Creature, presence: Presence) -> None:
    is_taken = monster.square in world.board.occupant or monster.square in world.board.barriers
    square = free_square_near(world, monster.square) if is_taken else monster.square
    if square is None:
        return
    presence.away = False
    come_on_stage(world, monster, square)
    mind = monster.mind
    if mind and world.fighting and monster.hostile and not (mind.asleep or mind.inert):
        look_for_foes(world, monster, mind, world.foes_of(monster))  # at once, or the fight might end without it
        if any(one.id in world.turns.order for one in band_of(world, monster.id, even_if_beaten=True)):
            alert(world, monster, world.creatures[world.party.leader].square)


def _bring_thing(world: World, entity: int, presence: Presence) -> None:
    thing, square = presence.thing, world.get(entity, Position).square
    in_the_way = world.board.occupant.get(square) if thing and thing.blocks else None
    aside = free_square_near(world, square) if in_the_way else None
    if thing is None or (in_the_way and aside is None):
        return
    presence.away, presence.thing = False, None
    is_watched = square in world.outlook.visible and not thing.concealed
    thing.seen = is_watched or not world.terms.fog or (world.facts.is_town and not thing.concealed)
    world.attach(entity, thing)
    world.put_on_board(entity)
    world.board.may_strand = True
    if is_watched:
        world.events.append(Noted("appears", entity))
    if thing.fixture == Fixture.SHORTCUT and all(one.source != world.level.source for one in world.party.shortcuts):
        world.party.shortcuts.append(Place(world.level.source, square, world.level.title))
    if in_the_way and aside:
        world.stop_walking()
        world.board.move(world, in_the_way, aside, "shove")
