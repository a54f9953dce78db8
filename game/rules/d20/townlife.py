"""What a town can do for a hero."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.descriptions import Option
from game.engine.messages.events import Noted
from game.rules.d20.sheet import D20Sheet, xp_cost

LESSON_XP, LESSON_GOLD = 2, 10  # each for a level of the pupil's
RECRUITS_SHARE = 0.8  # of the XP of the party's greenest hero


def lifetime_xp(sheet: D20Sheet) -> int:
    return sheet.xp + sum(xp_cost(level + 1) for reached in sheet.classes.values() for level in range(reached))


class D20TownLife:
    resale: ClassVar[float] = 0.5

    def restore(self, world: World, hero: Creature) -> None:
        sheet: D20Sheet = hero.sheet
        sheet.doomed, sheet.pools = False, sheet.full_pools()
        if sheet.hp < sheet.max_hp:
            world.rules.health.heal(world, hero, sheet.max_hp)

    def lessons(self, hero: Creature) -> Iterable[tuple[Option, int, str]]:
        level = hero.sheet.level
        yield Option("spar", "Spar", f"{hero.name} gains {LESSON_XP * level} XP."), LESSON_GOLD * level, ""

    def teach(self, world: World, hero: Creature, lesson: str) -> None:
        xp = LESSON_XP * hero.sheet.level
        hero.sheet.xp += xp
        world.events.append(Noted("trains", hero.id, detail=f"{xp} XP"))

    def season(self, recruit: Creature, veterans: Sequence[Creature]) -> None:
        """The player chooses how to spend it."""
        due = int(RECRUITS_SHARE * min(lifetime_xp(hero.sheet) for hero in veterans))
        recruit.sheet.xp += max(0, due - lifetime_xp(recruit.sheet))
