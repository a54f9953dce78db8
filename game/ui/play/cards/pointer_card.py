"""Chooses the card for whatever the player points at, and where it goes."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect

from game.defs.level import Fixture
from game.engine.actions.interacting import Interact
from game.engine.messages.descriptions import Aim
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.portraits import portrait
from game.ui.play.cards import ground, inspection
from game.ui.play.cards.card import Card
from game.ui.play.cards.odds_card import odds_card
from game.ui.play.cards.placing import dock_in, square_on_screen, what_matters
from game.ui.play.input.pointer import Pointer
from game.ui.play.input.proposals import Proposal
from game.ui.widgets.canvas import Canvas
from game.views.records import CreatureView, ThingView


def draw_pointer_card(ui: Canvas, room: Rect, pointer: Pointer, covered: Sequence[Rect], may_act: bool = True) -> None:
    """It keeps clear of the hero, the path, other creatures and what is `covered` already, as far as it can."""
    state, proposal = pointer.state, pointer.proposal
    aimless = pointer.choice is not None and pointer.choice.aim is Aim.NONE
    square = state.actor.square if aimless else pointer.square
    subjects = state.on(square) if square and not aimless else []
    if proposal.preview.forecasts:
        card = odds_card(ui, proposal.preview, state.game.name)
        if len(proposal.preview.forecasts) == 1 and subjects and isinstance(subjects[0], CreatureView):
            card.rule()
            inspection.describe_health(card, subjects[0])
            inspection.describe_briefly(card, subjects[0])
            inspection.describe_tally(card, subjects[0], state.unsettled.get(subjects[0].id, 0))
        if pointer.choice and proposal.preview.forecasts[0].plan.against is None and pointer.choice.group != "attack":
            card.words(pointer.choice.text, theme.MUTED)
        for warning in filter(None, (proposal.confirm, proposal.why_not)):
            card.words(warning, theme.BAD)
    elif pointer.choice:
        card = Card(ui, inspection.WIDTH)
        card.words(pointer.choice.label, theme.PALE_GOLD, theme.STRONG, most=2)
        card.words(proposal.why_not or proposal.confirm, theme.BAD)
        card.words("" if proposal.why_not else pointer.choice.text, theme.MUTED)
        if proposal.why_not and pointer.choice.action.by and not state.view.round:
            name = state.game.name(pointer.choice.action.by)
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
        if may_act and (verb := _verb(proposal, subjects)):
            card.pair("Click" if pointer.hovered else ui.keymap.hint(Command.CONFIRM), verb, theme.STAR)
        card.words(proposal.confirm or (proposal.why_not if state.view.round else ""), theme.BAD)
    elif square and (pointer.looking or (pointer.hovered and ground.is_notable(state.view, square))):
        card = Card(ui, inspection.WIDTH, theme.EDGE)
        ground.describe_ground(card, state.view, square)
    else:
        return
    on_screen = partial(square_on_screen, ui, state.stage)
    anchor = on_screen(square or state.actor.square).unionall([on_screen(it) for it in proposal.preview.area])
    if subjects and isinstance(subjects[0], CreatureView):
        size = pygame.Vector2(portrait(subjects[0].look).size) * state.stage.camera.art_scale / ui.scale
        anchor.union_ip(Rect((0, 0), size).move_to(midbottom=on_screen(subjects[0].square).midbottom))
    clear = [*map(on_screen, proposal.walk.path[-8:]), *what_matters(ui, state.stage)]
    if state.stage.round:
        card.draw_docked(dock_in(room, covered), room, [anchor, *clear], covered)
    else:
        card.draw_beside(anchor, on_screen(state.actor.square), room, clear, covered)


def _verb(proposal: Proposal, subjects: list[CreatureView | ThingView]) -> str:
    if proposal.why_not:
        return ""
    if proposal.actions and any(isinstance(it, ThingView) and it.fixture == Fixture.EXIT for it in subjects):
        return "Go this way"
    used = [action.target for action in proposal.actions if isinstance(action, Interact)]
    verbs = (it.verb for it in subjects if isinstance(it, ThingView) and it.id in used)
    return proposal.visit.visit.label if proposal.visit and proposal.visit.visit else next(verbs, "")
