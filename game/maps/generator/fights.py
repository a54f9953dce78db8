"""The fights of a level: who is met, how each fight opens, and the ground that it is fought on."""

from collections.abc import Iterator
from itertools import cycle

from game.content.catalog import shipped_catalog
from game.core.grid import Square
from game.defs.level import Fixture
from game.maps.generator import monsters
from game.maps.generator.floor_plan.geometry import gap
from game.maps.generator.floor_plan.rooms import Room
from game.maps.generator.hazards import add_hazards
from game.maps.generator.site import Site
from game.maps.generator.tables import LAST_DEPTH, Group, tables
from game.maps.generator.treasure import add_start, gold
from game.maps.generator.ways import WON, groups_at, has_a_way_out

STANDING, ASLEEP, PINCER, SPRUNG, SECOND_WAVE = "standing", "asleep", "pincer", "sprung", "second wave"
_ELBOW_ROOM = 5  # squares between a door and those who wait behind it
_LIGHTEST, _HEAVIEST = 0.6, 1.3  # a member's share of the depth's strength
_GUARDS_SHARE = 0.9
_GUARDS_PARTIES = (2, 3, 4, 4)  # the smallest that meets each
_MERCIFUL = "difficulty:story"


def add_fights(site: Site) -> None:
    """The last of the way's own groups has the key, unless a set piece or a boss has."""
    rooms, spare = site.layout.those_for("landing", "fight"), groups_at(site.depth)
    site.random.shuffle(spare)
    names = [*site.way.groups, *(name for _, name in zip(rooms, cycle(spare)))]
    openings = site.random.sample((STANDING, PINCER, SPRUNG, SECOND_WAVE), 4)
    is_held = site.way.boss or any(room.design.holds_key for room in site.layout.rooms)
    for number, room in enumerate(rooms):
        is_last = number == len(site.way.groups) - 1
        opening = ASLEEP if room.design.sleepy and not is_last else openings[number % len(openings)]
        fight = _Fight(site, room, tables().groups[names[number]], f"fight-{site.depth}-{number + 1}")
        fight.set_out(STANDING if room.place == "landing" else opening, is_last, has_key=is_last and not is_held)
    for arena in site.layout.those_for("arena"):
        _add_boss(site, arena)


