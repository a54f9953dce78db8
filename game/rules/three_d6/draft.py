"""Creating a 3d6 hero: move points about, and spend a die of gold."""

from game.core.dice import Dice, signed
from game.core.errors import GameError
from game.defs.heroes import HeroEntry
from game.engine.messages.descriptions import Look, Row, RowKind
from game.rules.shared.drafting import Outline
from game.rules.three_d6.making import ThreeD6Entry
from game.rules.three_d6.sheet import ATTACK, DEFEND, MOVE, SILVER_A_GOLD
from game.rules.three_d6.wording import ATTRIBUTE_TIPS, ThreeD6Wording

STARTING = {ATTACK: 10, DEFEND: 10, MOVE: 5}
LOWEST = {ATTACK: 6, DEFEND: 6, MOVE: 3}


class ThreeD6Draft(Outline):
    def __init__(self, wording: ThreeD6Wording, dice: Dice) -> None:
        super().__init__(wording.book, dice)
        self.wording, self.gold, self.scores = wording, dice.die(6), dict(STARTING)

    def _left(self, scores: dict[str, int], gear: list[str]) -> int:
        """A gold piece and a point are the same thing."""
        return self.gold + sum(STARTING.values()) - sum(scores.values()) - self.price_of(gear) // SILVER_A_GOLD

    def rows(self) -> list[Row]:
        left = self._left(self.scores, self.gear)
        tip = "Spend it on points, gear or spells. Lower an attribute to get more. Someone should buy a Pack."
        rows = [
            *self.word_rows(),
            Row("Scores", "gold", "Starting gold", RowKind.FACT, self.gold, tip="One die.", faces=(self.gold,)),
        ]
        for name, score in self.scores.items():
            note = f"{score} points a turn" if name == MOVE else f"{signed(score - STARTING[name])} to the roll"
            rows.append(
                Row(
                    "Scores",
                    name,
                    name.title(),
                    RowKind.NUMBER,
                    score,
                    note,
                    ATTRIBUTE_TIPS[name],
                    low=LOWEST[name],
                    high=30,
                )
            )
        rows.append(Row("Totals", "gold left", "Gold left", RowKind.FACT, left, tip=tip))
        return rows + self.shop_rows(self.wording.money, lambda gear: self.wording.gear_summary(gear, None))

    def set(self, key: str, value: str | int) -> None:
        if key in self.words:
            self.write(key, str(value))
            return
        if key not in self.scores and key not in self.book.gear:
            raise GameError("That can't be changed.")
        if key in self.scores and int(value) < LOWEST[key]:
            raise GameError(f"{key.title()} can't go below {LOWEST[key]}.")
        scores = {**self.scores, key: int(value)} if key in self.scores else self.scores
        gear = self.gear if key in self.scores else self.with_gear(key, int(value))
        if (left := self._left(scores, gear)) < 0:
            raise GameError(f"That takes {-left} more gold. Lower an attribute, or put something back.")
        self.scores, self.gear = scores, gear

    def look(self) -> Look:
        return self.wording.entry_look(self.entry())

    def entry(self) -> HeroEntry:
        return ThreeD6Entry.read({**self.table(), "scores": self.scores, "gold": self._left(self.scores, self.gear)})
