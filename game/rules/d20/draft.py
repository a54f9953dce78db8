"""Creating a D20 hero: roll the scores, pick a species and a class, and buy gear."""

from game.core.dice import Dice, signed
from game.core.errors import GameError
from game.engine.messages.descriptions import Look, Option, Row, RowKind
from game.rules.d20.armour import HIGHEST_AC
from game.rules.d20.living import POUNDS_A_POINT
from game.rules.d20.making import D20Entry
from game.rules.d20.sheet import ATTRIBUTES, CLASSES, FIGHTER, half
from game.rules.d20.wording import SCORE_TIPS, D20Wording
from game.rules.shared.drafting import Outline

STARTING_GOLD = 100


class D20Draft(Outline):
    def __init__(self, wording: D20Wording, dice: Dice) -> None:
        super().__init__(wording.book, dice)
        self.wording, self.dice = wording, dice
        self.species, self.calling = next(iter(wording.species)), FIGHTER
        self.gear = list(self.book.defaults.kits[FIGHTER])
        self._roll()

    def _roll(self) -> None:
        self.faces = {name: tuple(self.dice.die(6) for _ in range(3)) for name in ATTRIBUTES}

    def _scores(self) -> dict[str, int]:
        modifiers = self.wording.species[self.species].modifiers
        return {name: min(20, max(1, sum(faces) + modifiers.get(name, 0))) for name, faces in self.faces.items()}

    def rows(self) -> list[Row]:
        scores, species = self._scores(), self.wording.species[self.species]
        kinds = tuple(
            Option(name, name.title(), f"Health Die D{kind.health_die}. {kind.text}")
            for name, kind in self.wording.species.items()
        )
        callings = tuple(Option(name, name.title(), calling.text) for name, calling in CLASSES.items())
        rows = [
            *self.word_rows(),
            Row("Who", "species", "Species", RowKind.PICK, self.species, tip=species.text, options=kinds),
            Row("Who", "class", "Class", RowKind.PICK, self.calling, tip=CLASSES[self.calling].text, options=callings),
        ]
        calling = CLASSES[self.calling]
        for name, score in scores.items():
            note = f"{signed(species.modifiers[name])} {self.species}" if name in species.modifiers else ""
            if name == calling.attribute:
                note = f"{note}, {calling.pool.title()}" if note else f"gives {calling.pool.title()}"
            rows.append(
                Row("Scores", name, name.title(), RowKind.FACT, score, note, SCORE_TIPS[name], faces=self.faces[name])
            )
        rows.append(Row("Scores", "roll", "Roll again", RowKind.BUTTON, tip="3D6 for each score."))
        return (
            rows
            + self._totals(scores)
            + self.shop_rows(self.wording.money, lambda gear: self.wording.gear_summary(gear, None))
        )

    def _totals(self, scores: dict[str, int]) -> list[Row]:
        look, calling = self.look(), CLASSES[self.calling]
        armour = sum(self.book.gear[worn].protection for worn in (look.armour, look.shield) if worn)
        load = sum(self.book.gear[own].weight for own in self.gear)
        totals = (
            (
                "HP",
                half(scores["stamina"]) + self.wording.species[self.species].health_die,
                "Half of Stamina, and a full Health Die.",
            ),
            ("AC", min(HIGHEST_AC, half(scores["agility"]) + armour), "Half of Agility, armour and shield."),
            (f"{calling.pool.title()} dice", half(scores[calling.attribute]) + 1, "Each adds a D6 to a D20 roll."),
            ("Load", f"{load:g} of {POUNDS_A_POINT * scores['strength']} lb", "More than this halves your speed."),
            ("Gold left", STARTING_GOLD - self.price_of(self.gear), f"Each hero starts with {STARTING_GOLD}."),
        )
        return [Row("Totals", label.lower(), label, RowKind.FACT, value, tip=tip) for label, value, tip in totals]

    def set(self, key: str, value: str | int) -> None:
        if key in self.words:
            self.write(key, str(value))
        elif key == "species" and value in self.wording.species:
            self.species = str(value)
        elif key == "class" and value in CLASSES:
            self.calling, self.gear = str(value), list(self.book.defaults.kits[str(value)])
        elif key == "roll":
            self._roll()
        elif key in self.book.gear and isinstance(value, int):
            self._buy(key, value)
        else:
            raise GameError("That can't be changed.")

    def _buy(self, gear_id: str, number: int) -> None:
        gear, wanted = self.book.gear[gear_id], self.with_gear(gear_id, number)
        if number and gear.classes and self.calling not in gear.classes:
            raise GameError(f"A {self.calling.title()} isn't trained to use that.")
        if (short := self.price_of(wanted) - STARTING_GOLD) > 0:
            raise GameError(f"That takes {short} more gold. Put something back first.")
        self.gear = wanted

    def look(self) -> Look:
        return self.wording.entry_look(self.entry())

    def entry(self) -> D20Entry:
        sheet = {"species": self.species, "classes": {self.calling: 1}, "scores": self._scores()}
        return D20Entry.read({**self.table(), **sheet, "gold": STARTING_GOLD - self.price_of(self.gear)})
