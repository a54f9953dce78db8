"""How a game began, as plain data from which it can begin again."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import field, replace
from functools import partial
from pathlib import Path
from typing import Any

from game.content.adventures.finding import is_pack
from game.content.catalog import shipped_catalog
from game.content.encounters import EncounterSource, catalog_of_encounter, name_of, read_encounter
from game.content.parties import PartySource, find_party, hero_tables, party_for_map
from game.content.plain_data import plain_table
from game.content.rulesets import chosen_ruleset, load_ruleset
from game.core.dice import Dice, scripted
from game.core.errors import InputError, blaming
from game.core.grid import Square
from game.core.records import Record
from game.defs.adventures import MANIFEST
from game.defs.catalog import Catalog
from game.defs.difficulty import STANDARD, read_difficulty
from game.defs.heroes import MOST_HEROES
from game.defs.level import Level
from game.defs.map_names import MAP_SUFFIXES
from game.engine.ecs.brain import Brain
from game.engine.ecs.components.game import VaultRun
from game.engine.ecs.ruleset import Ruleset
from game.engine.ecs.terms import IN_AN_ENCOUNTER, ON_A_MAP
from game.engine.ecs.world import World
from game.engine.systems.new_game import begin
from game.maps.drawn.rooms import read_room
from game.maps.files.finding import catalog_of_map, find_map, own_map, project_named_by
from game.maps.files.paths import is_file
from game.maps.files.project_files import PROJECT_SUFFIX
from game.maps.generator.addresses import Address, address_of, is_daily, is_endless
from game.maps.generator.endless import endless_level
from game.maps.loading import load_level
from game.maps.stocking import stock as stock_level
from game.session.encounter import Stage, open_the_fight, set_stage
from game.session.head_start import (
    HeadStart,
    Listed,
    check_square,
    give_head_start,
    party_from_afar,
    read_head_start,
    with_trail,
)
from game.session.muster import raised_to
from game.session.vault import USUAL_RUN, RunOptions, daily_party, daily_seed, not_for_this, today

Atlas = Callable[[str], Level]  # reads a map, given its path or a shipped level's name


class Origin(Record):
    """`table()` is fit for JSON, and `Origin.read` takes that back. Maps are the only files that it needs."""

    rules: str
    seed: int
    source: str = ""  # the first map, or an encounter's arena; a game's own record has its full path
    project: str = ""  # the Tiled project that the map was opened through
    party: list[dict[str, Any]] | None = None  # [[hero]] tables; None for an encounter's or a map's own
    stock: int | None = None
    encounter: dict[str, Any] | None = None  # an encounter file's keys, but for `map`
    file: str = ""  # the full path of that file, if there was one; it is not read again
    drawing: str | None = None
    legend: dict[str, Any] = field(default_factory=dict)
    light: str = "lit"  # of a drawing
    depth: int = 1  # of a drawing
    dice: tuple[int, ...] = ()  # the faces that are scripted for the opening
    head_start: HeadStart | None = None  # on a map; `party` is as it was before it was raised to a level
    difficulty: str = STANDARD
    relics: tuple[str, ...] | None = None  # in the endless vault, those that may be offered; None for all
    day: str = ""  # of a daily run

    def table(self) -> dict[str, Any]:
        table = vars(self) | {"head_start": self.head_start and self.head_start.table()}
        unsaid = {"difficulty": STANDARD, "relics": None, "day": ""}
        return {key: value for key, value in table.items() if key not in unsaid or value != unsaid[key]}


def read_level(map: str | Path, catalog: Catalog, project: str = "") -> Level:
    map = own_map(str(map), catalog) or map
    return endless_level(str(map)) or load_level(find_map(map), catalog, project or project_named_by(map))


def catalog_for(source: EncounterSource) -> Catalog:
    """The content that a map, an adventure or an encounter plays with."""
    if isinstance(source, Mapping) or is_encounter(source):
        return catalog_of_encounter(source)
    return shipped_catalog() if is_endless(source) else catalog_of_map(source)


def is_encounter(source: EncounterSource) -> bool:
    """Anything else is taken for a map."""
    if isinstance(source, Mapping):
        return True
    path = Path(source)
    suffix = path.suffix.casefold()
    if is_pack(path) or path.name.casefold() == MANIFEST:
        return False
    if suffix == ".toml":
        return True
    return suffix not in (*MAP_SUFFIXES, PROJECT_SUFFIX) and is_file(path) and not _begins_as_a_map(path)


def _begins_as_a_map(path: Path) -> bool:
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return file.read(100).lstrip().startswith(("<", "{"))
    except OSError:
        return False


def origin_of(
    source: EncounterSource,
    catalog: Catalog,
    rules: str | None = None,
    seed: int | None = None,
    party: PartySource | None = None,
    stock: int | None = None,
    head_start: HeadStart | None = None,
    difficulty: str = STANDARD,
    options: RunOptions = USUAL_RUN,
) -> Origin:
    """Of a game on a map, or of an encounter."""
    difficulty = read_difficulty(difficulty)
    if is_endless(source):
        return _vault_origin(str(source), catalog, rules, seed, party, stock, head_start, difficulty, options)
    if options != USUAL_RUN:
        raise not_for_this(name_of(source))
    seed = or_any(seed)
    if isinstance(source, Mapping) or is_encounter(source):
        if stock is not None:
            raise no_stock_for(source)
        if head_start:
            raise no_head_start_for(source)
        encounter = read_encounter(source, catalog, rules, party)
        ruleset = load_ruleset(encounter.rules, catalog)
        heroes = _party_as_tables(encounter.party, ruleset) if encounter.party else None
        arena = str(encounter.map or "")
        file = "" if isinstance(source, Mapping) else str(Path(source).resolve())
        return Origin(
            rules=encounter.rules,
            seed=seed,
            source=arena,
            party=heroes,
            encounter=encounter.table,
            file=file,
            difficulty=difficulty,
        )
    ruleset = chosen_ruleset(rules, catalog)
    heroes = None if party is None else _party_as_tables(party, ruleset)
    if catalog.adventure:
        start = with_trail(head_start or HeadStart(), source, catalog)
        head_start = start if head_start or start.trail else None
        if party is None and (own := party_from_afar(start, source, catalog, ruleset.id)):
            heroes = hero_tables(own)
    return Origin(
        rules=ruleset.id,
        seed=seed,
        source=str(source),
        party=heroes,
        stock=stock,
        head_start=head_start,
        difficulty=difficulty,
    )


def _vault_origin(
    name: str,
    catalog: Catalog,
    rules: str | None,
    seed: int | None,
    party: PartySource | None,
    stock: int | None,
    head_start: HeadStart | None,
    difficulty: str,
    options: RunOptions,
) -> Origin:
    """The daily vault is today's in any case. A seed changes its dice, and any change makes it an ordinary run."""
    ruleset, options, day = chosen_ruleset(rules, catalog), options.checked(catalog), today()
    is_changed = (seed, party, stock, head_start, difficulty, options) != (None, None, None, None, STANDARD, USUAL_RUN)
    if is_daily(name):
        party = daily_party(day, ruleset).heroes if party is None else party
        first = Address(daily_seed(day), challenges=options.challenges)
        seed = first.seed if seed is None else seed
    else:
        seed = or_any(seed)
        first = address_of(name) or Address(seed)
        first = first._replace(challenges=options.challenges or first.challenges)
    return Origin(
        rules=ruleset.id,
        seed=seed,
        source=str(first),
        party=None if party is None else _party_as_tables(party, ruleset),
        stock=stock,
        head_start=head_start,
        difficulty=difficulty,
        relics=options.relics,
        day=day.isoformat() if is_daily(name) and not is_changed else "",
    )


