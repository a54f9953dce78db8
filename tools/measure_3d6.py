"""Measures two risks of the 3d6 rules, heavy armour and low Move: `python -m tools.measure_3d6`."""

import re
import shutil
import tempfile
from pathlib import Path

from game import Report, simulate
from game.maps.files.finding import find_map

SEED = 1
DUELS, FIGHTS, DELVES = 400, 40, 6
ARMOUR = ("mail", "shield", "invisible-armor")  # Defend +8, for 8 gold

Build = tuple[tuple[int, int, int], tuple[str, ...]]  # Attack, Defend and Move, then gear

# Each costs 11 gold.
ARMOURED: Build = (10, 10, 5), ("sword", *ARMOUR)
UNARMOURED: Build = (14, 14, 5), ("sword",)
# Each costs 6 gold, so a new hero could be either.
TURTLE: Build = (6, 10, 4), ("sword", *ARMOUR)
BARE: Build = (12, 11, 5), ("sword",)
# Each costs 3 gold.
SLOW: Build = (11, 11, 3), ("sword",)
USUAL: Build = (10, 10, 5), ("sword",)

AGAINST_ARMOUR = {
    "orc": 4, "sentinel": 4, "skeleton-archer": 4, "cultist": 4, "zombie": 4, "ogre": 4, "orc-chief": 2,
}  # fmt: skip
AGAINST_SLOW = {
    "goblin": 8, "orc": 5, "wolf": 6, "goblin-archer": 6, "skeleton-archer": 5, "cultist": 5, "zombie": 4,
    "orc-chief": 2,
}  # fmt: skip


def scores(build: Build) -> str:
    return "scores = {{ attack = {}, defend = {}, move = {} }}\n".format(*build[0])


def heroes(build: Build, count: int) -> str:
    return "".join(f'[[hero]]\nname = "Hero {n}"\n{scores(build)}gear = {list(build[1])}\n' for n in range(count))


def written(folder: Path, text: str) -> Path:
    path = folder / "trial.toml"
    path.write_text(f'rules = "3d6"\n{text}', encoding="utf-8")
    return path


def duel(folder: Path, hero: Build, rival: Build, distance: int, bot: str) -> Report:
    monster = f'[[monster]]\nname = "Rival"\n{scores(rival)}damage = 3\nbehaviour = "hunter"\n'
    return simulate(written(folder, f"distance = {distance}\n{heroes(hero, 1)}{monster}"), DUELS, SEED, bot=bot)


def fight(folder: Path, build: Build, kind: str, count: int) -> Report:
    text = f'distance = 8\n{heroes(build, 4)}[[monster]]\nkind = "{kind}"\ncount = {count}\n'
    return simulate(written(folder, text), FIGHTS, SEED)


def gatehouse_alone(folder: Path) -> Path:
    """A copy whose way down wins, and which has no way up."""
    path = shutil.copytree(find_map("campaign").parent, folder / "campaign", dirs_exist_ok=True) / "gatehouse.tmx"
    text = re.sub(r'<object [^>]*"Up to Emberfold".*?</object>', "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    path.write_text(re.sub(r'<property name="to"[^>]*>', "", text), encoding="utf-8")
    return path


def delve(folder: Path, build: Build) -> Report:
    party = written(folder, heroes((build[0], (*build[1], "pack")), 4))
    return simulate(gatehouse_alone(folder), DELVES, SEED, rules="3d6", party=party)


def row(label: str, *reports: Report) -> None:
    cells = (
        f"{one.win_rate:7.0%}{one.mean_rounds:8.1f}{one.draws:7}"
        f"{sum(who.damage_taken for who in one.combatants if who.side == 'heroes'):7.1f}"
        for one in reports
    )
    print(f"{label:24}" + "  |".join(cells), flush=True)


def heading(title: str, *builds: str) -> None:
    print(f"\n{title:24}" + "  |".join(f"{build:>29}" for build in builds))
    print(" " * 24 + "  |".join("    won  rounds  draws   harm" for _ in builds))


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        heading("Four heroes against", "6/10/4, armour +8", "12/11/5", "10/10/5, armour +8", "14/14/5")
        for kind, count in AGAINST_ARMOUR.items():
            row(
                f"{count} {kind}",
                *(fight(folder, build, kind, count) for build in (TURTLE, BARE, ARMOURED, UNARMOURED)),
            )
        heading("A duel with the other", "11/11/3", "10/10/5")
        for bot in ("simple", "tactical"):
            for distance in (1, 8):
                pairs = (SLOW, USUAL), (USUAL, SLOW)
                row(f"{bot}, {distance} apart", *(duel(folder, hero, rival, distance, bot) for hero, rival in pairs))
        heading("Four heroes against", "11/11/3", "10/10/5")
        for kind, count in AGAINST_SLOW.items():
            row(f"{count} {kind}", *(fight(folder, build, kind, count) for build in (SLOW, USUAL)))
        row("the gatehouse", *(delve(folder, build) for build in (SLOW, USUAL)))


if __name__ == "__main__":
    main()
