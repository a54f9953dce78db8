"""A Launch as a save holds it, so that a loaded game can be started again, and the screen's memory with it."""

from dataclasses import replace
from pathlib import Path

from game.ai.monsters.brain import MonsterBrain
from game.content.adventures.finding import is_pack
from game.content.parties import party_for_map
from game.content.rulesets import load_ruleset
from game.saves.files import reading
from game.saves.save_file import record_in
from game.saves.schema.window import HeadStartRecord, LaunchRecord
from game.saves.slots import starting_maps
from game.saves.snapshot import revive
from game.session.game import Game
from game.session.head_start import HeadStart
from game.ui.saving.screen_memory import ScreenMemory, read_memory
from game.ui.shell.launch import Launch, options_of


def record_of(launch: Launch, game: Game) -> LaunchRecord:
    """Names no file that depends on the working folder, and holds the heroes themselves."""
    is_path = Path(launch.map).exists() or any(map(is_pack, Path(launch.map).parents))
    start = launch.head_start
    heroes = (
        game.origin.party if launch.party is None and game.origin else launch.party
    )  # a later map may have borrowed the first's
    return LaunchRecord(
        source=_first_map(launch, game) if is_path else str(launch.map),
        seed=launch.seed,
        heroes=[hero.model_dump(mode="json") for hero in party_for_map(heroes, game.world.level, game.world.rules)],
        head_start=HeadStartRecord(at=start.at, deeds=start.deeds, give=start.give, level=start.level)
        if start
        else None,
        taken_over=launch.taken_over,
    )


def _first_map(launch: Launch, game: Game) -> str:
    """The game's own record comes first, since a file may have been saved in a broken state meanwhile."""
    return game.origin.source if game.origin and game.origin.source else str(Path(launch.map).resolve())


def open_save(path: Path) -> tuple[Launch, Game, str, ScreenMemory]:
    """How the game began, the game, its run, and what the screen showed. Raises InputError."""
    with reading(path):
        save, catalog = record_in(path, known_maps=starting_maps())
        journey = revive(save, MonsterBrain(), catalog)
        launch = Launch(
            journey.world.level.source,
            save.rules,
            stock=journey.stock,
            kept=tuple(journey.levels()),
            project=journey.project,
            difficulty=journey.world.party.difficulty,
        )
        memory = ScreenMemory()
        if record := save.launch:
            heroes = [load_ruleset(launch.rules, catalog).making.hero_entry.read(hero) for hero in record.heroes]
            launch = replace(launch, map=record.source, seed=record.seed, party=heroes, one_life=save.summary.one_life)
            launch = replace(launch, taken_over=record.taken_over)
            if start := record.head_start:
                launch = replace(launch, head_start=HeadStart(**start.table()))
            if record.screen:
                memory = read_memory(record.screen)
        game = Game.resumed(journey)
        return replace(launch, options=options_of(game.run())), game, save.summary.run, memory
