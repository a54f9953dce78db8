"""The end of a puzzle: on to the next room, or another try."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.core.errors import InputError
from game.session.game import Game
from game.session.origin import is_encounter
from game.ui.graphics.layout import split
from game.ui.screens.ending.encounter import EncounterEnding
from game.ui.screens.puzzles.room_list import RoomList
from game.ui.screens.puzzles.rooms import level_of, play_room, room_after, room_of
from game.ui.screens.puzzles.solved import mark_solved
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.shell.dialogs import Message
from game.ui.shell.launch import Launch
from game.ui.widgets import button
from game.ui.widgets.buttons import Press
from game.ui.widgets.canvas import Canvas


def note_a_win(app: App, game: Game, launch: Launch) -> None:
    """It counts only with the room's own party, and from the room's start."""
    is_fair = launch.party is None and not (launch.begin or launch.head_start) and not is_encounter(launch.map)
    if game.outcome == "won" and is_fair and (room := room_of(game.world.level)):
        try:
            mark_solved(room, game.world.rules.id)
        except InputError as fault:
            app.notify(str(fault))


class PuzzleEnding(EncounterEnding):
    def __init__(self, app: App, game: Game, launch: Launch) -> None:
        super().__init__(app, game, launch, game.world.level.title)
        self.level, self.rules = game.world.level, game.world.rules.id
        self.room = room_of(self.level)

    def _draw_ways_on(self, ui: Canvas, rect: Rect) -> None:
        ways = self._ways_on()
        for place, (label, press) in zip(split(rect, *[0] * len(ways), gap=12), ways.items(), strict=True):
            button(ui, place, label, press, primary=place.left == rect.left)

    def _ways_on(self) -> dict[str, Press]:
        """The likeliest comes first."""
        app = self.app
        again = partial(navigation.play, app, replace(self.launch, seed=None))
        leave: dict[str, Press] = {"Title screen": partial(navigation.to_title, app)}
        if self.room:
            leave = {"All the rooms": self._to_the_list}
        if self.outcome != "won":
            hint = {"Hint": lambda: app.push(Message(app, "A hint", self.level.hint))} if self.level.hint else {}
            return {"Try again, with new dice": again, **hint, **leave}
        if self.room and (following := room_after(self.room)):
            leave = {f"Next: {level_of(following).title}": partial(play_room, app, following, self.rules), **leave}
        return leave | {"Play it again": again}

    def _to_the_list(self) -> None:
        navigation.to_title(self.app)
        self.app.push(RoomList(self.app, self.rules))
