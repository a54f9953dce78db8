"""How a blow, a spell and their harm are shown. What takes time yields its pauses, in seconds."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from pygame import Vector2

from game.core.grid import Square, distance
from game.core.shapes import BURST, CHAIN, LINE, WALL
from game.engine.messages.events import SpellCast
from game.ui.graphics import theme
from game.ui.play.animation import spell_animations
from game.ui.play.animation.actor_sprites import FLASH_SECONDS, LUNGE_SECONDS, ActorSprite
from game.ui.play.animation.effects import MAGIC, NUMBER
from game.ui.play.animation.stage import Stage

Pauses = Iterator[float]
ROLL_SECONDS = 0.045  # a square


def strike(stage: Stage, attacker: int | None, aimed: Square | None, look: str) -> Pauses:
    actor = None if attacker is None else stage.actor_sprites.get(attacker)
    if not actor or not aimed:
        return
    actor.lunge(aimed, 0.15 if look else 0.5)
    if look == "lightning":
        stage.effects.trace(spell_animations.lightning(Vector2(aimed) - actor.square), actor.square, MAGIC[look], 0.3)
        yield 0.12
    elif look:
        yield stage.effects.shoot(look, actor.square, aimed) if aimed != actor.square else 0
    else:
        yield LUNGE_SECONDS / 2
        stage.effects.show("slash", aimed, 0.2)


def blast(stage: Stage, source: int | None, look: str, squares: tuple[Square, ...]) -> Pauses:
    if not squares:
        return
    centre = sum(map(Vector2, squares), Vector2()) / len(squares)
    middle = min(squares, key=centre.distance_to)
    yield from strike(stage, source, middle, look)
    for square in stage.fog.visible.intersection(squares):
        stage.effects.burst(look, square, delay=0.04 * math.dist(square, middle))
    if len(squares) > 1:
        width = math.sqrt(len(squares))
        stage.effects.trace(
            spell_animations.shockwave, (centre.x, centre.y), MAGIC.get(look, theme.MUTED), 0.4, width / 2
        )
        stage.shake(min(0.16, 0.04 * width))
    yield 0.12


def cast(stage: Stage, spell: SpellCast, countered: bool) -> Pauses:
    family = spell_animations.FAMILIES.get(spell.family, spell_animations.FAMILIES["bolt"])
    colour, effects = family.colour or MAGIC.get(spell.look, theme.VIOLET), stage.effects
    start = stage.find(spell.caster)
    if start:
        effects.say(start, spell.name, colour)
        effects.sparks(start, colour, 10, gravity=0)
    squares = spell.squares or tuple(filter(None, [stage.find(spell.target or spell.caster)]))
    if countered or not squares:
        return
    aimed = squares[len(squares) // 2]
    if spell.shape and start:
        yield from _shaped(stage, spell, start)
        return
    if family.reaches == "missile":
        yield from blast(stage, spell.caster, spell.look, squares)
        effects.trace(family.shape, aimed, colour, 0.3)
        return
    if start and start != aimed:
        stage.actor_sprites[spell.caster].lunge(aimed, 0.15)
        if family.reaches == "tether":
            effects.trace(spell_animations.tether(Vector2(aimed) - start), start, colour, 0.55)
            yield 0.18
    effects.trace(family.shape, aimed, colour)
    yield 0.3


def _shaped(stage: Stage, spell: SpellCast, start: Square) -> Pauses:
    """A chain leaps from foe to foe. A wall rises from its middle, and the rest roll outwards from the caster."""
    effects, colour, squares = stage.effects, MAGIC.get(spell.look, theme.VIOLET), spell.squares
    if spell.shape == CHAIN:
        stage.actor_sprites[spell.caster].lunge(squares[0], 0.15)
        for last, link in pairwise((start, *squares)):
            effects.trace(spell_animations.lightning(Vector2(link) - last), last, colour, 0.45)
            effects.burst(spell.look, link)
            yield 0.13
        return
    seen = [square for square in squares if square in stage.fog.visible]
    if spell.shape == WALL:
        yield from strike(stage, spell.caster, squares[0], spell.look)
        start = squares[0]
    elif spell.shape == BURST:
        effects.trace(spell_animations.shockwave, start, colour, 0.45, distance(start, squares[-1]))
    elif seen:
        stage.actor_sprites[spell.caster].lunge(seen[-1], 0.15)
        for end in seen[-1:] if spell.shape == LINE else seen[-5:]:
            effects.trace(spell_animations.tether(Vector2(end) - start), start, colour, 0.5)
    delays = [ROLL_SECONDS * math.dist(square, start) for square in seen]
    for square, delay in zip(seen, delays, strict=True):
        effects.burst(spell.look, square, delay=delay)
    yield 0.12 + max(delays, default=0)


def change_gauge(stage: Stage, actor: ActorSprite, gauge: str, amount: int) -> None:
    effects = stage.effects
    if amount > 0:
        effects.say(actor.square, f"+{amount}", theme.GOOD, NUMBER)
        effects.show("sparkle", actor.square)
    else:
        actor.flash = 0 if stage.calm else FLASH_SECONDS
        if actor.view.hero and -3 * amount >= max(one.most for one in actor.view.gauges):
            stage.shake(0.08)
        effects.say(actor.square, str(-amount), theme.BAD if actor.view.friendly else theme.PALE_GOLD, NUMBER)
        effects.sparks(actor.square, theme.BLOOD, min(16, 4 - amount))
    if not actor.view.hero:  # a monster's gauges are the View's to give
        actor.harm = max(0, actor.harm - amount)
    else:
        gauges = (
            replace(old, value=max(0, min(old.most, old.value + amount))) if old.name == gauge else old
            for old in actor.view.gauges
        )
        actor.view = replace(actor.view, gauges=tuple(gauges))
