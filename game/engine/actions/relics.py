"""Taking a relic."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.core.errors import GameError, refuse, unknown
from game.defs.level import Fixture
from game.engine.actions.checks import require_peace, things_at_hand
from game.engine.ecs.components.creatures import Relics
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.items.money import pay, why_too_dear
from game.engine.items.relics import on_offer, price_at
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Choice
from game.engine.messages.events import Noted
from game.engine.objects.mechanisms import change
from game.engine.story.deeds import do_deed


@dataclass(frozen=True, slots=True)
class TakeRelic(Action):
    """Take one of the relics that a reliquary offers, from beside it. It works for every hero from then on."""

    target: int | None = None
    option: str = ""


def _reliquaries_at_hand(world: World, actor: Creature) -> list[int]:
    return [entity for entity, thing in things_at_hand(world, actor) if thing.fixture == Fixture.RELIQUARY]


class TakeRelicHandler(Handler[TakeRelic]):
    def check(self, world: World, actor: Creature, action: TakeRelic) -> None:
        require_peace(world)
        if action.target is None or action.target not in _reliquaries_at_hand(world, actor):
            raise GameError(f"{actor.name} must stand next to a reliquary.")
        offered = [relic.id for relic in on_offer(world, action.target)]
        if action.option not in offered:
            raise GameError(unknown("relic", action.option, offered) if offered else "The reliquary is empty.")
        refuse(why_too_dear(world, price_at(world, action.target)))

    def run(self, world: World, actor: Creature, action: TakeRelic) -> None:
        assert action.target is not None
        pay(world, actor, price_at(world, action.target))
        for hero in map(world.creatures.__getitem__, world.party.heroes):
            world.set_relics(hero, Relics((*hero.relics, action.option)))
        world.events.append(Noted("takes-relic", actor.id, detail=world.rules.catalog.relics[action.option].name))
        change(world, action.target, "emptied", actor, used=True)
        do_deed(world, action.target)
        world.board.stale = True  # it may have changed what the party sees

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if world.fighting or actor.mind or not world.facts.has_relics:
            return
        for reliquary in _reliquaries_at_hand(world, actor):
            price = price_at(world, reliquary)
            for relic in on_offer(world, reliquary):
                trait, cost = relic.trait, world.rules.wording.money(price) if price else ""
                yield Choice(TakeRelic(reliquary, relic.id), relic.name, "town", trait.icon, trait.text, cost)
