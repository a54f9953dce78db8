"""Golden traces: all that a player would see in whole seeded runs. They show that a redesign changed no play.

python -m tools.traces record FOLDER     before the change
python -m tools.traces compare FOLDER    after it; a word after the folder picks the runs with it in their name

It uses only the public API, so the same file runs on both sides of a change.
"""

import gzip
import json
import random
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import fields, is_dataclass
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any

import game
from game import Action, Game, Move, narrate

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = Path(game.__file__).parent  # in the checkout, or from a wheel, which has the levels inside it
RULESETS = ("d20", "3d6")
LONGEST_RUN = 9000  # actions
ENDLESS_RUN = 1500
WHIMSICAL_RUN = 260
SAVE_EVERY = 97
LEFT_OUT = {"scenery"}  # the map's pictures

Fields = Mapping[str, list[str]]  # by exported class; a field that was added after the recording is not compared
Trace = Callable[[Fields, Path], Iterator[str]]


def exported_fields() -> Fields:
    kinds = {name: getattr(game, name) for name in game.__all__}
    found = {name: [field.name for field in fields(kind)] for name, kind in kinds.items() if is_dataclass(kind)}
    return found | {name: list(kind._fields) for name, kind in kinds.items() if hasattr(kind, "_fields")}


def plain(value: Any, known: Fields) -> Any:
    if isinstance(value, int | float | None):
        return value
    if names := known.get(type(value).__name__):
        return {name: plain(getattr(value, name), known) for name in names if name not in LEFT_OUT}
    if isinstance(value, frozenset | set):
        return hash(frozenset(value))  # of squares, so it is the same in every process
    if isinstance(value, Mapping):
        return [[str(key), plain(inner, known)] for key, inner in value.items()]
    if isinstance(value, tuple | list):
        return [plain(inner, known) for inner in value]
    return str(value).replace(str(PACKAGE), "").replace(str(ROOT), "")


def _line(label: str, value: object, known: Fields) -> str:
    return f"{label} {json.dumps(plain(value, known), ensure_ascii=False)}"


def _step(played: Game, action: Action, known: Fields, before: dict[str, str]) -> Iterator[str]:
    """The card, the events with their words, and each part of the view that changed."""
    yield _line("action", action, known)
    yield _line("card", played.preview(action), known)
    for event in played.perform(action):
        words = narrate(event, played.name)
        yield _line(words.text if words else "event", event, known)
    for name, value in plain(played.view(), known).items():
        if (text := json.dumps(value, ensure_ascii=False)) != before.get(name):
            before[name] = text
            yield f"{name} {text}"


def bot_run(level: str, rules: str, most: int, known: Fields, scratch: Path) -> Iterator[str]:
    played, before = Game.start(level, rules, seed=1), dict[str, str]()
    for _ in range(most):
        if not played.outcome:
            yield from _step(played, played.suggest(), known, before)
    yield _line("bestiary", played.bestiary(), known)


def whimsical_run(level: str, rules: str, known: Fields, scratch: Path) -> Iterator[str]:
    """A mighty party with a sackful of magic often does what no bot would, and is saved and loaded on the way."""
    chance = random.Random(level + rules)
    (scratch / "party.toml").write_text(_mighty_party(rules, chance), encoding="utf-8")
    played, before = Game.start(level, rules, seed=2, party=scratch / "party.toml"), dict[str, str]()
    for step in range(1, WHIMSICAL_RUN):
        if played.outcome:
            break
        action = played.suggest()
        if chance.random() < 0.3:
            yield _line("buttons", (played.choices(), played.reach(), played.danger(), played.explore()), known)
            action = _whim(played, chance)
            square = chance.choice(sorted(played.view().visible))
            click = played.obvious(square)
            walk = click[0] if len(click) > 1 and isinstance(click[0], Move) else None
            yield _line("click", (click, played.preview(click[-1], walk) if click else None), known)
        yield from _step(played, action, known, before)
        if step % SAVE_EVERY == 0:
            played.save(scratch / "save.json")
            played = Game.load(scratch / "save.json")


def _whim(played: Game, chance: random.Random) -> Action:
    by_kind: dict[str, list[Action]] = {}
    for action in played.legal_actions():
        kind = getattr(action, "spell", "") or type(action).__name__
        by_kind.setdefault(kind, []).append(action)
    action = chance.choice(by_kind[chance.choice(sorted(by_kind))])
    dials = played.preview(action).dials
    dialled = action.dialled(**{dial.name: chance.randint(dial.low, min(dial.high, 2)) for dial in dials[:1]})
    return action if played.preview(dialled).why_not else dialled


def _asset(*parts: str) -> dict[str, Any]:
    return tomllib.loads(ROOT.joinpath("assets", *parts).read_text(encoding="utf-8"))


