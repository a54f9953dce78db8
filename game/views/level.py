"""The level as the party knows it."""

from game.ai.monsters.great_blows import threatened_by
from game.core.grid import Square, Terrain, bearing, distance
from game.defs.conditions import SAID
from game.engine.ecs.components.story import Follower
from game.engine.ecs.components.things import Exit, Lock, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.ground.passing import catching
from game.engine.items.inventory import key_name
from game.engine.items.money import funds
from game.engine.items.relics import relics_held
from game.engine.senses.perception import party_knows_of
from game.engine.story.lines import words_of
from game.engine.story.standing import days_here
from game.engine.talk.conversations import answers_now, line_of
from game.views.creatures import creature_view, item_view
from game.views.money import in_gold
from game.views.quests import quest_views
from game.views.records import ConversationView, LightView, View
from game.views.relics import relic_views
from game.views.surfaces import BaredSquares, SeenSurfaces
from game.views.things import thing_views
from game.views.view_cache import recollection_of
from game.views.ways import way_views


def view_of(world: World) -> View:
    outlook, actor, past = world.outlook, world.actor, recollection_of(world)
    known = [creature for creature in world.creatures.values() if creature.present and party_knows_of(world, creature)]
    creatures = {creature.id: creature_view(world, creature) for creature in known}
    heroes = tuple(creatures.get(hero) or creature_view(world, world.creatures[hero]) for hero in world.party.heroes)
    seated = (world.creatures[entity] for entity in world.turns.order)
    return View(
        rules=world.rules.id,
        title=world.level.title,
        source=world.level.source,
        rows=_rows(world),
        scenery=world.level.scenery,
        lighting=world.level.light,
        outcome=world.progress.outcome,
        seconds=world.progress.seconds,
        round=world.fight.round if world.fighting else 0,
        order=tuple(one.id for one in seated if one.present and _is_known_to_fight(world, one)),
        actor=actor.id if actor.mind is None else world.party.leader,
        turn=world.rules.wording.turn_left(actor) if world.fighting else "",
        following=world.party.following,
        heroes=heroes,
        creatures=tuple(creatures.values()),
        things=tuple(thing_views(world)),
        keys=tuple(map(key_name, world.party.keys)),
        useful_keys=_useful_keys(world),
        stash=tuple(item_view(world, item) for item in world.party.stash),
        visible=past.visible,
        sensed=outlook.sensed,
        known=past.known,
        lights=tuple(LightView(one.square, one.radius, one.color, one.squares, one.carrier) for one in outlook.lights),
        smoke=_smoke(world, past.known),
        threatened=tuple(square for one in known for square in threatened_by(world, one)),
        exit_bearing=_exit_bearing(world),
        tally=dict(world.party.tally),
        music=world.level.music,
        funds=world.rules.wording.money(funds(world)),
        gold=in_gold(world, funds(world)),
        quests=tuple(quest_views(world)),
        fallen=tuple(world.party.fallen),
        ending=world.progress.ending,
        deepest=world.party.deepest,
        surfaces=SeenSurfaces(world.ground, past.known),
        floors=SeenSurfaces(world.ground, past.known, under_clouds=True),
        bared=BaredSquares(world.ground, past.known),
        catching=catching(world),
        conversation=_conversation(world),
        difficulty=world.party.difficulty,
        days=days_here(world),
        relics=relic_views(world.rules.catalog, relics_held(world)),
        ways=way_views(world),
        counts_days=bool(past.counts_days),
        deeds=tuple(deed for deed in world.party.deeds if not deed.startswith(SAID)),
    )


def _is_known_to_fight(world: World, one: Creature) -> bool:
    if one.mind is None:
        return True
    return one.up and ((one.mind.met and one.mind.engaged) or world.find(one.id, Follower) is not None)


def _conversation(world: World) -> ConversationView | None:
    talk = world.party.conversation
    if talk is None or world.progress.outcome:
        return None
    line, replies = line_of(world, talk), tuple(answer.say for answer in answers_now(world))
    return ConversationView(line.speaker or talk.name, words_of(world, line), replies, talk.speaker)


def _smoke(world: World, known: frozenset[Square]) -> tuple[Square, ...]:
    """A fire's smoke counts only where the party has seen it."""
    ground = world.ground
    return tuple(sorted(one for one in world.board.smoke & known if one in ground.seen_air or one not in ground.air))


def _useful_keys(world: World) -> tuple[str, ...]:
    wanted = {lock.key for _, lock in world.every(Lock) if lock.locked} if world.party.keys else set()
    return tuple(key_name(key) for key in world.party.keys if key in wanted)


def _rows(world: World) -> tuple[str, ...]:
    """Secret doors pass for wall, and so does ore."""
    rows = [row[:-1].replace(Terrain.ORE, Terrain.WALL) for row in world.grid.rows[:-1]]
    for x, y in world.board.shut:
        if world.get(world.board.barriers[x, y], Thing).concealed:
            rows[y] = rows[y][:x] + Terrain.WALL + rows[y][x + 1 :]
    return tuple(rows)


def _exit_bearing(world: World) -> str:
    if not any(hero.up and world.rules.living.senses(hero).bearings for hero in world.heroes):
        return ""
    here, behind = world.actor.square, world.levels_behind()
    exits = [
        (way.to in behind or bool(way.to and way.portal), distance(here, world.square_of(one)), world.square_of(one))
        for one, way in world.every(Exit)
    ]
    return bearing(here, min(exits)[2]) if exits else ""
