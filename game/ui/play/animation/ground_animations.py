"""How the ground's changes, bursting barrels, slides and falls are shown."""

import math

from game.core.grid import Square, distance
from game.engine.ground.changes import SEEN
from game.engine.ground.passing import DRIFTED, ENDED
from game.ui.play.animation.actor_sprites import SINK_SECONDS, ActorSprite
from game.ui.play.animation.combat_animations import Pauses, blast, strike
from game.ui.play.animation.effects import MAGIC
from game.ui.play.animation.stage import Stage

SLIDE_SECONDS = 0.075  # a square
SPLINTERS, DUST, OIL = (170, 112, 60), (150, 140, 130), (96, 70, 150)
BURSTS = ("exploded", "broken", "tipped")
MOST_PUFFS = 40
# The picture that plays as one surface becomes another. None stands for any.
_PUFFS = {
    ("fire", "water"): "steam",
    ("fire", ""): "steam",
    ("ice", "water"): "steam",
    (None, "water"): "splash",
    (None, "ice"): "shatter",
}


def change(stage: Stage, surface: str, squares: tuple[Square, ...], how: str) -> float:
    """Returns how long to dwell on it. Outside a fight the ground changes with each step, and must not slow a walk."""
    shown = [] if how in (SEEN, DRIFTED, ENDED) else squares[:: len(squares) // MOST_PUFFS + 1]
    for square in shown:
        before = stage.ground.lying_at(square)
        if puff := _PUFFS.get((before, surface)) or _PUFFS.get((None, surface)):
            stage.effects.show(puff, square, 0.45)
        elif surface == "fire":
            stage.effects.sparks(square, MAGIC["fire"], 4, gravity=-1)
        elif surface == "oil":
            stage.effects.sparks(square, OIL, 4)
    stage.ground.change(squares, surface)
    return 0.2 if shown and stage.round else 0


def flash(stage: Stage, look: str, squares: tuple[Square, ...]) -> Pauses:
    """A barrel's blast, or a charge that runs through water from the first of the squares."""
    if look != "lightning":
        yield from blast(stage, None, look, squares)
        return
    for square in squares:
        stage.effects.show("sparks", square, 0.45, delay=0.05 * math.dist(square, squares[0]), light=MAGIC[look])
    yield 0.3


def strike_thing(stage: Stage, striker: int | None, square: Square) -> Pauses:
    """A blow at a barrel is not rolled, so no event tells of the swing or the shot."""
    if start := stage.find(striker):
        yield from strike(stage, striker, square, "arrow" if distance(start, square) > 1 else "")


def burst(stage: Stage, square: Square, how: str) -> None:
    """A barrel or a brazier gives way."""
    if how == "exploded":
        stage.effects.show("explosion", square, 0.5, light=MAGIC["fire"])
        stage.shake(0.22)
    stage.effects.sparks(square, SPLINTERS, 12)


def slide(stage: Stage, actor: ActorSprite, start: Square, end: Square) -> None:
    """One that is shoved goes backwards. One that slides in its own turn is charging."""
    faced, squares = actor.faces_left, math.dist(start, end)
    actor.walk(start, end, SLIDE_SECONDS * max(1, squares), hops=False)
    if actor.view.id != stage.acting:
        actor.faces_left = faced
    on_ice = (kind := stage.ground.kinds.get(stage.ground.lying_at(end))) and kind.slippery
    stage.effects.sparks((start[0], start[1] + 0.3), MAGIC["frost"] if on_ice else DUST, 5, gravity=3)


def drop(actor: ActorSprite) -> float:
    """Down a pit. Returns how long it takes."""
    actor.sinking = True
    return SINK_SECONDS
