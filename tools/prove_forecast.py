"""Sets the threat forecast against rolled rounds: `python -m tools.prove_forecast [FIGHTS] [--rounds N] [--seed S]`."""

import argparse
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from math import comb, sqrt
from random import Random

from game import EndTurn, Fell, Game, Hurt, Odds, RoundBegan, TurnBegan
from game.content.catalog import shipped_catalog
from game.core.dice import Dice

WIDTH, HEIGHT = 13, 9
GROUND = {
    "l": {"terrain": "lava"},
    "w": {"terrain": "web"},
    "i": {"terrain": "ice"},
    "o": {"terrain": "oil"},
    "b": {"class": "barrel", "holds": "powder"},
    "z": {"class": "brazier"},
}
TOO_FAR = 4.5  # standard errors. A right forecast strays so far about once in 150,000 figures.
TOO_RARE = 7e-6  # the same, for a count


@dataclass(slots=True)
class Rolled:
    """What befell one hero in many rounds."""

    harms: Counter[int] = field(default_factory=Counter)
    falls: int = 0


def rolled_rounds(game: Game, rounds: int) -> dict[int, Rolled]:
    """Copies of the game, each with its own dice, in which all heroes pass until it is this one's turn again."""
    view = game.view()
    found = {hero.id: Rolled() for hero in view.heroes if not hero.dead}
    for seed in range(rounds):
        twin = deepcopy(game)
        world, harm, fallen = twin.world, Counter[int](), set[int]()
        world.dice = Dice(seed)
        seat = world.turns.order.index(view.actor)
        while world.fighting and not twin.outcome and (world.fight.round, world.turns.index) < (view.round + 1, seat):
            for event in _until_the_turn_of(twin, view.actor, view.round + 1):
                if isinstance(event, Hurt):
                    harm[event.creature] += event.amount
                elif isinstance(event, Fell):
                    fallen.add(event.creature)
            seat = world.turns.order.index(view.actor) if world.fighting else seat
        for hero, rolled in found.items():
            rolled.harms[harm[hero]] += 1
            creature = world.creatures[hero]
            rolled.falls += hero in fallen or (creature.up and world.rules.health.vigour(creature) <= 0)
    return found


def _until_the_turn_of(game: Game, hero: int, last_round: int) -> Iterator[object]:
    """One turn is ended. If that hero has fallen, play runs on past their seat, and the rest is left out."""
    number, order = game.world.fight.round, list(game.world.turns.order)
    for event in game.perform(EndTurn()):
        order = list(game.world.turns.order) or order
        if isinstance(event, RoundBegan):
            number = event.number
        is_past = isinstance(event, TurnBegan) and event.creature in order[order.index(hero) + 1 :]
        if number > last_round or (number == last_round and is_past):
            return
        yield event


def faults(odds: Odds, rolled: Rolled) -> Iterator[str]:
    rounds, chances = rolled.harms.total(), dict(odds.damage)
    if impossible := sorted(rolled.harms.keys() - chances.keys()):
        yield f"harm of {impossible} was not foreseen"
    mean = sum(harm * count for harm, count in rolled.harms.items()) / rounds
    variance = float(sum(chance * (harm - odds.mean_damage) ** 2 for harm, chance in odds.damage))
    if abs(mean - odds.mean_damage) > TOO_FAR * sqrt(variance / rounds) + max(chances) / rounds:
        yield f"mean harm {mean:.2f}, foreseen {float(odds.mean_damage):.2f}"
    hurt = rounds - rolled.harms[0]
    for name, count, chance in (("hurt", hurt, odds.hit), ("fell", rolled.falls, odds.knockout)):
        if _tail(count, rounds, float(chance)) < TOO_RARE / 2:
            yield f"{name} in {count} of {rounds}, foreseen {float(chance):.1%}"


def _tail(count: int, rounds: int, chance: float) -> float:
    """The chance of a count at least so far to its side of the mean."""
    counts = range(count, rounds + 1) if count > rounds * chance else range(count + 1)
    return sum(comb(rounds, n) * chance**n * (1 - chance) ** (rounds - n) for n in counts)


def random_fight(seed: int) -> Game:
    """Any monsters on any ground, a few of the bot's actions into the fight."""
    chance = Random(seed)
    kinds = [name for name, kind in shipped_catalog().bestiary.items() if kind.weight < 20_000]
    monsters = {mark: {"kind": chance.choice(kinds)} for mark in "ABCDEF"[: chance.randint(2, 6)]}
    marks = [*"1234", *monsters, *chance.choices([*GROUND, "#", "~", "O"], k=chance.choice((0, 8, 16)))]
    squares = marks + ["."] * (WIDTH * HEIGHT - len(marks))
    chance.shuffle(squares)
    rows = ["".join(squares[start : start + WIDTH]) for start in range(0, len(squares), WIDTH)]
    drawing = "\n".join(["#" * (WIDTH + 2), *(f"#{row}#" for row in rows), "#" * (WIDTH + 2)])
    legend = {mark: entry for mark, entry in (GROUND | monsters).items() if mark in marks}
    game = Game.drawn(drawing, legend, chance.choice(("company", "veterans")), ("d20", "3d6")[seed % 2], seed)
    for _ in range(chance.randint(0, 12)):
        if not game.outcome:
            game.perform(game.suggest())
    return game


def is_all_in_sight(game: Game) -> bool:
    """A fight is on, and the party knows of everyone in it. The forecast rightly leaves out the rest."""
    seen = {one.id for one in game.view().creatures}
    world = game.world
    return world.fighting and not game.outcome and all(one.id in seen for one in world.board.occupant.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fights", nargs="?", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    seconds, inexact, failed = [], 0, 0
    for seed in range(options.seed, options.seed + options.fights):
        game = random_fight(seed)
        if not is_all_in_sight(game):
            continue
        began = time.process_time()
        coming = game.coming()
        seconds.append(time.process_time() - began)
        inexact += not coming.exact
        for hero, rolled in rolled_rounds(game, options.rounds).items() if options.rounds else ():
            for fault in faults(coming.threat[hero], rolled):
                failed += 1
                print(f"--seed {seed}: {game.name(hero)}: {fault}")
    print(f"{len(seconds)} fights and {len(seconds) * options.rounds:,} rounds: {failed} faults, {inexact} not exact.")
    middle, slow = statistics.median(seconds), statistics.quantiles(seconds, n=10)[-1]
    print(f"CPU seconds for one forecast: median {middle:.3f}, 90% within {slow:.3f}, most {max(seconds):.3f}.")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
