"""Runs every check of a story, in an order that keeps one fault from being told twice."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.content.adventures.contents import files_in
from game.content.parties import party_for_map
from game.content.rulesets import load_ruleset
from game.defs.catalog import Catalog
from game.defs.heroes import HeroEntry
from game.defs.level import Level, MapObject
from game.maps.checks.inspection import Inspection, inspect_parts
from game.maps.checks.story.contradictions import warn_of_contradictions
from game.maps.checks.story.dead_ends import DeadEnds
from game.maps.checks.story.files import warn_of_damaged_media, warn_of_outside_files, warn_of_stray_files
from game.maps.checks.story.findings import Findings
from game.maps.checks.story.names import Names
from game.maps.checks.story.portals import check_maps_beyond_portals
from game.maps.checks.story.slips import warn_of_pitfalls, warn_of_unreached_lines
from game.maps.checks.story.unsaid import warn_of_idle_epilogue_keys, warn_of_remarks_for_nobody
from game.maps.checks.story.unused import warn_of_undrawn_barrels, warn_of_unpriced_wares, warn_of_unused_content
from game.maps.routes.approaches import Winnings
from game.maps.routes.story.campaign import Campaign
from game.maps.routes.story.proof import MOST_WORK, Proof
from game.maps.routes.story.steps import Kind, Origin, OutOfWork, Work
from game.maps.routes.story.winnings import winnings_in

_MOST_SPARE_MAPS = 20  # that are read, so that what only they use isn't called unused too
_FOR_WINNINGS = 500_000


class Ending(NamedTuple):
    source: str
    exit: MapObject | None  # None where the game is won by overcoming a map's monsters
    rules: list[str]  # under which it is proved that some party can reach it
    is_unreachable: bool


class Review:
    """Of a first map and all that it leads to."""

    def __init__(
        self, chain: Sequence[Inspection], catalog: Catalog, heroes: Mapping[str, Sequence[HeroEntry]]
    ) -> None:
        """`heroes` has, by ruleset, any party that sets out in place of the usual one."""
        catalog = catalog.for_maps_that_name({thing.dialogue for one in chain for thing in one.drawn})
        self.findings = Findings({str(one.path.resolve()): one for one in chain}, catalog)
        self.endings: list[Ending] = []
        self.within_reach: set[tuple[str, int]] = set()  # objects, by whatever stairs the party arrives
        self._proof: Proof | None = None
        levels = {source: one.level for source, one in self.findings.chain.items() if one.level and one.ok}
        is_whole = len(levels) == len(chain)  # or else what is missing may be only what couldn't be read
        if is_whole:
            self._check_story(levels, heroes)
        if catalog.adventure:
            self._check_folder(is_whole)

    @property
    def may_have_missed_pitfalls(self) -> bool:
        return self._proof is not None and self._proof.may_have_missed_pitfalls

    def winnings(self, rules: str) -> dict[Path, Winnings] | None:
        proof = self._proof
        attempt = proof and proof.attempt(
            next(parties.unlucky[0] for book, parties in proof.parties.items() if book.id == rules)
        )
        return (
            proof.within(_FOR_WINNINGS, partial(winnings_in, attempt), even_if_spent=True)
            if proof and attempt
            else None
        )

    def _check_story(self, levels: Mapping[str, Level], heroes: Mapping[str, Sequence[HeroEntry]]) -> None:
        findings, catalog, work = self.findings, self.findings.catalog, Work(MOST_WORK)
        names, whole = Names(findings), Origin(Kind.ENDING, findings.first)
        books = [
            load_ruleset(name, catalog) for name in (catalog.adventure.rules if catalog.adventure else catalog.books)
        ]
        parties = {rules: heroes.get(rules.id) or party_for_map(None, levels[findings.first], rules) for rules in books}
        names.warn_of_idle_consequences()
        warn_of_idle_epilogue_keys(findings)
        warn_of_remarks_for_nobody(findings, names.followers)
        contradictory = warn_of_contradictions(findings)
        try:
            campaign = Campaign(levels, catalog, work)
            proof = (
                Proof(campaign, parties, work) if campaign.endings() and not levels[findings.first].one_fight else None
            )
        except OutOfWork:
            names.report(set())
            self._warn_of_the_limit()
            return
        if proof is None:
            names.report(set())
            if catalog.adventure and not campaign.endings():
                findings.add(
                    "error", whole, 'the game can\'t be won: it has no ending. Add an exit with no "to" and no "back".'
                )
            return
        self._proof, dead_ends = proof, DeadEnds(proof, names, findings)
        names.report(dead_ends.needed)
        self.within_reach = proof.within(_FOR_WINNINGS, proof.within_reach) or set()
        if proof.is_cut_short and not proof.defeats:
            self._warn_of_the_limit()
        self.endings = [
            Ending(one.source, findings.thing(one), rules, one in proof.unreachable)
            for one, rules in proof.endings.items()
        ]
        if not findings.failed:
            for ending in (one for one in proof.endings if one in proof.unreachable):
                if not dead_ends.has_explained(ending):
                    mend = "Check the conditions on it, and on the way to it."
                    findings.add("warning", ending, f"this ending can't be reached, whatever the party does. {mend}")
            warn_of_unreached_lines(proof, names, contradictory, findings)
            warn_of_pitfalls(proof, findings)

    def _warn_of_the_limit(self) -> None:
        fault = "it was not proved that the game can be won: the search reached its limit."
        mend = "Play it through, or have fewer choices open at once that shut one another."
        self.findings.add("warning", Origin(Kind.ENDING, self.findings.first), f"{fault} {mend}")

    def _check_folder(self, is_whole: bool) -> None:
        findings, adventure = self.findings, self.findings.catalog.adventure
        assert adventure
        files = files_in(adventure.folder)
        spare = [
            path
            for path in files
            if path.suffix.casefold() in (".tmx", ".tmj") and str(path.resolve()) not in findings.chain
        ]
        read = {path.resolve(): inspect_parts(path, findings.catalog) for path in spare[:_MOST_SPARE_MAPS] if is_whole}
        maps = [*findings.chain.values(), *read.values()]
        drawn_from = {path.resolve() for inspection in maps for path in inspection.files}
        warn_of_stray_files(findings, files, drawn_from)
        warn_of_outside_files(findings)
        warn_of_damaged_media(findings)
        warn_of_unpriced_wares(findings)
        warn_of_undrawn_barrels(findings)
        if is_whole:
            beyond_portals = check_maps_beyond_portals(findings, read)
            for path in (one for one in spare if one.resolve() not in beyond_portals):
                findings.warn_of_file(
                    path, "", 'it is never used: no exit leads to it. Make it the "to" of one, or delete it.'
                )
            warn_of_unused_content(findings, (one.level for one in maps if one.level), drawn_from)
