"""Where the ground is ready to be used on the foes: a barrel beside them, or fuel or water at their feet."""

from typing import Final, NamedTuple

from game.ai.heroes.aims import Aim
from game.ai.heroes.ground import worth_of_upshot
from game.ai.heroes.stakes import Stakes
from game.core.grid import Square, distance
from game.core.plans import PHYSICAL
from game.defs.surfaces import CONDUCTS
from game.engine.ecs.ability import Ability
from game.engine.ground.consequences import consequences, may_stir, of_striking
from game.engine.ground.vessels import vessel_of, vessels_in_sight

MOST_OPENINGS: Final = 6


class Opening(NamedTuple):
    hope: float  # its worth with the best element, whether or not the hero has that
    square: Square
    vessel: int = 0
    stand: Square | None = None  # for one that spills away from whoever sends it over

    def aim(self, stakes: Stakes, ability: Ability) -> Aim | None:
        hero, option = stakes.hero, ability.options[0] if ability.options else ""
        if ability.at in ("square", "area"):
            return None if self.stand else Aim(hero, self.square, option, self.hope)
        if ability.at in ("self", "ally") or (self.stand and ability.reach > 1):
            return None
        if self.vessel:
            return Aim(hero, None, option, self.hope, self.vessel, self.stand)
        foe = stakes.world.board.occupant.get(self.square)
        return Aim(foe, None, option, self.hope) if foe and stakes.is_foe(foe) and ability.at != "thing" else None


def openings(stakes: Stakes) -> list[Opening]:
    """The best few, best first."""
    if not (stakes.uses_ground and may_stir(stakes.world)):
        return []
    found = [one for one in (*_in_vessels(stakes), *_underfoot(stakes)) if one.hope > 0]
    return sorted(found, key=lambda one: -one.hope)[:MOST_OPENINGS]


def _in_vessels(stakes: Stakes) -> list[Opening]:
    world, hero, found = stakes.world, stakes.hero, []
    for entity in vessels_in_sight(world, hero):
        vessel, square = vessel_of(world, entity), world.square_of(entity)
        if vessel is None:
            continue
        struck = [of_striking(world, entity, hero.square, element) for element in (PHYSICAL, *vessel.set_off_by)]
        found.append(Opening(max([worth_of_upshot(stakes, upshot) for upshot in struck]), square, entity))
        is_near = stakes.gap(square, stakes.situation.foes) <= vessel.radius + 2
        for side in world.grid.steps_from(square) if vessel.spills and is_near else ():
            if distance(hero.square, side) <= hero.turn.points:
                hope = worth_of_upshot(stakes, of_striking(world, entity, side, tips=True))
                if hope > 0 and stakes.footwork.way_to(side) is not None:
                    found.append(Opening(hope, square, entity, side))
    return found


def _underfoot(stakes: Stakes) -> list[Opening]:
    world, ground, found = stakes.world, stakes.world.ground, []
    for foe in stakes.situation.targets if not ground.bare else ():
        elements: set[str] = set()
        for surface in (ground.lying_at(foe.square), ground.hanging_at(foe.square)):
            if surface:
                elements.update(surface.turns, [hook.element for hook in surface.hooks if hook.when == CONDUCTS])
        hopes = [worth_of_upshot(stakes, consequences(world, [foe.square], element)) for element in elements]
        found.append(Opening(max(hopes, default=0.0), foe.square))
    return found
