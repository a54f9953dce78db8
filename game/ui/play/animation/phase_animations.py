"""The moment at which a monster begins a new phase."""

from dataclasses import replace

from game.engine.combat.phases import ENRAGES, phases_begun
from game.engine.messages.descriptions import Look
from game.engine.messages.events import Event, Noted
from game.session.game import Game
from game.ui.graphics import theme
from game.ui.graphics.lettering import sentence
from game.ui.play.animation import spell_animations
from game.ui.play.animation.actor_sprites import ActorSprite
from game.ui.play.animation.combat_animations import Pauses
from game.ui.play.animation.stage import Stage
from game.views.narration import narrate

FLASH_SECONDS, SINKING_SECONDS = 0.16, 0.35


def whose_phase(event: Event) -> int | None:
    """The monster, if this is the beginning of a phase."""
    return event.subject if isinstance(event, Noted) and event.key in (ENRAGES, "new-phase") else None


def show_phase(stage: Stage, game: Game, actor: ActorSprite, event: Event, later: int) -> Pauses:
    """The rules have run ahead, through `later` more phases of this monster."""
    monster = game.world.creatures.get(actor.view.id)
    begun = phases_begun(game.world.rules.catalog, monster.mind) if monster and monster.mind else []
    if later < len(begun):
        phase = begun[-1 - later]
        if phase.rises:
            yield SINKING_SECONDS  # so that the empty bar is seen
            _make_whole(actor, stage.calm)
        if phase.sprite:
            actor.view = replace(actor.view, look=Look(sprite=phase.sprite))
    actor.flash = 0 if stage.calm else FLASH_SECONDS
    stage.effects.sparks(actor.square, theme.BAD, 18, gravity=0)
    if actor.view.boss and (line := narrate(event, game.name)):
        stage.effects.trace(spell_animations.shockwave, actor.square, theme.BAD, size=3)
        stage.introduce(actor, sentence(line.text))


def _make_whole(actor: ActorSprite, at_once: bool) -> None:
    view = actor.view
    gauges = tuple(replace(gauge, value=gauge.most) for gauge in view.gauges)
    lives = max(0, view.lives - 1)
    statuses = tuple(status for status in view.statuses if lives or status.id != "rises")
    actor.view = replace(view, gauges=gauges, lives=lives, lives_spent=view.lives_spent + 1, statuses=statuses)
    actor.harm, actor.unfilled = 0, 0 if at_once else 1