class _Fight:
    def __init__(self, site: Site, room: Room, group: Group, band: str) -> None:
        self.site, self.room, self.group, self.band = site, room, group, band
        self.way_in = room.thresholds()[0]
        if room.place == "landing":  # the party comes down the stairs into the thick of it
            by_a_wall = filter(site.is_by_a_wall, site.far_side(room))
            self.way_in = next(square for square in by_a_wall if square not in site.covers["water"])
            add_start(site, self.way_in)

    def set_out(self, opening: str, is_last: bool, has_key: bool) -> None:
        site, group = self.site, self.group
        posts = self._posts()
        van = [next(posts) for _ in group.kinds]
        site.kept.update(van)
        add_hazards(site, self.room, group, van, self.way_in)
        cue = self._spring() if opening == SPRUNG else ""
        common: dict[str, object] = {"band": self.band} | ({"asleep": True} if opening == ASLEEP else {})
        for party, (kind, square) in enumerate(zip(group.kinds, van, strict=True), 1):
            own = self._leader(kind, is_last, has_key) if party == 1 else self._member(kind, party, f"{self.band}-van")
            self._add(square, own | common, cue, until=_MERCIFUL if party == len(van) else "")
        is_late = opening in (PINCER, SECOND_WAVE)
        rear = self._behind_the_party() if opening == PINCER else posts
        for kind, party, condition in self._extras():
            after = ", ".join(filter(None, (condition, f"{self.band}-van" if is_late else cue)))
            self._add(next(rear), self._member(kind, party) | common, after, until=_MERCIFUL)
        behind = self._behind_the_party()
        for kind, party in zip(cycle(group.kinds[1::2]), site.rung.stragglers):
            self._add(next(behind), self._member(kind, party) | common, f"{self.band}-van", until=_MERCIFUL)

    def _leader(self, kind: str, is_last: bool, has_key: bool) -> dict[str, object]:
        site = self.site
        elite = site.way.elite if is_last else ""
        drops = [f"gold:{gold(site, 0.25)}", *[f"key:{site.key}"] * has_key]
        deeds = [f"{self.band}-van", *[f"elite-{site.depth}"] * bool(elite)]
        own = {"drops": ", ".join(drops), "deed": ", ".join(deeds), "scales": True}
        return monsters.regular(site, kind, self._share(kind), elite) | own

    def _member(self, kind: str, party: int, deed: str = "") -> dict[str, object]:
        own: dict[str, object] = {"party": party} | ({"deed": deed} if deed else {})
        return monsters.regular(self.site, kind, self._share(kind)) | own

    def _share(self, kind: str) -> float:
        """Each keeps something of its kind's own build."""
        bestiary = shipped_catalog().bestiary
        usual = sum(bestiary[one].weight for one in self.group.kinds) / len(self.group.kinds)
        return max(_LIGHTEST, min(_HEAVIEST, float((bestiary[kind].weight / usual) ** 0.4)))

    def _extras(self) -> Iterator[tuple[str, int, str]]:
        """Each with the smallest party that meets it, and the condition on which it is there."""
        for rules, parties in tables().extras.items():
            for kind, party in zip(cycle(self.group.extras), parties):
                yield kind, party, f"rules:{rules}"
        yield self.group.extras[-1], 3, "difficulty:hard"
        if self.site.challenge.crowded:
            yield self.group.extras[0], 1, ""

    def _add(self, square: Square, properties: dict[str, object], after: str, until: str) -> None:
        conditions = {key: value for key, value in (("after", after), ("until", until)) if value}
        self.site.add(Fixture.MONSTER, square, 0, **properties, **conditions)

    def _spring(self) -> str:
        """They come out of hiding as the party sets foot in the room. Returns the deed of that."""
        deed, text = f"{self.band}-sprung", self.site.words("ambush")
        self.site.add_trigger(self.room.cells, name="An ambush", deed=deed, text=text)
        return deed

    def _posts(self) -> Iterator[Square]:
        """Towards the middle, and away from the ways in."""
        doors = [*self.room.thresholds(), self.way_in]

        def unfitness(square: Square) -> int:
            return gap(square, self.room.centre) - 2 * min(_ELBOW_ROOM, *(gap(square, door) for door in doors))

        return self._free(sorted(self.site.ground_of(self.room), key=unfitness), spread=8)

    def _behind_the_party(self) -> Iterator[Square]:
        return self._free(sorted(self.site.ground_of(self.room), key=lambda square: gap(square, self.way_in)), spread=1)

    def _free(self, squares: list[Square], spread: int) -> Iterator[Square]:
        """One of the first few each time. Hazards may be put down between one and the next."""
        while squares := [one for one in squares if one in self.site.open and one not in self.site.kept]:
            yield squares.pop(self.site.random.randrange(min(spread, len(squares))))


def _add_boss(site: Site, arena: Room) -> None:
    kind, band, fallen = site.way.boss, f"arena-{site.depth}", f"boss-{site.depth}"
    deeds = [fallen, f"felled-{kind}", *[WON] * (site.depth == LAST_DEPTH)]
    own = {"band": band, "deed": ", ".join(deeds), "drops": f"key:{site.key}"}
    site.add(Fixture.MONSTER, arena.marked("B")[0], 0, **monsters.boss(site), **own)
    guards = cycle(tables().bosses[kind].guards[site.act])
    for party, post in zip(_GUARDS_PARTIES, arena.marked("m"), strict=False):
        guard = monsters.regular(site, next(guards), _GUARDS_SHARE)
        site.add(Fixture.MONSTER, post, 0, **guard, band=band, party=party)
    for party, post in zip(_GUARDS_PARTIES, arena.marked("M"), strict=False):
        guard = monsters.regular(site, next(guards), _GUARDS_SHARE)
        late = {"after": f"{kind}-rises", "until": f"{fallen}, {_MERCIFUL}"}
        site.add(Fixture.MONSTER, post, 0, **guard, **late, band=band, party=party)
    text = site.words("won" if has_a_way_out(site.depth) else "act")
    site.add_trigger(
        [arena.centre], name="Starlight", anywhere=True, after=f"{fallen}, not in:fight", mends=100, text=text
    )
