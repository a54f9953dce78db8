"""What a user asks to have simulated, and the reading of their files into a trial."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from game.ai.heroes.styles import style_named
from game.ai.simple import SimpleBrain
from game.content.changes import Change, changed
from game.content.encounters import EncounterSource, name_of, read_encounter
from game.content.map_changes import changed_levels
from game.content.parties import PartySource, find_party, hero_tables, party_for_map
from game.content.rulesets import chosen_ruleset, load_ruleset
from game.core.dice import Dice
from game.core.errors import InputError, blaming
from game.core.grid import Square
from game.defs.catalog import Catalog
from game.defs.difficulty import STANDARD, read_difficulty
from game.defs.heroes import HeroEntry
from game.defs.level import Level
from game.engine.ecs.ruleset import Ruleset
from game.maps.files.finding import find_map, project_named_by
from game.maps.files.paths import is_file
from game.maps.generator.addresses import is_daily, is_endless
from game.maps.loading import map_files
from game.maps.stocking import stock as stock_level
from game.session.encounter import Stage, set_stage
from game.session.head_start import HeadStart, Listed, party_from_afar, with_trail
from game.session.origin import catalog_for, head_start_for, is_encounter, no_stock_for, read_level
from game.session.vault import USUAL_RUN, RunOptions, daily_party, not_for_this, today
from game.sim.running.chunks import RunCrashed
from game.sim.running.own_bots import Choose, OwnBot
from game.sim.running.party_for_bot import party_for
from game.sim.running.runs import Delve, Skirmish, Trial

_STOCK = ("stock",)


@dataclass(frozen=True, slots=True)
class Setup:
    source: EncounterSource
    rules: str | None = None
    party: PartySource | None = None
    stock: int | None = None
    bot: str | Choose = "tactical"
    changes: tuple[Change, ...] = ()
    never: str | Sequence[str] = ()
    at: Square | None = None
    deeds: Listed = ()
    give: Listed = ()
    level: int | None = None
    difficulty: str = STANDARD
    options: RunOptions = USUAL_RUN

    @property
    def catalog(self) -> Catalog:
        return catalog_for(self.source)

    def trial(self) -> Trial:
        bot = self._bot()
        if not str(self.source).strip():
            raise InputError("The name of the file is empty. Give an encounter file or a map.")
        if self.options != USUAL_RUN and not is_endless(self.source):
            raise not_for_this(name_of(self.source))
        if isinstance(self.source, Mapping) or is_encounter(self.source):
            self._head_start()  # which refuses one
            return self._skirmish(bot)
        if not Path(self.source).suffix and is_file(meant := Path(f"{self.source}.toml")):
            raise InputError(f'{self.source}: there is no such file. Did you mean "{meant}"?')
        return self._delve(self.source, bot)

    @property
    def forbidden(self) -> tuple[str, ...]:
        return (self.never,) if isinstance(self.never, str) else tuple(self.never)

    def varied(self, **options: Any) -> "Setup":
        """Each option takes the place of this setup's own, but a `never` adds to it."""
        other = replace(self, **options)
        return replace(other, never=self.forbidden + other.forbidden) if "never" in options else other

    def _head_start(self) -> HeadStart | None:
        return head_start_for(self.source, self.catalog, self.at, self.deeds, self.give, self.level)

    def _bot(self) -> str | OwnBot:
        if not isinstance(self.bot, str):
            return OwnBot.of(self.bot)
        return style_named(self.bot).name

    def _skirmish(self, bot: str | OwnBot) -> Skirmish:
        name, difficulty = name_of(self.source), read_difficulty(self.difficulty)
        if self.stock is not None or any(change.path == _STOCK for change in self.changes):
            raise no_stock_for(self.source)
        encounter = read_encounter(self.source, self.catalog, self.rules, self.party, self.changes)
        rules = load_ruleset(encounter.rules, self.catalog)
        encounter = replace(encounter, heroes=party_for(bot, encounter.heroes, self.never, rules))
        with blaming(f"{name}: map"):
            stage = Stage.of(encounter, difficulty=difficulty)
            if stage.level:
                set_stage(stage, SimpleBrain(), Dice(0))  # so that too small an arena is refused before the work
        return Skirmish(replace(stage, level=stage.level and replace(stage.level, scenery=None)), bot)

    def _delve(self, source: str | Path, bot: str | OwnBot) -> Delve:
        rules, stock = chosen_ruleset(self.rules or None, self.catalog), self._stock()
        delve = partial(Delve, difficulty=read_difficulty(self.difficulty), options=self.options.checked(self.catalog))
        first = None if is_endless(source) else read_level(source, self.catalog)
        start, asked_for = self._head_start(), self.party
        if first and self.catalog.adventure:
            start = with_trail(start or HeadStart(), source, self.catalog)
            if asked_for is None:
                asked_for = party_from_afar(start, source, self.catalog, rules.id)
        if is_daily(source) and asked_for is None:
            asked_for = daily_party(today(), rules).heroes
        setting_out = party_for_map(asked_for, first, rules) if first else find_party(asked_for, rules)
        party, for_the_maps = self._changed_party(setting_out, rules)
        heroes = party_for(bot, party, self.never, rules)
        if first is None:
            if stock is not None:
                raise InputError("The endless vault stocks itself. Leave out the stock.")
            if for_the_maps:
                fault = f"can't vary {for_the_maps[0].key}: the endless vault has other monsters in each run."
                raise InputError(f"{fault} Name a hero, or save a level with starvault generate.")
            return _tried(delve(str(self.source), {}, rules.id, heroes, None, bot, self.catalog, head_start=start))
        if stock is not None:
            stock_level(first, stock, 0, self.catalog)  # so that a bad depth is refused before the work
        drawn = _levels_from(first, self.catalog)
        for step in (start and start.trail) or ():
            if step["source"] not in drawn:
                drawn |= _levels_from(read_level(step["source"], self.catalog, first.project), self.catalog)
        with blaming(source):
            levels = changed_levels(list(drawn.values()), for_the_maps, self.catalog, [hero.name for hero in heroes])
        by_source = dict(zip(drawn, levels, strict=True))
        return _tried(delve(first.source, by_source, rules.id, heroes, stock, bot, self.catalog, head_start=start))

    def _stock(self) -> int | None:
        swept = [change.value for change in self.changes if change.path == _STOCK]
        if not swept:
            return self.stock
        if len(swept) > 1 or isinstance(swept[0], str) or swept[0] % 1:
            raise InputError(f"{self.source}: the stock is one depth, a whole number. Try --sweep stock=1:8.")
        return int(swept[0])

    def _changed_party(
        self, heroes: tuple[HeroEntry, ...], rules: Ruleset
    ) -> tuple[tuple[HeroEntry, ...], tuple[Change, ...]]:
        """The party that sets out on a map, and the changes that are not for it."""
        changes = [change for change in self.changes if change.path != _STOCK]
        if not changes:
            return heroes, ()
        if any(change.path == ("distance",) for change in changes):
            raise InputError(f"{self.source}: only an encounter has a distance. Sweep a hero, a monster or the stock.")
        with blaming(str(self.source)):
            table, for_the_maps = changed({"hero": hero_tables(heroes)}, changes, on_a_map=True)
        return find_party(table["hero"], rules), for_the_maps

    def files(self, trial: Trial) -> list[Path]:
        """Every file of the user's that the trial was read from."""
        party = self.party
        if isinstance(trial, Delve):
            maps, project = list(trial.levels), project_named_by(str(self.source))
        else:
            party = trial.stage.encounter.party
            maps = [str(find_map(arena))] if (arena := trial.stage.encounter.map) else []
            project = project_named_by(arena) if arena else ""
        named = [Path(name) for name in (self.source, party, *maps) if name and isinstance(name, str | Path)]
        if adventure := self.catalog.adventure:
            named += [adventure.place, *adventure.tables.values()]
        return named + [file for source in maps for file in map_files(source, self.catalog, project)]

    @contextmanager
    def replayable(self) -> Iterator[None]:
        """Gives a crash the command that plays its run again, die by die."""
        try:
            yield
        except RunCrashed as crash:
            crash.replay = self._replay(crash.seed)
            raise

    def _replay(self, seed: int) -> str:
        if isinstance(self.source, Mapping) or isinstance(self.party, list | tuple) or not isinstance(self.bot, str):
            return f'simulate(..., runs=1, seed={seed}, log="replay.log")'
        words = ["starvault", "sim", str(self.source), "-n", "1", "--seed", str(seed), "--bot", self.bot]
        options = {"--rules": self.rules, "--party": self.party, "--stock": self.stock, "--level": self.level}
        for option, listed in (("--at", self.at), ("--deeds", self.deeds), ("--give", self.give)):
            options[option] = (listed if isinstance(listed, str) else ",".join(map(str, listed or ()))) or None
        options["--difficulty"] = None if self.difficulty == STANDARD else self.difficulty
        for option, value in options.items():
            words += [] if value is None else [option, str(value)]
        for change in self.changes:
            words += ["--sweep", f"{change.key}={change.value}"]
        for one in self.forbidden:
            words += ["--never", one]
        return shlex.join([*words, "--log", "replay.log"])


def _tried(delve: Delve) -> Delve:
    """So that a bad square or level is refused before the work."""
    if (start := delve.head_start) and (start.at or start.level is not None):
        delve.begin(0)
    return delve


def _levels_from(first: Level, catalog: Catalog) -> dict[str, Level]:
    """The map and all that it leads to, without their pictures."""
    levels = {first.source: replace(first, scenery=None)}
    pending = [first]
    while pending:
        for placed in pending.pop().objects:
            if placed.to and placed.to not in levels:
                levels[placed.to] = replace(read_level(placed.to, catalog, first.project), scenery=None)
                pending.append(levels[placed.to])
    return levels
