"""How the stage shows what an event did to those on it."""

from game.engine.messages import events
from game.ui.graphics import theme
from game.ui.graphics.lettering import sentence
from game.ui.play.animation import spell_animations
from game.ui.play.animation.actor_sprites import ActorSprite
from game.ui.play.animation.combat_animations import change_gauge
from game.ui.play.animation.phase_animations import whose_phase
from game.ui.play.animation.stage import Stage

NAMED = 3  # of the things found together; the log has the rest


def react(stage: Stage, event: events.Event, more_targets: bool) -> float:
    """Returns how long to dwell on it, which is less while the same blow has `more_targets` to show."""
    match event:
        case events.Spotted(subject) if subject in stage.actor_sprites and stage.actor_sprites[subject].view.peaceful:
            pass
        case events.Noted("appears", int(thing)) if square := stage.find(thing):
            stage.effects.show("sparkle", square)
        case events.Spotted(subject):
            stage.say(subject, "!", theme.GOLD)
            if (boss := stage.actor_sprites.get(subject)) and boss.view.boss and not boss.down:
                stage.introduce(boss)
                return 1.3
        case events.FightBegan(surprise):
            stage.announce("Surprise!" if surprise else "To arms!")
            return 0.5
        case events.TurnBegan(creature) if creature in stage.actor_sprites:
            stage.begin_turn(creature)
        case events.Resolved(plan=plan, success=success) if plan.kind == "check":
            stage.say(plan.actor, "Success" if success else "Failed", theme.GOOD if success else theme.MUTED)
        case events.Resolved(plan=plan, success=False, dealt=0):
            stage.say(plan.target, "Miss" if plan.kind == "attack" else "No effect", theme.MUTED)
            return 0 if more_targets else 0.25
        case events.Hurt(creature, amount, gauge) if creature in stage.actor_sprites:
            change_gauge(stage, stage.actor_sprites[creature], gauge, -amount)
            return 0.06 if more_targets else 0.28
        case events.Healed(creature, amount, gauge) if creature in stage.actor_sprites and amount:
            change_gauge(stage, stage.actor_sprites[creature], gauge, amount)
        case events.Fell(creature) if creature in stage.actor_sprites:
            return _fall(stage, stage.actor_sprites[creature])
        case events.Rose(creature) if creature in stage.actor_sprites:
            stage.actor_sprites[creature].down = False
        case events.Left(creature) if creature in stage.actor_sprites:
            stage.actor_sprites[creature].present = False
        case events.StatusChanged(creature, status, True):
            stage.say(creature, sentence(status.replace("-", " ")), theme.STAR)
        case events.Gained(creature, things) if things:
            more = "…" if len(things) > NAMED else ""
            stage.say(creature, sentence(", ".join(things[:NAMED])) + more, theme.PALE_GOLD)
            if finder := stage.find(creature):
                stage.effects.sparks(finder, theme.GOLD, 6, gravity=4)
        case events.Noted(key, int(monster)) if key.startswith("spoiled") or key == "falters":
            stage.say(monster, "Spoiled!", theme.GOOD)
            stage.drop_intent(monster)
            return 0.35
        case events.Noted("uses-talent", int(hero), detail=name):
            stage.say(hero, name, theme.PALE_GOLD)
            return 0.2
        case events.Noted("seal-breaks", int(monster), detail=seal):
            stage.say(monster, f"{seal} breaks!", theme.GOLD)
            if bearer := stage.find(monster):
                stage.effects.sparks(bearer, theme.GOLD, 14, gravity=4)
            return 0.6
        case events.Noted() if changed := stage.actor_sprites.get(whose_phase(event) or 0):
            return 1.3 if changed.view.boss else 0.35
        case events.Noted("finds-hider", target=int(hider)):
            stage.say(hider, "Found!", theme.BAD)
            return 0.35
        case events.Noted("quest-ready", detail=quest):
            stage.announce(quest, "Done. Its giver has the reward.")
            return 0.6
    return 0


def _fall(stage: Stage, actor: ActorSprite) -> float:
    actor.down = True
    stage.effects.sparks(actor.square, theme.MUTED, 8)
    if not actor.view.boss:
        return 0.25
    stage.effects.trace(spell_animations.shockwave, actor.square, theme.GOLD, size=3)
    stage.shake(0.2)
    return 0.7
