"""The level as it is shown just now. Playback moves it on, event by event, until it has caught up with the View."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

import pygame

from game.core.grid import Square
from game.core.odds import Odds
from game.defs.surfaces import Surface
from game.ui.graphics.lettering import sentence
from game.ui.graphics.portraits import portrait
from game.ui.graphics.theme import Colour
from game.ui.play.animation.actor_sprites import ActorSprite
from game.ui.play.animation.camera import ART, Camera, Place
from game.ui.play.animation.effects import Effects
from game.ui.play.animation.fog import FADE_SECONDS, Fog
from game.ui.play.animation.framing import Framing
from game.ui.play.animation.shown_ground import ShownGround
from game.ui.scenery import Painter
from game.ui.settings.values import Settings
from game.views.records import CreatureView, Intent, ThingView, View

BANNER_SECONDS = 1.5
MOST_READING_SECONDS, LETTERS_A_SECOND = 3, 40
CURTAIN_SECONDS = 0.3
SLIDE_SECONDS = 0.15
THING_SPEED = 10  # squares a second
BLOCK = 8  # squares
HEADROOM = 0.55  # squares over a figure, for its badge


class Stage:
    def __init__(self, view: View, settings: Settings, surfaces: Mapping[str, Surface]) -> None:
        size = len(view.rows[0]), len(view.rows)
        self.view, self.settings = view, settings
        self.camera = Camera(view.scenery.tile_width if view.scenery else ART, size)
        self._framing = Framing(self.camera)
        self.whole_room = False  # a puzzle's picture holds its floor from wall to wall, if it can
        self.painter = Painter(view.scenery) if view.scenery else None
        self.fog = Fog(size, view.lighting)
        self.ground = ShownGround(view, surfaces)
        self.effects = Effects(lambda: settings.reduced_motion)
        self.actor_sprites: dict[int, ActorSprite] = {}
        self.things: dict[int, ThingView] = {}
        self._near: dict[tuple[int, int, int, int], list[ThingView]] = {}
        self._sliding: dict[int, pygame.Vector2] = {}  # how far each thing's picture lags behind its square
        self.round = view.round
        self.order = view.order
        self.acting = view.actor
        self.intents: dict[int, Intent] = {}
        self.fixed_squares: set[Square] = set()
        self.threat: Mapping[int, Odds] = {}  # to each hero, as it was when the board last stood still
        self.banner = self.byline = ""
        self.banner_left = self.banner_age = 0.0
        self.talking: tuple[list[Square], int] | None = None  # who must be seen, and the top of their panel in pixels
        self.curtain = 0.0  # from open at 0 to black at 1
        self.leaving = False  # the curtain is falling
        self.clock = 0.0  # for all that moves of itself, so it stands still when motion is reduced
        self._star: ActorSprite | None = None  # has the camera while its banner shows
        self.show(view)
        self.camera.jump(self.find(view.actor) or view.heroes[0].square)
        self.fog.update(FADE_SECONDS)
        for actor in self.actor_sprites.values():
            actor.update(1)

    @property
    def calm(self) -> bool:
        return self.settings.reduced_motion

    def settle(self) -> None:
        """Puts the camera where it would glide to. Call it once the camera has its viewport."""
        self.update(0)
        self.camera.centre.update(self.camera.goal)

    def slide_to(self, view: View) -> None:
        """Catches up, with everyone gliding to their places."""
        before = {key: actor.square for key, actor in self.actor_sprites.items()}
        self.show(view)
        self.camera.panned = False
        for key, actor in self.actor_sprites.items():
            if before.get(key, actor.square) != actor.square:
                actor.walk(before[key], actor.square, SLIDE_SECONDS)

    def show(self, view: View) -> None:
        """Catches up."""
        self.view = view
        self.talking = self.talking if view.conversation else None
        self.round, self.order, self.acting = view.round, view.order, view.actor
        self.intents = {one.id: one.intent for one in view.creatures if one.intent and view.round}
        self.fixed_squares = set(view.threatened)
        self.threat = self.threat if view.round else {}
        self.fog.look(view.visible, view.sensed, view.known)
        self.ground.show(view)
        self.things, self._near = {thing.id: thing for thing in view.things}, {}
        for creature in view.creatures:
            actor = self.place(creature, creature.square)
            if actor.view.gauges != creature.gauges:
                actor.harm = 0
            actor.view, actor.down = creature, creature.down or creature.dead
        self.keep(creature.id for creature in view.creatures)
        for monster, intent in self.intents.items():
            if intent.fixed and intent.squares:
                self.actor_sprites[monster].face(intent.squares[-1])
            elif intent.target in self.actor_sprites:
                self.actor_sprites[monster].face(self.actor_sprites[intent.target].square)

    def place(self, creature: CreatureView, square: Square) -> ActorSprite:
        actor = self.actor_sprites.setdefault(
            creature.id, ActorSprite(creature, square, creature.down or creature.dead)
        )
        actor.put(square)
        actor.present = True
        return actor

    def keep(self, creatures: Iterable[int]) -> None:
        """All others fade away."""
        for gone in self.actor_sprites.keys() - set(creatures):
            self.actor_sprites[gone].present = False

    def find(self, subject: int | None) -> Square | None:
        """Where a creature or a thing is shown, if it is."""
        if subject in self.actor_sprites:
            return self.actor_sprites[subject].square
        return self.things[subject].square if subject in self.things else None

    def set_thing(self, entity: int, thing: ThingView | None) -> None:
        self._near = {}
        self.things.pop(entity, None)
        if thing:
            self.things[entity] = thing

    def slide_thing(self, thing: ThingView, end: Square) -> float:
        """Returns how long it takes."""
        self.set_thing(thing.id, replace(thing, square=end))
        self._sliding[thing.id] = pygame.Vector2(thing.square) - end
        return self._sliding[thing.id].length() / THING_SPEED

    def place_of(self, thing: ThingView) -> Place:
        x, y = self._sliding[thing.id] + thing.square if thing.id in self._sliding else thing.square
        return x, y

    def things_within(self, area: pygame.Rect) -> list[ThingView]:
        """A large level's things are searched again only when the area has moved on by a whole block."""
        blocks = area.left // BLOCK, area.top // BLOCK, area.width // BLOCK + 2, area.height // BLOCK + 2
        if blocks not in self._near:
            holds = pygame.Rect([side * BLOCK for side in blocks]).collidepoint
            self._near[blocks] = [thing for thing in self.things.values() if holds(thing.square)]
        return [thing for thing in self._near[blocks] if area.collidepoint(thing.square)]

    def hero(self, hero: CreatureView) -> CreatureView:
        """The hero with only the harm that has been shown so far."""
        actor = self.actor_sprites.get(hero.id)
        return actor.view if actor else hero

    def say(self, subject: int | None, words: str, colour: Colour) -> None:
        if square := self.find(subject):
            self.effects.say(square, words, colour)

    def announce(self, title: str, byline: str = "") -> None:
        self.banner, self.byline, self.banner_left, self._star = title, byline, BANNER_SECONDS, None
        self.banner_age = 0

    def introduce(self, boss: ActorSprite, news: str = "") -> None:
        """Any news stays for as long as it takes to read."""
        self.announce(sentence(boss.view.name), news or boss.view.text)
        self.banner_left += min(MOST_READING_SECONDS, len(news) / LETTERS_A_SECOND)
        self._star = boss
        self.shake(0.12)

    def shake(self, squares: float) -> None:
        if not self.calm:
            self.camera.jolt = max(self.camera.jolt, squares)

    def update(self, seconds: float) -> None:
        self.clock += 0 if self.calm else seconds
        self.curtain = pygame.math.clamp(self.curtain + (seconds if self.leaving else -seconds) / CURTAIN_SECONDS, 0, 1)
        self.banner_left, self.banner_age = max(0, self.banner_left - seconds), self.banner_age + seconds
        for actor in self.actor_sprites.values():
            actor.update(seconds)
        self.actor_sprites = {key: actor for key, actor in self.actor_sprites.items() if actor.present or actor.opacity}
        self._sliding = {
            key: lag.move_towards((0, 0), seconds * THING_SPEED) for key, lag in self._sliding.items() if lag
        }
        self.fog.update(seconds)
        self.effects.update(seconds)
        self._aim_camera()
        self.camera.update(seconds, glide=not self.calm)

    def standing(self) -> list[ActorSprite]:
        return [actor for actor in self.actor_sprites.values() if actor.present and not actor.down]

    def _aim_camera(self) -> None:
        acting = self.actor_sprites.get(self.acting)
        if not self.round:
            self._framing.release()
        if self._star and self.banner_age < BANNER_SECONDS:
            self.camera.follow(self._star.place)
        elif acting and self.round:
            self._framing.frame(self._extents(acting), self.round)
        elif acting:
            self.camera.follow(acting.place)
        if self.talking:
            self.camera.lift_above(*self.talking)

    def _extents(self, acting: ActorSprite) -> list[pygame.FRect]:
        """What a fight's picture should hold: whoever acts, the others from near to far, and the marked squares."""
        fighters = [one for one in self.actor_sprites.values() if one.present and one.view.id in self.order]
        fighters = [one for one in fighters if one.view.hero or not one.down]
        fighters.sort(key=lambda one: math.dist(one.square, acting.square))
        marked = [pygame.FRect(x - 0.5, y - 0.5, 1, 1) for x, y in sorted(self.threatened)]
        room = [pygame.FRect(0.5, 0.5, len(self.view.rows[0]) - 2, len(self.view.rows) - 2)] if self.whole_room else []
        return [*map(extent_of, (acting, *fighters)), *marked, *room]

    @property
    def threatened(self) -> set[Square]:
        marked = (square for intent in self.intents.values() if not intent.spoiled for square in intent.squares)
        return {*self.fixed_squares, *marked}

    def begin_turn(self, creature: int) -> None:
        """What the last to act had declared is done with, and its next intent must wait for the View."""
        if self.acting != creature:
            self.drop_intent(self.acting)
        self.acting = creature
        if not self.actor_sprites[creature].view.hero:
            self.threat = {}

    def drop_intent(self, monster: int) -> None:
        if done := self.intents.pop(monster, None):
            still_marked = {square for other in self.intents.values() if other.fixed for square in other.squares}
            self.fixed_squares -= set(done.squares) - still_marked

    @property
    def moving(self) -> bool:
        return bool(
            self.effects.playing
            or self.banner_left
            or self.curtain
            or self.camera.jolt
            or self.camera.centre != self.camera.goal
            or any(actor.walk_left or actor.unfilled for actor in self.actor_sprites.values())
        )


def extent_of(actor: ActorSprite) -> pygame.FRect:
    """The squares that its picture and its badge take up."""
    width, height = portrait(actor.view.look).size
    x, y = actor.square
    return pygame.FRect(0, 0, max(1.5, width / ART), height / ART + HEADROOM + 0.2).move_to(midbottom=(x, y + 0.7))
