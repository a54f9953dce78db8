"""What it takes to start a game, kept so that it can be started again."""

from dataclasses import dataclass
from pathlib import Path

from game.campaign.game import Game
from game.engine.forms import HeroEntry


@dataclass(frozen=True, slots=True)
class Launch:
    map: str | Path
    rules: str = "d20"
    seed: int | None = None
    party: str | Path | list[HeroEntry] | None = None
    stock: int | None = None
    watch: bool = False

    def start(self) -> Game:
        return Game.start(self.map, rules=self.rules, seed=self.seed, party=self.party, stock=self.stock)
