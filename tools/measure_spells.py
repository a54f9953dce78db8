"""Sets every mix of shape and rider against the others, in typical moments: `python -m tools.measure_spells`.

A mix is worth what the tactical bot finds it to be at its best aim: the harm that the party is spared, from the odds of
the plans that the card would show. No die is rolled.
"""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import suppress

from game import Game, GameError, InventSpell
from game.ai.heroes.positioning import Footwork
from game.ai.heroes.repertoire import Repertoire
from game.ai.heroes.stakes import Stakes
from game.ai.heroes.threat import Situation, foes_in_the_fight
from game.ai.heroes.weighing import best_use
from game.cli.output import print_figures
from game.defs.spell_parts import NO_RIDER, SpellParts
from game.rules.d20.inventions import spell_from
from tools.spell_situations import FOES, MOMENTS, Moment

Worths = dict[InventSpell, float]


def mixes(parts: SpellParts, schools: Sequence[str]) -> Iterator[InventSpell]:
    for school in schools:
        for shape in (name for name, one in parts.shapes.items() if not one.only_in):
            for rider in (NO_RIDER, *parts.riders):
                with suppress(GameError):  # it costs more dice than there are
                    parts.check(school, shape, rider, "stars")
                    yield InventSpell(f"{school} {shape}, {rider}", school, shape, rider=rider)


def staged(moment: Moment) -> Game:
    """It is the Spellcaster's turn, and nobody has moved."""
    caster = {"classes": {"spellcaster": moment.level}, "hp": 40}
    fighter = {"classes": {"fighter": moment.level}, "hp": 50, "gear": ["sword", "plate", "shield"]}
    heroes = [caster, *[fighter] * sum(mark in moment.floor for mark in "234")]
    legend = {mark: foe for mark, foe in FOES.items() if mark in moment.floor}
    return Game.drawn(moment.drawing, legend, heroes, dice=[20] + [1] * len(heroes), depth=moment.depth)


def worths_in(moment: Moment, schools: Sequence[str]) -> Worths:
    with staged(moment).world as world:
        hero, parts = world.actor, world.rules.book.spell_parts
        recipes = {recipe.name: recipe for recipe in mixes(parts, schools)}
        hero.sheet.spells = [spell_from(parts, recipe) for recipe in recipes.values()]
        footwork = Footwork(Situation(world, hero, foes_in_the_fight(world), {}))
        stakes, worths = Stakes(footwork, (), True, True, {}), {}
        for ability in Repertoire(world, hero).abilities():
            if recipe := recipes.get(ability.ids[0]):
                deed = best_use(stakes, [ability], [], 0.0)
                worths[recipe] = deed.worth if deed else 0.0
        return worths


def lead_of(worths: Worths, part: str) -> tuple[str, float]:
    """The best mix's shape or rider, and by what share it beats every mix that has another."""
    best = max(worths, key=worths.__getitem__)
    rival = max(worth for mix, worth in worths.items() if getattr(mix, part) != getattr(best, part))
    return getattr(best, part), 1 - rival / worths[best]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure_spells", description=__doc__)
    parser.add_argument("schools", nargs="*", default=["lightning"], help="to mix with (default: lightning)")
    schools, rows = parser.parse_args(arguments).schools, []
    for moment in MOMENTS:
        if not (worths := worths_in(moment, schools)):
            parser.error("there is no such school.")
        best = max(worths, key=worths.__getitem__)
        rows.append([moment.name, best.name, *(f"{lead_of(worths, part)[1]:.0%}" for part in ("shape", "rider"))])
    print_figures("The best mix in each moment", ["Moment", "Mix", "Its shape leads by", "Its rider leads by"], rows)


if __name__ == "__main__":
    main()
