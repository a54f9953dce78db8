"""The shipped talents as a whole, and what a maker is told about a faulty one."""

import re
from itertools import product

import pytest
from support.shipped import CATALOG, catalog_with

from game import InputError
from game.defs.traits import MODIFIER_MOMENTS, SNEAK
from game.engine.combat.talents import on_offer
from game.engine.ecs.ruleset import Rank
from game.ui.graphics.sprites import has_sprite
from tools.talent_tables import PAGE, page_with_tables

D20, THREE_D6 = CATALOG.books["d20"], CATALOG.books["3d6"]
CLASSES = ("fighter", "thief", "spellcaster")
GROUPS = [(D20, calling) for calling in CLASSES] + [(THREE_D6, "")]


def is_only_a_bonus(trait):
    changes_a_rule = trait.power or trait.evades or trait.ignores or trait.wards or trait.immune or trait.stunts
    return not changes_a_rule and all(hook.when in MODIFIER_MOMENTS and hook.when != SNEAK for hook in trait.hooks)


@pytest.mark.parametrize(("book", "calling"), GROUPS, ids=[*CLASSES, "3d6"])
def test_there_are_twenty_in_three_builds_and_few_are_only_a_bonus(book, calling):
    own = [one for one in book.talents.values() if book.builds[one.build].calling == calling]
    within_reach = [one for one in book.talents.values() if book.builds[one.build].calling in (calling, "")]
    assert len(own) >= 20
    assert len({one.build for one in own if book.builds[one.build].order}) >= 3
    for talents in (own, within_reach):
        assert 4 * sum(is_only_a_bonus(one.trait) for one in talents) <= len(talents)


def fewest_on_offer(rank, picks):
    """Over every set of so many talents that a hero could have. Each build is searched by itself."""
    reachable = on_offer(D20, rank, ())
    while more := [one for one in on_offer(D20, rank, {one.id for one in reachable}) if one not in reachable]:
        reachable += more
    fewest = {0: 0}
    for build in {one.build for one in reachable}:
        own, ways = [one for one in reachable if one.build == build], set()
        assert all(D20.talents[needed].build == build for one in own for needed in one.needs)
        for mask in product((False, True), repeat=len(own)):
            taken = {one.id for one, has in zip(own, mask, strict=True) if has}
            met = {one.id for one in own if taken.issuperset(one.needs)}
            if taken <= met:
                ways.add((len(taken), len(met - taken)))
        joined = {}
        for (spent, offered), (more_spent, more_offered) in product(fewest.items(), ways):
            joined[spent + more_spent] = min(joined.get(spent + more_spent, 99), offered + more_offered)
        fewest = joined
    return fewest[picks]


def test_every_path_has_three_on_offer_at_every_level_of_every_class():
    mixes = [{calling: level} for calling in CLASSES for level in range(2, 21)]
    mixes += [dict(zip(CLASSES, levels, strict=True)) for levels in product((0, 1, 2, 6), repeat=3) if sum(levels) > 1]
    for classes in mixes:
        level = sum(classes.values())
        assert fewest_on_offer(Rank(level=level, classes=tuple(classes.items())), level - 2) >= 3, classes


@pytest.mark.parametrize("book", [D20, THREE_D6], ids=["d20", "3d6"])
def test_each_has_an_icon_of_its_own(book):
    icons = [one.trait.icon for one in book.talents.values()]
    assert len(set(icons)) == len(icons)
    assert all(has_sprite(part) for icon in icons for part in icon.split("+"))


def test_the_manuals_tables_are_those_of_the_content():
    assert PAGE.read_text(encoding="utf-8") == page_with_tables(CATALOG), "Run python -m tools.talent_tables."


def test_the_manuals_example_loads(tmp_path):
    example = re.search(r"```toml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]
    talent = catalog_with(tmp_path, {"d20/talents.toml": example}).books["d20"].talents["hamstring"]
    assert (talent.needs, talent.trait.power.every, len(talent.trait.strike.twist.hooks)) == (("lunge",), 2, 2)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("levle = 2", 'Did you mean "level"'),
        ('needs = "mine"', "Put that one first"),
        ("strike = { blow = 2 }", 'Did you mean "blows"'),
        ("strike = { free = true }", "would never end a turn"),
        ('attack = 2\nonly = "not in:oyl"', 'unknown surface "oyl"'),
    ],
)
def test_a_fault_is_named_with_its_talent(tmp_path, keys, message):
    with pytest.raises(InputError, match=rf"\[mine\].*{message}"):
        catalog_with(tmp_path, {"d20/talents.toml": f'[mine]\nname = "Mine"\nbuild = "slayer"\n{keys}'})
