import shutil
import signal
import subprocess
import sys
import weakref
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest
from support.encounters import GUARD, ORC, write_encounter
from support.tiled import thing, things, write_map

from game import GameError, RunCrashed, simulate
from game.sim.running.runs import Skirmish
from game.sim.running.workers import CHUNKS_A_JOB, LARGEST_CHUNK

HALL = ["#########", "#.......#", "#.......#", "#.......#", "#########"]
MAGE = {"name": "Mage", "classes": {"spellcaster": 2, "thief": 1}, "gear": ["sling"]}


def melee(folder):
    return write_encounter(folder, [GUARD | {"count": 2}, MAGE], [ORC | {"count": 3}, {"kind": "goblin"}], distance=7)


def two_floors(folder):
    write_map(folder, things(thing("start", 1, 1), thing("exit", 7, 3)), rows=HALL, file="below.tmx")
    cast = thing("start", 1, 1), thing("monster", 6, 2, kind="goblin"), thing("exit", 7, 3, to="below.tmx")
    return write_map(folder, things(*cast), rows=HALL)


def arena(folder):
    write_map(folder, things(thing("start", 1, 1)), rows=HALL)
    return write_encounter(folder, map="map.tmx")


def played(source, runs, **options):
    rows = []
    return simulate(source, runs, seed=5, on_runs=rows.extend, **options), rows


@pytest.mark.parametrize(("bot", "runs"), [("simple", 150), ("tactical", 16)])
def test_processes_and_threads_give_what_one_job_gives(tmp_path, bot, runs):
    path = melee(tmp_path)
    alone = played(path, runs, bot=bot)
    assert played(path, runs, bot=bot, jobs=3) == alone
    with ThreadPoolExecutor(4) as threads:
        assert played(path, runs, bot=bot, executor=threads) == alone


@pytest.mark.parametrize("bot", ["simple", "tactical"])
def test_a_runs_seed_replays_it_alone(tmp_path, bot):
    path = melee(tmp_path)
    for run in played(path, 20, bot=bot)[1][::4]:
        again = []
        simulate(path, 1, run.seed, bot=bot, on_runs=again.extend)
        assert again == [run]


def test_neighbouring_seeds_share_no_runs(tmp_path):
    rows = []
    for seed in range(3):
        simulate(write_encounter(tmp_path), 50, seed, bot="simple", on_runs=rows.extend)
    assert len({run.seed for run in rows}) == 150


class Forgetful(Executor):
    """Removes the user's files before any work is sent."""

    def __init__(self, inner, folder):
        self.inner, self.folder = inner, folder

    def submit(self, *arguments):
        shutil.rmtree(self.folder, ignore_errors=True)
        return self.inner.submit(*arguments)


def check_without_files(executor, tmp_path):
    for write in (melee, arena, two_floors):
        (folder := tmp_path / write.__name__).mkdir()
        path = write(folder)
        alone = played(path, 3)
        assert played(path, 3, executor=Forgetful(executor, folder)) == alone
        assert not path.exists()
    assert alone[0].wins == 3


def test_a_fresh_process_needs_none_of_the_files(tmp_path):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        check_without_files(pool, tmp_path)


def test_a_dask_cluster_needs_none_of_the_files(tmp_path):
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path / "dask"}
    quiet = {"scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"}}
    with (
        distributed.LocalCluster(n_workers=1, threads_per_worker=2, **local, **quiet) as cluster,
        distributed.Client(cluster) as client,
    ):
        check_without_files(client.get_executor(), tmp_path)


class Enough(Exception):
    pass


def test_a_billion_runs_are_handed_out_a_few_at_a_time(tmp_path):
    sizes, seen = [], []

    class Counting(Executor):
        def submit(self, work, *arguments):
            future = Future()
            future.set_result(work(*arguments))
            sizes.append(len(future.result().runs))
            return future

    def watch(runs):
        seen.append(len(sizes) - len(seen))
        if len(seen) == 5:
            raise Enough

    with pytest.raises(Enough):
        simulate(write_encounter(tmp_path), 10**9, bot="simple", jobs=1, executor=Counting(), on_runs=watch)
    assert max(seen) <= CHUNKS_A_JOB
    assert max(sizes) <= LARGEST_CHUNK


def test_a_crash_names_its_seed_and_the_way_to_replay_it(tmp_path, monkeypatch):
    path, play = write_encounter(tmp_path), Skirmish.play
    unlucky = played(path, 8, bot="simple")[1][6].seed
    monkeypatch.setattr(Skirmish, "play", lambda self, seed, *rest: 1 / (seed != unlucky) and play(self, seed, *rest))
    with ThreadPoolExecutor(2) as threads, pytest.raises(RunCrashed, match="ZeroDivisionError") as caught:
        simulate(path, 100, seed=5, bot="simple", executor=threads)
    assert caught.value.seed == unlucky
    assert f"-n 1 --seed {unlucky} --bot simple" in str(caught.value)


@pytest.mark.parametrize("bot", ["simple", "tactical"])
@pytest.mark.parametrize("example", ["troll", "bandits"])
def test_checking_every_action_changes_no_result(bot, example, monkeypatch):
    path = Path(__file__).parents[3] / "docs" / "examples" / f"{example}.toml"
    usual = simulate(path, 20, 1, bot=bot)
    monkeypatch.setattr("game.sim.running.runs.CHECKED_ONE_IN", 1)
    assert simulate(path, 20, 1, bot=bot) == usual


def test_ctrl_c_inside_a_finalizer_stops_one_job(tmp_path):
    chunks = []

    def interrupt_once(runs):
        if not chunks:
            weakref.finalize(set(), signal.default_int_handler, signal.SIGINT, None)
        chunks.append(runs)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            simulate(write_encounter(tmp_path), 20_000, bot="simple", on_runs=interrupt_once)
    finally:
        signal.signal(signal.SIGINT, before)


def test_a_worker_that_cannot_start_points_to_the_main_guard(tmp_path):
    with ThreadPoolExecutor(1, initializer=sys.exit) as broken, pytest.raises(GameError, match="__main__"):
        simulate(write_encounter(tmp_path), 5, executor=broken)


def test_a_worker_interrupted_inside_a_finalizer_stays_silent():
    script = (
        "import weakref\nfrom game.sim.running import processes\nprocesses._busy.set()\n"
        "weakref.finalize(set(), processes._break_off)\nprint('went on')"
    )
    ran = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3], capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("went on\n", "")
