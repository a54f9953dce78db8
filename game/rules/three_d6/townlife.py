"""What a town can do for a hero."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import ClassVar

from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.descriptions import Option
from game.engine.messages.events import Noted
from game.rules.three_d6.draft import LOWEST
from game.rules.three_d6.sheet import ATTACK, ATTRIBUTES, DEFEND, ThreeD6Sheet

LESSON_SILVER = 20
RECRUITS_LACK = 1  # points, against the party's weakest hero


class ThreeD6TownLife:
    resale: ClassVar[float] = 0.25  # a gold piece is a point, so loot must not pay too well

    def restore(self, world: World, hero: Creature) -> None:
        world.rules.health.heal(world, hero, max(hero.sheet.full.values()))

    def lessons(self, hero: Creature) -> Iterable[tuple[Option, int, str]]:
        """A point moves from one attribute to another, as at creation."""
        full = hero.sheet.full
        for less, more in permutations(ATTRIBUTES, 2):
            text = f"{less.title()} falls to {full[less] - 1}, and {more.title()} rises to {full[more] + 1}."
            why_not = f"{less.title()} can't go below {LOWEST[less]}." if full[less] <= LOWEST[less] else ""
            yield Option(f"{less}-{more}", f"Trade {less.title()} for {more.title()}", text), LESSON_SILVER, why_not

    def teach(self, world: World, hero: Creature, lesson: str) -> None:
        sheet: ThreeD6Sheet = hero.sheet
        less, more = lesson.split("-")
        for attribute, change in ((less, -1), (more, 1)):
            sheet.full[attribute] += change
            sheet.current[attribute] = max(0, sheet.current[attribute] + change)
        world.events.append(Noted("trains", hero.id, detail=f"{more.title()} {sheet.full[more]}"))

    def season(self, recruit: Creature, veterans: Sequence[Creature]) -> None:
        sheet: ThreeD6Sheet = recruit.sheet
        due = min(sum(hero.sheet.full.values()) for hero in veterans) - RECRUITS_LACK
        for point in range(due - sum(sheet.full.values())):
            sheet.full[(ATTACK, DEFEND)[point % 2]] += 1
        sheet.current = dict(sheet.full)
