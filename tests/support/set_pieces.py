"""A party at the door of one of the endless vault's set pieces, which plays it by the squares of the room's plan."""

from dataclasses import replace
from functools import cache

from game import EndTurn, FightBegan, Game, GameError, Hurt, Ignite, Interact, Move, Resolved, Stunt, TakeRelic
from game.core.grid import Terrain, distance
from game.defs.level import Fixture
from game.maps.generator.addresses import Address
from game.maps.generator.building import build
from game.maps.generator.floor_plan.designs import Role, designs_for
from game.maps.generator.floor_plan.geometry import moved
from game.maps.generator.levels import inspect_site

PIECES = {design.name: design for design in designs_for("", Role.PIECE)}
DEPTH = max(design.depth for design in PIECES.values())
STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0), "ne": (1, -1), "nw": (-1, -1)}
MOST_TRIES = 40


class Setting:
    """A generated level that has the piece."""

    def __init__(self, name, address):
        site = build(address, piece=PIECES[name])
        self.address, self.key, self.inspection = address, site.key, inspect_site(site)
        self.level = self.inspection.playable()
        (room,) = site.layout.those_for("piece")
        self.rows = [line.split()[0] for line in room.design.plan.strip().splitlines()]
        # The map is cropped, so its squares are not the site's.
        start = next(one.square for one in site.pieces if one.fixture == Fixture.START)
        shift = moved(next(one.square for one in self.level.objects if one.fixture == Fixture.START), start, -1)
        self.corner = moved(moved(room.corner, shift), (1, 1))
        drawn = {(x - 1, y - 1): letter for (x, y), (letter, _) in room.sketch.cells.items()}
        self.is_mirrored = any(self.rows[y][x] != letter for (x, y), letter in drawn.items())
        (port,) = (passage.ends[room] for passage in room.passages)
        self.door = moved(port.square, shift)
        self.outside = moved(self.door, port.outward)
        self.squares = {self.square((x, y)) for y, row in enumerate(self.rows) for x in range(len(row))}

    def square(self, place):
        """Of a letter in the plan, or of its column and row there."""
        if isinstance(place, str):
            place = next((row.index(place), y) for y, row in enumerate(self.rows) if place in row)
        x, y = place
        return moved(self.corner, (len(self.rows[0]) - 1 - x if self.is_mirrored else x, y))

    def alone(self):
        """The level with all but the piece and its doorstep filled in."""
        (x, y), level = self.outside, self.level
        doorstep = {(x + across, y + down) for across in (-1, 0, 1) for down in (0, 1)}
        kept = {*self.squares, self.door}
        rows = [
            "".join(
                Terrain.FLOOR if (x, y) in doorstep else terrain if (x, y) in kept else Terrain.WALL
                for x, terrain in enumerate(row)
            )
            for y, row in enumerate(level.rows)
        ]
        objects = [one for one in level.objects if one.square in kept]
        objects += [replace(one, square=self.outside) for one in level.objects if one.fixture == Fixture.START]
        way_out = next(one for one in level.objects if one.fixture == Fixture.EXIT)  # or the last foe would win it
        return replace(level, rows=tuple(rows), objects=(*objects, way_out))


@cache
def setting_of(name):
    return Setting(name, Address(list(PIECES).index(name), DEPTH))


