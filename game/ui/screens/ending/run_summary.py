"""A finished game in figures: who came through, how far they got and what they did."""

from pygame import Rect

from game.defs.difficulty import DIFFICULTIES, STANDARD
from game.session.game import Game
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, centred, split
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import sprite
from game.ui.screens.party.hero_card import headline
from game.ui.widgets import tooltip, well
from game.ui.widgets.canvas import Canvas
from game.views.records import CreatureView

ACROSS = 5
HERO, FIGURE, LINE = 190, 68, 26


class RunSummary:
    def __init__(self, game: Game) -> None:
        self.view = view = game.view()
        beasts, done = game.bestiary(), sum(quest.state == "done" for quest in view.quests)
        figures = {"Depth reached": str(view.deepest), "Time in the world": duration(view.seconds)}
        if view.quests:
            figures["Quests done"] = f"{done} of {len(view.quests)}"
        figures["Bestiary"] = f"{sum(beast.met for beast in beasts)} of {len(beasts)}"
        figures |= {label: f"{total:,}" for label, total in view.tally.items() if label not in figures}
        cells = list(figures.items())
        across = -(-len(cells) // -(-len(cells) // ACROSS))  # so that the rows come out even
        self.rows = [cells[start : start + across] for start in range(0, len(cells), across)]
        difficulty = "" if view.difficulty == STANDARD else f" · {DIFFICULTIES[view.difficulty].name}"
        self.terms = f"The {game.world.rules.name} rules{difficulty} · seed {game.seed} · {view.funds} in hand"
        self.height = HERO + FIGURE * len(self.rows) + LINE * (1 + bool(view.fallen))

    def draw(self, ui: Canvas, column: Column, time: float) -> None:
        heroes, line = self.view.heroes, column.take(HERO)
        row = centred(line, min(line.width, 230 * len(heroes)), HERO)
        for place, hero in zip(split(row, *[0] * len(heroes)), heroes, strict=True):
            self._draw_hero(ui, place, hero, time)
        if self.view.fallen:
            words, place = f"Lost on the way: {', '.join(self.view.fallen)}", column.take(LINE).move(0, -6)
            ui.text(words, place, colour=theme.BAD, align="centre")
            tooltip(ui, place, words)
        for figures in self.rows:
            cells = split(centred(column.take(FIGURE), 186 * len(figures), FIGURE - 8), *[0] * len(figures))
            for cell, (label, total) in zip(cells, figures, strict=True):
                room = well(ui, cell, 6)
                ui.text(total, room.move_to(height=28), theme.LARGE, theme.STAR, "centre")
                ui.text(label, room.move_to(height=20, top=room.top + 28), theme.SMALL, theme.MUTED, "centre")
        ui.text(self.terms, column.take(LINE), theme.SMALL, theme.MUTED, "centre")

    def _draw_hero(self, ui: Canvas, place: Rect, hero: CreatureView, time: float) -> None:
        lost = hero.dead or self.view.outcome != "won"
        fallen, column = lost or hero.down, Column(place)
        stand = column.take(108)
        ui.picture(portrait(hero.look, 0 if fallen else int(time * 2) + hero.id), stand, faded=fallen)
        if not fallen:
            ui.picture(sprite("fx/sparkle", int(time * 6) + hero.id), centred(stand, 32, 32).move(48, -32))
        ui.text(hero.name, column.take(26), theme.STRONG, theme.MUTED if fallen else theme.TEXT, "centre")
        facts, line = headline(hero), column.take(20)
        ui.text(facts, line, theme.SMALL, theme.MUTED, "centre")
        tooltip(ui, line, facts)
        if lost:
            fate = "Fallen"
        elif hero.down:
            fate = "Carried out"
        else:
            fate = "Still standing"
        ui.text(fate, column.take(20), theme.SMALL, theme.BAD if fallen else theme.GOOD, "centre")


def duration(seconds: int) -> str:
    minutes = seconds // 60
    days, hours = divmod(minutes // 60, 24)
    if days:
        return f"1 day {hours} h" if days == 1 else f"{days} days {hours} h"
    return f"{hours} h {minutes % 60} min" if hours else f"{minutes} min {seconds % 60} s"
