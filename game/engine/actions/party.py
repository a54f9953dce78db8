"""Leading, growing and standing orders."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.core.errors import GameError, refuse, unknown
from game.engine.actions.checks import require_peace
from game.engine.combat.talents import picks_waiting
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Blank, Choice
from game.engine.messages.events import Noted


@dataclass(frozen=True, slots=True)
class Lead(Action):
    """The hero takes the front of the party."""


@dataclass(frozen=True, slots=True)
class Hold(Action):
    """The others wait while the leader scouts, or follow again."""


@dataclass(frozen=True, slots=True)
class Advance(Action):
    """Spend what the hero has earned on one of the ruleset's ways to grow."""

    option: str


@dataclass(frozen=True, slots=True)
class SetOrder(Action):
    """A standing order, such as how many pool dice to add to a save."""

    order: str
    option: str = ""


class LeadHandler(Handler[Lead]):
    def check(self, world: World, actor: Creature, action: Lead) -> None:
        require_peace(world)
        if actor.id == world.party.leader:
            raise GameError(f"{actor.name} leads already.")

    def run(self, world: World, actor: Creature, action: Lead) -> None:
        world.party.leader = actor.id
        world.events.append(Noted("leads", actor.id))

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if actor.id != world.party.leader:
            yield Choice(Lead(), "Lead", "party", "icon/follow", "Take the front of the party.")


class HoldHandler(Handler[Hold]):
    def check(self, world: World, actor: Creature, action: Hold) -> None:
        require_peace(world)

    def run(self, world: World, actor: Creature, action: Hold) -> None:
        world.party.following = not world.party.following
        world.events.append(Noted("party-follows" if world.party.following else "party-waits", world.party.leader))

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if not world.party.following:
            yield Choice(Hold(), "Follow me", "party", "icon/follow", "The others follow the leader again.")
        elif len(world.heroes) > 1:
            yield Choice(Hold(), "Wait here", "party", "icon/hold", "The others wait while the leader scouts.")


class AdvanceHandler(Handler[Advance]):
    def check(self, world: World, actor: Creature, action: Advance) -> None:
        require_peace(world)
        reasons = {option.value: why_not for option, _, why_not in world.rules.living.growth(actor)}
        if action.option not in reasons:
            raise GameError(unknown("way to grow", action.option, reasons))
        refuse(reasons[action.option])

    def run(self, world: World, actor: Creature, action: Advance) -> None:
        world.rules.living.grow(world, actor, action.option)
        if picks_waiting(world.rules, actor):
            world.events.append(Noted("pick-waits", actor.id))

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for option, cost, why_not in world.rules.living.growth(actor):
            short = bool(why_not and world.rules.living.coins_per_xp)  # a book with no XP charges money
            yield Choice(
                Advance(option.value), option.label, "grow", "icon/level-up", option.tip, cost, short_of_money=short
            )


class SetOrderHandler(Handler[SetOrder]):
    any_time = even_when_down = True

    def check(self, world: World, actor: Creature, action: SetOrder) -> None:
        orders = {order.id: order for order in world.rules.living.orders(actor)}
        if action.order not in orders:
            raise GameError(f'{actor.name} takes no standing order "{action.order}".')
        values = [option.value for option in orders[action.order].options]
        if action.option not in values:
            raise GameError(unknown("option", action.option, values))

    def run(self, world: World, actor: Creature, action: SetOrder) -> None:
        world.rules.living.set_order(actor, action.order, action.option)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for order in world.rules.living.orders(actor):
            now = next((option.label for option in order.options if option.value == order.current), "")
            blank = Blank("option", order.label, order.options)
            yield Choice(
                SetOrder(order.id, order.current), order.label, "order", "icon/orders", order.text, now, blanks=(blank,)
            )
