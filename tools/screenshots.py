"""Retakes the README's picture: `python -m tools.screenshots`. It needs no display."""

import os
import tempfile
from pathlib import Path

import pygame

from game.engine.actions import Attack
from game.ui.app import App
from game.ui.launch import Launch
from game.ui.play.camera import ART
from game.ui.play.scene import PlayScene
from game.ui.play.table import Table
from game.ui.portraits import portrait

PICTURE = Path(__file__).parent.parent / "docs" / "pictures" / "fight.png"
SEEDS = range(1, 30)
MOST_ACTIONS = 1500


def is_worth_a_picture(table: Table) -> bool:
    """The whole party stands, a hero can strike a large foe who has company, and the tray holds a hit."""
    foes = table.foes()
    if len(foes) < 2 or table.tray.verdict != "Hit" or any(hero.down or hero.dead for hero in table.view.heroes):
        return False
    if not table.view.round or portrait(foes[0].look).height <= ART:
        return False
    preview = table.game.preview(Attack(foes[0].id))
    return bool(preview.dials) and 0 < preview.forecasts[0].odds.knockout < preview.forecasts[0].odds.hit


def find_fight(app: App) -> PlayScene:
    """The bot plays the first level, seed after seed, until there is such a moment."""
    for seed in SEEDS:
        launch = Launch("gatehouse", "d20", seed)
        scene = PlayScene(app, launch, launch.start())
        table = scene.table
        first = table.view.source
        while not table.view.outcome and table.view.source == first and table.actions_taken < MOST_ACTIONS:
            table.act(table.game.suggest())
            table.playback.skip()
            if is_worth_a_picture(table):
                return scene
    raise SystemExit("No seed led to a fight worth a picture.")


def main() -> None:
    # Its autosaves must not push out those of whoever runs it.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", STARVAULT_HOME=home)
        take_picture()


def take_picture() -> None:
    app = App()
    scene = find_fight(app)
    app.show(scene)
    for _ in range(12):
        app.step(0.25)
    scene.controls.pointer.turn_dial(1)
    app.step()
    PICTURE.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(app.surface, PICTURE)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
