"""The log's lines and the dice tray's rolls, to records and back."""

from game.core.dice import Formula, Handful, Modifier, Roll
from game.saves.schema.window import FormulaRecord, HandfulRecord, LineRecord, ModifierRecord, ThrowRecord
from game.views.phrases import Line


def write_line(line: Line) -> LineRecord:
    return LineRecord(text=line.text, tone=line.tone)


def read_line(record: LineRecord) -> Line:
    return Line(text=record.text, tone=record.tone)


def write_formula(formula: Formula) -> FormulaRecord:
    return FormulaRecord(
        dice=[HandfulRecord(number=dice.number, sides=dice.sides, name=dice.name) for dice in formula.dice],
        modifiers=[ModifierRecord(name=modifier.name, value=modifier.value) for modifier in formula.modifiers],
        name=formula.name,
        edge=formula.edge,
        edge_reason=formula.edge_reason,
        floor=formula.floor,
    )


def read_formula(record: FormulaRecord) -> Formula:
    return Formula(
        dice=tuple(Handful(number=dice.number, sides=dice.sides, name=dice.name) for dice in record.dice),
        modifiers=tuple(Modifier(name=modifier.name, value=modifier.value) for modifier in record.modifiers),
        name=record.name,
        edge=record.edge,
        edge_reason=record.edge_reason,
        floor=record.floor,
    )


def write_throw(throw: tuple[str, Roll]) -> ThrowRecord:
    label, roll = throw
    return ThrowRecord(
        label=label, formula=write_formula(roll.formula), faces=roll.faces, total=roll.total, dropped=roll.dropped
    )


def read_throw(record: ThrowRecord) -> tuple[str, Roll]:
    roll = Roll(formula=read_formula(record.formula), faces=record.faces, total=record.total, dropped=record.dropped)
    return record.label, roll
