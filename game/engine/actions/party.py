"""Leading, resting, growing and standing orders."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.core.dice import Formula, Handful
from game.core.errors import GameError, refuse, unknown
from game.defs.level import Fixture
from game.engine.actions.checks import is_near, require_peace
from game.engine.combat.rolling import roll_openly
from game.engine.combat.spawning import spawn_monster
from game.engine.combat.statuses import pass_time
from game.engine.combat.talents import picks_waiting
from game.engine.ecs.components.common import Item
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.items.inventory import gear_of, regain_charge
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Blank, Choice
from game.engine.messages.events import Arrived, Noted, Spent
from game.engine.senses.alarm import alert
from game.engine.space.landing import within_a_walk
from game.engine.space.walkability import is_free

CAMP_RANGE = 3
WANDERING = Formula((Handful(1, 6),), name="wandering monsters, on a 1")
WANDERERS_APPEAR_AT = 6  # steps


@dataclass(frozen=True, slots=True)
class Lead(Action):
    """The hero takes the front of the party."""


@dataclass(frozen=True, slots=True)
class Hold(Action):
    """The others wait while the leader scouts, or follow again."""


@dataclass(frozen=True, slots=True)
class Rest(Action):
    """One spell of rest, as long as the ruleset makes it."""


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


def _food(world: World) -> list[tuple[Creature, Item]]:
    return [(hero, item) for hero in world.heroes for item in hero.pack.items if gear_of(world, item).food]


class RestHandler(Handler[Rest]):
    def check(self, world: World, actor: Creature, action: Rest) -> None:
        require_peace(world)
        at_camp = is_near(world, actor, Fixture.CAMP, CAMP_RANGE)
        refuse(world.rules.living.why_no_rest(world, at_camp))
        if not at_camp and not _food(world):
            raise GameError("Resting away from a camp takes rations, and the party has none.")

    def run(self, world: World, actor: Creature, action: Rest) -> None:
        at_camp = is_near(world, actor, Fixture.CAMP, CAMP_RANGE)
        world.events.append(Noted("camps" if at_camp else "rests"))
        if not at_camp:
            carrier, rations = _food(world)[0]
            carrier.pack.remove(rations)
            world.events.append(Spent(carrier.id, "rations"))
        pass_time(world, world.rules.living.rest_seconds - 1)
        world.elapsed += 1
        for hero in world.heroes:
            world.rules.living.rest(world, hero)
            regain_charge(world, hero)
        if not at_camp and roll_openly(world, None, WANDERING).total == 1:
            _wander_in(world)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if is_near(world, actor, Fixture.CAMP, CAMP_RANGE):
            yield Choice(Rest(), "Rest", "party", "icon/rest", "A camp is safe, and resting there costs nothing.")
        elif world.rules.living.why_no_rest(world, at_camp=False):
            yield Choice(Rest(), "Rest", "party", "icon/rest", "Heal at a camp.")
        else:
            text = "Away from a camp, there is one chance in six of wandering monsters."
            food = len(_food(world))
            yield Choice(Rest(), "Rest", "party", "icon/rest", text, f"1 of {food} rations" if food else "No rations")


def _wander_in(world: World) -> None:
    kinds = [kind for kind in world.rules.catalog.bestiary.values() if 0 < kind.depth <= max(1, world.level.depth)]
    deepest = max(kind.depth for kind in kinds)
    kinds = [kind for kind in kinds if kind.depth >= deepest - 1]
    kind, here = kinds[world.dice.die(len(kinds)) - 1], world.actor.square
    near = within_a_walk(world, here, WANDERERS_APPEAR_AT)
    squares = [square for square in near if is_free(world, square)][::-1][: (len(world.heroes) + 1) // 2]
    if squares:
        world.events.append(Noted("wanderers"))
    for square in squares:
        monster = spawn_monster(world, kind, square)
        world.events.append(Arrived(monster.id, square))
        alert(world, monster, here)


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
