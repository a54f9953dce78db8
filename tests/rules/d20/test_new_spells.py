"""A spell is only data: the manual's example works, and every table in the book makes sense."""

import re
from pathlib import Path

import pytest
from support.d20 import HALL, fight, ogre
from support.rooms import caster
from support.shipped import catalog_with

from game import Dismiss
from game.defs.spells import LOOKS
from game.rules.d20.spell_dice import SCHOOL_DICE

PAGE = (Path(__file__).parents[3] / "docs" / "extending.md").read_text(encoding="utf-8")
EXAMPLE = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)[0]
LASTING = ("status", "grant", "charm", "enchant", "smoke", "decoy", "spawn", "summon", "polymorph")


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    return catalog_with(tmp_path_factory.mktemp("content"), {"d20/spells.toml": EXAMPLE})


@pytest.fixture
def play(catalog):
    return fight(HALL, caster(), o=ogre(), catalog=catalog)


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


def test_every_spell_makes_sense(catalog):
    for spell in catalog.books["d20"].spells.values():
        assert (spell.at == "area") == (spell.contest == "half"), f'{spell.id}: at = "area" goes with contest = "half"'
        assert spell.school in ("", *SCHOOL_DICE), spell.id
        assert spell.look in LOOKS, spell.id
        for effect in spell.effects:
            assert effect.seconds or effect.do not in LASTING, f"{spell.id}: say for how many seconds it lasts"
            assert effect.do not in ("harm", "heal") or spell.school or spell.die, f"{spell.id}: give it a die"
