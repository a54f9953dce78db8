"""A spell is only data: the manual's example works, and every table in the book makes sense."""

import re
import tomllib
from pathlib import Path

import pytest
from support.d20 import HALL, fight, ogre
from support.rooms import caster

from game import Dismiss
from game.content.rulesets import load_ruleset
from game.content.toml_files import by_id
from game.defs.spells import Spell
from game.rules.d20.inventing import LOOKS
from game.rules.d20.spellcheck import SCHOOL_DICE

PAGE = (Path(__file__).parents[3] / "docs" / "extending.md").read_text(encoding="utf-8")
EXAMPLE = by_id(Spell, tomllib.loads(re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)[0]))
RULES = load_ruleset("d20")
AIMS = ("self", "ally", "foe", "creature", "thing", "anything", "square", "area")
CONTESTS = ("", "ac", "save", "half", "awareness", "call", "potency")
LASTING = ("status", "grant", "charm", "enchant", "smoke", "decoy", "spawn", "summon", "polymorph")


@pytest.fixture
def play(monkeypatch):
    monkeypatch.setitem(RULES.book.spells, "blight", EXAMPLE["blight"])
    return fight(HALL, caster(), o=ogre())


@pytest.mark.parametrize(("save", "harm", "cursed"), [(10, 7, True), (11, 3, False)])
def test_a_save_halves_the_harm_and_escapes_the_rest(play, save, harm, cursed):
    play.rolls(10, save, 7).cast("blight", square=play["o"].square)
    assert (play["o"].sheet.hp, "cursed" in play.states("o")) == (50 - harm, cursed)


def test_a_trait_lent_by_a_spell_can_be_dismissed(play):
    play.rolls(10, 1, 7).cast("blight", square=play["o"].square)
    play.do(Dismiss(play["o"].id))
    assert "cursed" not in play.states("o")


@pytest.mark.parametrize(("check", "ends"), [(9, False), (10, True)])
def test_a_trait_lent_by_a_spell_is_dispelled_by_meeting_its_spellcheck(play, check, ends):
    play.rolls(10, 1, 7).cast("blight", square=play["o"].square)
    play.end_round()
    play.rolls(check).cast("dispel", "o")
    assert ("cursed" not in play.states("o")) == ends


@pytest.mark.parametrize("spell", [*RULES.book.spells.values(), *EXAMPLE.values()], ids=lambda spell: spell.id)
def test_a_spell_names_only_what_exists(spell):
    assert spell.at in AIMS
    assert spell.contest in CONTESTS
    assert (spell.at == "area") == (spell.contest == "half"), 'at = "area" goes with contest = "half"'
    assert spell.school in ("", *SCHOOL_DICE)
    assert spell.look in LOOKS
    for effect in spell.effects:
        assert effect.do in RULES.effects
        assert effect.seconds or effect.do not in LASTING, "say for how many seconds it lasts"
        assert effect.do != "grant" or effect.status in RULES.book.traits, "grant lends a trait from traits.toml"
        assert effect.do not in ("harm", "heal") or spell.school or spell.die, "give it a school or a die"
