"""A creature as the party knows it."""

from collections.abc import Iterator

from game.content.traits import power_facts, response_facts
from game.core.errors import InputError
from game.core.names import matching
from game.core.odds import spread
from game.engine.actions.talking import talks
from game.engine.combat.phases import lives_left, phases_begun, sprite_now
from game.engine.combat.talents import picks_waiting
from game.engine.ecs.components.common import Item
from game.engine.ecs.components.creatures import HEROES, PHASES, Condition, State, Status
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.identification import apparent_gear
from game.engine.items.inventory import apparent_kind, icon_of, item_name
from game.engine.messages.descriptions import Look, told_apart
from game.engine.senses.numbering import number_in
from game.engine.senses.perception import party_knows_of, party_sees, sees
from game.engine.space.concealment import concealment
from game.views.intents import intents_now
from game.views.money import in_gold
from game.views.records import CreatureView, ItemView, StatusView

_TIPS: dict[str, str] = {
    Condition.HIDDEN: "Unseen by each watcher that it fooled. Attacking ends it.",
    Condition.SPOTTED: "Caught trying to hide. This round, its attack on that foe has disadvantage.",
    Condition.INVISIBLE: "Unseen by those that it fools.",
    Condition.DISGUISED: "Passes for something harmless.",
    Condition.DECOY: "An illusion that draws attacks.",
    Condition.CHARMED: "Obeys one command. Harm from the party breaks it.",
    Condition.SWAYED: "The charm takes hold as the round ends, unless the party attacks it first.",
    Condition.CHANGING: "It takes its new shape as the round ends.",
    Condition.SUMMONED: "Called from elsewhere, for a while.",
    Condition.PROTECTED: "A ward makes it harder to hit.",
    Condition.POLYMORPHED: "In an animal's shape, until that shape is felled.",
    Condition.PEACEFUL: "It won't fight unless the party attacks it, or talk comes to that.",
    Condition.GLOWING: "A dim light follows it.",
    Condition.PRONE: "Easier to hit from beside it, and it fights badly. Getting up takes its next move.",
    Condition.STEADY: "It has just got up, and can't be knocked down until its next turn ends.",
}
_UNKNOWN = (
    "Its magic sleeps until it is identified, or worn through a fight.",
    "Try it, or have it identified. Knowing one teaches all of its kind.",
)
_SPRITES: dict[str, str] = {Condition.DISGUISED: "hidden", Condition.DECOY: "invisible", Condition.STEADY: "protected"}


def item_view(world: World, item: Item) -> ItemView:
    gear = apparent_gear(world.rules.book, item)
    text = gear.text if item.identified else _UNKNOWN[bool(item.charges)]
    summary = world.rules.wording.gear_summary(gear, item)
    return ItemView(
        item.id,
        item_name(world, item),
        icon_of(world, item),
        gear.slot,
        item.equipped,
        summary,
        text,
        apparent_kind(world, item),
    )


def creature_view(world: World, creature: Creature) -> CreatureView:
    rules, mind = world.rules, creature.mind
    read = mind is not None and creature.up and creature.body.side != HEROES and _aura_is_seen(world, creature)
    decoy = creature.statuses.get(Condition.DECOY)
    look = _look(world, world.creatures[decoy.source or creature.id] if decoy else creature)
    changed = Condition.POLYMORPHED in creature.statuses
    kind = mind.kind if mind and not changed else None
    veiled = creature.statuses.keys() & {Condition.HIDDEN, Condition.INVISIBLE, Condition.DECOY}
    numbers, picks = rules.wording.numbers(creature), 0 if world.is_puzzle else picks_waiting(rules, creature)
    return CreatureView(
        creature.id,
        creature.name,
        creature.identity.text,
        look,
        creature.square,
        hero=mind is None,
        friendly=creature.body.side == HEROES,
        down=not creature.up,
        dead=creature.body.state is State.DEAD,
        gauges=rules.wording.gauges(creature),
        facts=(
            *rules.wording.facts(creature),
            *response_facts(creature.stats.responses),
            *(power_facts(kind, rules.catalog, seals=False) if kind else ()),
        ),
        statuses=tuple(_statuses(world, creature, read)),
        items=() if mind else tuple(item_view(world, item) for item in creature.pack.items),
        purse="" if mind else rules.wording.money(creature.pack.coins),
        weight=mind.kind.weight if mind else 0,
        faint=bool(veiled) or (creature.present and not party_sees(world, creature)),
        intention=(creature.intent.words or world.brain.pastime(world, creature)) if read else "",
        deadly=creature.up and creature.hostile and can_kill_outright(world, creature),
        can_grow=mind is None and creature.up and (picks > 0 or can_advance(world, creature)),
        number=number_in(creature.name) if mind else "",
        map_id=0 if changed else creature.identity.map_id,
        boss=kind is not None and (rules.catalog.is_boss(kind) or kind.named_boss),
        gold=0 if mind else in_gold(world, creature.pack.coins),
        hp=numbers.hp,
        max_hp=numbers.max_hp,
        ac=numbers.ac,
        level=numbers.level,
        xp=numbers.xp,
        intent=intents_now(world).get(creature.id) if mind and world.fighting else None,
        talents=creature.talents.ids,
        picks=picks,
        relics=creature.relics,
        elite=kind is not None and any(rules.book.traits[name].elite for name in kind.traits),
        peaceful=Condition.PEACEFUL in creature.statuses,
        talks=talks(world, creature),
        lives=0 if changed else lives_left(rules.catalog, creature),
        lives_spent=sum(phase.rises for phase in phases_begun(rules.catalog, mind)) if mind and kind else 0,
    )


