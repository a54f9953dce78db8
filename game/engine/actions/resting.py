"""Rest: on the bare floor, at a camp, or for a night on a camp's supplies."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.core.clock import DAY
from game.core.dice import Formula, Handful
from game.core.errors import GameError, refuse
from game.core.grid import around
from game.defs.level import Fixture
from game.engine.actions.checks import require_peace
from game.engine.combat.rolling import roll_openly
from game.engine.combat.spawning import spawn_monster
from game.engine.combat.statuses import end_status, pass_time
from game.engine.ecs.components.common import Identity, Item
from game.engine.ecs.components.things import OwnState
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.items.inventory import gear_of, regain_charge
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Choice
from game.engine.messages.events import Arrived, Noted, Spent
from game.engine.objects.kinds.stations import NIGHTS_SPENT, supplies_at
from game.engine.senses.alarm import alert
from game.engine.space.landing import within_a_walk
from game.engine.space.walkability import is_free

CAMP_RANGE = 3
WANDERING = Formula((Handful(1, 6),), name="wandering monsters, on a 1")
WANDERERS_APPEAR_AT = 6  # steps


@dataclass(frozen=True, slots=True)
class Rest(Action):
    """One spell of rest, as long as the ruleset makes it."""


def _food(world: World) -> list[tuple[Creature, Item]]:
    return [(hero, item) for hero in world.heroes for item in hero.pack.items if gear_of(world, item).food]


def camp_at_hand(world: World, actor: Creature) -> int | None:
    """One that has run out of supplies serves only if there is no other."""
    squares = {*around(actor.square, CAMP_RANGE), *around(world.actor.square, CAMP_RANGE)}
    near = sorted(squares & world.board.things_at.keys() & world.outlook.visible)
    camps = [one for square in near for one, thing in world.board.things_on(square) if thing.fixture == Fixture.CAMP]
    return min(camps, key=lambda camp: supplies_at(world, camp) == 0, default=None)


def make_whole(world: World, hero: Creature) -> None:
    for name in [name for name, status in hero.statuses.items() if status.until is not None]:
        end_status(world, hero, name)
    world.rules.town.restore(world, hero)


def sleep_the_night(world: World) -> None:
    """The caller lets the day's last second pass."""
    pass_time(world, DAY - 1)
    for hero in world.heroes:
        make_whole(world, hero)
        regain_charge(world, hero, every_one=True)


class RestHandler(Handler[Rest]):
    def check(self, world: World, actor: Creature, action: Rest) -> None:
        require_peace(world)
        camp = camp_at_hand(world, actor)
        is_bare = camp is not None and supplies_at(world, camp) == 0
        why_not = world.rules.living.why_no_rest(world, at_camp=camp is not None and not is_bare)
        if is_bare and (why_not or not _food(world)):
            raise GameError(
                "This camp's supplies are gone." + (" Find another." if why_not else " So are the rations.")
            )
        refuse(why_not)
        if camp is None and not _food(world):
            raise GameError("Resting away from a camp takes rations, and the party has none.")

    def run(self, world: World, actor: Creature, action: Rest) -> None:
        camp = camp_at_hand(world, actor)
        supplies = 0 if camp is None else supplies_at(world, camp)
        world.events.append(Noted("rests" if camp is None else "camps"))
        world.elapsed += 1
        if camp is not None and supplies:
            state = world.get(camp, OwnState)
            state.values[NIGHTS_SPENT] = state.number(NIGHTS_SPENT) + 1
            sleep_the_night(world)
            return
        if supplies == 0:
            carrier, rations = _food(world)[0]
            carrier.pack.remove(rations)
            world.events.append(Spent(carrier.id, "rations"))
        pass_time(world, world.rules.living.rest_seconds - 1)
        for hero in world.heroes:
            world.rules.living.rest(world, hero)
            regain_charge(world, hero)
        if camp is None and roll_openly(world, None, WANDERING).total == 1:
            _wander_in(world)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        camp, food = camp_at_hand(world, actor), len(_food(world))
        supplies = 0 if camp is None else supplies_at(world, camp)
        cost = f"1 of {food} rations" if food else "No rations"
        if supplies is None:
            text, cost = "A camp is safe, and resting there costs nothing.", ""
        elif camp is not None and supplies:
            text = f"A day passes, and everyone wakes whole. {world.get(camp, Identity).text}".strip()
            cost = f"a day, and 1 of {supplies} supplies" if supplies > 1 else "a day, and the last of the supplies"
        elif world.rules.living.why_no_rest(world, at_camp=False):
            text, cost = "Heal at a camp.", ""
        elif camp is not None:
            text = "The supplies are gone, but an hour by the fire is safe."
        else:
            text = "Away from a camp, there is one chance in six of wandering monsters."
        yield Choice(Rest(), "Rest", "party", "icon/rest", text, cost)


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