def _mighty_party(rules: str, chance: random.Random) -> str:
    gear, text = list(_asset(rules, "gear.toml")), f'rules = "{rules}"\n'
    for name, species, classes in (
        ("Ada", "human", "fighter = 5, thief = 2"),
        ("Bel", "elf", "spellcaster = 5"),
        ("Cob", "dwarf", "thief = 5"),
        ("Dot", "fairy", "spellcaster = 4, fighter = 1"),
    )[: chance.choice((2, 3, 4))]:
        text += f'[[hero]]\nname = "{name}"\ngold = 300\ngear = {json.dumps(chance.sample(gear, 12))}\n'
        if rules == "d20":
            text += f'species = "{species}"\nclasses = {{ {classes} }}\nhp = 150\nxp = 90\n'
            text += "scores = { strength = 20, intelligence = 20 }\n"
        else:
            text += "scores = { attack = 19, defend = 22, move = 7 }\n"
    return text


def encounters(rules: str, bot: str, known: Fields, scratch: Path) -> Iterator[str]:
    """The simulator's log of a few fights against each monster of the bestiary, in an open room or on a map."""
    chance, kinds = random.Random(rules + bot), list(_asset("bestiary.toml"))
    for first in range(0, len(kinds), 4):
        place = chance.choice(("distance = 1", "distance = 9", _arena("gatehouse"), _arena("training-ground")))
        monsters = "".join(f'[[monster]]\nkind = "{kind}"\ncount = 2\n' for kind in kinds[first : first + 4])
        (scratch / "fight.toml").write_text(f"{place}\n{_mighty_party(rules, chance)}{monsters}", encoding="utf-8")
        yield from _simulated(scratch / "fight.toml", bot, 4, scratch)
    for example in sorted((ROOT / "docs" / "examples").glob("*.toml")):
        yield from _simulated(example, bot, 40, scratch)


def _arena(name: str) -> str:
    return f"map = {json.dumps(next((ROOT / 'levels').rglob(f'{name}.tmx')).as_posix())}"


def _simulated(fight: Path, bot: str, runs: int, scratch: Path) -> Iterator[str]:
    log = scratch / "fight.log"
    command = ["sim", str(fight), "-n", str(runs), "--seed", "30", "--bot", bot, "--jobs", "1", "--log", str(log)]
    subprocess.run([sys.executable, "-m", "game", *command], check=True, capture_output=True, cwd=PACKAGE.parent)
    yield from log.read_text(encoding="utf-8").replace(str(scratch), "").replace(str(ROOT), "").splitlines()


def all_traces() -> dict[str, Trace]:
    folders = ROOT / "levels", ROOT / "levels" / "adventures" / "campaign"
    levels = sorted({path.stem for folder in folders for path in folder.glob("*.tmx")})
    traces: dict[str, Trace] = {}
    for rules in RULESETS:
        traces[f"campaign-{rules}"] = partial(bot_run, "campaign", rules, LONGEST_RUN)
        traces[f"endless-{rules}"] = partial(bot_run, "endless", rules, ENDLESS_RUN)
    for rules in RULESETS:
        traces |= {f"encounters-{rules}-{bot}": partial(encounters, rules, bot) for bot in ("simple", "tactical")}
        traces |= {f"whims-{rules}-{level}": partial(whimsical_run, level, rules) for level in (*levels, "endless")}
    return traces


def record(folder: Path, name: str) -> str:
    with tempfile.TemporaryDirectory() as scratch, gzip.open(folder / f"{name}.gz", "wt", 1, "utf-8") as file:
        file.writelines(repr(line) + "\n" for line in all_traces()[name](exported_fields(), Path(scratch)))
    return ""


def compare(folder: Path, name: str) -> str:
    """The first difference, or nothing."""
    known = json.loads((folder / "fields.json").read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as scratch, gzip.open(folder / f"{name}.gz", "rt", encoding="utf-8") as file:
        today = (repr(line) + "\n" for line in all_traces()[name](known, Path(scratch)))
        for number, (old, new) in enumerate(zip_longest(file, today, fillvalue=""), 1):
            if old != new:
                at = next(index for index, (a, b) in enumerate(zip_longest(old, new)) if a != b)
                around = slice(max(0, at - 150), at + 150)
                return f"{name}, line {number}: {old[:30]}\n  was: {old[around].strip()}\n  now: {new[around].strip()}"
    return ""


def main(job: str, folder_name: str, word: str = "") -> int:
    folder, names = Path(folder_name), [name for name in all_traces() if word in name]
    if job == "record":
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "fields.json").write_text(json.dumps(exported_fields()), encoding="utf-8")
    with ProcessPoolExecutor() as pool:
        work = partial({"record": record, "compare": compare}[job], folder)
        differences = [found for found in pool.map(work, names) if found]
    print(*differences, f"{len(names)} traces, {len(differences)} different", sep="\n")
    return bool(differences)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
