"""Saves that are cut short by a kill, a full disk or a read-only one. None may lose an earlier save."""

import errno
import multiprocessing
import os
import resource
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache, partial
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from unittest.mock import patch

from game.core.errors import InputError
from game.engine.messages.basic_actions import EndTurn
from game.saves import slots
from game.saves.autosaves import Autosaver
from game.saves.files import DRAFT, is_intact
from game.saves.slots import Save
from game.saves.snapshot import snapshot
from game.session.game import Game
from tools.soak.verdict import Tally, demand, noting

SLOT = slots.NUMBERED[0]
_CHANGES = ("os.rename", "os.remove", "os.mkdir")
_refusing: list[int] = []  # the error that changing the disk meets, and how many changes still go through before it


@contextmanager
def scratch_home() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, STARVAULT_HOME=home):
        yield Path(home)


@cache
def _moments() -> list[Game]:
    """One game at four moments, so that a save shows which it holds."""
    games = [Game.start("campaign", seed=1) for _ in range(4)]
    for waits, game in enumerate(games):
        for _ in range(waits):
            game.perform(EndTurn())
    return games


def _texts(number: int) -> dict[str, str]:
    journey = _moments()[number % 4].journey
    return slots.heading(journey, None, run=str(number)) | snapshot(journey)


def _save(number: int) -> None:
    slots.keep(SLOT, _texts(number)).result()


def _autosave(autosaver: Autosaver, number: int) -> None:
    autosaver.keep(_texts(number)).result()


def _number(save: Save | None) -> int:
    """Which save this is. It must load as the very game that was saved."""
    demand(save and save.summary and is_intact(save.path.read_bytes()), "A save is lost or damaged.", save)
    assert save and save.summary
    number = int(save.summary.run)
    demand(Game.load(save.path).digest() == _moments()[number % 4].digest(), "A save holds another game.")
    return number


def _held() -> tuple[int, int]:
    """The numbers of the latest save and of the one before it. An autosave may still be listed beside its successor."""
    latest, *others = slots.all_saves()
    demand(len(others) <= (latest.slot != SLOT), "The list of saves is wrong.", latest, others)
    return _number(latest), _number(latest.previous() or next(iter(others), None))


def kill(seed: int, tally: Tally) -> None:
    """A child saves without pause and says when each is done. It is killed once it has begun on the disk.

    Odd seeds save in a slot, and even ones autosave.
    """
    chance, forks = Random(f"kill {seed}"), multiprocessing.get_context("fork")
    with scratch_home():
        autosaver = Autosaver("soak", one_life=False)
        save = _save if seed % 2 else partial(_autosave, autosaver)
        save(0)
        save(1)
        ours, theirs = forks.Pipe(duplex=False)
        child = forks.Process(target=_save_for_ever, args=(save, theirs, chance.randrange(12), chance.random()))
        child.start()
        theirs.close()
        try:
            done = 1
            while (word := ours.recv()) is not None:
                done = word
        finally:
            child.kill()
            child.join()
        tally["kills"] += 1
        tally["left a draft"] += any(slots.saves_folder().glob(f"*{DRAFT}"))
        latest, previous = _held()
        demand(latest >= done, "A finished save was lost.", done, latest)
        demand(previous == latest - 1, "The previous save was lost.", latest, previous)
        tally["after the new save was in place"] += latest > done
        autosaver.latest = slots.all_saves()[0].slot
        save(latest + 1)
        demand(_held() == (latest + 1, latest), "The next save went wrong.")


def _save_for_ever(save: Callable[[int], None], parent: Connection, steps: int, delay: float) -> None:
    """Asks to be killed at one of its calls on the disk: standing still before it, or running on into it."""
    slots._scribe = ThreadPoolExecutor(1)  # a fork has no threads
    left = count(steps, -1)

    def watch(event: str, details: tuple[object, ...]) -> None:
        if _changes_the_disk(event, details) and next(left) == 0:
            parent.send(None)
            time.sleep(60 if delay < 0.5 else 0)

    sys.addaudithook(watch)
    for number in range(2, 1000):  # it ends by itself if its parent has gone
        save(number)
        parent.send(number)


def _changes_the_disk(event: str, details: tuple[object, ...]) -> bool:
    return event in _CHANGES or (
        event == "open" and str(details[0]).endswith((DRAFT, ".json")) and "w" in str(details[1])
    )


def refuse(seed: int, tally: Tally) -> None:
    """By turns: the system cuts a file short, the disk fills, and the disk goes read-only."""
    chance = Random(f"disk {seed}")
    with scratch_home():
        _save(0)
        _save(1)
        path = slots.saves_folder() / f"{SLOT}.json"
        before, tally["refusals"] = path.read_bytes(), tally["refusals"] + 1
        if seed % 3:
            code = errno.ENOSPC if seed % 3 == 1 else errno.EROFS
            trouble = _failing(code, chance.randrange(5))
        else:
            code, trouble = errno.EFBIG, _limited(chance.randrange(len(before) - 100))
        with noting(os.strerror(code)):
            try:
                with trouble:
                    _save(2)
            except InputError as error:
                demand(os.strerror(code) in str(error), "The message doesn't name the cause.", error)
            else:
                demand(False, "The failure went untold.")
            demand(path.read_bytes() == before and _held()[0] == 1, "The last save was touched.")
            demand(_held() == (1, 0), "The previous save was touched.")
            _save(2)
            demand(_held() == (2, 1), "The next save went wrong.")
            demand(not any(path.parent.glob(f"*{DRAFT}")), "A draft was left behind.")


@contextmanager
def _limited(size: int) -> Iterator[None]:
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def _failing(code: int, steps: int) -> Iterator[None]:
    """After some steps, every change to the disk fails. Permissions wouldn't do, as they don't bind root."""
    _listen()
    _refusing[:] = code, steps
    try:
        yield
    finally:
        _refusing.clear()


@cache
def _listen() -> None:
    """Once, because an audit hook can't be removed."""

    def fail(event: str, details: tuple[object, ...]) -> None:
        if _refusing and _changes_the_disk(event, details):
            _refusing[1] -= 1
            if _refusing[1] < 0:
                raise OSError(_refusing[0], os.strerror(_refusing[0]))

    sys.addaudithook(fail)
