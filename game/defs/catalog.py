"""All the content that a game is played with."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.defs.adventures import USUAL_OPTIONS, Adventure, Options
from game.defs.behaviours import Behaviour, Phase, role_of
from game.defs.defaults import BookDefaults, Defaults
from game.defs.dialogue import Dialogue
from game.defs.gear import Gear
from game.defs.monsters import Monster
from game.defs.relics import Relic
from game.defs.spell_parts import SpellParts
from game.defs.spells import Spell
from game.defs.stunts import StuntKind
from game.defs.surfaces import Surface, Vessel
from game.defs.talents import Talent, TalentBuild
from game.defs.traits import Trait


@dataclass(frozen=True, slots=True, eq=False)
class Book:
    """The content that one ruleset plays with."""

    gear: Mapping[str, Gear]
    spells: Mapping[str, Spell]
    spell_parts: SpellParts
    traits: Mapping[str, Trait]  # the same in every book
    relics: Mapping[str, Relic]  # likewise
    strikes: Mapping[str, Trait]  # those that every hero knows
    talents: Mapping[str, Talent]
    builds: Mapping[str, TalentBuild]
    guises: Mapping[str, Sequence[str]]  # what unknown magic may look like, by its base
    stand_ins: Mapping[str, str]  # our gear for what a map names from another book
    defaults: BookDefaults
    parties: Mapping[str, Mapping[str, Any]]  # the ready-made ones, each as its file's table
    tables: Mapping[str, Any]  # the rest of the ruleset's files, such as species


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Catalog:
    """It never changes, so any number of games may share one, and one process may hold several."""

    fingerprint: str  # a hash of all that it was read from
    books: Mapping[str, Book]  # by ruleset
    bestiary: Mapping[str, Monster]
    traits: Mapping[str, Trait]
    relics: Mapping[str, Relic]
    stunts: Mapping[str, StuntKind]
    behaviours: Mapping[str, Mapping[str, Behaviour]]  # by id, then by the role of the monster that has it
    defaults: Defaults
    gear_ids: frozenset[str]  # of every book, since a map must suit them all
    spell_ids: frozenset[str]
    surfaces: Mapping[str, Surface]
    vessels: Mapping[str, Vessel]
    dialogues: Mapping[str, Dialogue]
    adventure: Adventure | None  # None for the shipped content alone

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Catalog) and (self.fingerprint, self.adventure) == (other.fingerprint, other.adventure)

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    @property
    def options(self) -> Options:
        return self.adventure.options if self.adventure else USUAL_OPTIONS

    def for_maps_that_name(self, dialogues: Container[str]) -> "Catalog":
        """Our own dialogues are no part of a story whose maps don't name them. An adventure's are all its own."""
        named = {name: lines for name, lines in self.dialogues.items() if name in dialogues}
        return self if self.adventure else replace(self, dialogues=named)

    def behaviour_of(self, kind: Monster, name: str = "") -> Behaviour:
        """With all that it inherits filled in. `name` takes the place of the monster's own."""
        role = role_of(kind)
        return self.behaviours[name or kind.behaviour or self.defaults.behaviours[role]][role]

    def phases_of(self, kind: Monster) -> list[Phase]:
        """In order. A behaviour that is `like` an earlier one has its phase too, which doesn't come round again."""
        phases: list[Phase] = []
        phase = self.behaviour_of(kind).phase
        while phase is not None and phase not in phases:
            phases.append(phase)
            phase = self.behaviour_of(kind, phase.becomes).phase
        return phases

    def is_boss(self, kind: Monster) -> bool:
        """It has boss dice, a second life, or a great blow that is neither a charge nor kept for special cases."""
        behaviour = self.behaviour_of(kind)
        blow = behaviour.wind_up
        if kind.boss_dice or (behaviour.phase is not None and behaviour.phase.rises):
            return True
        return blow is not None and blow.shape != "charge" and blow.if_odds_below is None
