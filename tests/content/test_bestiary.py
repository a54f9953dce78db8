"""The tables of monsters, traits and gear hang together."""

import re
from collections import defaultdict
from pathlib import Path

import pytest
from support.shipped import CATALOG, build_monster, load_ruleset
from support.window import D20_IDEAS

from game import InputError
from game.content.toml_files import read_asset
from game.content.traits import trait_facts
from game.defs.weights import COLOSSAL_ABOVE

RULES = ["d20", "3d6"]
DOCS = Path(__file__).parents[2] / "docs"


def test_no_two_monsters_are_alike_beyond_their_numbers():
    alike = defaultdict(list)
    for kind in CATALOG.bestiary.values():
        build = kind.flies, kind.reach > 1, kind.invisible, bool(kind.disguise), kind.weight > COLOSSAL_ABOVE
        habits = CATALOG.behaviour_of(kind).model_dump_json(exclude={"text", "like"})
        alike[habits, frozenset(kind.traits), build, bool(kind.caster_level)].append(kind.kind)
    assert [kinds for kinds in alike.values() if len(kinds) > 1] == []
    assert len(alike) >= 60


@pytest.mark.parametrize("depth", range(1, 9))
def test_each_depth_has_wanderers_of_its_own(depth):
    assert sum(kind.depth == depth for kind in CATALOG.bestiary.values()) >= 3


def test_the_books_monsters_and_bare_weights_have_no_traits():
    assert [
        CATALOG.bestiary["troll"].traits,
        CATALOG.bestiary["dragon"].traits,
        build_monster({"weight": 500}).traits,
    ] == [()] * 3


def test_an_unknown_trait_is_refused_by_name():
    with pytest.raises(InputError, match="venom"):
        build_monster({"weight": 50, "traits": "venim"})


def test_traits_are_put_in_words_that_suit_both_books():
    facts = trait_facts(CATALOG.bestiary["giant-wasp"], CATALOG)
    assert {fact.name for fact in facts} == {"Weak to cold", "Resists poison", "Venom", "Darting", "Flies"}
    assert not [one.id for one in CATALOG.traits.values() if D20_IDEAS.search(one.text)]
    assert not [
        hook.id for one in CATALOG.traits.values() for hook in one.hooks if bool(hook.effects) != bool(hook.log)
    ]


def test_whatever_heals_a_monster_or_adds_to_its_side_runs_out():
    own = {hook for kind in CATALOG.bestiary.values() for name in kind.traits for hook in CATALOG.traits[name].hooks}
    lasting = [one for one in own if any(effect.do in ("mend", "drain", "spawn", "flit") for effect in one.effects)]
    assert lasting
    assert all(one.uses for one in lasting)


@pytest.mark.parametrize("rules", RULES)
def test_every_effect_status_and_trait_that_is_named_exists(rules):
    ruleset, phrases = load_ruleset(rules), read_asset("phrases.toml")
    gear = ruleset.book.gear.values()
    assert {name for one in gear for name in one.traits} <= set(CATALOG.traits)
    hooks = [hook for trait in CATALOG.traits.values() for hook in trait.hooks]
    for hook in (*hooks, *(one.power for one in gear if one.power)):
        for effect in hook.effects:
            assert effect.do in ruleset.effects
            if effect.do == "grant":
                assert effect.status in CATALOG.traits.keys() & phrases["gains"].keys() & phrases["loses"].keys()


@pytest.mark.parametrize("rules", RULES)
def test_there_are_sixty_items_and_a_guise_for_each_unknown_one(rules):
    book = load_ruleset(rules).book
    assert len([one for one in book.gear.values() if one.price]) >= 60
    for base, looks in book.guises.items():
        assert len(looks) >= sum(one.base == base != one.id for one in book.gear.values())
    assert not [one.id for one in load_ruleset("3d6").book.gear.values() if D20_IDEAS.search(one.text)]


def test_the_manual_lists_every_trait_and_every_item_beyond_the_price_lists():
    monsters, items = ((DOCS / page).read_text(encoding="utf-8") for page in ("monsters.md", "items.md"))
    beyond = {one.id for rules in RULES for one in load_ruleset(rules).book.gear.values() if one.depth or one.town_only}
    assert set(CATALOG.traits) <= set(re.findall(r"`([\w-]+)`", monsters + items))
    assert beyond <= set(re.findall(r"`([\w-]+)`", items)) & CATALOG.gear_ids
