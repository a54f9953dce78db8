"""The panel of a conversation: who speaks, what came of the last reply, and the replies with their odds."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.core.dice import Roll
from game.core.forms import as_id
from game.core.plans import Plan
from game.engine.actions.talking import Reply
from game.engine.messages.descriptions import Choice
from game.engine.messages.events import Resolved
from game.ui.devices.keymap import SLOTS
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split, stack
from game.ui.graphics.lettering import percent, sentence
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import has_sprite, sprite
from game.ui.play.animation.camera import ART
from game.ui.play.cards.odds_card import FIRM, chance_colour, terms
from game.ui.play.input.proposals import Proposal, propose
from game.ui.play.state.exchange import exchange_of
from game.ui.play.state.play_state import PlayState
from game.ui.screens.party.remarks import Remark, draw_remark, split_remark
from game.ui.screens.town.speech import draw_passages
from game.ui.screens.town.talk import PORTRAIT, draw_lit_portrait
from game.ui.widgets import key_cap, panel, prose, scrolling, well
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.dice import TUMBLE_SECONDS, tumbling_die
from game.ui.widgets.focus import Control
from game.ui.widgets.scrolling import GUTTER
from game.views.records import ConversationView, CreatureView, ThingView
from game.views.roll_words import edge_line, figure

WIDTH, PADDING, GAP = 940, 20, 10
NAME, DIE, ODDS, NUMBER = 32, 44, 96, 40
MOST_DICE = 6
LONG_SPEECH = 120
SPEECH = theme.Style(17)

Speaker = CreatureView | ThingView | str  # the last is a sprite's name


class Answer(NamedTuple):
    choice: Choice
    proposal: Proposal


class ConversationPanel:
    """It shows the game as it was at the last `refresh`."""

    def __init__(self, state: PlayState, talk: ConversationView) -> None:
        self.state, self.talk = state, talk
        self.settings: dict[str, int] = {}  # of the dials
        self._speakers: dict[str, Speaker] = {}  # by name, since one may leave the map while talking
        self._speech_height = 0
        self.refresh()

    def refresh(self) -> None:
        state = self.state
        self.is_over = state.view.conversation is None
        self.exchange = exchange_of(state.happened, state.view, state.game.name)
        self.talk = state.view.conversation or self.talk
        if speaker := self._find_speaker():
            self._speakers[self.talk.speaker] = speaker
        self.age = TUMBLE_SECONDS if state.stage.calm else 0.0
        self.settings = {}
        self._propose()

    def dial(self, name: str, value: int) -> None:
        self.settings[name] = value
        self._propose()

    def _propose(self) -> None:
        replies = [choice for choice in self.state.group("reply") if isinstance(choice.action, Reply)]
        self.answers = [Answer(choice, propose(self.state, (choice.action,), self.settings)) for choice in replies]

    def _find_speaker(self) -> Speaker | None:
        """A line may be given to someone other than whoever began the conversation."""
        view, talk = self.state.view, self.talk
        known: list[CreatureView | ThingView] = [*view.creatures, *view.things]
        known.sort(key=lambda one: one.id != talk.entity)
        named = (one for one in known if one.name.casefold() == talk.speaker.casefold())
        drawn = filter(has_sprite, (f"{group}/{as_id(talk.speaker)}" for group in ("folk", "monster")))
        began = (one for one in known if one.id == talk.entity)
        return next(named, None) or next(drawn, None) or next(began, None)

    def draw(self, ui: Canvas, room: Rect, pick: Callable[[int], object] | None, foot: int = 0) -> Rect:
        """At the bottom of the room. Returns a row for buttons, `foot` high. With no `pick`, it is only to be read."""
        width = min(WIDTH, room.width)
        heights = [_height_of(ui, answer, width - 2 * PADDING - GUTTER) for answer in self.answers]
        edges = 2 * PADDING + (foot and foot + GAP) + (GAP if heights else 0)
        top, listed = max(PORTRAIT, NAME + self._speech_height), max(0, sum(heights) + 4 * (len(heights) - 1))
        listed = min(listed, max((room.height - edges) // 2, room.height - edges - top))
        top = min(top, room.height - edges - listed)
        card = Rect(0, 0, width, edges + top + listed).move_to(midbottom=room.midbottom)
        inside = panel(ui, card, ornate=True, padding=PADDING)
        self._keep_speaker_in_sight(ui.px(card).top)
        column = Column(inside, GAP)
        self._draw_speech(ui, column.take(top))
        with scrolling(ui, column.take(listed), "replies", gap=4, paged=False) as rows:
            for index, (answer, height) in enumerate(zip(self.answers, heights, strict=True)):
                self._draw_answer(ui, rows.take(height), index, answer, pick)
        return inside.move_to(height=foot, bottom=inside.bottom)

    def _keep_speaker_in_sight(self, edge: int) -> None:
        stage, speaker = self.state.stage, self._speakers.get(self.talk.speaker)
        if not self.is_over:
            subjects = (self.talk.entity if speaker is None or isinstance(speaker, str) else speaker.id, stage.acting)
            stage.talking = [square for square in map(stage.find, subjects) if square], edge

    def _draw_speech(self, ui: Canvas, rect: Rect) -> None:
        face, words = split(rect, PORTRAIT, 0, gap=20)
        draw_lit_portrait(ui, face.move_to(height=PORTRAIT), self._portrait())
        name, speech = stack(words, NAME, 0, gap=0)
        ui.name(sentence(self.talk.speaker), name.move_to(height=NAME - 6), theme.LARGE, theme.GOLD)
        exchange = self.exchange
        with scrolling(ui, speech, "speech", gap=6) as column:
            if exchange.reply:
                prose(ui, column, f"{exchange.reply.speaker}: {exchange.reply.text}", theme.SMALL, theme.MUTED)
            if exchange.roll:
                self._draw_roll(ui, column.take(DIE + 12), exchange.roll)
            draw_passages(ui, column, exchange.asides)
            text, remark = split_remark("" if self.is_over else self.talk.text, self.state.view)
            is_long = ui.height(text, column.rect.width, SPEECH) > LONG_SPEECH  # news after it might be out of sight
            if not is_long:
                _draw_words(ui, column, text, remark)
            for line in exchange.news:
                prose(ui, column, line.text, theme.STRONG, theme.GOOD if line.tone == "good" else theme.STAR)
            if is_long:
                _draw_words(ui, column, text, remark)
        height = ui.focus.scrolls["speech"].height
        ui.redraw, self._speech_height = ui.redraw or height != self._speech_height, height

    def _portrait(self) -> pygame.Surface:
        speaker, stage = self._speakers.get(self.talk.speaker, "icon/talk"), self.state.stage
        frame = int(stage.clock * 2)
        if isinstance(speaker, str):
            return sprite(speaker, frame)
        grain = max(ART, stage.camera.grain)
        own = stage.painter.picture(speaker.map_id, grain) if stage.painter and speaker.map_id else None
        if own and max(own.size) < PORTRAIT:
            return own
        return portrait(speaker.look, frame) if isinstance(speaker, CreatureView) else sprite(speaker.sprite, frame)

    def _draw_roll(self, ui: Canvas, rect: Rect, result: Resolved) -> None:
        room, has_landed = well(ui, rect, 6), self.age >= TUMBLE_SECONDS
        words, x = [], room.left
        for roll in filter(None, (result.roll, result.against)):
            handfuls = zip(roll.formula.dice, roll.faces, strict=True)
            for die, face in [(handful.sides, face) for handful, faces in handfuls for face in faces][:MOST_DICE]:
                tumbling_die(ui, Rect(x, room.top, DIE, DIE), die, face, self.age, pips=True)
                x += DIE + 2
            words.append(_sum_of(roll))
            x += 8
        if has_landed:
            verdict, working = stack(Rect(x, room.top, room.right - x, room.height), 24, 0, gap=0)
            outcome, colour = ("Success", theme.GOOD) if result.success else ("Failed", theme.BAD)
            ui.text(outcome, verdict, theme.LARGE, colour)
            ui.text(f"{sentence(result.plan.name)}: {', against '.join(words)}", working, theme.SMALL, theme.MUTED)

    def _draw_answer(
        self, ui: Canvas, rect: Rect, index: int, answer: Answer, pick: Callable[[int], object] | None
    ) -> None:
        choice, proposal = answer
        why_not, key = proposal.why_not, SLOTS[index] if index < len(SLOTS) else None
        lit = bool(pick) and ui.control(
            Control(f"reply {index}", rect, pick and partial(pick, index), key=key, why_not=why_not)
        )
        ui.box(rect, theme.RAISED if lit else theme.WELL, theme.GOLD if lit else theme.RAISED, line=2 if lit else 1)
        hint = ui.keymap.hint(key) if key and pick else ""
        if hint and len(hint) <= 3:
            key_cap(ui, hint, center=(rect.left + NUMBER // 2, rect.top + 18))
        else:
            ui.text(f"{index + 1}.", Rect(rect.left, rect.top + 8, NUMBER, 21), theme.SMALL, theme.MUTED, "centre")
        column = Column(Rect(rect.left + NUMBER, rect.top + 8, _words_width(answer, rect.width), 0))
        prose(ui, column, choice.label, colour=theme.FAINT if why_not else theme.PALE_GOLD if lit else theme.TEXT)
        for forecast in proposal.preview.forecasts[:1]:
            plan, chance = forecast.plan, forecast.odds.hit
            ui.name(self._working(plan), column.take(theme.SMALL.line), theme.SMALL, theme.STAR)
            odds = Rect(rect.right - ODDS - 10, rect.centery - 21, ODDS, 26)
            ui.text(percent(chance), odds, theme.LARGE, chance_colour(chance), "right")
            ui.text("to succeed", odds.move_to(top=odds.bottom, height=14), theme.TINY, theme.MUTED, "right")
        prose(ui, column, choice.cost and f"Hand over: {choice.cost}", theme.SMALL, theme.GOLD)
        if choice.text:
            icon, warning = split(column.take(theme.SMALL.line), 18, 0, gap=4)
            ui.picture(sprite("icon/attack"), icon)
            ui.text(choice.text, warning, FIRM, theme.BAD)
        prose(ui, column, why_not, theme.SMALL, theme.BAD)

    def _working(self, plan: Plan) -> str:
        own, against = (", ".join(f"{name} {value}" for name, value in terms(one)) for one in (plan.roll, plan.against))
        edge = f" · {sentence(edge_line(plan.roll))}" if plan.roll and plan.roll.edge_reason else ""
        return f"{self.state.game.name(plan.actor)} rolls · {own}{against and f' · against {against}'}{edge}"


def _draw_words(ui: Canvas, column: Column, text: str, remark: Remark | None) -> None:
    prose(ui, column, text, SPEECH)
    if remark:
        column.skip(4)
        draw_remark(ui, column, remark, theme.BODY)


def _sum_of(roll: Roll) -> str:
    parts = " + ".join(str(face) for faces in roll.faces for face in faces)
    parts += f" {'+' if bonus > 0 else '−'} {abs(bonus)}" if parts and (bonus := roll.formula.bonus) else ""
    return f"{parts} = {figure(roll.total)}" if " " in parts else figure(roll.total)


def _words_width(answer: Answer, row: int) -> int:
    return row - NUMBER - 12 - (ODDS if answer.proposal.preview.forecasts else 0)


def _height_of(ui: Canvas, answer: Answer, row: int) -> int:
    (choice, proposal), width = answer, _words_width(answer, row)
    notes = (choice.cost and f"Hand over: {choice.cost}", proposal.why_not)
    lines = bool(proposal.preview.forecasts) + bool(choice.text)
    small = sum(ui.height(note, width, theme.SMALL) for note in notes) + lines * theme.SMALL.line
    return 16 + max(theme.BODY.line, ui.height(choice.label, width)) + small
