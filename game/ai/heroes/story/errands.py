"""What a story gives the party to do on this level: words, purchases and, when all else fails, rougher ways."""

from collections import Counter

from game.ai.heroes.errands import Errands, beside, known_things
from game.ai.heroes.repertoire import Repertoire
from game.ai.heroes.scouting import Scout
from game.ai.heroes.story.memory import Memory
from game.ai.heroes.story.ruin import can_buy, is_ruinous
from game.ai.heroes.story.talking import is_worth_a_word
from game.core.grid import distance
from game.defs.conditions import HAS, Term, terms_for, terms_in
from game.engine.actions.interacting import Interact
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.creatures import MONSTERS, Condition
from game.engine.ecs.components.story import Presence, Speaker, Trigger
from game.engine.ecs.components.things import Person, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.money import funds
from game.engine.messages.action import Action
from game.engine.story.standing import standing_of
from game.engine.systems.choices import why_not
from game.engine.town.shops import SHOP, Buy, in_stock


def words(world: World, memory: Memory) -> Errands:
    errands: Errands = {}
    known = {entity for entity, _, _ in known_things(world)} | {one.id for one in _met(world)}
    for entity, _ in world.every(Speaker):
        if entity in known and is_worth_a_word(world, memory, entity):
            errands |= _calling_on(world, entity, Interact(entity))
    return errands


def _met(world: World) -> list[Creature]:
    return [one for one in world.creatures.values() if one.up and one.mind and one.mind.met and not one.mind.asleep]


def _calling_on(world: World, entity: int, deed: Action) -> Errands:
    errands = beside(world, world.square_of(entity), deed)
    errands.pop(world.square_of(entity), None)
    if why_not(world, deed):
        errands.pop(world.actor.square, None)
    return errands


def purchases(world: World, memory: Memory, is_stuck: bool = False) -> Errands:
    """Of what the story asks for. Each thing is bought as often as it is asked for, and again if the party is stuck."""
    errands: Errands = {}
    shops = [(entity, world.get(entity, Person)) for entity, _, _ in known_things(world) if world.find(entity, Person)]
    shops = [(entity, person) for entity, person in shops if person.service in SHOP]
    wanted, goods = _asked_for(world) if shops else {}, standing_of(world).goods
    for entity, person in shops:
        for gear in in_stock(world, person).values():
            number = wanted.get(gear.id, 0)
            may_buy = memory.times((Buy, gear.id)) < number * (4 if is_stuck else 1)
            is_wanted = goods.get(gear.id, 0) < number and may_buy
            if is_wanted and gear.price <= funds(world) and can_buy(world, memory, gear.id, gear.price):
                errands |= beside(world, world.square_of(entity), Buy(entity, gear.id))
    return errands


def note_a_purchase(world: World, memory: Memory, action: Action | None) -> None:
    if isinstance(action, Buy):
        memory.advise(world, (Buy, action.option))


def _asked_for(world: World) -> Counter[str]:
    """The most of each item that any one thing asks for. An adventure's own gear may be wanted on a later map."""
    adventure, book = world.rules.catalog.adventure, world.rules.book
    dialogues = world.rules.catalog.dialogues.values() if adventure else ()
    lines = [line for dialogue in dialogues for line in dialogue.values()]
    answers = [answer for line in lines for answer in line.answers]
    conditions = [line.after for line in lines] + [answer.after for answer in answers]
    conditions += [condition for placed in world.level.objects for condition in (placed.after, placed.until)]
    terms = [term for condition in conditions for term in terms_in(condition)]
    for loot in (*(answer.takes for answer in answers), *(quest.wants for quest in world.party.quests)):
        terms += terms_for(loot)
    own = [book.gear[name] for name in sorted(adventure.own_gear) if name in book.gear] if adventure else []
    terms += [Term(HAS, gear.id) for gear in own if gear.shelf == "Supplies" and not (gear.power or gear.spell)]
    wanted: Counter[str] = Counter()
    for term in terms:
        if term.kind == HAS and not term.negated:
            wanted[term.name] = max(wanted[term.name], term.number)
    return wanted


def unfired_triggers(world: World, memory: Memory) -> Errands:
    """They stand in for treading on every known square, which would come to the same."""
    armed = {world.get(entity, Identity).map_id: entity for entity, one in world.every(Trigger) if not one.spent}
    errands: Errands = {}
    standing, here = standing_of(world), world.actor.square
    for placed in world.facts.triggers:
        entity = armed.get(placed.id)
        if entity is None or placed.setting("anywhere") or not standing.allows(placed.after, placed.until):
            continue
        is_inside = placed.covers(here)
        if is_inside:
            memory.trodden.add(entity)
        works_anew = bool(placed.works) and (entity not in memory.trodden or not placed.setting("repeats"))
        is_news = works_anew or not standing.allows(placed.deed) or is_worth_a_word(world, memory, entity)
        if is_news and not is_ruinous(world, memory, entity):
            steps_out = is_inside and bool(placed.setting("repeats"))  # such a one fires only as it is entered
            errands |= dict.fromkeys(square for square in world.fog.known if placed.covers(square) != steps_out)
    return errands


def newcomers(world: World, memory: Memory) -> Errands:
    """Whatever has appeared unseen where the party has been. It stands in for walking every room again."""
    errands: Errands = {}
    for entity, _ in world.every(Presence):
        monster, thing, square = world.creatures.get(entity), world.find(entity, Thing), world.square_of(entity)
        is_unmet = monster is not None and monster.up and monster.mind is not None and not monster.mind.met
        if distance(square, world.actor.square) <= 1:
            memory.trodden.add(entity)
        is_unseen = thing is not None and not (thing.seen or thing.concealed)
        if (is_unmet or is_unseen) and square in world.fog.known and entity not in memory.trodden:
            errands |= beside(world, square, None)
    return errands


def peace_to_break(scout: Scout, memory: Memory) -> Errands:
    """Monsters that are at peace may stand in the way, or hold what is needed."""
    world, errands = scout.world, Errands()
    for monster in _met(world):
        is_at_peace = monster.body.side == MONSTERS and Condition.PEACEFUL in monster.statuses
        blow = Repertoire(world, scout.leader).opening_blow(monster.id) if is_at_peace else None
        if blow and not is_ruinous(world, memory, monster.id):
            errands |= _calling_on(world, monster.id, blow)
    return errands
