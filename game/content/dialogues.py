"""The files in an adventure's `dialogue` folder."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from game.content.conditions import read_condition, read_deeds
from game.content.heroes import Tables
from game.content.loot import read_loot
from game.content.media import sounds
from game.content.sources import Sources
from game.core.errors import InputError, blaming, require_known
from game.core.forms import Form, Id, Name, Whole, Words, as_id
from game.core.frozen import FrozenDict
from game.core.plans import Task
from game.defs.catalog import Catalog
from game.defs.conditions import NOT, SAID
from game.defs.dialogue import Answer, Consequences, Dialogue, Line

FOLDER = "dialogue"
LONGEST_TEXT, LONGEST_CHOICE, MOST_CHOICES, MOST_LINES = 2000, 200, 20, 1000


def _as_one_text(value: object) -> object:
    return ", ".join(map(str, value)) if isinstance(value, list) else value


Listed = Annotated[str, BeforeValidator(_as_one_text)]  # with commas, or as a TOML list
Loot = Annotated[Words, Field(max_length=100)]


class _Table(Form):
    """What lines and choices both take."""

    after: Listed = Field("", description="Conditions that must all hold.")
    until: Listed = Field("", description="Conditions, any of which rules it out.")
    deed: Listed = Field("", description="The deeds that it does.")
    gives: Loot = Field((), description='Items, "key:NAME" and "gold:N" for the party.')
    xp: Annotated[Whole, Field(ge=0, le=10_000)] = Field(0, description="Experience for the party.")
    fight: bool = Field(False, description="The speaker's band attacks when the conversation ends.")
    peace: bool = Field(False, description="The speaker's band makes peace.")
    joins: bool = Field(False, description="The speaker, a monster, follows the party.")
    sound: Id = Field("", description="A sound to play.")


class ChoiceTable(_Table):
    say: Annotated[str, Field(min_length=1, max_length=LONGEST_CHOICE, description="What the party says.")]
    to: Id = Field("", description="The next line. With none, the conversation ends.")
    takes: Loot = Field((), description='Items, "key:NAME" and "gold:N" that the party hands over.')
    dc: Annotated[Whole, Field(ge=0, le=100)] = Field(0, description="The difficulty of a roll.")
    skill: Annotated[
        Literal["persuade", "force", "spot", "sneak", "climb", "unlock", "disarm"],
        BeforeValidator(lambda value: as_id(value) if isinstance(value, str) else value),
    ] = Field("persuade", description="What is rolled.")
    fail: Id = Field("", description="The next line if the roll fails.")
    once: bool = Field(False, description="It can be tried only once in a game.")


class LineTable(_Table):
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_TEXT, description="What is said to the party.")]
    speaker: Name = Field("", description="Who says it, if not whoever has this dialogue.")
    remarks: Annotated[
        dict[Id, Annotated[str, Field(min_length=1, max_length=LONGEST_CHOICE)]], Field(max_length=MOST_CHOICES)
    ] = Field(default_factory=dict, description='What a companion adds, by name, class or species, or "anyone".')
    choices: Annotated[Tables, Field(max_length=MOST_CHOICES)] = Field(default_factory=list)


def read_dialogues(sources: Sources, catalog: Catalog) -> FrozenDict[str, Dialogue]:
    """Ours are for the strangers of the endless vault, and so an adventure has only its own."""
    names = [name for name in sources.names_in(FOLDER) if not catalog.adventure or sources.is_own(_file_of(name))]
    return FrozenDict({name: _dialogue(name, sources, catalog) for name in names})


def _file_of(name: str) -> str:
    return f"{FOLDER}/{name}.toml"


def _dialogue(name: str, sources: Sources, catalog: Catalog) -> Dialogue:
    file = _file_of(name)
    if stray := next(
        (key for key in ("choices", "choice") if isinstance(sources.own_table(file).get(key), list)), None
    ):
        mend = "Head each with its line's name too, as in [[start.choices]]."
        raise InputError(f"{sources.file(file)}: [[{stray}]]: these choices belong to no line. {mend}")
    lines = sources.entries(file, lambda line, table: _line(f"{name}/{line}", table, catalog), is_whole=True)
    if not 1 <= len(lines) <= MOST_LINES:
        mend = f"Split it, to keep to {MOST_LINES:,}." if lines else 'Begin with [start], and below it text = "Hello."'
        raise InputError(f"{sources.file(file)}: it has {len(lines):,} lines. {mend}")
    for line_id, line in lines.items():
        for number, answer in enumerate(line.answers, 1):
            for key, onward in (("to", answer.to), ("fail", answer.fail)):
                with blaming(f"{sources.place(file, line_id)}: choice {number}: {key}"):
                    if onward:
                        require_known("line", onward, lines)
    return lines


def _line(place: str, typed: dict[str, Any], catalog: Catalog) -> Line:
    if misplaced := sorted((ChoiceTable.model_fields.keys() - LineTable.model_fields.keys()) & set(map(as_id, typed))):
        example = 'choices = [{ say = "Go on.", to = "next" }]'
        raise InputError(f'"{misplaced[0]}" belongs to a choice, not to a line. Put it inside one: {example}.')
    if isinstance(listed := typed.get("choices"), list) and any(isinstance(choice, str) for choice in listed):
        raise InputError('each choice is a table, as in choices = [{ say = "Yes.", to = "next" }, { say = "No." }].')
    table = LineTable.read(typed)
    answers = []
    for number, choice in enumerate(table.choices, 1):
        with blaming(f"choice {number}"):
            answers.append(_answer(place, ChoiceTable.read(choice), catalog))
    after, until = _conditions(table, catalog)
    brings, remarks = _consequences(table, catalog), tuple(table.remarks.items())
    return Line(table.text, table.speaker, after, until, tuple(answers), brings, remarks)


def _answer(place: str, table: ChoiceTable, catalog: Catalog) -> Answer:
    if not table.dc and (needless := sorted({"fail", "skill"} & table.model_fields_set)):
        raise InputError(f'it has a "{needless[0]}" but no roll. Add dc = 12, or another difficulty.')
    after, until = _conditions(table, catalog)
    say = " ".join(table.say.split())
    said = f"{SAID}{place}/{as_id(say)}" if table.once else ""  # by its words, since an update may move it
    with blaming("takes"):
        takes = read_loot(table.takes, catalog)
    return Answer(
        say,
        after=", ".join(filter(None, (after, said and NOT + said))),
        until=until,
        to=table.to,
        takes=takes,
        dc=table.dc,
        skill=Task(table.skill),
        fail=table.fail,
        said=said,
        brings=_consequences(table, catalog),
    )


def _conditions(table: _Table, catalog: Catalog) -> tuple[str, str]:
    with blaming("after"):
        after = read_condition(table.after, catalog)
    with blaming("until"):
        return after, read_condition(table.until, catalog)


def _consequences(table: _Table, catalog: Catalog) -> Consequences:
    if table.fight and (table.peace or table.joins):
        raise InputError(f'it has both "fight" and "{"peace" if table.peace else "joins"}". Keep one.')
    if table.sound:
        require_known("sound", table.sound, sounds(catalog))
    with blaming("gives"):
        gives = read_loot(table.gives, catalog)
    with blaming("deed"):
        deeds = read_deeds(table.deed)
    return Consequences(deeds, gives, table.xp, table.fight, table.peace, table.joins, table.sound)
