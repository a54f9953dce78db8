"""Joins the outlines of linked maps into that of one story."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from game.content.conditions import MOST_DAYS
from game.core.grid import Square
from game.defs.catalog import Catalog
from game.defs.conditions import DAYS, GOLD, HAS, Term, listed_in, terms_for, terms_in
from game.defs.dialogue import Answer, Line
from game.defs.level import Fixture, Level, MapObject, Service
from game.engine.objects.kinds.stations import SUPPLIES
from game.engine.systems.new_game import start_of
from game.maps.routes.story.objects import MapSteps
from game.maps.routes.story.steps import ALWAYS, NOWHERE, WON, Kind, Need, Origin, Outline, State, Step, Work
from game.maps.routes.story.talk import parts_of
from game.maps.routes.story.terms import Luck, Party, Terms
from game.maps.routes.story.zones import Zones

CAME_BY = "came by"
Entrance = tuple[str, MapObject]  # an exit, with the map that it is on


def spoken_parts(catalog: Catalog) -> Iterator[tuple[Origin, Line | Answer]]:
    for dialogue, lines in catalog.dialogues.items():
        for name, line in lines.items():
            yield Origin(Kind.LINE, dialogue=dialogue, line=name), line
            for index, answer in enumerate(line.answers):
                yield Origin(Kind.CHOICE, dialogue=dialogue, line=name, choice=index), answer


def terms_asked(things: Iterable[MapObject], catalog: Catalog) -> set[Term]:
    """All that conditions name, or that is wanted or taken, without their numbers and their "not"."""
    parts: list[MapObject | Line | Answer] = [*things, *(part for _, part in spoken_parts(catalog))]
    terms = [term for part in parts for term in terms_in(part.after) + terms_in(part.until)]
    terms += [term for part in parts if isinstance(part, MapObject) for term in terms_for(part.wants)]
    terms += [term for part in parts if isinstance(part, Answer) for term in terms_for(part.takes)]
    terms += [Term("", deed) for part in parts if isinstance(part, MapObject) for deed in listed_in(part.deed)]
    return {Term(term.kind, term.name) for term in terms}


def _rewards_waiting(thing: MapObject, catalog: Catalog) -> bool:
    """Whether the days may move the story on by it. One more guard, or a trigger that only speaks, does not."""
    gives = thing.xp or (thing.monster and any(not loot.startswith("gold:") for loot in thing.monster.drops))
    has_a_part = thing.deed or thing.dialogue or thing.works or gives
    if (thing.monster or thing.fixture == Fixture.TRIGGER) and not has_a_part:
        return False
    parts: list[MapObject | Line | Answer] = [thing, *parts_of(catalog.dialogues.get(thing.dialogue, {}))]
    return any(term.kind == DAYS for part in parts for term in terms_in(part.after) + terms_in(part.until))


def _nights_at(thing: MapObject) -> int:
    """How many days the party can spend there."""
    if thing.fixture == Fixture.CAMP:
        supplies = dict(thing.settings).get(SUPPLIES)
        return supplies if isinstance(supplies, int) and supplies else MOST_DAYS
    return MOST_DAYS if thing.service is Service.INN else 0


class Campaign:
    """All that is the same for every party. `levels` are by their sources, the first map first."""

    def __init__(self, levels: Mapping[str, Level], catalog: Catalog, work: Work) -> None:
        self.levels, self.catalog, self.first = levels, catalog, next(iter(levels))
        self.zones = {source: Zones(level, work) for source, level in levels.items()}
        self.exits = [(source, one) for source, one in self.objects() if one.fixture == Fixture.EXIT]
        self.asked = terms_asked((thing for _, thing in self.objects()), catalog)
        self.entrances = {source: self._entrances(source, work) for source in levels}
        self.maps_to_wait_on = list(dict.fromkeys(at for at, one in self.objects() if _rewards_waiting(one, catalog)))

    def objects(self) -> Iterator[tuple[str, MapObject]]:
        return ((source, thing) for source, level in self.levels.items() for thing in level.objects)

    def destination(self, source: str, way: MapObject) -> str:
        """On the first map there is nowhere to go back to."""
        return way.to if source == self.first or not way.back else ""

    def endings(self) -> list[Origin]:
        wins = [(source, way.id) for source, way in self.exits if not way.to and (source == self.first or not way.back)]
        with_exits = {source for source, _ in self.exits}
        arenas = (source for source, thing in self.objects() if thing.monster and not thing.monster.inert)
        wins += [(source, 0) for source in dict.fromkeys(arenas) if source not in with_exits]
        return [Origin(Kind.ENDING, source, number) for source, number in wins]

    def _entrances(self, target: str, work: Work) -> list[Entrance]:
        """Where its `back` may lead. Coming up from a map that lies beyond it doesn't change that."""
        before = [self.first] if target != self.first else []
        for here in before:
            work.spend(len(self.exits) // 4)
            onward = (self.destination(source, way) for source, way in self.exits if source == here)
            before += [one for one in dict.fromkeys(onward) if one and one != target and one not in before]
        return [(at, way) for at, way in self.exits if at in before and self.destination(at, way) == target]


class Story:
    """A campaign's outline for one kind of party."""

    def __init__(self, campaign: Campaign, party: Party, work: Work) -> None:
        self.campaign, self.party, self.outline = campaign, party, Outline()
        self.terms = Terms(self.outline, party, campaign.maps_to_wait_on)
        for term in sorted(campaign.asked):
            if not term.kind:
                self.outline.fact(term)
        self._maps = {
            source: MapSteps(level, campaign.zones[source], self.terms, work)
            for source, level in campaign.levels.items()
        }
        self._going_back = {source for source, way in campaign.exits if way.back}
        for source, way in campaign.exits:
            work.spend(len(campaign.exits) + len(campaign.levels[source].objects) // 4)
            self._add_exit(source, way)
        self._add_shortcuts(work)
        self._add_belongings()
        self._add_rests(work)
        counts = tuple(party.coins if term.kind == GOLD else 0 for term in self.outline.counts)
        start = self.zone_at(campaign.first, start_of(campaign.levels[campaign.first]))
        self.outline.start = State(start, NOWHERE, 0, counts)

    def zone_at(self, source: str, square: Square) -> int:
        steps = self._maps[source]
        zones = steps.zones.under(square)
        return steps.places[zones[0]] if zones else self.outline.new_place(source)

    def zones_at(self, source: str, square: Square) -> set[int]:
        steps = self._maps[source]
        return {steps.places[zone] for zone in steps.zones.under(square)}

    def _came_by(self, target: str) -> dict[Entrance, int]:
        """A fact for each entrance, if the party must remember which it took."""
        entrances = self.campaign.entrances[target]
        matters = len(entrances) > 1 and target in self._going_back
        return {(at, way): self.terms.mark(CAME_BY, at, way) if matters else 0 for at, way in entrances}

    def _add_exit(self, source: str, way: MapObject) -> None:
        outline, steps, here = self.outline, self._maps[source], self.zone_at(source, way.square)
        step = Step(steps.origin(Kind.TRAVEL, way), steps.there(way), at=here)
        if target := self.campaign.destination(source, way):
            if level := self.campaign.levels.get(target):
                arrival = next((one.square for one in level.objects if one.to == source), start_of(level))
                came_by = self._came_by(target)
                step.to, step.gains = self.zone_at(target, arrival), came_by.get((source, way), 0)
                step.loses = sum(came_by.values()) - step.gains if step.gains else 0
                outline.ways[here].append(step)
        elif way.back and source != self.campaign.first:
            for (at, stairs), fact in self._came_by(source).items():
                outline.ways[here].append(
                    replace(step, need=step.need & Need(fact), to=self.zone_at(at, stairs.square))
                )
        else:
            outline.acts[here].append(replace(step, origin=steps.origin(Kind.ENDING, way), gains=WON))

    def _add_shortcuts(self, work: Work) -> None:
        """Each leads to the first on every map where the party has been."""
        outline = self.outline
        shortcuts = [(source, one) for source, one in self.campaign.objects() if one.fixture == Fixture.SHORTCUT]
        for target, end in dict(reversed(shortcuts)).items():
            work.spend(20 * len(shortcuts))
            found, there = self.terms.mark("found", target, end), self._maps[target].there(end)
            outline.by_itself[target].append(Step(Origin(Kind.RULE, target), there & Need(off=found), gains=found))
            for source, shortcut in shortcuts:
                steps = self._maps[source]
                step = Step(steps.origin(Kind.WALK, shortcut), steps.there(shortcut) & Need(found))
                step.to = self.zone_at(target, end.square)
                for zone in steps.zones.around(shortcut.square) if source != target else ():
                    outline.add(outline.ways, steps.places[zone], replace(step))

    def _add_rests(self, work: Work) -> None:
        """Nights spent anywhere count on a map, once the party has been to it."""
        outline = self.outline
        beds = [(source, one) for source, one in self.campaign.objects() if self.terms.days and _nights_at(one)]
        for target, days in self.terms.days.items():
            work.spend(20 * len(beds))
            visited = outline.fact(("visited", target))
            outline.by_itself[target].append(Step(Origin(Kind.RULE, target), Need(off=visited), gains=visited))
            for source, bed in beds:
                steps, slept = self._maps[source], self.terms.mark(f"slept for {target}", source, bed)
                need = steps.there(bed) & Need(visited, slept)
                rest = Step(steps.origin(Kind.RULE, bed), need, gains=slept, gifts=((days, _nights_at(bed)),))
                for zone in steps.zones.around(bed.square):
                    outline.add(outline.acts, steps.places[zone], replace(rest))

    def _add_belongings(self) -> None:
        """The party can drop any item. With any luck, it set out with whatever ordinary gear it is asked for."""
        outline, adventure = self.outline, self.campaign.catalog.adventure
        asked = {self.terms.own_gear(term.name) for term in self.campaign.asked if term.kind == HAS}
        for term, index in outline.counts.items():
            if term.name and term.name in asked:
                one = ((index, 1),)
                outline.add(outline.acts, NOWHERE, Step(Origin(Kind.RULE), Need(at_least=one), costs=one))
                is_ordinary = term.name in self.party.gear or not (adventure and term.name in adventure.own_gear)
                if self.party.luck is Luck.ANY and is_ordinary:
                    outline.add(outline.acts, NOWHERE, Step(Origin(Kind.RULE), ALWAYS, gifts=one))
