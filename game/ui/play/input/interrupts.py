"""What is worth stopping a walk for. Each answer is in words for the player, and empty if there is no reason."""

from collections.abc import Sequence

from game.core.grid import Square, distance
from game.defs.level import Fixture
from game.engine.messages import events
from game.ui.graphics.lettering import sentence
from game.ui.widgets.health import BADLY_HURT, health
from game.views.narration import narrate
from game.views.records import ThingView, View
from game.views.roll_words import Names

SCENERY = {Fixture.LIGHT, Fixture.DOOR, Fixture.START, Fixture.WAYPOINT, "wall"}
GATHERED = {Fixture.ITEM, Fixture.KEY, Fixture.CHEST}  # Explore goes and gets these
LEFT_BEHIND = {"stays-trap", "stays-door", "stays-friend", "stays-lost"}
CLOSE = 2  # squares


def reason_to_stop(happened: Sequence[events.Event], name: Names) -> str:
    """Outside a fight."""
    if spotted := [event.subject for event in happened if isinstance(event, events.Spotted)]:
        return _spotted(spotted, name)
    for event in happened:
        match event:
            case events.Hurt(creature):
                return sentence(f"{name(creature)} is hurt.")
            case events.Told(in_conversation=False):
                return words_to_read([event])
            case events.Noted(key) if key in LEFT_BEHIND and (line := narrate(event, name)):
                return line.text
            case events.Travelled(title):
                return f"The party arrives: {title}."
    return ""


def words_to_read(happened: Sequence[events.Event]) -> str:
    told = (event for event in happened if isinstance(event, events.Told) and not event.in_conversation)
    return next((sentence(f"{event.speaker}: something to read.") for event in told), "")


def new_sights(before: View, after: View) -> str:
    """What Explore would otherwise walk past. Things felt through stone can wait: Travel lists them."""
    known = {thing.id for thing in before.things}
    fresh = (thing for thing in after.things if thing.id not in known and thing.square in after.visible)
    names = dict.fromkeys(_label(thing) for thing in fresh if _is_notable(thing))
    met = {one.id for one in before.creatures}
    names |= dict.fromkeys(one.name for one in after.creatures if one.talks and one.id not in met)  # as a person is
    return f"In sight: {', '.join(names)}." if names else ""


def ambush(happened: Sequence[events.Event], before: View, after: View, goal: Square, name: Names) -> str:
    """In a fight: a trap, a boss, or a foe that wasn't on the map and stands close to where the hero is going."""
    shown = {creature.id for creature in before.creatures}
    grave = {thing.id for thing in after.things if thing.fixture == Fixture.TRAP} | {
        one.id
        for one in after.creatures
        if one.id not in shown and not one.peaceful and (one.boss or distance(one.square, goal) <= CLOSE)
    }
    spotted = [event.subject for event in happened if isinstance(event, events.Spotted) and event.subject in grave]
    return _spotted(spotted, name) if spotted else ""


def wounded_hero(view: View) -> str:
    for hero in sorted(view.heroes, key=lambda hero: not hero.down):
        hurt = health(hero) <= BADLY_HURT or any(gauge.warning for gauge in hero.gauges)
        if (hero.down or hurt) and not hero.dead:
            return f"{hero.name} is still {'down' if hero.down else 'badly hurt'}."
    return ""


def _spotted(subjects: Sequence[int], name: Names) -> str:
    more = f" and {len(subjects) - 1} more" if len(subjects) > 1 else ""
    return f"Spotted: {name(subjects[0])}{more}."


def _label(thing: ThingView) -> str:
    return f"{thing.name} (locked)" if thing.locked else thing.name


def _is_notable(thing: ThingView) -> bool:
    return thing.fixture not in SCENERY and (thing.fixture not in GATHERED or thing.locked)
