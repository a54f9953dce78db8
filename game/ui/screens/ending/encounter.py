"""The end of an encounter: how each fighter came out of it, and the ways to fight it again."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect

from game.engine.ecs.components.creatures import FLEEING
from game.engine.ecs.creature import Creature
from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, centred, split, stack
from game.ui.graphics.portraits import portrait
from game.ui.screens.ending.verdict import draw_verdict
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.shell.launch import Launch
from game.ui.shell.scene import Scene
from game.ui.widgets import button, panel, scrolling, well
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.health import draw_gauge, why_out
from game.views.records import CreatureView

ROW, GAP, FRAME = 56, 6, 246  # FRAME is the height of all but the rows


class EncounterEnding(Scene):
    def __init__(self, app: App, game: Game, launch: Launch, title: str = "") -> None:
        super().__init__(app)
        self.launch, self.seed, self.outcome = launch, game.seed, game.outcome
        world = game.world
        fighters = [one.id for one in world.creatures.values() if not (one.mind and one.mind.conjured)]
        self.heroes = game.view().heroes
        self.monsters = [one for one in map(game.creature, fighters) if not one.hero]
        living = [world.creatures[one.id] for one in self.monsters if not one.dead]
        self.gone = {one.id: _how_it_left(one) for one in living if not one.present}
        rounds = world.fight.round
        self.story = f"{title or Path(launch.map).name}: {rounds} {'round' if rounds == 1 else 'rounds'}."
        self.terms = f"The {world.rules.name} rules · seed {game.seed}"

    def on_command(self, command: Command) -> bool:
        """Someone who was ending turn after turn must get to see how it ended."""
        return command is Command.END_TURN

    def draw(self, ui: Canvas) -> None:
        rows = max(len(self.heroes), len(self.monsters))
        height = min(ui.rect.height - 24, FRAME + rows * (ROW + GAP) + GAP)
        inside = panel(ui, centred(ui.rect, 1020, height), ornate=True, padding=24)
        top, middle, terms, foot = stack(inside, 100, 0, 22, 46, gap=10)
        draw_verdict(ui, Column(top), self.outcome, self.story)
        with scrolling(ui, middle, "fighters", gap=GAP) as column:
            for row in range(rows):
                places = split(column.take(ROW), 0, 0, gap=12)
                for place, side in zip(places, (self.heroes, self.monsters), strict=True):
                    if row < len(side):
                        self._draw_fighter(ui, place, side[row])
        ui.text(self.terms, terms, theme.SMALL, theme.MUTED, "centre")
        self._draw_ways_on(ui, foot)

    def _draw_fighter(self, ui: Canvas, place: Rect, fighter: CreatureView) -> None:
        picture, words, bars = split(well(ui, place, 4), 48, 0, 240, gap=10)
        is_out = fighter.down or fighter.id in self.gone
        ui.picture(portrait(fighter.look), picture, faded=is_out)
        name, fate = stack(words, 26, 0, gap=0)
        ui.text(fighter.name, name, theme.STRONG, theme.MUTED if is_out else theme.TEXT)
        ui.text(self._fate_of(fighter), fate, theme.SMALL, theme.BAD if is_out else theme.GOOD)
        gauges = [gauge for gauge in fighter.gauges if gauge.vital]
        for cell, gauge in zip(split(bars.inflate(-8, -26), *[0] * len(gauges), gap=4), gauges, strict=True):
            draw_gauge(ui, cell, gauge, fighter)

    def _fate_of(self, fighter: CreatureView) -> str:
        if fighter.id in self.gone:
            return self.gone[fighter.id]
        return why_out(fighter) or ("Won over" if fighter.friendly and not fighter.hero else "Still standing")

    def _draw_ways_on(self, ui: Canvas, rect: Rect) -> None:
        app, (new, same, title, leave) = self.app, split(rect, 0, 0, 0, 0, gap=12)
        afresh, again = (partial(navigation.play, app, replace(self.launch, seed=seed)) for seed in (None, self.seed))
        tip = "" if self.launch.begin else "The file is read afresh."
        button(ui, new, "Again, with new dice", afresh, tip=tip, primary=True)
        button(ui, same, "Again, with this seed", again, tip=tip)
        button(ui, title, "Title screen", partial(navigation.to_title, app))
        button(ui, leave, "Quit", app.quit)


def _how_it_left(monster: Creature) -> str:
    """One that never ran has gone down a pit, or crawled away."""
    return "Fled" if monster.mind and FLEEING in monster.mind.memory else "Gone"
