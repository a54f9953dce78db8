"""What the party has learnt of monsters, on this level and on those that it has left."""

from collections import Counter
from collections.abc import Iterator, Mapping

from game.content.traits import trait_facts
from game.defs.monsters import Monster
from game.engine.ecs.components.common import Identity, Pack, Position
from game.engine.ecs.components.creatures import HEROES, MONSTERS, Body, Mind, Statuses, Turn
from game.engine.ecs.creature import Creature
from game.engine.ecs.ruleset import Ruleset
from game.engine.story.journey import Journey
from game.views.records import BeastView


def bestiary_of(journey: Journey) -> tuple[BeastView, ...]:
    """The book's monsters and any that a map made up, the lightest first."""
    met = {_key(mind.kind): mind.kind for mind in _met(journey)}
    return pages_of(journey.world.rules, met, monsters_defeated(journey))


def monsters_defeated(journey: Journey) -> dict[str, int]:
    """By kind, of all that have been met. What was conjured doesn't count."""
    defeated = Counter[str]()
    for mind in _met(journey):
        if not mind.conjured:
            defeated[_key(mind.kind)] += mind.beaten
    return dict(defeated)


def _met(journey: Journey) -> list[Mind]:
    return [mind for mind, body in _monsters(journey) if (mind.met or mind.beaten or body.side == HEROES)]


def pages_of(rules: Ruleset, met: dict[str, Monster], defeated: Mapping[str, int]) -> tuple[BeastView, ...]:
    # An animal that lives at no depth is only a shape for spells, so it has no page until one turns up.
    listed = {key: kind for key, kind in rules.catalog.bestiary.items() if kind.depth or not kind.animal or key in met}
    kinds = {key: kind for key, kind in (met | listed).items() if not kind.inert}
    pages = (_page(rules, key, kind, key in met, defeated.get(key, 0)) for key, kind in kinds.items())
    return tuple(sorted(pages, key=lambda page: (page.weight, page.id)))


def _key(kind: Monster) -> str:
    return kind.kind or kind.name


def _monsters(journey: Journey) -> Iterator[tuple[Mind, Body]]:
    yield from ((one.mind, one.body) for one in journey.world.creatures.values() if one.mind)
    for level in journey.visited.values():
        for entity in level.entities:
            parts = {type(part): part for part in entity}
            if Mind in parts:
                yield parts[Mind], parts[Body]


def _page(rules: Ruleset, key: str, kind: Monster, met: bool, defeated: int) -> BeastView:
    nowhere = 0, 0
    parts = (Identity(0, kind.name), Position(nowhere), Body(MONSTERS), Turn(), Pack(), Statuses(), Mind(kind, nowhere))
    specimen = Creature({type(part): part for part in parts}, rules.making.monster_sheet(kind), rules.book)
    if not met:
        return BeastView(key, rules.wording.look(specimen), kind.weight)
    numbers = rules.wording.numbers(specimen)
    return BeastView(
        key,
        rules.wording.look(specimen),
        kind.weight,
        met=True,
        name=kind.name,
        text=kind.text,
        gauges=rules.wording.gauges(specimen),
        facts=rules.wording.facts(specimen),
        behaviour=rules.catalog.behaviour_of(kind).text,
        traits=trait_facts(kind, rules.catalog),
        defeated=defeated,
        max_hp=numbers.max_hp,
        ac=numbers.ac,
    )
