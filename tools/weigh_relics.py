"""How much each relic helps in the fights of real runs of the endless vault: `python -m tools.weigh_relics`."""

import argparse
import statistics
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from functools import partial

from game import Action, FightBegan, Game
from game.ai.heroes.bot import HeroBot
from game.cli.output import print_figures
from game.content.catalog import shipped_catalog
from game.content.rulesets import ruleset_ids
from game.core.dice import Dice
from game.engine.ecs.components.creatures import Relics
from game.maps.generator.tables import ACT
from game.maps.loading import load_level

FEWEST_FOES = 3  # in a fight that is worth weighing
MOST_ACTIONS = 1000  # in one fight
Result = dict[str, float]  # of one fight: the percent of its strength that the party has left, by added relic


def _choice(bot: HeroBot, game: Game) -> Action | None:
    with game.world as world:
        return bot.choose(world)


def openings(rules: str, seed: int) -> Iterator[tuple[Game, Action]]:
    """The game just before each fight of one run, and the action that begins it."""
    game, behind = (Game.start("endless", rules, seed) for _ in range(2))
    bot = HeroBot("tactical", load_level)
    while not game.outcome and (action := _choice(bot, game)):
        has_begun = any(isinstance(event, FightBegan) for event in game.perform(action))
        if has_begun and len(game.world.turns.order) >= len(game.world.heroes) + FEWEST_FOES:
            yield behind, action
        behind.perform(action)


def strength_left(before: Game, opening: Action, relic: str, seed: int) -> float:
    """As the fight ends, so that healing counts. The fallen have none."""
    game, bot = deepcopy(before), HeroBot("tactical", load_level)
    with game.world as world:
        world.dice = Dice(seed)
        for hero in world.heroes:
            world.set_relics(hero, Relics(tuple(dict.fromkeys((*hero.relics, *relic.split())))))
    left, action = 0.0, opening if not game.preview(opening).why_not else _choice(bot, game)
    for _ in range(MOST_ACTIONS):
        if action is None:
            break
        is_a_boss = game.world.level.depth % ACT == 0  # its fall mends all, which would hide what the fight cost
        was_fighting = game.world.fighting
        game.perform(action)
        if game.world.fighting or game.outcome or not is_a_boss:
            heroes = game.world.party.heroes
            left = sum(game.world.rules.health.vigour(hero) for hero in game.world.heroes if hero.up) / len(heroes)
        if game.outcome or (was_fighting and not game.world.fighting):
            break
        action = _choice(bot, game)
    return 100 * left


def weigh(run: tuple[str, int], relics: list[str]) -> list[Result]:
    """A relic that the party already has is left out."""
    results = []
    for number, (game, opening) in enumerate(openings(*run)):
        new = [relic for relic in ("", *relics) if relic not in game.world.heroes[0].relics]
        results.append({relic: strength_left(game, opening, relic, number) for relic in new})
    return results


def _against_the_rest(relic: str, results: list[Result]) -> str:
    gains = [result[relic] - statistics.mean(result.values()) for result in results if relic in result]
    if len(gains) < 2:
        return ""
    return f"{statistics.mean(gains):+.1f} ± {statistics.stdev(gains) / len(gains) ** 0.5:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.weigh_relics", description=__doc__)
    parser.add_argument("relics", nargs="*", metavar="RELIC", help="all, unless given")
    parser.add_argument("-n", "--runs", type=int, default=3, help="under each ruleset (default: 3)")
    parser.add_argument("--seed", type=int, default=1)
    options, known = parser.parse_args(), shipped_catalog().relics
    if unknown := [name for name in options.relics if name not in known]:
        parser.error(f"there is no relic {unknown[0]}.")
    relics = options.relics or list(known)
    runs = [(rules, options.seed + number) for number in range(options.runs) for rules in ruleset_ids()]
    results: dict[str, list[Result]] = {rules: [] for rules in ruleset_ids()}
    with ProcessPoolExecutor() as pool:
        for (rules, _), fights in zip(runs, pool.map(partial(weigh, relics=relics), runs), strict=True):
            results[rules] += fights
    results["Both"] = [result for fights in results.values() for result in fights]
    rows = [[relic or "None", *(_against_the_rest(relic, one) for one in results.values())] for relic in ("", *relics)]
    title = f"Percent of strength left after {len(results['Both'])} fights, above the mean, with its standard error"
    print_figures(title, ["Added relic", *results], rows)


if __name__ == "__main__":
    main()
