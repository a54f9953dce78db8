"""Tells a bot, in the middle of an adventure, which replies would leave no way to win.

This package reads no files, so the caller hands in `game.maps.loading.load_level`. The maps are read once for each
catalog, and recent answers are kept.
"""

from collections.abc import Callable, Container
from functools import lru_cache
from typing import NamedTuple

from game.content.rulesets import load_ruleset
from game.core.errors import InputError
from game.core.forms import as_id
from game.core.grid import Square
from game.defs.catalog import Catalog
from game.defs.conditions import CLASS, DAYS, HAS, SPECIES, WITH, Standing, Term, listed_in
from game.defs.heroes import MOST_HEROES
from game.defs.level import Fixture, Level
from game.maps.routes.story.campaign import CAME_BY, Campaign, Story
from game.maps.routes.story.moves import Move
from game.maps.routes.story.objects import DONE
from game.maps.routes.story.search import Search
from game.maps.routes.story.steps import NOWHERE, Kind, OutOfWork, State, Work
from game.maps.routes.story.terms import COINS, Luck, Party

WORK_TO_OUTLINE, WORK_TO_ANSWER = 3_000_000, 300_000
MOST_TIMES_BAFFLED = 20  # after which a story is taken to be too tangled to ask about
Loader = Callable[[str, Catalog], Level]


class Whereabouts(NamedTuple):
    """How a game stands. An object that isn't in `used_up` is taken to be untouched, unless its deed is done."""

    source: str  # of the level
    square: Square  # of the leader
    standing: Standing  # which names the ruleset too
    size: int = MOST_HEROES
    used_up: frozenset[tuple[str, int]] = frozenset()  # sources and map ids: taken, opened, fired, paid or beaten


def can_still_win(catalog: Catalog, load: Loader, now: Whereabouts) -> bool:
    """False only if it is proved that no ending is left, even with lucky rolls."""
    ready = _ready(catalog, load, now)
    return ready is None or _may_win(*ready)


def losing_replies(
    catalog: Catalog, load: Loader, now: Whereabouts, dialogue: str, line: str, among: Container[int] | None = None
) -> frozenset[int]:
    """The indices in `Line.answers` of those that can shut every ending, whether a roll succeeds or fails.

    It has -1 if walking away would. It is empty if the game seems lost already, or if nothing could be proved.
    Each takes a proof of its own, so `among` may say which are of interest.
    """
    ready = _ready(catalog, load, now)
    if ready is None:
        return frozenset()
    search, state = ready
    lines = [
        one for one in search.effects.steps if one.origin.kind is Kind.LINE and one.origin[3:5] == (dialogue, line)
    ]
    if not lines:
        return frozenset()
    nearby = {move.step.origin[:3] for move in search.mover.prospect(state).passed if move.zone == state.zone}
    place = max(lines, key=lambda one: (one.origin.source == now.source, (Kind.TALK, *one.origin[1:3]) in nearby)).at
    talking = state._replace(line=place)
    losing = {-1} if (among is None or -1 in among) and not _may_win(search, state) else set()
    for step in search.effects.outline.acts.get(place, ()):
        search.work.left = WORK_TO_ANSWER
        is_asked = step.need.holds(state.facts, state.counts) and (among is None or step.origin.choice in among)
        if is_asked and not _may_win(search, search.mover.take(talking, Move(step, state.zone))[0]):
            losing.add(step.origin.choice)
    return frozenset(losing if losing and _may_win(search, talking) else ())


@lru_cache(maxsize=4096)
def _may_win(search: Search, state: State) -> bool:
    if search.times_baffled >= MOST_TIMES_BAFFLED:
        return True
    search.work.left = WORK_TO_ANSWER
    try:
        return search.seems_winnable(state)
    except OutOfWork:
        search.times_baffled += 1
        return True


def _ready(catalog: Catalog, load: Loader, now: Whereabouts) -> tuple[Search, State] | None:
    standing = now.standing
    callings = [Term(CLASS, one) for one in standing.classes] + [Term(SPECIES, one) for one in standing.species]
    party = Party(
        load_ruleset(standing.rules, catalog),
        0,
        now.size,
        frozenset(callings),
        Luck.ANY,
        difficulty=standing.difficulty,
    )
    prepared = _prepared(catalog, load, party)
    if prepared is None or now.source not in prepared[0].campaign.levels:
        return None
    prepared[1].work.left = WORK_TO_OUTLINE
    return prepared[1], _state_of(prepared[0], now)


@lru_cache(maxsize=8)
def _prepared(catalog: Catalog, load: Loader, party: Party) -> tuple[Story, Search] | None:
    if catalog.adventure is None:
        return None
    work, sources, levels = Work(WORK_TO_OUTLINE), [str(catalog.adventure.start.resolve())], {}
    try:
        for source in sources:
            level = levels[source] = load(source, catalog)
            sources += [to for to in dict.fromkeys(one.to for one in level.objects) if to and to not in sources]
        story = Story(Campaign(levels, catalog, work), party, work)
        return story, Search(story.outline, work)
    except (InputError, OutOfWork):
        return None


def _state_of(story: Story, now: Whereabouts) -> State:
    standing, outline = now.standing, story.outline
    names: list[object] = [Term("", deed) for deed in standing.deeds]
    names += [Term(WITH, name) for name in standing.followers]
    names += [Term(HAS, name) for name in standing.goods if name.startswith("key:")]
    for source, thing in story.campaign.objects():
        deeds = listed_in(thing.deeds_given)
        is_one_of_many = thing.monster is not None and not thing.dialogue  # one rat's deed is that of all
        is_used = (source, thing.id) in now.used_up
        if is_used or (deeds and not is_one_of_many and standing.deeds.issuperset(deeds)):
            names += [(DONE, source, thing.id), ("open", source, thing.id)]
        if thing.monster and as_id(thing.monster.name) in standing.followers:
            names.append(("joined", source, thing.id))
        if thing.fixture == Fixture.QUEST and standing.allows(thing.after):
            names.append(("taken", source, thing.id))
        if thing.fixture == Fixture.DOOR and thing.after and standing.allows(thing.after):
            names.append(("open", source, thing.id))
        names.append((CAME_BY, source, thing.id))
    coins = standing.gold * story.party.rules.living.coins_per_gold
    amounts = {COINS: coins, Term(DAYS, now.source): standing.days}
    counts = tuple(amounts.get(term, standing.goods.get(term.name, 0)) for term in outline.counts)
    facts = sum({outline.facts.get(name, 0) for name in names})
    return State(story.zone_at(now.source, now.square), NOWHERE, facts, counts)
