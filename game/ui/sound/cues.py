"""The names of the effects that each event calls for."""

from game.core.grid import Square
from game.core.plans import PHYSICAL
from game.defs.level import Fixture
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.world import ROOT
from game.engine.messages import events
from game.engine.messages.events import Event
from game.views.records import View

FAMILIES = (
    "blast", "bolt", "cantrip", "charm", "counter", "divination", "enchantment",
    "illusion", "life", "polymorph", "summoning", "telekinesis", "teleport", "ward",
)  # fmt: skip
ELEMENTS = ("fire", "force", "frost", "lightning", "poison", "radiance", "shadow", "stars")
CHANGES = {
    "opened": "door-open",
    "closed": "door-close",
    "unlocked": "lock",
    "pulled": "lever",
    "pushed": "rumble",
    "lit": "kindle",
    "snuffed": "snuff",
    "sprung": "trap",
    "disarmed": "lock",
    "armed": "lock",
    "mined": "mine",
    "tipped": "tip",
    "broken": "shatter",
    "exploded": "explode",
}
LIQUIDS = ("water", "oil")
HARMS = {"cold": "frost", "life": "shadow"}  # the elements of harm that sound like a look of another name
SURFACES = {
    "fire": "ignite",
    "lava": "ignite",
    "embers": "hiss",
    "ice": "freeze",
    "oil": "splash",
    "water": "splash",
    "gas": "hiss",
    "smoke": "hiss",
    "web": "web",
    "grass": "web",
    "rubble": "rumble",
    "hail": "freeze",
    "storm": "zap",
    "shards": "shatter",
    "glare": "kindle",
}
NOTES = {
    "uses-key": "lock",
    "distant-rumble": "rumble",
    "strikes-floor": "burst-force",
    "notices": "alert",
    "wakes": "alert",
    "unmasked": "alert",
    "calls-for-help": "alert",
    "wanderers": "alert",
    "in-danger": "alert",
    "enrages": "growl",
    "new-phase": "growl",
    "winds-up": "growl",
    "lowers-head": "growl",
    "charges": "charge",
    "unleashes": "swing",
    "falters": "spoiled",
    "seal-breaks": "shatter",
    "finds-hider": "alert",
    "too-heavy": "thud",
    "ignites": "kindle",
    "steals": "coins",
    "buys": "coins",
    "sells": "coins",
    "lodges": "rest",
    "has-read": "page",
    "trains": "level-up",
    "hands-over": "equip",
    "follows": "fight-over",
    "appears": "notice",
    "joins": "fight-over",
    "quest-taken": "page",
    "quest-ready": "fight-over",
    "quest-done": "level-up",
    "equips": "equip",
    "unequips": "equip",
    "drops": "equip",
    "stows": "equip",
    "fetches": "equip",
    "lights": "kindle",
    "puts-out": "snuff",
    "camps": "rest",
    "rests": "rest",
    "grows": "level-up",
    "learns": "level-up",
    "unlearns": "page",
    "uses-talent": "equip",
    "invents": "spell-enchantment",
    "enchanted": "spell-enchantment",
    "hits-wall": "thud",
    "crashes-into": "thud",
    "drops-off": "thud",
    "clings": "trip",
    "falls-in": "fall-in",
    "thing-falls-in": "fall-in",
    "hangs-on": "fall-in",
}


def lead_up_to(event: Event) -> tuple[str, ...]:
    match event:
        case events.Resolved(plan=plan, first=True) if plan.kind == "attack":
            if plan.look in ELEMENTS:
                return ("spell-bolt",)
            return ("bow" if plan.look == "arrow" else "swing",)
        case events.Resolved(plan=plan, first=True) if plan.kind == "stunt":
            return ("swing",)
        case events.SpellCast(item_kind="potion"):
            return ("drink",)
        case events.SpellCast(family=family):
            return (f"spell-{family}" if family in FAMILIES else "spell-cantrip",)
        case events.AreaStruck(attacker) if attacker != ROOT:
            return ("spell-blast",)
    return ()


def result_of(event: Event, view: View | None) -> tuple[str, ...]:
    match event:
        case events.Moved(how="teleport"):
            return ("spell-teleport",)
        case events.Moved(how="shove"):
            return ("shove",)
        case events.Moved(end=end):
            return ("step-water" if view and _is_wet(view, end) else "step-stone",)
        case events.Resolved():
            return _outcome(event)
        case events.Rolled():
            return ("dice",)
        case events.AreaStruck(attacker, "lightning") if attacker == ROOT:
            return ("zap",)
        case events.GroundChanged():
            return _of_ground(event)
        case events.SpellCast(family="bolt" | "blast", look=look) | events.AreaStruck(look=look):
            return (_burst(look),)
        case events.Hurt(creature, amount, element=element) if amount:
            blow = "hurt" if _is_hero(view, creature) else "hit"
            return (blow,) if element == PHYSICAL else (blow, _burst(HARMS.get(element, element)))
        case events.Healed(amount=amount) if amount:
            return ("heal",)
        case events.StatusChanged(status=Condition.PRONE, gained=True):
            return ("trip",)
        case events.Fell(creature):
            return ("hero-fall" if _is_hero(view, creature) else "fall",)
        case events.ThingChanged(thing, "opened") if _is_chest(view, thing):
            return ("chest",)
        case events.ThingChanged(how=how) if how in CHANGES:
            return (CHANGES[how],)
        case events.Gained(things=things, coins=coins) if things:
            return (*("loot" for _ in things[1:]), "coins" if coins else "loot")
        case events.Noted("sound", detail=name):
            return (name,)
        case events.Noted(key) if key in NOTES:
            return (NOTES[key],)
        case events.Noted(key) if key.startswith("spoiled-"):
            return ("spoiled",)
        case events.Spotted():
            return ("notice",)
        case events.Told():
            return ("page",)
        case events.FightBegan():
            return ("to-arms",)
        case events.FightEnded():
            return ("fight-over",)
        case events.Travelled():
            return ("stairs",)
        case events.Ended(outcome):
            return ("victory" if outcome == "won" else "defeat",)
    return ()


def _outcome(event: events.Resolved) -> tuple[str, ...]:
    """A hit is left to the harm that follows it."""
    dice = ("dice",) if event.first and (event.roll or event.against) else ()
    if event.plan.kind != "attack":
        return dice
    if not event.success and not event.dealt:
        return ("miss", *dice)
    return (_burst(event.plan.look), *dice) if event.first and event.plan.look in ELEMENTS else dice


def _of_ground(event: events.GroundChanged) -> tuple[str, ...]:
    """What drifts, dies down or was changed out of sight makes no sound."""
    if event.how in ("drifted", "ended", "seen"):
        return ()
    is_melted = event.how == "fire" and event.surface == "water"
    if is_melted or not event.surface:
        return ("hiss",)
    return (SURFACES[event.surface],) if event.surface in SURFACES else ()


def _burst(look: str) -> str:
    return f"burst-{look}" if look in ELEMENTS else "burst-force"


def _is_wet(view: View, square: Square) -> bool:
    return view.surfaces.get(square) in LIQUIDS


def _is_hero(view: View | None, creature: int) -> bool:
    return view is not None and any(hero.id == creature for hero in view.heroes)


def _is_chest(view: View | None, thing: int) -> bool:
    return view is not None and any(one.id == thing and one.fixture == Fixture.CHEST for one in view.things)
