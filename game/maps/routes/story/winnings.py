"""What a party has won by the time that a story lets it onto each map."""

from collections.abc import Iterator
from pathlib import Path

from game.defs.level import Fixture, MapObject, at_peace
from game.maps.routes.approaches import Winnings
from game.maps.routes.story.hope import Hope
from game.maps.routes.story.proof import Attempt
from game.maps.routes.story.steps import Kind, Origin

_WON = (Kind.USE, Kind.QUEST, Kind.TRIGGER, Kind.TALK)


def winnings_in(attempt: Attempt) -> dict[Path, Winnings]:
    """It clears the maps on its way, and those without which the story would not let it on."""
    story, search = attempt
    levels, maps = story.campaign.levels, story.outline.maps

    def hope(shunned: set[str]) -> Hope:
        return Hope(search.effects, search.start, search.work, shunned)

    entered_from = {story.campaign.first: ""}
    for step in hope(set()).steps:
        if step in search.effects.ways:
            entered_from.setdefault(maps[step.to], maps[step.at])
    without = {source: hope({source}).maps for source in list(entered_from)[1:]}
    cleared: dict[str, list[str]] = {}
    found: dict[Path, Winnings] = {}
    for source, last in entered_from.items():
        needed = {one for one in cleared if one == last or source not in without.get(one, (source,))}
        needed = needed.union(*(cleared[one] for one in needed))
        way = cleared[source] = [one for one in cleared if one in needed]
        won: dict[Path, list[MapObject]] = {Path(one): [] for one in way}
        for at, thing in _won(attempt, hope(levels.keys() - set(way))) if way else ():
            won[Path(at)].append(thing)
        ways_back = (
            one.back or one.to in way or one.fixture == Fixture.SHORTCUT for one in levels[last or source].objects
        )
        in_reach = way if any(ways_back) else way[-1:]
        found[Path(source)] = Winnings(Path(way[-1]) if way else None, won, tuple(map(Path, in_reach)))
    return found


def _won(attempt: Attempt, hope: Hope) -> Iterator[tuple[str, MapObject]]:
    """Of two steps that rule each other out it takes the first, and it leaves in peace whoever is at peace."""
    story, search = attempt
    levels, outline = story.campaign.levels, story.outline
    things = {(source, thing.id): thing for source, thing in story.campaign.objects()}
    peaceful = {(source, number) for source, level in levels.items() for number in at_peace(level)}
    facts, spoken, counted = 0, set[int](), set[Origin]()
    for step in hope.steps:
        origin, place = step.origin, step.origin[1:3]
        is_spared = origin.kind is Kind.USE and place in peaceful
        is_unsaid = outline.is_talk(step.at) and step.at not in spoken
        if is_spared or is_unsaid or step.is_failure or search.effects.is_dead(step, facts):
            continue
        facts |= step.gains
        spoken.add(step.to)
        if origin in counted or place not in things:
            continue
        counted.add(origin)
        thing = things[place]
        if origin.kind in (Kind.LINE, Kind.CHOICE):
            line = story.campaign.catalog.dialogues[origin.dialogue][origin.line]
            brings = (line.answers[origin.choice] if origin.kind is Kind.CHOICE else line).brings
            if brings.gives or brings.xp:
                name = f"{origin.dialogue}/{origin.line}/{origin.choice}"
                yield (
                    origin.source,
                    MapObject(Fixture.GOAL, thing.square, thing.id, name, items=brings.gives, xp=brings.xp),
                )
        elif origin.kind in _WON and (origin.kind, thing.fixture) not in (
            (Kind.USE, Fixture.QUEST),
            (Kind.TALK, Fixture.MONSTER),
        ):
            yield origin.source, thing
