"""Chooses the card for whatever the player points at, and where it goes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect

from game.core.grid import Square
from game.defs.level import Fixture
from game.engine.actions.interacting import Interact
from game.engine.messages.basic_actions import Attack
from game.engine.messages.descriptions import Aim, Choice
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.portraits import portrait
from game.ui.play.cards import ground, inspection
from game.ui.play.cards.card import Card
from game.ui.play.cards.forecast_cards import ForecastRows
from game.ui.play.cards.odds_card import FIRM, odds_card
from game.ui.play.cards.perils import describe_aftermath, describe_perils, own_rolls, perils_in
from game.ui.play.cards.placing import CARD, dock_in, square_on_screen, what_matters
from game.ui.play.input.forecaster import Forecaster
from game.ui.play.input.pointer import Pointer
from game.ui.play.input.proposals import Proposal
from game.ui.play.render.prospect import Prospect
from game.ui.widgets.canvas import Canvas
from game.views.records import CreatureView, Intent, Preview, ThingView

Subjects = list[CreatureView | ThingView]


def draw_pointer_card(
    ui: Canvas, room: Rect, forecaster: Forecaster, prospect: Prospect, covered: Sequence[Rect], may_act: bool = True
) -> None:
    """It keeps clear of the hero, the path, other creatures and what is `covered` already, as far as it can."""
    pointer, rows = forecaster.pointer, ForecastRows(forecaster, prospect)
    state, proposal, is_pointed = pointer.state, pointer.proposal, bool(pointer.hovered or pointer.cursor)
    aimless = pointer.choice is not None and pointer.choice.aim is Aim.NONE
    square = state.actor.square if aimless else pointer.square
    subjects = state.on(square) if square and not aimless else []
    if forecaster.is_open and not (pointer.choice or (subjects and is_pointed)):
        card = None
    elif own_rolls(proposal.preview):
        card = _odds_card(ui, pointer, subjects, rows)
    elif pointer.choice:
        card = _choice_card(ui, pointer, pointer.choice, rows)
    elif square and proposal.walk is proposal.preview and prospect.walk_to and not subjects:
        card = _walk_card(ui, pointer, square, rows)
    elif subjects and is_pointed:
        card = _subjects_card(ui, pointer, subjects, rows, may_act)
    elif square and (pointer.looking or pointer.hovered) and _is_worth_a_card(pointer, square):
        card = Card(ui, inspection.WIDTH, theme.EDGE)
        ground.describe_ground(card, state.stage, square)
        _describe_the_way(card, pointer)
    else:
        card = None
    if card is None:
        draw_standing_card(ui, room, forecaster, prospect, covered)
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


def draw_standing_card(
    ui: Canvas, room: Rect, forecaster: Forecaster, prospect: Prospect, covered: Sequence[Rect]
) -> None:
    """In a fight, while no square is pointed at: what is coming at the hero whose turn it is."""
    state, rows, card = forecaster.state, ForecastRows(forecaster, prospect), Card(ui, CARD, theme.EDGE)
    on_panel = next((one for one in state.view.creatures if one.id == forecaster.on_panel and not one.down), None)
    if not rows.coming:
        return
    if on_panel and on_panel.hero:
        rows.against(card, on_panel)
    elif on_panel:
        inspection.describe_creature(card, on_panel)
        rows.of_creature(card, on_panel)
    elif forecaster.is_open:
        rows.of_party(card)
    elif rows.is_threatened(state.actor.id):
        rows.against(card, state.actor)
    else:
        return
    card.draw_docked(dock_in(room, covered), room, what_matters(ui, state.stage), covered)


def _walk_card(ui: Canvas, pointer: Pointer, square: Square, rows: ForecastRows) -> Card:
    card = Card(ui, CARD, theme.EDGE)
    rows.from_there(card)
    if ground.is_notable(pointer.state.stage, square):
        card.rule()
        ground.describe_ground(card, pointer.state.stage, square)
    _describe_the_way(card, pointer)
    return card


def _is_worth_a_card(pointer: Pointer, square: Square) -> bool:
    return pointer.looking or bool(perils_in(pointer.proposal.walk)) or ground.is_notable(pointer.state.stage, square)


def _with_the_blow_as_it_will_come(preview: Preview, intents: Mapping[int, Intent]) -> Preview:
    """A retort leaves the other monsters where they stand. An intent knows that they will have closed in first."""
    retort = preview.retort
    intent = intents.get(retort.plan.actor) if retort else None
    if not (retort and intent and (coming := intent.forecast)):
        return preview
    now, then = retort.plan, coming.plan
    is_the_same_blow = (now.name, now.target, now.against) == (then.name, then.target, then.against)
    if not is_the_same_blow or now.counter != then.counter or coming.odds.hit <= retort.odds.hit:
        return preview
    counted = tuple(modifier.name for modifier in then.roll.modifiers) if then.roll else ()
    notes = tuple(note for note in now.notes if not note.startswith(counted))
    return replace(preview, retort=replace(coming, plan=then._replace(notes=notes)))


def _odds_card(ui: Canvas, pointer: Pointer, subjects: Subjects, rows: ForecastRows) -> Card:
    state, proposal = pointer.state, pointer.proposal
    preview = _with_the_blow_as_it_will_come(proposal.preview, rows.prospect.intents)
    card, rolls = odds_card(ui, preview, state.game.name), own_rolls(preview)
    if len(rolls) == 1 and subjects and isinstance(subjects[0], CreatureView):
        card.rule()
        inspection.describe_health(card, subjects[0])
        if subjects[0].talks and not pointer.choice:
            card.pair(ui.keymap.way_to(Command.INTERACT), "Talk to it instead", theme.STAR)
        with card.if_there_is_room():
            inspection.describe_briefly(card, subjects[0])
        inspection.describe_tally(card, subjects[0], state.unsettled.get(subjects[0].id, 0))
        if not subjects[0].hero and not proposal.preview.retort:
            rows.of_creature(card, subjects[0])
    if pointer.choice and rolls[0].plan.against is None and pointer.choice.group != "attack":
        with card.if_there_is_room():
            card.words(pointer.choice.text, theme.MUTED)
    if proposal.walk is not proposal.preview:
        _describe_the_way(card, pointer)
    with card.if_there_is_room():
        rows.after_the_walk(card)
    for warning in filter(None, (proposal.confirm, proposal.why_not)):
        card.words(warning, theme.BAD)
    return card


def _choice_card(ui: Canvas, pointer: Pointer, choice: Choice, rows: ForecastRows) -> Card:
    state, proposal = pointer.state, pointer.proposal
    card = Card(ui, CARD if proposal.preview.forecasts else inspection.WIDTH)
    card.words(choice.label, theme.PALE_GOLD, theme.STRONG, most=2)
    card.words(proposal.why_not or proposal.confirm, theme.BAD)
    card.words("" if proposal.why_not else choice.text, theme.MUTED)
    if proposal.why_not and choice.action.by and not state.view.round:
        card.words(f"To find a better spot, make {state.game.name(choice.action.by)} the leader first.", theme.MUTED)
    describe_aftermath(card, proposal.preview, state.game.name)
    _describe_the_way(card, pointer)
    rows.after_the_walk(card)
    return card


def _subjects_card(ui: Canvas, pointer: Pointer, subjects: Subjects, rows: ForecastRows, may_act: bool) -> Card:
    state, proposal = pointer.state, pointer.proposal
    card = Card(ui, CARD if state.view.round else inspection.WIDTH, theme.EDGE)
    for index, subject in enumerate(subjects[:3]):
        if index:
            card.rule()
        if isinstance(subject, CreatureView):
            inspection.describe_creature(card, subject)
            rows.of_creature(card, subject)
        else:
            inspection.describe_thing(card, subject)
    with card.if_there_is_room():
        ground.describe_underfoot(card, state.stage, subjects[0].square)
    if may_act and (verb := _verb(proposal, subjects)):
        card.pair("Click" if pointer.hovered else ui.keymap.hint(Command.CONFIRM), verb, theme.STAR)
        if isinstance(subjects[0], ThingView) and _could_be_struck_instead(pointer, subjects[0]):
            card.words("To strike it instead, choose a weapon and aim.", theme.STAR)
    if may_act and subjects[0] in state.at_peace():
        card.pair(ui.keymap.way_to(Command.ATTACK), "Aim an attack at it", theme.MUTED)
    if proposal.walk is not proposal.preview:
        describe_aftermath(card, proposal.preview, state.game.name)
    _describe_the_way(card, pointer)
    if proposal.walk is proposal.preview and rows.prospect.walk_to:
        card.rule()
        rows.from_there(card)
    else:
        rows.after_the_walk(card)
    card.words(proposal.confirm or (proposal.why_not if state.view.round else ""), theme.BAD)
    return card


def _describe_the_way(card: Card, pointer: Pointer) -> None:
    if perils := perils_in(pointer.proposal.walk):
        card.rule()
        card.words("On the way", theme.BAD, FIRM)
        describe_perils(card, perils, pointer.state.game.name)


def _could_be_struck_instead(pointer: Pointer, thing: ThingView) -> bool:
    is_struck = any(isinstance(action, Attack) for action in pointer.proposal.actions)
    return not is_struck and any(thing.id in choice.targets for choice in pointer.state.group("attack"))


def _verb(proposal: Proposal, subjects: Subjects) -> str:
    if proposal.why_not:
        return ""
    if proposal.actions and any(isinstance(it, ThingView) and it.fixture == Fixture.EXIT for it in subjects):
        return "Go this way"
    if proposal.actions and isinstance(proposal.actions[-1], Attack):
        return "Strike it"
    used = [action.target for action in proposal.actions if isinstance(action, Interact)]
    if any(isinstance(it, CreatureView) and it.id in used for it in subjects):
        return "Talk to"
    verbs = (it.verb for it in subjects if isinstance(it, ThingView) and it.id in used)
    return proposal.visit.visit.label if proposal.visit and proposal.visit.visit else next(verbs, "")