def head_start_for(
    source: EncounterSource,
    catalog: Catalog,
    at: Square | None = None,
    deeds: Listed = (),
    give: Listed = (),
    level: int | None = None,
) -> HeadStart | None:
    """None if nothing is asked for."""
    if at is None and level is None and not deeds and not give:
        return None
    if isinstance(source, Mapping) or is_encounter(source):
        raise no_head_start_for(source)
    return read_head_start(source, catalog, at, deeds, give, level)


def no_head_start_for(encounter: EncounterSource) -> InputError:
    fault = "at, deeds, give and level are for a map, and this is an encounter."
    return InputError(f"{name_of(encounter)}: {fault} Leave them out, and change its heroes instead.")


def no_stock_for(encounter: EncounterSource) -> InputError:
    fault = "only a map can be stocked, and this is an encounter."
    return InputError(f"{name_of(encounter)}: {fault} Leave out the stock.")


def drawn_origin(
    drawing: str,
    legend: Mapping[str, Any],
    catalog: Catalog,
    party: PartySource | None,
    rules: str | None,
    seed: int | None,
    *,
    light: str,
    dice: tuple[int, ...],
    depth: int = 1,
    difficulty: str = STANDARD,
) -> Origin:
    ruleset = chosen_ruleset(rules, catalog)
    with blaming("legend"):
        entries = plain_table(legend)
    heroes = _party_as_tables(party, ruleset)
    return Origin(
        rules=ruleset.id,
        seed=or_any(seed),
        party=heroes,
        drawing=drawing,
        legend=entries,
        light=light,
        depth=depth,
        dice=dice,
        difficulty=read_difficulty(difficulty),
    )