class Visit:
    def __init__(self, setting, rules, party, seed=1, level=None):
        self.setting, self.events = setting, []
        level, depth = level or setting.alone(), setting.address.depth
        self.game = Game.start(
            str(setting.address), rules, seed, party, atlas=lambda _: level, at=setting.outside, level=depth
        )

    def play(self, steps):
        """Each is the name of a method, and then its arguments."""
        for method, *arguments in steps:
            getattr(self, method)(*arguments)

    def enter(self):
        self._reach(self.setting.door)
        self.walk("n")

    @property
    def here(self):
        return self.game.creature(self.game.view().actor).square

    @property
    def is_solved(self):
        return any(deed.startswith("solved-") for deed in self.game.view().deeds)

    @property
    def has_key(self):
        return any(self.setting.key in key for key in self.game.view().keys)

    @property
    def is_bare(self):
        """No reward is left in the room to take."""
        rewards = (Fixture.CHEST, Fixture.GOAL, Fixture.RELIQUARY)
        return not any(one.fixture in rewards and not one.changed for one in self.game.view().things)

    @property
    def is_shut_out(self):
        return any(one.fixture == Fixture.DOOR and one.locked for one in self.game.view().things)

    @property
    def has_rolled(self):
        return any(isinstance(event, Resolved) for event in self.events)

    @property
    def is_together(self):
        heroes = self.game.view().heroes
        return all(distance(hero.square, self.here) <= len(heroes) for hero in heroes)

    @property
    def has_fought(self):
        return any(isinstance(event, FightBegan) for event in self.events)

    @property
    def harm(self):
        heroes = {hero.id for hero in self.game.view().heroes}
        return sum(event.amount for event in self.events if isinstance(event, Hurt) and event.creature in heroes)

    @property
    def was_in_peril(self):
        """A trap or the ground has struck at a hero, who may have dodged."""
        heroes = {hero.id for hero in self.game.view().heroes}
        plans = [event.plan for event in self.events if isinstance(event, Resolved)]
        return any(plan.kind in ("trap", "ground") and plan.damage and plan.target in heroes for plan in plans)

    @property
    def strength(self):
        """The share that is left to the weakest hero."""
        gauges = [[gauge for gauge in hero.gauges if gauge.vital] for hero in self.game.view().heroes]
        return min(sum(one.value for one in own) / sum(one.most for one in own) for own in gauges)

    def thing(self, place, fixture=None):
        square = self.setting.square(place)
        things = (one for one in self.game.view().things if one.square == square and one.fixture != Fixture.TRAP)
        return next((one for one in things if fixture in (None, one.fixture)), None)

    def do(self, action):
        self.events += self.game.perform(action)

    def go(self, *places):
        for place in places:
            self._reach(self.setting.square(place))

    def leave(self):
        self._reach(self.setting.outside)

    def _reach(self, square):
        """A walk stops at anything new, so it may take several."""
        for _ in range(MOST_TRIES):
            if self.here == square or self.has_fought:
                return
            self.do(Move(square))
        raise AssertionError(f"The party never got to {square}.")

    def walk(self, steps):
        for step in steps.split():
            across, down = STEPS[step]
            self.do(Move(moved(self.here, (-across if self.setting.is_mirrored else across, down))))

    def use(self, *places):
        for place in places:
            thing = self.approach(place)
            if not self.has_fought:
                self.do(Interact(thing.id))

    def approach(self, place):
        """Walks up to a thing as a click would, until it is at hand, it goes or a fight begins."""
        thing = self.thing(place)
        if thing is None:
            raise GameError(f"There is nothing in sight at {place}.")
        for _ in range(MOST_TRIES):
            if self.has_fought or self.thing(place) is None or not self.game.preview(Interact(thing.id)).why_not:
                break
            self.do(self.game.obvious(thing.square)[0])
        return thing

    def light(self, place):
        self.do(Ignite(self.setting.square(place)))

    def wait(self):
        """Until the fire and the smoke are gone."""
        for _ in range(MOST_TRIES):
            if {"fire", "smoke"}.isdisjoint(self.game.view().surfaces.values()):
                return
            self.do(EndTurn())

    def budge(self, place, shoves=False):
        """A boulder can be tried again and again, at no cost."""
        for _ in range(MOST_TRIES):
            if (boulder := self.thing(place, Fixture.BOULDER)) is None:
                return
            self.do(Stunt("shove", boulder.id) if shoves else Interact(boulder.id))

    def take_relic(self):
        offered = (action for action in self.game.legal_actions() if isinstance(action, TakeRelic))
        self.do(next(offered, TakeRelic()))

    def leave_it_to_the_bot(self, most_actions=300):
        for _ in range(most_actions):
            if self.has_key or self.game.outcome:
                return
            self.do(self.game.suggest())
