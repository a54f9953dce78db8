"""Small games to make replays of."""

import json

from support.tiled import thing, things, write_map

from game import Game

HALL = ("#########", "#.......#", "#.......#", "#########")
HERO = {"name": "Ada", "classes": {"fighter": 3}, "gear": ["sword", "mail"]}
DUEL = {"distance": 3, "hero": [HERO], "monster": [{"kind": "orc", "count": 2}]}
DUEL_FILE = (
    'distance = 3\n[[hero]]\nclasses = { fighter = 3 }\ngear = ["sword"]\n[[monster]]\nkind = "orc"\ncount = 2\n'
)


def dungeon(folder, upstairs="goblin", downstairs="goblin"):
    """Two maps, with a monster on each."""
    folder.mkdir(exist_ok=True)
    for file, kind, way in (("below.tmx", downstairs, {}), ("top.tmx", upstairs, {"to": "below.tmx"})):
        objects = thing("start", 1, 1, id=1), thing("monster", 5, 2, id=2, kind=kind), thing("exit", 7, 1, id=3, **way)
        path = write_map(folder, things(*objects), rows=HALL, file=file)
    return path


def played(game, actions=200):
    for _ in range(actions):
        if not game.outcome:
            game.perform(game.suggest())
    return game


def delved(folder):
    game = played(Game.start(dungeon(folder), seed=1, party=[HERO]))
    assert game.outcome == "won"
    assert game.view().source.endswith("below.tmx")
    return game


def edit(path, change):
    table = json.loads(path.read_text())
    change(table)
    path.write_text(json.dumps(table))


def digests_of(game):
    """Plays a game to its end. Gives its digest before each action, and after the last."""
    digests = [game.digest()]
    while not game.outcome:
        digests.append(played(game, 1).digest())
    return digests


def run_down(scene):
    """Lets time pass for a replay's screen, undrawn, until nothing is left to move."""
    for _ in range(2000):
        scene.update(0.25)
        if not scene.projector.running:
            scene.app.step()
            return
    raise AssertionError("the replay never stops")
