"""What the party knows about a creature or a thing, as a card."""

from pygame import Rect

from game.ui.graphics import theme
from game.ui.graphics.layout import split
from game.ui.graphics.lettering import sentence
from game.ui.play.cards.card import Card
from game.ui.widgets.health import draw_gauge, is_doomed, why_out
from game.views.records import CreatureView, ThingView

WIDTH = 250


def describe_creature(card: Card, creature: CreatureView) -> None:
    colour = theme.STAR if creature.friendly else theme.PALE_GOLD if creature.peaceful else theme.BAD
    card.words(sentence(creature.name), colour, theme.STRONG, most=2)
    card.words(why_out(creature), theme.MUTED)
    with card.if_there_is_room():
        card.words(creature.text, theme.MUTED)
    if not (creature.down or creature.dead):
        describe_health(card, creature)
        for fact in creature.facts:
            if not fact.value:
                card.words(f"{fact.name}: {fact.tip}", theme.PALE_GOLD)
            elif fact.headline or not creature.hero:
                card.pair(fact.name, fact.value)
    for status in creature.statuses:
        card.words(f"{status.label}: {status.tip}" if status.tip else status.label, theme.STAR)
    if creature.intention and not creature.intent:
        card.words(f"Its aura: {creature.intention}", theme.VIOLET)
    if creature.deadly and not (creature.peaceful or creature.friendly):
        card.words("One of its blows could kill outright.", theme.BAD)


def describe_health(card: Card, creature: CreatureView) -> None:
    vital = [gauge for gauge in creature.gauges if gauge.vital]

    def paint(rect: Rect) -> None:
        for gauge, place in zip(vital, split(rect.inflate(0, -4), *[0] * len(vital), gap=3), strict=True):
            draw_gauge(card.ui, place, gauge, creature)

    card.row(19, paint)


def describe_briefly(card: Card, creature: CreatureView) -> None:
    """For the foot of the odds card, which hides a monster's own."""
    if not creature.hero:
        facts = (f"{fact.name} {fact.value}" for fact in creature.facts if fact.value and not fact.headline)
        card.words(", ".join(facts), theme.MUTED, theme.TINY)
        for trait in (fact for fact in creature.facts if not fact.value):
            card.words(f"{trait.name}: {trait.tip}", theme.PALE_GOLD, theme.TINY)
    if creature.elite:
        for status in creature.statuses:
            card.words(f"{status.label}: {status.tip}" if status.tip else status.label, theme.STAR, theme.TINY)
    else:
        card.words(", ".join(status.label for status in creature.statuses), theme.STAR, theme.TINY)


def describe_tally(card: Card, creature: CreatureView, harm: int) -> None:
    if is_doomed(creature, harm):
        upshot = "end this phase" if creature.lives else "fell it"
        card.words(f"It has taken {harm} this round: enough to {upshot}.", theme.GOLD)
    elif harm:
        card.words(f"It has taken {harm} this round.", theme.GOLD)


def describe_thing(card: Card, thing: ThingView) -> None:
    card.words(sentence(thing.name), theme.PALE_GOLD, theme.STRONG, most=2)
    card.words(thing.text, theme.MUTED)
