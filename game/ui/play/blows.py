"""How a blow, a blast and their harm are shown. What takes time yields its pauses, in seconds."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.engine.level import Square
from game.ui import theme
from game.ui.play.effects import NUMBER
from game.ui.play.puppets import FLASH_SECONDS, LUNGE_SECONDS, Puppet
from game.ui.play.stage import Stage

Pauses = Iterator[float]


def strike(stage: Stage, attacker: int, aimed: Square | None, look: str) -> Pauses:
    puppet = stage.puppets.get(attacker)
    if not puppet or not aimed:
        return
    puppet.lunge(aimed, 0.15 if look else 0.5)
    if look:
        yield stage.effects.shoot(look, puppet.square, aimed) if aimed != puppet.square else 0
    else:
        yield LUNGE_SECONDS / 2
        stage.effects.show("slash", aimed, 0.2)


def blast(stage: Stage, source: int, look: str, squares: tuple[Square, ...]) -> Pauses:
    if not squares:
        return
    middle = squares[len(squares) // 2]
    yield from strike(stage, source, middle, look)
    for square in stage.fog.visible.intersection(squares):
        stage.effects.burst(look, square, delay=0.04 * math.dist(square, middle))
    yield 0.12


def change_gauge(stage: Stage, puppet: Puppet, gauge: str, amount: int) -> None:
    effects = stage.effects
    if amount > 0:
        effects.say(puppet.square, f"+{amount}", theme.GOOD, NUMBER)
        effects.show("sparkle", puppet.square)
    else:
        puppet.flash = FLASH_SECONDS
        effects.say(puppet.square, str(-amount), theme.BAD if puppet.view.friendly else theme.PALE_GOLD, NUMBER)
        effects.sparks(puppet.square, theme.BLOOD, min(16, 4 - amount))
    if puppet.view.hero:  # a monster's bar is the View's to give
        gauges = (
            replace(old, value=max(0, min(old.most, old.value + amount))) if old.name == gauge else old
            for old in puppet.view.gauges
        )
        puppet.view = replace(puppet.view, gauges=tuple(gauges))
