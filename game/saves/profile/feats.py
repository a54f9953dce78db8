"""Feats, and what each unlocks, from assets/endless/feats.toml."""

from collections.abc import Mapping
from functools import cache

from game.content.toml_files import read_asset
from game.core.errors import blaming
from game.core.forms import Form


class Feat(Form):
    name: str
    text: str
    needs: dict[str, int]  # the least of each fact
    without: tuple[str, ...] = ()  # facts of which there must be none
    ever: bool = False  # the facts of all runs are added up
    relic: str = ""  # it unlocks one of these three
    party: str = ""
    challenge: str = ""

    def is_met_by(self, facts: Mapping[str, int]) -> bool:
        has_enough = all(facts.get(fact, 0) >= least for fact, least in self.needs.items())
        return has_enough and not any(map(facts.get, self.without))


@cache
def feats() -> Mapping[str, Feat]:
    with blaming("assets/endless/feats.toml"):
        return {name: Feat.read(table) for name, table in read_asset("endless", "feats.toml").items()}
