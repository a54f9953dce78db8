"""The end of a run of the endless vault: what ended it, its score and its feats, and one press to go again."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect

from game.defs.difficulty import DIFFICULTIES, STANDARD
from game.maps.generator.addresses import ENDLESS
from game.maps.generator.tables import tables
from game.saves.profile.feats import feats
from game.saves.schema.profile import RunRecord
from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, centred, split, stack
from game.ui.graphics.sprites import sprite
from game.ui.saving.replay_saver import save_replay
from game.ui.saving.run_keeper import RunKeeper, relic_pool, unlocked_by
from game.ui.screens.ending.cause import draw_cause
from game.ui.screens.ending.screen import Retry
from game.ui.screens.ending.verdict import draw_verdict
from game.ui.screens.party.relics import draw_relic_row
from game.ui.screens.vault.profile import ProfileScreen
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.shell.launch import Launch, options_of
from game.ui.shell.scene import Scene
from game.ui.widgets import button, heading, panel, prose, scrolling, well
from game.ui.widgets.canvas import Canvas
from game.views.last_blow import Cause
from game.views.records import RunView

AGAIN = "New run"
MOST_WAYS = 16  # that are drawn


class VaultEnding(Scene):
    overlay = True

    def __init__(
        self, app: App, game: Game, run: RunView, launch: Launch, keeper: RunKeeper, cause: Cause, retry: Retry
    ) -> None:
        super().__init__(app)
        self.game, self.run, self.keeper, self.view = game, run, keeper, game.view()
        self.cause = Cause(self.view.ending) if game.outcome == "won" else cause
        self.retry = None if game.outcome == "won" or launch.one_life else retry
        heroes = game.origin.party if launch.party is None and game.origin else launch.party
        same = replace(launch, map=ENDLESS, seed=game.seed, party=heroes, options=options_of(run), begin=None)
        self.same = replace(same, one_life=launch.one_life and not run.day)  # the daily run's was no choice
        self.focus.name = AGAIN

    def on_command(self, command: Command) -> bool:
        """Someone who was ending turn after turn must get to see how it ended."""
        return command is Command.END_TURN

    def draw(self, ui: Canvas) -> None:
        inside = panel(ui, centred(ui.rect, 1100, 640), ornate=True, padding=24)
        top, middle, foot = stack(inside, 100, 0, 46, gap=10)
        draw_verdict(ui, Column(top), "won" if self.run.won else "lost", self._headline())
        story, score = split(middle, 0, 340, gap=16)
        with scrolling(ui, story, "story", gap=6) as column:
            self._draw_story(ui, column)
        self._draw_score(ui, Column(well(ui, score, 14), gap=2))
        self._draw_ways_on(ui, foot)

    def _headline(self) -> str:
        fate = "climbed out from" if self.game.outcome == "won" else "fell at"
        won = "won the vault, and " if self.run.won else ""
        return f"The party {won}{fate} depth {self.run.depth}."

    def _draw_story(self, ui: Canvas, column: Column) -> None:
        heading(ui, column.take(24), "How it ended")
        draw_cause(ui, column, self.cause)
        heading(ui, column.take(24), "The vault")
        prose(ui, column, self._terms(), theme.SMALL, theme.MUTED)
        ways = split(column.take(36), *[36] * MOST_WAYS, gap=6)
        for place, kind in zip(ways, self.run.ways[-MOST_WAYS:], strict=False):
            ui.picture(sprite("thing/start" if kind == "first" else f"icon/way-{kind}"), place)
        if self.view.relics:
            heading(ui, column.take(24), "Relics")
            draw_relic_row(ui, column.take(40), self.view.relics)
        if self.keeper.earned:
            heading(ui, column.take(24), "Feats")
        for feat in map(feats().__getitem__, self.keeper.earned):
            prose(ui, column, f"{feat.name}: it unlocks {unlocked_by(feat)}.", colour=theme.GOOD)

    def _draw_score(self, ui: Canvas, column: Column) -> None:
        ui.text(f"{self.run.score:,}", column.take(50), theme.Style(40, bold=True), theme.PALE_GOLD, "centre")
        prose(ui, column, self._standing(), theme.SMALL, theme.STAR, "centre")
        column.skip(6)
        for label, points in self.run.points:
            line = column.take(22)
            ui.text(label, line, colour=theme.MUTED)
            ui.text(f"{points:+,}".replace("-", "−"), line, align="right")
        copy = column.rect.move_to(height=36, bottom=column.rect.bottom)
        button(ui, copy, "Copy the result", self._copy, tip="As a line of text, to paste anywhere.", style=theme.SMALL)

    def _standing(self) -> str:
        record, profile = self.keeper.record, self.keeper.profile
        if record is None or self.keeper.fault:
            return self.keeper.fault or "This run is not kept in the profile."
        if (record.score, record.outcome) != (self.run.score, self.game.outcome):
            return f"The profile keeps this run’s first ending, with {record.score:,} points."
        if first := self._earlier_try():
            return f"That was practice. Today’s first try has {first.score:,} points."
        best = profile.best(record.rules) or record
        if not best.score:
            return ""
        return "Your best score under these rules." if best.run == record.run else f"Your best is {best.score:,}."

    def _earlier_try(self) -> RunRecord | None:
        first = self.keeper.profile.daily(self.run.day, self.view.rules) if self.run.day else None
        return first if first and first.run != self.keeper.run else None

    def _terms(self) -> str:
        """All that another player would need for the same vault."""
        run, difficulty = self.run, self.view.difficulty
        terms = [
            f"The {self.game.world.rules.name} rules",
            f"daily run {run.day}" if run.day else f"seed {self.game.seed}",
        ]
        terms += ["practice"] if run.day and (self._earlier_try() or not self.keeper.is_counted) else []
        terms += [DIFFICULTIES[difficulty].name] if difficulty != STANDARD else []
        terms += [tables().challenges[name].name for name in run.challenges]
        terms += [f"a pool of {len(run.relics)} relics"] if run.relics is not None else []
        return " · ".join(terms)

    def _copy(self) -> None:
        pygame.scrap.put_text(f"Starvault: {self.run.score:,} points. {self._headline()} {self._terms()}.")
        self.app.notify("The result is copied.")

    def _draw_ways_on(self, ui: Canvas, rect: Rect) -> None:
        app, retry = self.app, self.retry
        again, same, *second_try, replay, runs, title = split(rect, 200, *[0] * (4 + bool(retry)), gap=10)
        button(ui, again, AGAIN, self._again, key=Command.CONFIRM, primary=True, tip="A new vault, with this party.")
        button(ui, same, "Same vault", partial(navigation.play, app, self.same), tip="This seed and these options.")
        if retry:
            button(ui, second_try[0], retry.label, retry.take, tip=f"{retry.tip} The profile keeps this score.")
        button(ui, replay, "Save a replay", partial(save_replay, app, self.game))
        button(ui, runs, "Your runs", lambda: app.push(ProfileScreen(app, self.keeper.profile, self.view.rules)))
        button(ui, title, "Title screen", partial(navigation.to_title, app))

    def _again(self) -> None:
        """With any relics that this run has unlocked."""
        options = self.same.options._replace(relics=relic_pool(self.keeper.profile))
        navigation.play(self.app, replace(self.same, seed=None, options=options))
