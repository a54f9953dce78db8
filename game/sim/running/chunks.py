"""A worker's share of a batch."""

import pickle
import time
import traceback
from functools import lru_cache
from typing import NamedTuple

from game.core.errors import GameError, InputError
from game.sim.running.runs import Listener, Trial
from game.sim.scoring.tally import Run, Tally

SEED_STRIDE = 10_000_019  # between the runs of a batch, so that batches with near seeds share none


class RunCrashed(GameError):
    """A fault in the game, not in its input. A batch of one run with this `seed` meets it again."""

    def __init__(self, seed: int, details: str) -> None:
        super().__init__(seed, details)
        self.seed, self.details, self.replay = seed, details, ""

    def __str__(self) -> str:
        crash = f"The run with seed {self.seed} crashed: {self.details.strip().splitlines()[-1]}"
        return crash + (f"\nThis is a bug in Starvault. To replay it: {self.replay}" if self.replay else "")


class Chunk(NamedTuple):
    tally: Tally
    runs: list[Run]
    seconds: float


def play_one(trial: Trial, seed: int, tally: Tally, listener: Listener | None = None) -> Run:
    try:
        return trial.play(seed, tally, listener)
    except InputError:
        raise
    except Exception as error:
        raise RunCrashed(seed, traceback.format_exc()) from error


def play_chunk(packed: bytes, seed: int, first: int, size: int) -> Chunk:
    trial, tally, began = _unpacked(packed), Tally(), time.perf_counter()
    runs = [play_one(trial, seed + number * SEED_STRIDE, tally) for number in range(first, first + size)]
    return Chunk(tally, runs, time.perf_counter() - began)


def pack(trial: Trial) -> bytes:
    return pickle.dumps(trial)


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> Trial:
    """A worker keeps the trial between chunks, and with it what earlier runs worked out."""
    trial: Trial = pickle.loads(packed)
    return trial
