"""Opens the window, and tells it how to build the title and the play screen.

Those are slow to import, so each is imported when it is first wanted and the window opens at once.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from game.ui.shell.app import App
from game.ui.shell.scene import Scene

if TYPE_CHECKING:
    from game.saves.slots import Save
    from game.session.game import Game
    from game.ui.shell.launch import Launch


def open_window(size: tuple[int, int] | None = None) -> App:
    return App(_MainScreens(), size)


class _MainScreens:
    def title(self, app: App) -> Scene:
        from game.ui.screens.title.screen import Title

        return Title(app)

    def new_game(self, app: App, launch: "Launch", game: "Game") -> Scene:
        from game.ui.play.scene import PlayScene

        return PlayScene(app, launch, game)

    def saved_game(self, app: App, save: "Save") -> tuple[Scene, str]:
        from game.ui.play.scene import PlayScene
        from game.ui.saving.launch_record import open_save

        launch, game, run, memory = open_save(save.path)
        scene = PlayScene(app, launch, game, save)
        scene.state.restore(memory)
        return scene, run

    def replay(self, app: App, path: Path) -> Scene:
        from game.session.game import Game
        from game.session.replays.player import ReplayPlayer
        from game.ui.replay.scene import ReplayScene

        return ReplayScene(app, ReplayPlayer(path, Game))

    def install(self, app: App, pack: Path) -> None:
        from game.ui.screens.title.installer import offer_pack

        offer_pack(app, pack)
