"""A Launch as a save holds it, so that a loaded game can be started again, and the screen's memory with it."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.ai.monsters.brain import MonsterBrain
from game.content.parties import find_party
from game.content.rulesets import load_ruleset
from game.maps.files.finding import find_map
from game.saves.codec import revive
from game.saves.files import read_whole, reading
from game.saves.moved_maps import follow_moved_maps
from game.saves.slots import starting_maps
from game.saves.snapshot import adapter
from game.session.game import Game
from game.ui.saving.screen_memory import ScreenMemory
from game.ui.shell.launch import Launch


def record_of(launch: Launch) -> dict[str, Any]:
    """Names no file that depends on the working folder, and holds the heroes themselves."""
    is_path = Path(launch.map).exists()
    return {
        "source": str(find_map(launch.map).resolve() if is_path else launch.map),
        "seed": launch.seed,
        "heroes": [hero.model_dump(mode="json") for hero in find_party(launch.party, launch.rules)],
    }


def open_save(path: Path) -> tuple[Launch, Game, str, ScreenMemory]:
    """How the game began, the game, its run, and what the screen showed. Raises InputError."""
    with reading(path):
        data = follow_moved_maps(read_whole(path), path, starting_maps())
        journey, about = revive(data, MonsterBrain()), data["summary"]
        launch = Launch(journey.world.level.source, data["rules"], stock=journey.stock, kept=tuple(journey.levels()))
        if record := data.get("launch") or {}:  # Game.save writes none
            heroes = [load_ruleset(launch.rules).hero_entry.read(hero) for hero in record["heroes"]]
            launch = replace(
                launch, map=record["source"], seed=record["seed"], party=heroes, one_life=about["one_life"]
            )
        return launch, Game(journey), about.get("run", ""), _memory(record.get("screen", {}))


def _memory(kept: object) -> ScreenMemory:
    """Blank if the save has none that can be used: the game can go on without it."""
    try:
        memory: ScreenMemory = adapter(ScreenMemory).validate_python(kept)
    except ValidationError:
        return ScreenMemory()
    return memory
