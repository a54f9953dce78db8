"""What each monster will do, read from a rehearsal of the coming round."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.defs.traits import Effect
from game.engine.actions.great_blows import Unleash, is_charging
from game.engine.actions.monsters import Cry, Escape, Rout, Snatch
from game.engine.actions.powers import UsePower, power_of
from game.engine.actions.stunts import Stunt
from game.engine.ecs.components.creatures import FLEEING, Aims, Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.forecast.quiet_round import Deed, MonsterTurn, QuietRound, quiet_round
from game.engine.messages.basic_actions import Attack
from game.engine.messages.events import Moved, Noted, Resolved
from game.views.forecasts import forecast
from game.views.phrases import fragment, phrase
from game.views.records import Forecast, Intent

_ICONS = {
    "heal": "heal",
    "mend": "heal",
    "summon": "summon",
    "spawn": "summon",
    "lay": "ground",
    "shove": "push",
    "topple": "push",
    "pounce": "charge",
}


def intents_now(world: World) -> Mapping[int, Intent]:
    if world.foreseen is None:
        world.foreseen = intents_in(world, quiet_round(world))
    intents: Mapping[int, Intent] = world.foreseen
    return intents


def intents_in(world: World, coming: QuietRound) -> dict[int, Intent]:
    monsters = (world.creatures[entity] for entity in coming.turns if entity in world.creatures)
    intents = {one.id: _intent(world, one, coming.turns[one.id]) for one in monsters if one.hostile and one.up}
    for entity in coming.fallen:
        monster = world.creatures[entity]
        declared = _declared(monster.intent.kind, monster.intent.target, monster.intent.words)
        if monster.hostile:
            why = "charmed-first" if Condition.SWAYED in monster.statuses else "falls-first"
            intents[entity] = replace(declared, spoiled=fragment("intents", why, subject=monster.name))
    return intents


def _intent(world: World, monster: Creature, turn: MonsterTurn) -> Intent:
    steps = [event for event in turn.events if isinstance(event, Moved) and event.mover == monster.id]
    path = tuple(step.end for step in steps if step.how != "shove")
    deed = next(filter(None, (_deed(world, monster, turn, deed) for deed in turn.deeds)), None)
    if deed is None:
        deed = replace(_no_deed(monster, turn, bool(path)), spoiled=_why_spoiled(world, monster, turn))
    if monster.mind and monster.mind.aimed_at:
        deed = _great_blow(world, monster, turn, deed)
    return replace(deed, path=path, risks=tuple(_risks(world, monster, turn)))


def _risks(world: World, monster: Creature, turn: MonsterTurn) -> Iterator[Forecast]:
    """Such as a snare or a readied shot. The rehearsal lets it past them all, but the dice may not."""
    for plan in (event.plan for event in turn.events if isinstance(event, Resolved)):
        if plan.actor == monster.id and plan.kind != "check":
            return
        if plan.target == monster.id != plan.actor and plan.against and not plan.helps:
            yield forecast(world, plan)


def _deed(world: World, monster: Creature, turn: MonsterTurn, deed: Deed) -> Intent | None:
    """None for an action that only leads up to one."""
    action, declared = deed.action, turn.intent
    target = getattr(action, "target", None)
    if target not in world.creatures:  # a square, or a barrel
        target = declared.target or None
    if isinstance(action, Attack):
        if deed.plans and not deed.area and action.target == target:
            target = deed.plans[0].target  # a guard, perhaps
            action = action.but(target=target)
        is_shot = any(plan.look for plan in deed.plans)
        kind, icon = ("area", "area") if deed.area else ("attack", "shoot" if is_shot else "attack")
    elif isinstance(action, UsePower):
        hook = power_of(monster, action.power)
        kind, icon = "power", _icon(world, monster, target, deed, hook.effects if hook else ())
    elif spell := world.rules.book.spells.get(getattr(action, "spell", "")):
        kind, icon = "spell", _icon(world, monster, target, deed, spell.effects)
    elif isinstance(action, Stunt):
        kind, icon = "stunt", "push"
    elif isinstance(action, Snatch):
        kind, icon = "steal", "steal"
    else:
        return None
    words = declared.words
    if isinstance(action, Attack) and action.target == target and target:
        words = fragment("intents", "shoot" if icon == "shoot" else "attack", target=world.name_of(target))
    plan = next((plan for plan in deed.plans if plan.target == target), None)
    squares = tuple(square for square in deed.area if world.knows(world.actor, square))
    target = target if target != monster.id and target in world.creatures else None
    return Intent(kind, target, squares, f"intent/{icon}", words, forecast=forecast(world, plan) if plan else None)


def _icon(world: World, monster: Creature, target: int | None, deed: Deed, effects: tuple[Effect, ...]) -> str:
    for effect in effects:
        if effect.do in _ICONS and (effect.do != "lay" or effect is effects[0]):
            return "pull" if effect.do == "shove" and effect.count < 0 else _ICONS[effect.do]
    other = world.creatures.get(target or 0)
    if other and other.body.side == monster.body.side:
        return "ward"
    return "area" if deed.area else "spell"


def _no_deed(monster: Creature, turn: MonsterTurn, walks: bool) -> Intent:
    declared, actions = turn.intent, [deed.action for deed in turn.deeds]
    is_fleeing = monster.mind is not None and FLEEING in monster.mind.memory
    if is_fleeing or any(isinstance(action, Rout | Escape) for action in actions):
        return _declared(Aims.FLEE, 0, declared.words if declared.kind == Aims.FLEE else fragment("intents", "flee"))
    if any(isinstance(action, Cry) for action in actions):
        return Intent("alarm", icon="intent/alarm", words=fragment("intents", "alarm"))
    if declared.kind in (Aims.CLOSE, Aims.MOVE, Aims.WAIT, ""):
        return _declared(Aims.MOVE if walks else Aims.WAIT, declared.target, declared.words)
    return _declared(declared.kind, declared.target, declared.words)


def _declared(kind: str, target: int, words: str) -> Intent:
    kind = {Aims.CLOSE: Aims.MOVE, Aims.BARREL: "area", "": Aims.WAIT}.get(kind, kind)
    icon = {Aims.POWER: "spell", Aims.STUNT: "push"}.get(kind, kind)
    return Intent(kind, target or None, icon=f"intent/{icon}", words=words)


def _why_spoiled(world: World, monster: Creature, turn: MonsterTurn) -> str:
    for note in turn.events:
        is_its_own = isinstance(note, Noted) and note.subject == monster.id
        if isinstance(note, Noted) and is_its_own and (note.key.startswith("spoiled-") or note.key == "falters"):
            target = world.name_of(note.target) if note.target in world.creatures else ""
            return phrase("notes", note.key, subject=monster.name, target=target).text
    return ""


def _great_blow(world: World, monster: Creature, turn: MonsterTurn, otherwise: Intent) -> Intent:
    """If its squares are empty, it goes on to whatever else it has declared."""
    kind, icon = ("charge", "charge") if is_charging(monster) else ("area", "great-blow")
    squares = tuple(monster.mind.aimed_at) if monster.mind else ()
    marked = Intent(kind, None, squares, f"intent/{icon}", fragment("intents", icon), fixed=True)
    blow = next((deed for deed in turn.deeds if isinstance(deed.action, Unleash)), None)
    if blow is None:
        return replace(marked, spoiled=otherwise.spoiled) if otherwise.forecast is None else otherwise
    if blow.plans:
        return replace(marked, target=blow.plans[0].target, forecast=forecast(world, blow.plans[0]))
    if otherwise.forecast is None:
        return marked
    words = fragment("intents", "and-then", first=marked.words, second=otherwise.words)
    return replace(marked, target=otherwise.target, words=words, forecast=otherwise.forecast)