def can_advance(world: World, hero: Creature) -> bool:
    return any(not why_not for _, _, why_not in world.rules.living.growth(hero))


def creature_named(world: World, name: str) -> Creature:
    """Of all on the level, the fallen too."""
    found = matching(name, list(world.creatures.values()), lambda one: one.name, "creature")
    if len(found) > 1:
        ids = ", ".join(f"{one.id} at {one.square}" for one in found)
        raise InputError(f'{len(found)} creatures are named "{name}". Give an id: {ids}.')
    return found[0]


def _look(world: World, creature: Creature) -> Look:
    party = world.party.heroes
    if creature.mind and PHASES in creature.mind.memory and Condition.POLYMORPHED not in creature.statuses:
        return Look(sprite=sprite_now(world.rules.catalog, creature.mind))
    if creature.id not in party:
        return world.rules.wording.look(creature)
    return told_apart(
        world.rules.wording.look(world.creatures[hero]) for hero in party[: party.index(creature.id) + 1]
    )[-1]


def can_kill_outright(world: World, monster: Creature) -> bool:
    weapon = world.rules.contests.weapons(monster)[0]
    for hero in world.heroes:
        damage, fatal = (
            world.rules.contests.plan_attack(world, monster, weapon, hero, ()).damage,
            world.rules.health.thresholds(hero)[1],
        )
        if hero.up and damage and fatal and spread(damage)[-1][0] >= fatal:
            return True
    return False


def _aura_is_seen(world: World, creature: Creature) -> bool:
    return any(world.rules.living.senses(hero).auras and sees(world, hero, creature) for hero in world.heroes)


def _statuses(world: World, creature: Creature, aura_seen: bool) -> Iterator[StatusView]:
    mind = creature.mind
    if creature.body.state is State.DOWN:
        yield StatusView("down", "Down", "Out of the fight." + " It will try to crawl away." * bool(mind))
    elif mind and creature.up and creature.hostile and not mind.inert:
        if mind.asleep:
            yield StatusView("asleep", "Asleep", "Coming close may wake it.")
        elif not mind.alert:
            yield StatusView("unaware", "Unaware", "It hasn't noticed the party.")
        if mind.aimed_at:
            yield StatusView("winding-up", "Winding up", "It will strike the marked squares next.")
        if mind.memory.get("fleeing"):
            yield StatusView("fleeing", "Fleeing", "Its nerve has broken.")
        if lives := lives_left(world.rules.catalog, creature):
            label = "Rises again" if lives == 1 else f"Rises {lives} more times"
            yield StatusView("rises", label, "In place of falling it begins a new phase, whole.")
    for trait in creature.stats.traits if mind and creature.up else ():
        if trait.elite and trait.id not in creature.statuses:
            yield StatusView(trait.id, trait.name, trait.text, gained=True)
    gained = {trait for phase in phases_begun(world.rules.catalog, mind) for trait in phase.gains} if mind else ()
    for name, status in creature.statuses.items():
        tip = lent.text if (lent := world.rules.book.traits.get(name)) else _TIPS.get(name, "")
        if name == Condition.HIDDEN and mind is None:
            tip = _hidden_from(world, creature, status) or tip
        label, is_seal = _label(world, name, status), bool(lent and lent.seal)
        yield StatusView(_SPRITES.get(name, name), label, tip, is_seal, name in gained)
    if mind and aura_seen and Condition.POLYMORPHED in creature.statuses:
        yield StatusView("polymorphed", f"True form: {mind.kind.name}", "Its aura shows what it is.")
    for mark in world.rules.wording.marks(world, creature):
        yield StatusView(mark.value, mark.label, mark.tip)


def _hidden_from(world: World, hero: Creature, hidden: Status) -> str:
    fooled = (foe for foe in world.foes_of(hero) if foe.id in hidden.fooled and party_knows_of(world, foe))
    names = [f"{foe.name} ({concealment(world, hero, hero.square, foe) or 'blind spot'})" for foe in fooled]
    return f"From {', '.join(names)}. Attacking ends it." if names else ""


def _label(world: World, name: str, status: Status) -> str:
    if (lent := world.rules.book.traits.get(name)) and (lent.seal or status.until is None) and not lent.tie:
        return lent.name
    if name in (Condition.SWAYED, Condition.CHANGING):
        return f"{name.title()}: {status.detail.replace('-', ' ')}"
    label = (
        name.title() + (f" +{status.amount}" if status.amount else "") + (f": {status.detail}" if status.detail else "")
    )
    if status.until is None or name in (Condition.PRONE, Condition.STEADY, Condition.SPOTTED):  # soon over
        return label
    left = max(1, status.until - world.progress.seconds)
    size, unit = (3600, "h") if left > 5400 else (60, "min") if left > 90 else (1, "s")
    return f"{label} ({-(-left // size)} {unit})"
