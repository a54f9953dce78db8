"""Many runs."""

from pathlib import Path

from game.campaign.staging import Stage
from game.content.encounters import read_encounter
from game.sim.runs import Run, fight


def simulate(source: str | Path, runs: int = 1000, seed: int = 0, bot: str = "tactical") -> list[Run]:
    stage = Stage.of(read_encounter(Path(source)))
    return [fight(stage, f"{seed}/{run}", bot) for run in range(runs)]
