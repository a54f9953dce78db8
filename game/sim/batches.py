"""Many runs."""

from pathlib import Path

from game.campaign.staging import Stage
from game.content.encounters import read_encounter
from game.sim.runs import Skirmish
from game.sim.tally import Run, Tally


def simulate(source: str | Path, runs: int = 1000, seed: int = 0, bot: str = "tactical") -> list[Run]:
    trial = Skirmish(Stage.of(read_encounter(Path(source))), bot)
    return [trial.play(seed + run, Tally()) for run in range(runs)]
