"""Retakes the README's picture: `python -m tools.screenshots`. It needs no display."""

import os
from pathlib import Path

import pygame

from game.engine.actions import Attack
from game.engine.grid import distance
from game.ui.app import App
from game.ui.launch import Launch
from game.ui.play.scene import PlayScene
from game.ui.play.table import Table

PICTURE = Path(__file__).parent.parent / "docs" / "pictures" / "fight.png"
LAUNCH = Launch("gatehouse", "d20", seed=1)
MOST_ACTIONS = 3000


def is_worth_a_picture(table: Table) -> bool:
    """A hero stands by a sturdy foe, in a fight of several, and the tray holds a hit."""
    foes = table.foes()
    if not table.view.round or len(foes) < 2 or table.tray.verdict != "Hit" or table.unsettled.get(foes[0].id):
        return False
    preview = table.game.preview(Attack(foes[0].id))
    sturdy = bool(preview.forecasts) and 0 < preview.forecasts[0].odds.knockout < preview.forecasts[0].odds.hit * 0.8
    return sturdy and bool(preview.dials) and distance(foes[0].square, table.actor.square) == 1


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    app = App()
    scene = PlayScene(app, LAUNCH, LAUNCH.start())
    app.show(scene)
    table = scene.table
    for _ in range(MOST_ACTIONS):
        if is_worth_a_picture(table) or table.view.outcome:
            break
        table.act(table.game.suggest())
        table.playback.skip()
    if not is_worth_a_picture(table):
        raise SystemExit("This seed no longer leads to a good fight. Choose another.")
    for _ in range(12):
        app.step(0.25)
    scene.controls.pointer.turn_dial(1)
    app.step()
    PICTURE.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(app.surface, PICTURE)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
