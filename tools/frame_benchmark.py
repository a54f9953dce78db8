"""Times the play screen at 1920 × 1080, in plain full-screen blits: `python -m tools.frame_benchmark`.

It needs no display. Times are CPU time, and a blit is timed beside every frame, so a busy machine matters little.
"""

import gc
import os
import resource
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from statistics import median, quantiles
from time import thread_time

from game import Cast
from game.content.catalog import shipped_catalog
from game.content.monsters import build_monster
from game.core.grid import Terrain
from game.defs.level import Fixture, Level, Lighting, MapObject
from game.defs.scenery import Scenery, pack_cells, unpack_cells
from game.engine.ground.changes import lay
from game.engine.messages.basic_actions import EndTurn, Move
from game.session.game import Game
from game.session.origin import catalog_for, read_level
from game.ui.play.scene import DOZING_RATE, IDLE_RATE, PlayScene
from game.ui.shell.launch import Launch
from game.ui.window import open_window

SIZE = (1920, 1080)
FRAME = 1 / 60
ROOM = 16  # squares from one wall to the next
SMALL, LARGE, CROWD = 32, 256, 500
PARTY = """
[[hero]]
name = "Mage"
classes = { spellcaster = 7 }
scores = { intelligence = 20 }
hp = 900
gear = ["torch"]

[[hero]]
name = "Guard"
classes = { fighter = 1 }
hp = 900
gear = ["sword", "torch"]
count = 3
"""


