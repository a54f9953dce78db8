"""Draws all that lies in the viewport, from the floor up to the cursor."""

import pygame
from pygame import Rect

from game.engine.messages.basic_actions import Move
from game.engine.messages.descriptions import Aim
from game.ui.graphics import theme
from game.ui.play.cards.placing import DOCK, room_for_cards, what_matters
from game.ui.play.input.controls import Controls
from game.ui.play.input.pointer import Pointer
from game.ui.play.input.proposals import Proposal
from game.ui.play.render import floor_marks, intents
from game.ui.play.render.ambience import draw_ambience
from game.ui.play.render.badges import draw_badges
from game.ui.play.render.creatures import draw_creatures
from game.ui.play.render.dungeon import draw_dungeon
from game.ui.play.render.prospect import Prospect
from game.ui.play.render.shoves import draw_ghost, draw_shove
from game.ui.play.render.square_signs import draw_signs
from game.ui.widgets.canvas import Canvas


def is_pointing(ui: Canvas, controls: Controls) -> bool:
    """Whether to show what the pointer means. A mouse that has left for the panels means nothing, bar the dials."""
    pointer = controls.pointer
    if controls.autopilot.task or controls.state.playback.busy or not ui.active:
        return False
    return bool(pointer.hovered or pointer.cursor or pointer.choice or ui.mouse is None or _on_dials(ui, pointer))


def draw_viewport(ui: Canvas, viewport: Rect, controls: Controls, prospect: Prospect, at_rest: bool = True) -> None:
    """A replay that runs is not `at_rest`, even between its steps."""
    state, pointer = controls.state, controls.pointer
    stage, surface = state.stage, ui.surface
    camera = stage.camera
    camera.fit(ui.px(viewport))
    room = room_for_cards(viewport)
    camera.uncovered = ui.px(room)
    camera.clear = ui.px(Rect(room.left + DOCK, room.top, room.width - DOCK, room.height))
    surface.set_clip(camera.viewport)
    waiting = at_rest and not (state.playback.busy or controls.autopilot.task or pointer.choice)
    reach = {state.actor.square: 0, **state.reach.squares} if state.reach and state.reach.squares and waiting else {}
    covered = frozenset(reach.keys() & {*state.view.surfaces, *(thing.square for thing in state.view.things)})
    overlay = floor_marks.reach_overlay(tuple(reach.items()), covered, camera.grain) if reach else None
    draw_dungeon(surface, stage, overlay)
    floor_marks.draw_catching(surface, camera, stage.ground.catching)
    intents.draw_areas(surface, stage, prospect)
    if reach:
        draw_signs(surface, camera, controls.forecaster.danger_signs(), controls.forecaster.stance_signs())
    routes = intents.routes_of(stage, prospect)
    intents.draw_routes(surface, stage, routes)
    proposal = pointer.proposal if at_rest and is_pointing(ui, controls) else None
    if proposal:
        floor_marks.draw_aim(surface, camera, proposal.preview.area or pointer.picked)
        floor_marks.draw_path(ui, camera, proposal.walk.path, str(proposal.walk.cost) if state.view.round else "")
    if prospect.walk_to:
        draw_ghost(surface, stage, stage.acting, prospect.walk_to)
    draw_creatures(ui, stage, prospect)
    draw_ambience(surface, stage)
    intents.draw_heads(surface, stage, routes)
    if proposal:
        _draw_cursor(ui, pointer, proposal)
        for shove in proposal.preview.shoves:
            draw_shove(surface, stage, shove, prospect.walk_to or state.actor.square)
    if stage.round:
        draw_badges(ui, stage, prospect)
    stage.effects.draw(surface, camera, ui.scale)
    if stage.curtain:
        surface.blit(_black(camera.viewport.size, stage.curtain), camera.viewport)
    surface.set_clip(None)
    ui.taken += map(ui.px, what_matters(ui, stage))


def _black(size: tuple[int, int], share: float) -> pygame.Surface:
    black = pygame.Surface(size)
    black.set_alpha(round(255 * share))
    return black


def _on_dials(ui: Canvas, pointer: Pointer) -> bool:
    under = ui.mouse is not None and ui.mouse[1] > pointer.state.stage.camera.viewport.bottom / ui.scale
    return under and ui.mouse is not None and ui.mouse[1] < ui.rect.bottom - 70 and bool(pointer.dials)


def _draw_cursor(ui: Canvas, pointer: Pointer, proposal: Proposal) -> None:
    stage, square = pointer.state.stage, pointer.square
    for forecast in proposal.preview.forecasts:
        if proposal.walk is not proposal.preview and (caught := stage.find(forecast.plan.target)):
            floor_marks.draw_brackets(ui.surface, stage.camera, caught, theme.BAD, stage.clock)
    if pointer.choice and pointer.choice.aim is Aim.NONE:
        return
    targets = pointer.state.likely_targets(pointer.choice) if pointer.choice and not proposal.preview.area else []
    for target in targets:
        if (place := stage.find(target)) and place != square:
            floor_marks.draw_brackets(ui.surface, stage.camera, place, theme.STAR)
    if square and (pointer.cursor or (pointer.hovered and square in stage.fog.known) or proposal.preview.forecasts):
        possible = (proposal.actions or proposal.visit) and not proposal.why_not
        deed = proposal.visit or not all(isinstance(action, Move) for action in proposal.actions)
        if not possible:
            colour = theme.FAINT
        elif deed:
            colour = theme.GOLD
        else:
            colour = theme.TEXT
        floor_marks.draw_brackets(ui.surface, stage.camera, square, colour, stage.clock)
