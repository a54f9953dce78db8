"""Taking a talent."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.core.errors import GameError, refuse, unknown
from game.defs.talents import Talent
from game.engine.actions.checks import require_peace
from game.engine.combat.talents import on_offer, price_of, why_not_learn
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.ruleset import Ruleset
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Choice
from game.engine.messages.events import Noted


@dataclass(frozen=True, slots=True)
class Learn(Action):
    """Take a talent, outside a fight. It costs one of the picks that levels bring or, under 3d6, gold."""

    talent: str


def cost_in_words(rules: Ruleset, talent: Talent) -> str:
    return rules.wording.money(price_of(rules, talent)) if talent.gold else "1 pick"


class LearnHandler(Handler[Learn]):
    def check(self, world: World, actor: Creature, action: Learn) -> None:
        talents = world.rules.book.talents
        if action.talent not in talents:
            raise GameError(unknown("talent", action.talent, talents))
        require_peace(world)
        refuse(why_not_learn(world.rules, actor, talents[action.talent]))

    def run(self, world: World, actor: Creature, action: Learn) -> None:
        talent = world.rules.book.talents[action.talent]
        actor.pack.coins -= price_of(world.rules, talent)
        world.set_talents(actor, replace(actor.talents, ids=(*actor.talents.ids, talent.id)))
        world.board.stale = True  # it may have changed what the hero sees
        world.events.append(Noted("learns", actor.id, detail=talent.name))

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        rules = world.rules
        if world.fighting or actor.mind:
            return
        for talent in on_offer(rules.book, rules.making.rank(actor.sheet), actor.talents.ids):
            if not why_not_learn(rules, actor, talent):
                trait = talent.trait
                yield Choice(
                    Learn(talent.id), trait.name, "learn", trait.icon, trait.text, cost_in_words(rules, talent)
                )