def halls(side: int, monsters: list[MapObject]) -> Level:
    """A dark grid of rooms with doors and sconces. The party starts in the first."""

    def is_door(x: int, y: int) -> bool:
        return {x % ROOM, y % ROOM} == {0, ROOM // 2} and min(x, y) > 0

    def is_wall(x: int, y: int) -> bool:
        return max(x, y) == side - 1 or (not (x % ROOM and y % ROOM) and not is_door(x, y))

    squares = [(x, y) for y in range(side) for x in range(side)]
    rows = tuple("".join("#" if is_wall(x, y) else "." for x in range(side)) for y in range(side))
    things = [MapObject(Fixture.START, (3, 8)), MapObject(Fixture.EXIT, (side - 3, side - 3)), *monsters]
    things += [MapObject(Fixture.DOOR, square) for square in squares if is_door(*square)]
    things += [MapObject(Fixture.LIGHT, (x, y)) for x, y in squares if y % ROOM == 0 and x % ROOM in (4, 12)]
    numbered = tuple(replace(thing, id=100_000 + number) for number, thing in enumerate(things))
    return Level(rows, numbered, "halls", "Halls", Lighting.DARK, scenery=repeated_tiles(side))


def repeated_tiles(side: int) -> Scenery:
    """Every tile layer of a shipped level, repeated to fill the map."""
    art = read_level("gatehouse", catalog_for("gatehouse")).scenery
    assert art
    layers = []
    for layer in art.layers:
        if layer.cells:
            cells = unpack_cells(layer.cells)
            filled = [cells[y % art.height * art.width + x % art.width] for y in range(side) for x in range(side)]
            layers.append(replace(layer, cells=pack_cells(filled)))
    return replace(art, width=side, height=side, layers=tuple(layers))


def orc(square: tuple[int, int], weight: int = 200) -> MapObject:
    return MapObject(
        Fixture.MONSTER, square, monster=build_monster({"kind": "orc", "weight": weight, "die": 4}, shipped_catalog())
    )


class Bench:
    def __init__(self, party: str) -> None:
        self.app, self.party = open_window(SIZE), party
        self.app.settings.hints = False
        self._plain = self.app.surface.copy()
        self.blits: list[float] = []

    def sit(self, level: Level, explored: bool = False) -> PlayScene:
        game = Game.start("halls", "d20", 1, self.party, atlas=lambda _: level)
        if explored:  # but for the first row of rooms, so that steps there still uncover something
            with game.world as world:
                world.fog.known |= {(x, y) for x in range(level.width) for y in range(ROOM, level.height)}
                for square in world.board.things_at.keys() & world.fog.known:
                    for _, thing in world.board.things_on(square):
                        thing.seen = True
        scene = PlayScene(self.app, Launch("halls"), game)
        self.app.show(scene)
        for _ in range(20):
            self.app.step(0.25)
        gc.freeze()  # as the window's own loop does
        return scene

    def frame(self, scene: PlayScene) -> float:
        self.app.scenes = [scene]
        self.blits.append(timed(lambda: self.app.surface.blit(self._plain)))
        return timed(lambda: self.app.step(FRAME))

    def play_out(self, scene: PlayScene, least: int) -> list[float]:
        frames: list[float] = []
        while len(frames) < least or scene.state.playback.busy:
            frames.append(self.frame(scene))
        return frames

    def in_blits(self, seconds: float) -> str:
        return f"{seconds / median(self.blits):.1f} blits ({seconds * 1000:.1f} ms)"


def timed(work: Callable[[], object]) -> float:
    began = thread_time()
    work()
    return thread_time() - began


def fight(bench: Bench) -> tuple[list[float], list[float]]:
    """Frames of a fight with twelve orcs, the odds card open between turns; and those of 49-square fireballs."""
    scene = bench.sit(halls(SMALL, [orc((x, y), 5000) for x in (8, 9, 10) for y in (6, 7, 9, 10)]))
    state, plain, fiery = scene.state, [], []
    for _ in range(16):
        scene.controls.pointer.point(state.foes()[0].square)
        plain += bench.play_out(scene, 15)
        if state.actor.name == "Mage":
            blast = Cast("fireball", square=state.foes()[-1].square)
            cast = timed(lambda: state.act(blast))  # noqa: B023 (it is called at once)
            first, *rest = bench.play_out(scene, 60)
            fiery += [cast + first, *rest]
        if state.actor.name != "Mage" or state.game.preview(Cast("fireball", square=state.actor.square)).why_not:
            state.act(EndTurn())
    return plain, fiery


def foreseen(bench: Bench) -> list[float]:
    """Frames of a fight with eight orcs among spreading flames, while the pointer goes from square to square."""
    level = halls(SMALL, [orc((x, y), 5000) for x in (7, 8) for y in (6, 7, 9, 10)])
    rows = (row[:10] + Terrain.OIL * 6 + row[16:] if 0 < y < ROOM else row for y, row in enumerate(level.rows))
    scene = bench.sit(replace(level, rows=tuple(rows)))
    state, frames = scene.state, []
    with state.game.world as world:
        lay(world, [(12, y) for y in range(1, ROOM)], "fire", None)
    for _ in range(8):
        state.act(EndTurn())
        bench.play_out(scene, 1)
        assert state.reach
        for square in list(state.reach.squares)[:12]:
            scene.controls.pointer.point(square)
            frames += bench.play_out(scene, 4)
    return frames


def walk(bench: Bench) -> dict[int, tuple[float, float, float]]:
    """For each size of map, nearly all explored, the median frame, step, and step with its first frame."""
    lairs = [(x + dx, y + 4) for y in range(0, LARGE, ROOM) for x in range(0, LARGE, ROOM) for dx in (5, 9)]
    far = [orc(square) for square in lairs if max(square) > SMALL][:CROWD]
    scenes = {SMALL: bench.sit(halls(SMALL, []), True), LARGE: bench.sit(halls(LARGE, far), True)}
    frames: dict[int, list[float]] = {side: [] for side in scenes}
    steps: dict[int, list[float]] = {side: [] for side in scenes}
    firsts: dict[int, list[float]] = {side: [] for side in scenes}
    for x in range(4, SMALL - 2):
        for side, scene in scenes.items():
            steps[side].append(timed(lambda: scene.state.act(Move((x, 8)))))  # noqa: B023
            shown = bench.play_out(scene, 1)
            frames[side] += shown
            firsts[side].append(steps[side][-1] + shown[0])
    return {side: (median(frames[side]), median(steps[side]), median(firsts[side])) for side in scenes}


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", STARVAULT_HOME=home)
        with tempfile.NamedTemporaryFile("w", suffix=".toml", dir=home, delete=False) as party:
            party.write(PARTY)
        bench = Bench(party.name)
        plain, fiery = fight(bench)
        pointing = foreseen(bench)
        walks = walk(bench)
    (small_frame, _, _), (large_frame, large_step, with_frame), idle = walks[SMALL], walks[LARGE], median(plain)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    rows = (
        ("One blit", f"{median(bench.blits) * 1000:.2f} ms", ""),
        ("Median frame in a fight", bench.in_blits(median(plain)), "40 blits"),
        ("99th percentile, in a large spell", bench.in_blits(quantiles(fiery, n=100)[-1]), "80 blits"),
        ("Median frame with fire and the forecast", bench.in_blits(median(pointing)), "40 blits"),
        ("99th percentile of those", bench.in_blits(quantiles(pointing, n=100)[-1]), "80 blits"),
        ("A frame on the large map, over the small", f"{large_frame / small_frame:.2f} times", "1.25 times"),
        ("A step on the large map", f"{large_step * 1000:.1f} ms", f"{FRAME * 1000:.1f} ms"),
        ("That step and its frame", f"{with_frame * 1000:.1f} ms", ""),
        ("Waiting for the player, and dozing", f"{idle * IDLE_RATE:.0%} and {idle * DOZING_RATE:.0%} of a core", ""),
        ("Peak memory", f"{peak:.0f} MB", "400 MB"),
    )
    for work, measured, most in (("Work", "Measured", "At most"), *rows):
        print(f"{work:<42}{measured:<24}{most}")


if __name__ == "__main__":
    main()
