import pytest
from support.rooms import Statues, Table

from game.ui.play.scene import PlayScene
from game.ui.shell.launch import Launch


class Seat:
    """A player at the play screen."""

    def __init__(self, player, game, launch=None):
        self.player, self.app, self.game = player, player.app, game
        self.scene = PlayScene(self.app, launch or Launch("room"), game)
        self.app.show(self.scene)
        self.app.step()
        self.settle()

    @property
    def view(self):
        return self.game.view()

    @property
    def square(self):
        return self.game.creature(self.view.actor).square

    @property
    def log(self):
        return "\n".join(line.text for line in self.scene.state.event_log.log.lines)

    def settle(self):
        """Lets the animation and the autopilot run to their end."""
        for _ in range(2000):
            if not (
                self.scene.state.playback.busy or self.scene.controls.autopilot.task or self.scene.state.stage.moving
            ):
                break
            self.scene.update(0.25)
        self.app.step()

    def place(self, square):
        x, y = self.scene.state.stage.camera.point(square)
        return x / self.app.scale, y / self.app.scale

    def hover(self, square):
        self.player.point(self.place(square))
        self.app.step()

    def click(self, square):
        self.player.click(self.place(square))
        self.settle()

    def keys(self, *names):
        self.player.keys(*names)
        self.settle()

    def press(self, name):
        self.player.press(name)
        self.settle()

    def slot(self, label):
        """The bar's button for a choice."""
        controls = self.scene.focus.controls
        return next(one.name for one in controls if one.name.startswith("SLOT") and one.tip.split("\n")[0] == label)

    def reads(self):
        return self.player.reads()


@pytest.fixture
def sit(mouse):
    return lambda game, launch=None: Seat(mouse, game, launch)


@pytest.fixture
def room(sit):
    """Sits down at a drawn room, whose monsters stand still unless given a brain."""

    def make(drawing, heroes, **settings):
        table = Table(drawing, heroes, **{"brain": Statues(), **settings})
        seat = sit(table.game)
        seat.room = table
        return seat

    return make
