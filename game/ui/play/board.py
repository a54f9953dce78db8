"""Draws all that lies in the viewport, from the floor up to the card by the target."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.core.grid import Square
from game.defs.level import Fixture
from game.engine.actions.interacting import Interact
from game.engine.actions.moving import Move
from game.engine.messages.descriptions import Aim
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.keymap import Command
from game.ui.play import marks
from game.ui.play.ambience import draw_ambience
from game.ui.play.controls import Controls
from game.ui.play.dungeon import draw_dungeon, draw_smoke
from game.ui.play.figures import draw_figures
from game.ui.play.hud import ground, inspection
from game.ui.play.hud.card import Card
from game.ui.play.hud.odds_card import odds_card
from game.ui.play.intents import Intent
from game.ui.play.pointer import Pointer
from game.ui.portraits import portrait
from game.views.records import CreatureView, ThingView


def is_pointing(ui: Canvas, controls: Controls) -> bool:
    """Whether to show what the pointer means. A mouse that has left for the panels means nothing, bar the dials."""
    pointer = controls.pointer
    if controls.pilot.task or controls.table.playback.busy or not ui.active:
        return False
    return bool(pointer.hovered or pointer.cursor or pointer.choice or ui.mouse is None or _on_dials(ui, pointer))


def draw_board(ui: Canvas, viewport: Rect, controls: Controls) -> None:
    table, pointer = controls.table, controls.pointer
    stage, surface = table.stage, ui.surface
    camera = stage.camera
    camera.fit(ui.px(viewport))
    surface.set_clip(camera.viewport)
    waiting = not (table.playback.busy or controls.pilot.task or pointer.choice)
    reach = table.reach.squares if table.reach and waiting else {}
    draw_dungeon(surface, stage, marks.reach_chalk(tuple(reach.items()), camera.grain) if reach else None)
    marks.draw_area(surface, camera, stage.view.threatened, theme.BAD, crossed=True)
    intent = pointer.intent if is_pointing(ui, controls) else None
    if intent:
        marks.draw_area(surface, camera, intent.preview.area or pointer.picked, marks.AREA)
        marks.draw_path(ui, camera, intent.walk.path, str(intent.walk.cost) if table.view.round else "")
    draw_figures(ui, stage)
    draw_ambience(surface, stage)
    draw_smoke(surface, stage)
    stage.effects.draw(surface, camera, ui.scale)
    if intent:
        _draw_cursor(ui, pointer, intent)
    if stage.curtain:
        surface.blit(_black(camera.viewport.size, stage.curtain), camera.viewport)
    surface.set_clip(None)


def _black(size: tuple[int, int], share: float) -> pygame.Surface:
    black = pygame.Surface(size)
    black.set_alpha(round(255 * share))
    return black


def draw_card(ui: Canvas, room: Rect, pointer: Pointer, covered: Sequence[Rect]) -> None:
    """It keeps clear of the hero, the path, other creatures and what is `covered` already, as far as it can."""
    table, intent = pointer.table, pointer.intent
    aimless = pointer.choice is not None and pointer.choice.aim is Aim.NONE
    square = table.actor.square if aimless else pointer.square
    subjects = table.on(square) if square and not aimless else []
    if intent.preview.forecasts:
        card = odds_card(ui, intent.preview, table.game.name)
        if len(intent.preview.forecasts) == 1 and subjects and isinstance(subjects[0], CreatureView):
            card.rule()
            inspection.describe_health(card, subjects[0])
            inspection.describe_briefly(card, subjects[0])
            inspection.describe_tally(card, subjects[0], table.unsettled.get(subjects[0].id, 0))
        if pointer.choice and intent.preview.forecasts[0].plan.against is None and pointer.choice.group != "attack":
            card.words(pointer.choice.text, theme.MUTED)
        for warning in filter(None, (intent.confirm, intent.why_not)):
            card.words(warning, theme.BAD)
    elif pointer.choice:
        card = Card(ui, inspection.WIDTH)
        card.words(pointer.choice.label, theme.PALE_GOLD, theme.STRONG, most=2)
        card.words(intent.why_not or intent.confirm, theme.BAD)
        card.words("" if intent.why_not else pointer.choice.text, theme.MUTED)
        if intent.why_not and pointer.choice.action.by and not table.view.round:
            name = table.game.name(pointer.choice.action.by)
            card.words(f"To find a better spot, make {name} the leader first.", theme.MUTED)
    elif subjects and (pointer.hovered or pointer.cursor):
        card = Card(ui, inspection.WIDTH, theme.EDGE)
        for index, subject in enumerate(subjects[:3]):
            if index:
                card.rule()
            if isinstance(subject, CreatureView):
                inspection.describe_creature(card, subject)
            else:
                inspection.describe_thing(card, subject)
        if verb := _verb(intent, subjects):
            card.pair("Click" if pointer.hovered else ui.keymap.hint(Command.CONFIRM), verb, theme.STAR)
        card.words(intent.confirm or (intent.why_not if table.view.round else ""), theme.BAD)
    elif square and (pointer.looking or (pointer.hovered and ground.is_notable(table.view, square))):
        card = Card(ui, inspection.WIDTH, theme.EDGE)
        ground.describe_ground(card, table.view, square)
    else:
        return

    def on_screen(place: Square) -> Rect:
        rect = table.stage.camera.rect(place)
        return Rect(*(round(part / ui.scale) for part in rect))

    anchor = on_screen(square or table.actor.square).unionall([on_screen(it) for it in intent.preview.area])
    if subjects and isinstance(subjects[0], CreatureView):
        size = pygame.Vector2(portrait(subjects[0].look).size) * table.stage.camera.art_scale / ui.scale
        anchor.union_ip(Rect((0, 0), size).move_to(midbottom=on_screen(subjects[0].square).midbottom))
    others = [creature.square for creature in table.view.creatures if not creature.down][:24]
    clear = [on_screen(it) for it in (*intent.walk.path[-8:], *others)]
    card.draw_beside(anchor, on_screen(table.actor.square), room, clear, covered)


def _verb(intent: Intent, subjects: list[CreatureView | ThingView]) -> str:
    if intent.why_not:
        return ""
    if intent.actions and any(isinstance(it, ThingView) and it.fixture == Fixture.EXIT for it in subjects):
        return "Go this way"
    used = [action.target for action in intent.actions if isinstance(action, Interact)]
    verbs = (it.verb for it in subjects if isinstance(it, ThingView) and it.id in used)
    return intent.visit.visit.label if intent.visit and intent.visit.visit else next(verbs, "")


def _on_dials(ui: Canvas, pointer: Pointer) -> bool:
    under = ui.mouse is not None and ui.mouse[1] > pointer.table.stage.camera.viewport.bottom / ui.scale
    return under and ui.mouse is not None and ui.mouse[1] < ui.rect.bottom - 70 and bool(pointer.dials)


def _draw_cursor(ui: Canvas, pointer: Pointer, intent: Intent) -> None:
    stage, square = pointer.table.stage, pointer.square
    for forecast in intent.preview.forecasts:
        if caught := stage.find(forecast.plan.target):
            marks.draw_brackets(ui.surface, stage.camera, caught, theme.BAD, stage.clock)
    if pointer.choice and pointer.choice.aim is Aim.NONE:
        return
    for target in pointer.table.likely_targets(pointer.choice) if pointer.choice and not intent.preview.area else ():
        if (place := stage.find(target)) and place != square:
            marks.draw_brackets(ui.surface, stage.camera, place, theme.STAR)
    if square and (pointer.cursor or (pointer.hovered and square in stage.fog.known) or intent.preview.forecasts):
        possible = (intent.actions or intent.visit) and not intent.why_not
        deed = intent.visit or not all(isinstance(action, Move) for action in intent.actions)
        colour = theme.FAINT if not possible else theme.GOLD if deed else theme.TEXT
        marks.draw_brackets(ui.surface, stage.camera, square, colour, stage.clock)
