"""The level as it is shown just now. Playback moves it on, event by event, until it has caught up with the View."""

import math
from collections.abc import Iterable

import pygame

from game.core.grid import Square
from game.ui.play.camera import ART, Camera
from game.ui.play.effects import Effects
from game.ui.play.fog import FADE_SECONDS, Fog
from game.ui.play.lettering import sentence
from game.ui.play.puppets import Puppet
from game.ui.scenery import Painter
from game.ui.settings.values import Settings
from game.ui.theme import Colour
from game.views.records import CreatureView, ThingView, View

BANNER_SECONDS = 1.5
CURTAIN_SECONDS = 0.3
SLIDE_SECONDS = 0.15
BLOCK = 8  # squares
IN_SHOT = 13  # squares


class Stage:
    def __init__(self, view: View, settings: Settings) -> None:
        size = len(view.rows[0]), len(view.rows)
        self.view, self.settings = view, settings
        self.camera = Camera(view.scenery.tile_width if view.scenery else ART, size)
        self.painter = Painter(view.scenery) if view.scenery else None
        self.fog = Fog(size, view.lighting)
        self.effects = Effects(lambda: settings.reduced_motion)
        self.puppets: dict[int, Puppet] = {}
        self.things: dict[int, ThingView] = {}
        self._near: dict[tuple[int, int, int, int], list[ThingView]] = {}
        self.round = view.round
        self.order = view.order
        self.acting = view.actor
        self.banner = self.byline = ""
        self.banner_left = 0.0
        self.curtain = 0.0  # from open at 0 to black at 1
        self.leaving = False  # the curtain is falling
        self.clock = 0.0  # for all that moves of itself, so it stands still when motion is reduced
        self._star: Puppet | None = None  # has the camera while its banner shows
        self.show(view)
        self.camera.jump(self.find(view.actor) or view.heroes[0].square)
        self.fog.update(FADE_SECONDS)
        for puppet in self.puppets.values():
            puppet.update(1)

    @property
    def calm(self) -> bool:
        return self.settings.reduced_motion

    def slide_to(self, view: View) -> None:
        """Catches up, with everyone gliding to their places."""
        before = {key: puppet.square for key, puppet in self.puppets.items()}
        self.show(view)
        self.camera.panned = False
        for key, puppet in self.puppets.items():
            if before.get(key, puppet.square) != puppet.square:
                puppet.walk(before[key], puppet.square, SLIDE_SECONDS)

    def show(self, view: View) -> None:
        """Catches up."""
        self.view = view
        self.round, self.order, self.acting = view.round, view.order, view.actor
        self.fog.look(view.visible, view.sensed, view.known)
        self.things, self._near = {thing.id: thing for thing in view.things}, {}
        for creature in view.creatures:
            puppet = self.place(creature, creature.square)
            if puppet.view.gauges != creature.gauges:
                puppet.harm = 0
            puppet.view, puppet.down = creature, creature.down or creature.dead
        self.keep(creature.id for creature in view.creatures)

    def place(self, creature: CreatureView, square: Square) -> Puppet:
        puppet = self.puppets.setdefault(creature.id, Puppet(creature, square, creature.down or creature.dead))
        puppet.put(square)
        puppet.present = True
        return puppet

    def keep(self, creatures: Iterable[int]) -> None:
        """All others fade away."""
        for gone in self.puppets.keys() - set(creatures):
            self.puppets[gone].present = False

    def find(self, subject: int | None) -> Square | None:
        """Where a creature or a thing is shown, if it is."""
        if subject in self.puppets:
            return self.puppets[subject].square
        return self.things[subject].square if subject in self.things else None

    def set_thing(self, entity: int, thing: ThingView | None) -> None:
        self._near = {}
        self.things.pop(entity, None)
        if thing:
            self.things[entity] = thing

    def things_within(self, area: pygame.Rect) -> list[ThingView]:
        """A large level's things are searched again only when the area has moved on by a whole block."""
        blocks = area.left // BLOCK, area.top // BLOCK, area.width // BLOCK + 2, area.height // BLOCK + 2
        if blocks not in self._near:
            holds = pygame.Rect([side * BLOCK for side in blocks]).collidepoint
            self._near[blocks] = [thing for thing in self.things.values() if holds(thing.square)]
        return [thing for thing in self._near[blocks] if area.collidepoint(thing.square)]

    def hero(self, hero: CreatureView) -> CreatureView:
        """The hero with only the harm that has been shown so far."""
        puppet = self.puppets.get(hero.id)
        return puppet.view if puppet else hero

    def say(self, subject: int | None, words: str, colour: Colour) -> None:
        if square := self.find(subject):
            self.effects.say(square, words, colour)

    def announce(self, title: str, byline: str = "") -> None:
        self.banner, self.byline, self.banner_left, self._star = title, byline, BANNER_SECONDS, None

    def introduce(self, boss: Puppet) -> None:
        self.announce(sentence(boss.view.name), boss.view.text)
        self._star = boss
        self.shake(0.12)

    def shake(self, squares: float) -> None:
        if not self.calm:
            self.camera.jolt = max(self.camera.jolt, squares)

    def update(self, seconds: float) -> None:
        self.clock += 0 if self.calm else seconds
        self.curtain = pygame.math.clamp(self.curtain + (seconds if self.leaving else -seconds) / CURTAIN_SECONDS, 0, 1)
        self.banner_left = max(0, self.banner_left - seconds)
        for puppet in self.puppets.values():
            puppet.update(seconds)
        self.puppets = {key: puppet for key, puppet in self.puppets.items() if puppet.present or puppet.opacity}
        self.fog.update(seconds)
        self.effects.update(seconds)
        if self._star and self.banner_left:
            self.camera.frame(self._star.place, ())
        elif acting := self.puppets.get(self.acting):
            fighters = (self.puppets[one] for one in self.order if one in self.puppets) if self.round else ()
            near = [one.square for one in fighters if not one.down and math.dist(one.square, acting.square) < IN_SHOT]
            self.camera.frame(acting.place, near)
        self.camera.update(seconds, glide=not self.calm)

    @property
    def moving(self) -> bool:
        return bool(
            self.effects.playing
            or self.banner_left
            or self.curtain
            or self.camera.jolt
            or self.camera.centre != self.camera.goal
            or any(puppet.walk_left for puppet in self.puppets.values())
        )
