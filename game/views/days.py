"""The levels on which the passing of days matters."""

from collections.abc import Iterator

from game.core.clock import DAY
from game.defs.catalog import Catalog
from game.defs.conditions import DAYS, terms_in
from game.defs.level import Fixture, Level
from game.engine.objects.kinds.stations import SUPPLIES
from game.engine.story.journey import Journey


def counts_days(level: Level, catalog: Catalog) -> bool:
    """It has a camp with supplies, or a condition that asks for the days."""
    if any(one.fixture == Fixture.CAMP and dict(one.settings).get(SUPPLIES) for one in level.objects):
        return True
    return any(term.kind == DAYS for condition in _conditions(level, catalog) for term in terms_in(condition))


def days_elsewhere(journey: Journey) -> tuple[str, int] | None:
    """The title and the days of the newest level that counts them, among those that the party has left."""
    world = journey.world
    entrances = {place.source: place for place in reversed(world.party.places)}  # a level's first place
    left = [(entrances[source], one.level) for source, one in journey.visited.items() if source in entrances]
    for entrance, level in sorted(left, key=lambda pair: -pair[0].found_at):
        if level.source != world.level.source and counts_days(level, world.rules.catalog):
            return level.title, (world.progress.seconds - entrance.found_at) // DAY
    return None


def days_in_words(days: int) -> str:
    return "1 day" if days == 1 else f"{days} days"


def _conditions(level: Level, catalog: Catalog) -> Iterator[str]:
    for one in level.objects:
        yield from (one.after, one.until)
    for dialogue in {one.dialogue for one in level.objects} & catalog.dialogues.keys():
        for line in catalog.dialogues[dialogue].values():
            yield from (line.after, line.until)
            for answer in line.answers:
                yield from (answer.after, answer.until)
