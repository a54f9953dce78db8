"""The steps that one map's objects offer, apart from its exits."""

from dataclasses import replace

from game.core.forms import as_id
from game.defs.conditions import ALL, WITH, Standing, Term, listed_in
from game.defs.heroes import MOST_HEROES
from game.defs.level import Fixture, Level, MapObject, Service, at_peace
from game.maps.routes.route import is_foe
from game.maps.routes.story.steps import ALWAYS, NOWHERE, WON, Kind, Need, Origin, Step, Work
from game.maps.routes.story.talk import Voice, add_conversation, asks_about_fights, parts_of
from game.maps.routes.story.terms import Luck, Terms, thing_term
from game.maps.routes.story.zones import Zones, is_for_anywhere, is_trodden

DONE = "done"  # taken, opened, fired, paid for or beaten


class MapSteps:
    def __init__(self, level: Level, zones: Zones, terms: Terms, work: Work) -> None:
        work.spend(20 * (len(level.objects) + len(zones.borders)))
        self.level, self.zones, self._terms, self._work = level, zones, terms, work
        self._outline, self._party, self._catalog = terms.outline, terms.party, terms.party.rules.catalog
        self.places = [self._outline.new_place(level.source) for _ in zones.holders]
        setting = Standing(terms.party.rules.id, difficulty=terms.party.difficulty)
        here = [
            one
            for one in level.objects
            if not one.monster
            or (one.monster.party <= terms.party.size and not setting.rules_out(one.after, one.until))
        ]
        self._things = {thing.id: thing for thing in here}
        self._monsters = [thing for thing in here if thing.monster]
        self._peaceful = at_peace(level)
        self._workers: dict[int, list[MapObject]] = {}
        for thing in here:
            for target in thing.works:
                self._workers.setdefault(target, []).append(thing)
        is_town = not self._catalog.adventure and any(thing.fixture == Fixture.PERSON for thing in here)
        thins_out = any(thing.monster and thing.monster.party > 1 for thing in level.objects)
        self._sharers = terms.party.size if thins_out or is_town else MOST_HEROES
        self._add_borders()
        for thing in here:
            self._add(thing)
        self._add_victories()

    def origin(self, kind: Kind, thing: MapObject) -> Origin:
        return Origin(kind, self.level.source, thing.id)

    def there(self, thing: MapObject) -> Need:
        return self._terms.allows(self.level.source, thing.after, thing.until)

    def _not_ended(self, thing: MapObject) -> Need:
        return self._terms.allows(self.level.source, "", thing.until)

    def _mark(self, what: str, thing: MapObject) -> int:
        return self._terms.mark(what, self.level.source, thing)

    def _offer(self, zones: list[int], step: Step) -> None:
        for zone in zones:
            self._outline.add(self._outline.acts, self.places[zone], replace(step))

    def _by_itself(self, step: Step, source: str | None = None) -> None:
        if not step.need.is_never:
            self._outline.by_itself[self.level.source if source is None else source].append(step)

    def _once(self, kind: Kind, thing: MapObject, need: Need) -> Step:
        done = self._mark(DONE, thing)
        return Step(self.origin(kind, thing), need & Need(off=done), gains=done | self._terms.deeds(thing.deed))

    def _add_borders(self) -> None:
        entries = []
        for holders in self.zones.holders:
            bars = {thing: self._passage(thing) for thing in holders if not is_trodden(thing)}
            entry = Step(Origin(Kind.WALK, self.level.source))
            for thing, need in bars.items():
                if need != ALWAYS:
                    entry = Step(self.origin(Kind.DOOR, thing), entry.need & need)
            entries.append(entry)
        for zone, other in self.zones.borders:
            way = replace(entries[other], to=self.places[other], at=self.places[zone])
            self._outline.ways[way.at].append(way)  # even one that never opens, so that it can be blamed
        treading = {thing.id: self._firing(thing) for thing in self._things.values() if is_trodden(thing)}
        for place, holders in zip(self.places, self.zones.holders, strict=True):
            for thing in filter(is_trodden, holders):
                self._outline.add(self._outline.on_entering, place, replace(treading[thing.id]))

    def _passage(self, thing: MapObject) -> Need:
        """When it lets the party by."""
        if thing.id not in self._things:
            return ALWAYS
        if thing.monster:
            return ~(self._standing(thing) & Need(off=self._mark("peace", thing)))
        if thing.fixture != Fixture.DOOR:
            return ~self.there(thing)
        opened = Need(self._mark("open", thing)) if thing.after or self._is_barred(thing) else ALWAYS
        return ~(self._not_ended(thing) & ~opened) if thing.until and opened != ALWAYS else opened

    def _is_barred(self, thing: MapObject) -> bool:
        """Whether it waits for a key or a lever. Any lock that takes a roll yields in the end."""
        return thing.locked and thing.dc is None and (bool(thing.key) or thing.id in self._workers)

    def _standing(self, monster: MapObject) -> Need:
        return self.there(monster) & Need(off=self._mark(DONE, monster) | self._mark("joined", monster))

    def _add(self, thing: MapObject) -> None:
        terms, around = self._terms, self.zones.around(thing.square)
        if thing.fixture == Fixture.DOOR and thing.after:
            opened = self._mark("open", thing)
            self._by_itself(Step(self.origin(Kind.DOOR, thing), self.there(thing) & Need(off=opened), gains=opened))
        elif thing.key and self._is_barred(thing):
            opened, key = self._mark("open", thing), self._outline.fact(thing_term(f"key:{thing.key}"))
            self._offer(
                around, Step(self.origin(Kind.DOOR, thing), self.there(thing) & Need(key, opened), gains=opened)
            )
        if thing.fixture in (Fixture.CHEST, Fixture.KEY, Fixture.ITEM):
            lock = Need(self._mark("open", thing)) if self._is_barred(thing) else ALWAYS
            step = self._once(Kind.USE, thing, self.there(thing) & lock)
            loot = (f"key:{thing.key}",) if thing.fixture == Fixture.KEY else thing.items
            terms.give(step, loot, thing.gold, sharers=self._sharers)
            self._offer(around if thing.fixture == Fixture.CHEST else self.zones.under(thing.square), step)
        elif thing.fixture == Fixture.LEVER:
            pull = Step(self.origin(Kind.LEVER, thing), self.there(thing), gains=terms.deeds(thing.deed))
            self._offer(around, self._working(pull, thing))
        elif thing.fixture == Fixture.TRIGGER and is_for_anywhere(thing):
            self._by_itself(self._firing(thing))
        elif thing.fixture == Fixture.PERSON:
            self._add_person(thing, around)
        elif thing.monster:
            self._add_monster(thing)

    def _working(self, step: Step, worker: MapObject) -> Step:
        """A gate shuts again when it is worked again, which matters only if one lever isn't all that works it."""
        for target in (self._things[one] for one in worker.works if one in self._things):
            if self._is_barred(target) and not (target.fixture == Fixture.DOOR and target.after):
                is_shared = len(self._workers[target.id]) > 1 or dict(worker.settings).get("repeats")
                if target.fixture == Fixture.DOOR and not target.key and is_shared:
                    step.flips |= self._mark("open", target)
                else:
                    step.gains |= self._mark("open", target)
        return step

    def _firing(self, thing: MapObject) -> Step:
        step, done = self._once(Kind.TRIGGER, thing, self.there(thing)), self._mark(DONE, thing)
        if dict(thing.settings).get("repeats"):
            if is_for_anywhere(thing):
                self._by_itself(Step(self.origin(Kind.RULE, thing), ~self.there(thing) & Need(done), loses=done))
            else:
                step.need, step.gains = self.there(thing), step.gains & ~done
        self._terms.give(step, (), xp=thing.xp)
        if thing.dialogue:
            step.to = self._greeting(thing)
        return self._working(step, thing)

    def _greeting(self, thing: MapObject, fighting: bool = False) -> int:
        self._work.spend(len(self._monsters))
        band = [one for one in self._monsters if one is thing or (thing.band and one.band == thing.band)]
        voice = Voice(self.origin(Kind.TALK, thing)._replace(dialogue=thing.dialogue), fighting=fighting)
        voice = voice._replace(peace=sum(self._mark("peace", one) for one in band))
        if thing.monster:
            voice = voice._replace(joins=self._mark("joined", thing) | self._company(thing))
        return add_conversation(self._terms, voice, self._catalog.dialogues.get(thing.dialogue, {}), self._work)

    def _company(self, thing: MapObject) -> int:
        assert thing.monster
        return self._outline.fact(Term(WITH, as_id(thing.monster.name)))

    def _add_person(self, person: MapObject, around: list[int]) -> None:
        outline, terms, greeting = self._outline, self._terms, self._greeting(person)
        self._offer(around, Step(self.origin(Kind.TALK, person), self.there(person), greeting))
        self._work.spend(len(self._things))
        quests = [one for one in self._things.values() if one.fixture == Fixture.QUEST and one.target == person.id]
        taken = {quest.id: self._mark("taken", quest) if quest.after or quest.until else 0 for quest in quests}
        for quest in (one for one in quests if taken[one.id]):
            need = self.there(quest) & Need(off=taken[quest.id])
            outline.add(outline.on_entering, greeting, Step(self.origin(Kind.USE, quest), need, gains=taken[quest.id]))
        for quest in (one for one in quests if one.deed or one.wants):
            need = Need(taken[quest.id] | terms.deeds(quest.deed))
            step = self._once(Kind.QUEST, replace(quest, deed=quest.done), need)
            terms.charge(step, quest.wants)
            terms.give(step, quest.items, quest.gold, quest.xp, self._sharers)
            outline.add(outline.on_entering, greeting, step)
        for ware in person.items if person.service is Service.SHOP else ():
            self._add_ware(person, ware, around)

    def _add_ware(self, shop: MapObject, ware: str, around: list[int]) -> None:
        rules, adventure = self._party.rules, self._catalog.adventure
        name, _, price = ware.partition("=")
        gear = rules.book.gear.get(name)
        if gear and (price or (adventure and name in adventure.own_gear) or (gear.price and gear.depth <= self.depth)):
            cost = ((self._terms.coins, int(price) * rules.living.coins_per_gold if price else gear.price),)
            origin = self.origin(Kind.PURCHASE, shop)._replace(line=name)
            step = Step(origin, self.there(shop) & Need(at_least=cost), costs=cost if cost[0][1] else ())
            self._terms.give(step, [name])
            self._offer(around, step)

    @property
    def depth(self) -> int:
        """That the party has surely been to, when it is here."""
        return max(1, self.level.depth)

    def _add_monster(self, thing: MapObject) -> None:
        assert thing.monster
        terms, standing, near = self._terms, self._standing(thing), self.zones.around(thing.square)
        near = near if thing.id in self._peaceful else self.zones.under(thing.square)
        near = near or self.zones.in_earshot(thing.square)  # it hovers over a pit
        if is_foe(thing):
            roused = 0
            for deed in (terms.deeds(phase.deed) for phase in self._catalog.phases_of(thing.monster) if phase.deed):
                self._offer(near, Step(self.origin(Kind.USE, thing), standing & Need(roused), gains=deed))
                roused |= deed
            defeat = self._once(Kind.USE, thing, standing & Need(roused))
            terms.give(defeat, thing.monster.drops, sharers=self._sharers)
            self._offer(near, defeat)
        if thing.dialogue:
            self._add_talker(thing, standing)

    def _add_talker(self, thing: MapObject, standing: Need) -> None:
        """Any monster may be talked to in a fight, since the party can start one."""
        outline, origin, calm = self._outline, self.origin(Kind.TALK, thing), self._greeting(thing)
        earshot, dialogue = self.zones.in_earshot(thing.square), self._catalog.dialogues[thing.dialogue]
        if asks_about_fights(dialogue):
            self._offer(earshot, Step(origin, standing, self._greeting(thing, fighting=True)))
            standing &= Need(self._mark("peace", thing)) if thing.hostile else ALWAYS
        self._offer(earshot, Step(origin, standing, calm))
        if any(part.brings.joins for part in parts_of(dialogue)):
            left = self._mark("left", thing)
            following, rule = Need(self._mark("joined", thing), left), self.origin(Kind.RULE, thing)
            outline.add(outline.acts, NOWHERE, Step(origin, following, calm))
            if thing.until:
                ended = following & ~self._not_ended(thing)
                self._by_itself(Step(rule, ended, gains=left, loses=self._company(thing)), "")
            if self._party.luck is Luck.ANY:
                outline.add(outline.acts, NOWHERE, Step(rule, following, gains=self._terms.deeds(thing.deed)))

    def _add_victories(self) -> None:
        """The "all:" deeds, and the win on a map with no exit."""
        groups: dict[str, int] = {}
        for thing in self._monsters:
            for deed in listed_in(thing.deed):
                groups[deed] = groups.get(deed, 0) | self._mark(DONE, thing)
        for deed, beaten in groups.items():
            if Term("", ALL + deed) in self._outline.facts:
                done = self._terms.deeds(ALL + deed)
                self._by_itself(Step(Origin(Kind.RULE, self.level.source), Need(beaten, done), gains=done))
        foes = list(filter(is_foe, self._monsters))
        if foes and not any(thing.fixture == Fixture.EXIT for thing in self.level.objects):
            need = none_met = ALWAYS
            for foe in foes:
                need &= ~(self._standing(foe) & Need(off=self._mark("peace", foe)))
                none_met &= ~self.there(foe) & Need(off=self._mark(DONE, foe))
            self._by_itself(Step(Origin(Kind.ENDING, self.level.source), need & ~none_met, gains=WON))
