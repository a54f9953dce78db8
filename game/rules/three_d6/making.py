"""Sheets for heroes, and for monsters by way of the weight table."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Any, ClassVar

from pydantic import Field

from game.core.dice import Dice
from game.core.errors import InputError
from game.core.forms import Form, Whole
from game.defs.catalog import Book
from game.defs.gear import Slot
from game.defs.heroes import HeroEntry
from game.defs.monsters import Monster
from game.defs.weights import build_of, nearest
from game.engine.ecs.ruleset import Rank, SheetCodec
from game.rules.three_d6.sheet import ATTACK, DEFEND, MOVE, USELESS, ThreeD6Sheet
from game.rules.three_d6.sheet_record import ThreeD6SheetCodec

HIGHEST_SCORE = 100  # in a file
Score = Annotated[Whole, Field(ge=0, le=HIGHEST_SCORE)]
USUAL_MOVE = 5
FIRST_POINTS, POINTS_A_TALENT = 25, 3


class Scores(Form):
    attack: Score = 10
    defend: Score = 10
    move: Score = USUAL_MOVE


class ThreeD6Entry(HeroEntry):
    scores: Scores = Field(default_factory=Scores)


@lru_cache(maxsize=1024)
def converted(monster: Monster) -> tuple[dict[str, int], int, int]:
    """Its attributes, its armour and its D. A monster with scores of its own has no armour."""
    build = build_of(monster.weight, monster.boss_dice)
    damage = max(1, monster.die // 2 - 1) + max(0, build.hit_dice - 11) if monster.damage is None else monster.damage
    if monster.scores:
        return dict(vars(Scores.read(dict(monster.scores)))), 0, damage
    size = min(12, math.sqrt(build.hp))
    move = USUAL_MOVE if monster.move is None else monster.move
    scores = {ATTACK: max(6, nearest(1 + 2 * size)), DEFEND: max(6, nearest(4 + size)), MOVE: move}
    return scores, max(0, nearest(Fraction(monster.ac - 12, 2))), damage


def _fit_to_fight(sheet: ThreeD6Sheet) -> ThreeD6Sheet:
    if sheet.out:
        raise InputError(f"scores: with Attack and Defend both {USELESS} or less, it is out already. Raise one.")
    return sheet


class ThreeD6Making:
    hero_entry: ClassVar[type[HeroEntry]] = ThreeD6Entry
    sheet_type: ClassVar[type[Any]] = ThreeD6Sheet
    sheet_codec: ClassVar[SheetCodec] = ThreeD6SheetCodec()
    classes: ClassVar[tuple[str, ...]] = ()

    def __init__(self, book: Book) -> None:
        self.book = book

    def hero_sheet(self, entry: ThreeD6Entry, dice: Dice) -> ThreeD6Sheet:
        scores = vars(entry.scores)
        return _fit_to_fight(ThreeD6Sheet(dict(scores), dict(scores), costume=self.costume(entry)))

    def grown_entry(self, entry: ThreeD6Entry, sheet: ThreeD6Sheet) -> ThreeD6Entry:
        scores = {name: min(score, HIGHEST_SCORE) for name, score in sheet.full.items()}
        return entry.model_copy(update={"scores": Scores(**scores)})

    def costume(self, entry: HeroEntry) -> str:
        """With no classes, a hero's first weapon sets it for good."""
        gear = (self.book.gear[one] for one in entry.gear)
        weapon = next((one for one in gear if one.slot is Slot.WEAPON), None)
        if weapon and weapon.learnt:
            return "spellcaster"
        return "thief" if weapon and weapon.missile else "fighter"

    def rank(self, hero_sheet: ThreeD6Sheet) -> Rank:
        return Rank(points=sum(hero_sheet.full.values()))

    def talents_due(self, rank: Rank) -> int:
        return max(0, rank.points - FIRST_POINTS) // POINTS_A_TALENT

    def monster_sheet(self, monster: Monster) -> ThreeD6Sheet:
        scores, armour, damage = converted(monster)
        return _fit_to_fight(ThreeD6Sheet(dict(scores), dict(scores), armour, damage))

    def lighter(self, monster: Monster, share: float) -> Monster:
        """Scores of its own shrink as those from a weight do, by the square root."""
        scores = [
            (name, score if name == MOVE or score <= USELESS else USELESS + math.ceil((score - USELESS) * share**0.5))
            for name, score in monster.scores
        ]
        return replace(monster.lighter(share), scores=tuple(scores))

    def monster_figures(self, monster: Monster) -> dict[str, int | float | bool]:
        scores, armour, damage = converted(monster)
        colossal = build_of(monster.weight).colossal
        return {"weight": monster.weight, **scores, "armour": armour, "damage": damage, "colossal": colossal}
