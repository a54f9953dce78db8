"""Keeps one run of a batch as a replay, by playing it again as a `Game`."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.ai.heroes.bot import HeroBot
from game.ai.simple import END_TURN, SimpleBrain
from game.content.parties import hero_tables
from game.core.errors import InputError
from game.core.forms import as_id
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.maps.loading import load_level
from game.saves.replay_file import is_replay
from game.session.game import Game
from game.session.origin import Origin
from game.sim.batches import Batch, Watcher
from game.sim.files.outputs import Output
from game.sim.running.chunks import RunCrashed, play_one
from game.sim.running.own_bots import OwnBot, Player
from game.sim.running.runs import MOST_ACTIONS, Delve, Skirmish
from game.sim.scoring.tally import Run, Tally


@dataclass(slots=True)
class FirstLoss:
    """Watches a batch's runs go by for the first that was lost, or else the first that was drawn or stuck."""

    then: Watcher | None = None  # is shown the runs too
    run: Run | None = None

    def __call__(self, runs: Sequence[Run]) -> None:
        if self.then:
            self.then(runs)
        for run in runs:
            if self.run and self.run.outcome == "lost":
                return
            if run.outcome == "lost" or (run.outcome != "won" and not self.run):
                self.run = run


def replay_outputs(*paths: str | Path | None) -> list[Output]:
    return [Output(Path(path), "replay", is_replay) for path in paths if path is not None]


def write_replay(batch: Batch, seed: int, path: Path) -> None:
    """Check the path with `replay_outputs` first. A run that crashes, or whose bot fails, is kept as far as it went."""
    with batch.setup.replayable():
        try:
            _keep_run(batch, seed, path)
        except InputError:
            raise
        except Exception as error:
            raise RunCrashed(seed, traceback.format_exc()) from error


def _keep_run(batch: Batch, seed: int, path: Path) -> None:
    trial = batch.trial
    game = trial.begin(seed) if isinstance(trial, Delve) else _begin_fight(trial, batch.setup.source, seed)
    try:
        if isinstance(trial, Delve):
            bot = trial.bot if isinstance(trial.bot, OwnBot) else HeroBot(trial.bot, load_level)
            trial.play_on(game, bot, seed, Tally(), None)
        else:
            _fight(trial, game)
    except Exception:
        with suppress(Exception):  # the first fault is the news
            game.save_replay(path, force=True)
        raise
    if isinstance(trial, Skirmish) and not isinstance(trial.bot, OwnBot):
        _check_it_is_the_run(trial, game)
    game.save_replay(path, force=True)


def _begin_fight(trial: Skirmish, source: object, seed: int) -> Game:
    """From the encounter as it is played, with the party, a sweep's value and `never` in it."""
    encounter = trial.stage.encounter
    table = {key: value for key, value in encounter.table.items() if as_id(key) != "hero"}
    table["hero"] = hero_tables(encounter.heroes)
    file = "" if isinstance(source, Mapping) else str(Path(str(source)).resolve())
    origin = Origin(
        rules=encounter.rules,
        seed=seed,
        source=str(encounter.map or ""),
        encounter=table,
        file=file,
        difficulty=trial.stage.difficulty,
    )
    arena = trial.stage.level
    atlas = (lambda _: arena) if arena else None
    return Game.from_origin(origin, encounter.catalog, atlas, SimpleBrain() if trial.all_are_simple else None)


def _fight(trial: Skirmish, game: Game) -> None:
    """The simulator lets the monsters' brain move the heroes too, which is quicker, but leaves no actions to keep."""
    if isinstance(trial.bot, OwnBot):
        player = Player(trial.bot, game, lambda _: None)
        while not game.outcome:
            player.act()
        return
    simple = trial.all_are_simple
    choose: Callable[[World], Action | None] = _as_the_monsters if simple else HeroBot(trial.bot).choose
    while not game.outcome:
        with game.world as world:
            in_circles = not simple and len(game.history.steps) >= MOST_ACTIONS * len(world.party.heroes)
            action = END_TURN if in_circles else choose(world) or END_TURN
        game.perform(action)


def _as_the_monsters(world: World) -> Action:
    return world.brain.decide(world, world.actor)


def _check_it_is_the_run(trial: Skirmish, game: Game) -> None:
    dice = []
    run = play_one(trial, game.seed, Tally(), lambda _, world: dice.append(world.dice.generator.getstate()))
    if (run.outcome, dice[-1]) != (game.outcome, game.world.dice.generator.getstate()):
        raise RuntimeError("The run came out otherwise when it was played for a replay.")
