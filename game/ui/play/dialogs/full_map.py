"""All that the party knows of the level, with the places that it can travel to."""

from functools import cache, partial
from itertools import groupby

import pygame
from pygame import Rect

from game.core.grid import Square
from game.ui.devices.keymap import DIRECTIONS, Command
from game.ui.graphics import theme
from game.ui.graphics.layout import split
from game.ui.graphics.lettering import sentence
from game.ui.graphics.sprites import sprite
from game.ui.play.animation.camera import ART
from game.ui.play.input.controls import Controls
from game.ui.play.input.proposals import propose_journey
from game.ui.play.render.overhead_map import Projection
from game.ui.shell.dialogs import Dialog
from game.ui.widgets import button, heading, key_cap, list_row, prose, scrolling, well
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control, Point
from game.views.destinations import WAYS, destinations, whereabouts

LIST = 320
CHART = "chart"
MOST_LISTED = 40  # of a group


class FullMap(Dialog):
    """In a fight, picking a place only looks at it."""

    def __init__(self, controls: Controls, listing: bool) -> None:
        super().__init__(controls.app)
        self.controls, self.state = controls, controls.state
        here = self.state.actor.square
        places = destinations(self.state.view, here)
        ways = sorted((one for one in places if one.group == WAYS), key=lambda one: one.thing.name)  # never swapped
        self.places = [*ways, *places[len(ways) :]]
        self._journey = cache(partial(propose_journey, self.state))
        self._mouse: Point | None = None
        self._just_opened = listing
        self.cursor, self.focus.name = here, CHART
        if listing and (goal := controls.bound_for or next((place.thing.square for place in self.places), None)):
            self.cursor = goal
            self.focus.name = next((f"place {one.thing.id}" for one in self.places if one.thing.square == goal), CHART)

    def on_command(self, command: Command) -> bool:
        on_chart = self.focus.name == CHART
        if command in DIRECTIONS and on_chart:
            stride = 2 if self.app.input.repeating else 1
            square = self.cursor[0] + DIRECTIONS[command][0] * stride, self.cursor[1] + DIRECTIONS[command][1] * stride
            if self.state.stage.fog.bounds.collidepoint(square):
                self.cursor = square
        elif command in (Command.NEXT_TAB, Command.PREVIOUS_TAB):
            self.focus.name = f"place {self.places[0].thing.id}" if on_chart and self.places else CHART
        else:
            return super().on_command(Command.BACK if command in (Command.MAP, Command.TRAVEL) else command)
        return True

    def draw(self, ui: Canvas) -> None:
        view = self.state.view
        body, foot = self.frame(ui, view.title, ui.rect.width - 80, ui.rect.height, ours=False)
        chart, listing = split(body, 0, LIST)
        room = well(ui, chart, padding=4)
        projection = self.state.overhead_map.draw(ui, room, least=1, most=20)
        point_at = partial(self._point_at, projection, ui.scale)
        if ui.control(Control(CHART, room, self._go, drag=point_at)) and not ui.mouse:
            ui.box(chart, None, theme.GOLD)
        if ui.mouse and ui.mouse != self._mouse and room.collidepoint(ui.mouse):
            point_at(ui.mouse)
        self._mouse = ui.mouse
        self._draw_list(ui, listing)
        if self._just_opened and (first := self.focus.current):
            self._just_opened = False
            self.focus.go(first)  # which scrolls to it
        self._draw_marks(ui, room, projection)
        self._draw_foot(ui, foot, symbolic=projection.size < ART)

    def _draw_list(self, ui: Canvas, rect: Rect) -> None:
        with scrolling(ui, rect, "places", gap=2) as column:
            if not self.places:
                prose(
                    ui, column, "Stairs, camps, people and loot are listed here as you find them.", colour=theme.MUTED
                )
            for group, places in groupby(self.places, lambda place: place.group):
                heading(ui, column.take(26), group)
                for place in list(places)[:MOST_LISTED]:
                    thing, row = place.thing, column.take(44)
                    if self.focus.name == f"place {thing.id}":
                        self.cursor = thing.square
                    go, name = partial(self._go, thing.square), f"place {thing.id}"
                    detail = " · ".join(filter(None, (place.note, place.whereabouts)))
                    list_row(ui, row, sentence(thing.name), go, icon=thing.sprite, detail=detail, name=name)

    def _draw_marks(self, ui: Canvas, room: Rect, projection: Projection) -> None:
        surface, unit = ui.surface, max(1, round(ui.scale))
        surface.set_clip(ui.px(room))
        path = () if self.state.view.round else self._journey(self.cursor).walk.path
        for square in path:
            pygame.draw.circle(surface, theme.INK, projection.rect(square).center, 3 * unit)
            pygame.draw.circle(surface, theme.PALE_GOLD, projection.rect(square).center, 2 * unit)
        for place in self.places:
            icon = sprite(place.thing.sprite, scale=unit)
            surface.blit(icon, icon.get_rect(center=projection.rect(place.thing.square).center))
        leader = projection.rect(self.state.actor.square).center
        pygame.draw.circle(surface, theme.STAR, leader, max(projection.size, 8 * unit), 2 * unit)
        self.state.overhead_map.draw_creatures(surface, projection)
        side = max(projection.size, 16 * unit) + 6 * unit
        box = Rect(0, 0, side, side).move_to(center=projection.rect(self.cursor).center)
        pygame.draw.rect(surface, theme.INK, box.inflate(2 * unit, 2 * unit), 4 * unit, 4 * unit)
        pygame.draw.rect(surface, theme.GOLD, box, 2 * unit, 3 * unit)
        surface.set_clip(None)

    def _draw_foot(self, ui: Canvas, foot: Rect, symbolic: bool) -> None:
        words, close = split(foot, 0, 160)
        state, top = self.state, words.move_to(height=20)
        names = [sentence(subject.name) for subject in state.on(self.cursor)[:1]]
        trip = None if state.view.round else self._journey(self.cursor)
        steps = f"{len(trip.walk.path)} steps." if trip and len(trip.walk.path) > 1 else ""
        said = [*names, whereabouts(state.actor.square, self.cursor)]
        warning = trip and (trip.why_not or trip.confirm)
        ui.text(f"{', '.join(said)}. {warning or steps}", top, theme.STRONG, theme.BAD if warning else theme.PALE_GOLD)
        line = top.move(0, 22)
        verb = "or click: look there" if state.view.round else "or click: travel there"
        for command, label in ((Command.CONFIRM, verb), (Command.NEXT_TAB, "Map or list")):
            line.left = key_cap(ui, ui.keymap.hint(command), midleft=line.midleft).right + 5
            ui.text(label, line, theme.SMALL, theme.MUTED)
            line.left += ui.width(label, theme.SMALL) + 18
        if symbolic:
            ui.text("Circles are the party, and squares are foes.", line, theme.SMALL, theme.MUTED)
        button(ui, close, "Close", self.close, key=Command.BACK)

    def _point_at(self, projection: Projection, scale: float, mouse: Point) -> None:
        """A place's picture may be larger than its square."""
        pixel = pygame.Vector2(mouse) * scale
        gaps = ((pixel.distance_to(projection.rect(one.thing.square).center), one.thing.square) for one in self.places)
        gap, square = min(gaps, default=(0, None))
        self.cursor = square if square and gap < 8 * scale else projection.square_at(pixel)

    def _go(self, square: Square | None = None) -> None:
        square = square or self.cursor
        if self.state.view.round:
            self.close()
            self.state.stage.camera.look_at(square)
        elif why_not := self._journey(square).why_not:
            self.controls.refuse(why_not)
        else:
            self.close()
            self.controls.travel(square)