def or_any(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else seed


def _party_as_tables(party: PartySource | None, rules: Ruleset) -> list[dict[str, Any]]:
    return hero_tables(find_party(party, rules))


def as_begun(origin: Origin, world: World) -> Origin:
    """With the map's full path, and with the heroes themselves, since a map's party file may change."""
    party = origin.party
    if party is None and origin.encounter is None:
        party = hero_tables(party_for_map(None, world.level, world.rules))
    return replace(origin, source=origin.source and world.level.source, project=world.level.project, party=party)


def first_world(origin: Origin, catalog: Catalog, brain: Brain, atlas: Atlas) -> World:
    """All is set out, and nothing has happened yet."""
    rules, dice = load_ruleset(origin.rules, catalog), Dice(origin.seed)
    difficulty = read_difficulty(origin.difficulty)  # a replay may have been edited
    if origin.encounter is not None:
        arena = {"map": origin.source} if origin.source else {}
        encounter = read_encounter(origin.encounter | arena, catalog, rules.id, origin.party)
        world = set_stage(Stage.of(encounter, atlas, difficulty), brain, dice)
    elif origin.drawing is not None:
        room = read_room(origin.drawing, origin.legend, origin.light, catalog, origin.depth)
        party = find_party(origin.party, rules)
        world = begin(room.level, rules, brain, dice, party, room.hero_squares, difficulty=difficulty)
    else:
        level = atlas(origin.source)
        level = level if origin.stock is None else stock_level(level, origin.stock, origin.seed, catalog)
        start = origin.head_start or HeadStart()
        heroes = raised_to(start.level, party_for_map(origin.party, level, rules), rules)
        if start.at:
            check_square(start.at, level)
        squares = [start.at] * MOST_HEROES if start.at else level.hero_squares
        terms = IN_AN_ENCOUNTER if level.one_fight else ON_A_MAP
        world = begin(level, rules, brain, dice, heroes, squares, terms, partial(give_head_start, start), difficulty)
        if is_endless(level.source):
            world.party.vault = VaultRun(origin.relics, origin.day)
        if level.one_fight:
            with world:
                open_the_fight(world)
    world.dice = scripted(dice, origin.dice)
    return world
