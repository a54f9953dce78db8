"""Retakes the README's pictures: `python -m tools.screenshots`. It needs no display.

Each scene is staged by putting the party in place, so none depends on how a long game would go.
"""

import math
import os
import tempfile
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import pygame

from game.engine.messages.basic_actions import EndTurn, Move
from game.engine.senses.spreading import spread_from
from game.engine.space.walkability import is_free
from game.engine.systems import loop
from game.session.game import Game
from game.ui.play.scene import PlayScene
from game.ui.screens.journal.bestiary import BeastPages
from game.ui.screens.journal.screen import Journal
from game.ui.shell.app import App
from game.ui.shell.launch import Launch
from game.ui.window import open_window
from game.views.records import BeastView

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
OIL_STORE = Path(__file__).parent.parent / "levels" / "encounters" / "d20" / "2-oil-store.toml"
SIZE = 1280, 720
SEEDS = range(1, 30)
MOST_ACTIONS = 12
ROOM = 80  # squares
FAIR_SHOT = {"d20": 6, "3d6": 0.5}  # average damage
UPPER_DEPTHS = "gatehouse", "ossuary", "deep-mine", "drowned-garden", "foundry"


def before_the_boss(level: str, rules: str, party: str | None, seed: int) -> Game:
    """The party stands a few steps in front of the level's boss."""
    game = Game.start(level, rules, seed, party)
    with game.world as world:
        deeds = ((world.facts.deeds.get(one.identity.map_id, ""), one.square) for one in world.creatures.values())
        x, y = next(square for deed, square in deeds if deed.startswith("boss"))
        room = (square for square, _ in spread_from(world, (x, y)) if is_free(world, square))
        spots = sorted(islice(room, ROOM), key=lambda square: math.dist(square, (x - 1, y + 3)))
        for hero, spot in zip(world.heroes, spots, strict=False):
            world.board.move(world, hero, spot, "walk")
        loop.run(world)
    return game


def sit_down(app: App, game: Game) -> PlayScene:
    scene = PlayScene(app, Launch(game.view().source), game)
    app.show(scene)
    return scene


def wait(app: App, seconds: float) -> None:
    for _ in range(round(seconds * 4)):
        app.step(0.25)


def foresee(scene: PlayScene) -> None:
    scene.update(0)
    while scene.state.foresight.has_work:
        scene.update(0.01)


def boss_fight(app: App, level: str, rules: str, party: str | None) -> PlayScene:
    """The first moment at which the party stands, the tray holds a hit, and a hero has a fair shot at the boss."""
    for seed in SEEDS:
        scene = sit_down(app, before_the_boss(level, rules, party, seed))
        state, pointer = scene.state, scene.controls.pointer
        for _ in range(MOST_ACTIONS):
            state.act(state.game.suggest() if state.view.round else EndTurn())
            state.playback.skip()
            pointer.refresh()
            if any(hero.down for hero in state.view.heroes):
                break
            boss = next((foe.square for foe in state.foes() if foe.boss), None)
            shots = pointer.proposal_at(boss).preview.forecasts
            if state.event_log.tray.verdict == "Hit" and shots and shots[0].odds.mean_damage >= FAIR_SHOT[rules]:
                wait(app, 3)
                pointer.cursor = boss
                foresee(scene)
                return scene
    raise SystemExit(f"No seed gave a fight worth a picture in {level}.")


def fight(app: App) -> None:
    boss_fight(app, "sleepers-hall", "d20", "veterans").controls.pointer.turn_dial(1)


def forecast(app: App) -> None:
    """Early in a fight among flames, with the pointer on the square that would spare the hero most."""
    for seed in SEEDS:
        scene = sit_down(app, Game.start(OIL_STORE, seed=seed))
        state = scene.state
        for _ in range(MOST_ACTIONS):
            state.act(state.game.suggest())
            state.playback.skip()
            threat = state.game.threat()[state.view.actor]
            if state.reach and state.reach.squares and state.view.catching and 0.1 < threat.knockout < 0.9:
                others = sorted(state.reach.squares.keys() - {state.actor.square})
                harms = {one: state.game.threat(Move(one))[state.view.actor].mean_damage for one in others}
                better = [square for square, harm in harms.items() if 0 < harm < threat.mean_damage]
                if better:
                    wait(app, 3)
                    scene.controls.pointer.looking = True
                    scene.controls.pointer.cursor = min(better, key=harms.__getitem__)
                    foresee(scene)
                    return
    raise SystemExit("No seed gave a forecast worth a picture.")


def town(app: App) -> None:
    sit_down(app, Game.start("town", "d20", 1))
    wait(app, 3)


def boss(app: App) -> None:
    boss_fight(app, "foundry", "3d6", "veterans")


def endless(app: App) -> None:
    """At the foot of the first depth, which the bot has played."""
    game = Game.start("endless", "d20", 1)
    while not game.view().ways:
        game.perform(game.suggest())
    scene = sit_down(app, game)
    wait(app, 3)
    scene.screens.ways(next(thing for thing in scene.state.view.things if thing.id == game.view().ways[0].id))


def bestiary(app: App) -> None:
    """As it stands once the party has met everything on the upper depths."""
    pages: dict[str, BeastView] = {}
    for level in UPPER_DEPTHS:
        game = Game.start(level, "d20", 1)
        for creature in game.world.creatures.values():
            if creature.mind:
                creature.mind.met = True
        pages |= {page.id: page for page in game.bestiary() if page.met or page.id not in pages}
    sit_down(app, game)
    journal = Journal(app, game)
    journal.tabs = [journal.tabs[0], beasts := BeastPages(list(pages.values()))]
    journal.focus.name, beasts.chosen = "beast rose-queen", pages["rose-queen"]
    app.push(journal)


PICTURES: tuple[Callable[[App], None], ...] = forecast, fight, town, boss, endless, bestiary


def main() -> None:
    # Its autosaves must not push out those of whoever runs it.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", STARVAULT_HOME=home)
        app = open_window(SIZE)
        app.settings.hints = False
        for stage in PICTURES:
            stage(app)
            app.step()
            pygame.image.save(app.surface, path := FOLDER / f"{stage.__name__}.png")
            print(f"Wrote {path}")


if __name__ == "__main__":
    main()
