import pytest
from support.shipped import build_monster, load_ruleset, ready_parties

from game import Game, GameError, InputError
from game.content.parties import write_party
from game.core.dice import Dice, scripted

RULES = load_ruleset("3d6")


def draft(gold):
    return RULES.draft(scripted(Dice(0), [1, gold]))


def test_a_hero_starts_at_ten_ten_five_with_a_die_of_gold():
    entry = draft(gold=4).entry()
    assert (dict(entry.scores), entry.gold) == ({"attack": 10, "defend": 10, "move": 5}, 4)


@pytest.mark.parametrize(
    ("lowered", "raised", "expected"), [("move", "attack", (11, 10, 4)), ("attack", "move", (9, 10, 6))]
)
def test_the_books_warrior_and_elf(lowered, raised, expected):
    hero = draft(gold=1)
    hero.set("dagger", 1)
    start = dict(hero.entry().scores)
    with pytest.raises(GameError, match="1 more gold"):
        hero.set(raised, start[raised] + 1)
    hero.set(lowered, start[lowered] - 1)
    hero.set(raised, start[raised] + 1)
    assert tuple(dict(hero.entry().scores).values()) == expected


@pytest.mark.parametrize(("name", "lowest"), [("attack", 6), ("defend", 6), ("move", 3)])
def test_no_attribute_goes_below_six_six_three(name, lowest):
    hero = draft(gold=1)
    hero.set(name, lowest)
    with pytest.raises(GameError, match="below"):
        hero.set(name, lowest - 1)


def test_gold_buys_points_gear_and_spells_and_the_rest_is_kept(tmp_path):
    hero = draft(gold=6)
    for key, value in (
        ("attack", 11),
        ("pack", 1),
        ("magic-arrow", 1),
        ("name", 'Žofia "Z"'),
        ("description", "An exile"),
    ):
        hero.set(key, value)
    write_party(tmp_path / "party.toml", "3d6", [hero.entry()])
    view = Game.start("sanctuary", rules="3d6", party=tmp_path / "party.toml").view().heroes[0]
    assert (view.name, view.text, view.purse) == ('Žofia "Z"', "An exile", "1 gold")
    assert [(gauge.name, gauge.value, gauge.most) for gauge in view.gauges] == [
        ("Attack", 11, 11),
        ("Defend", 10, 10),
        ("Move", 5, 5),
    ]


@pytest.mark.parametrize(
    ("gear", "gold", "numbers"),
    [
        ("pack", 1, ""),
        ("clothing", 1, ""),
        ("dagger", 1, "1 damage"),
        ("mace", 2, "2 damage"),
        ("sword", 3, "3 damage"),
        ("dart", 2, "2 damage, range 4, slow"),
        ("bow", 4, "3 damage, range 10, slow"),
        ("spear", 4, "3 damage, range 10, slow"),
        ("leather", 2, "Defend +2"),
        ("buckler", 2, "Defend +2"),
        ("mail", 3, "Defend +3"),
        ("shield", 3, "Defend +3"),
        ("punch", 0, "1 damage, Attack −1"),
        ("big-punch", 0, "2 damage, slow, Attack −1"),
        ("magic-arrow", 3, "1 damage, range 4"),
        ("damaging-touch", 3, "3 damage"),
        ("flying-fist", 4, "2 damage, range 4"),
        ("ring-of-fire", 4, "2 damage, area 4, slow"),
        ("invisible-armor", 2, "Defend +2"),
        ("eye-of-the-tiger", 2, "Attack +2"),
    ],
)
def test_every_row_of_both_price_tables(gear, gold, numbers):
    row = RULES.book.gear[gear]
    assert (row.price, RULES.wording.gear_summary(row, None)) == (100 * gold, numbers)


def test_the_starting_parties_could_have_been_created():
    for party in (party for party in ready_parties("3d6") if party.id != "veterans"):
        for hero in party.heroes:
            points = sum(dict(hero.scores).values()) + sum(RULES.book.gear[gear].price for gear in hero.gear) // 100
            assert 25 + 1 <= points + hero.gold <= 25 + 6


def test_a_party_for_the_other_rules_is_told_so(tmp_path):
    (path := tmp_path / "party.toml").write_text('[[hero]]\nname = "Brann"\nclasses = { fighter = 1 }\n')
    with pytest.raises(InputError, match="for the d20 rules, not the 3d6 rules"):
        Game.start("sanctuary", rules="3d6", party=path)


@pytest.mark.parametrize(
    ("weight", "ac", "die", "expected"),
    [
        (100, 11, 6, (6, 6, 0, 2)),  # 5 HP: s = 2.24
        (380, 14, 10, (10, 8, 1, 4)),  # 19 HP: s = 4.36
        (1200, 13, 12, (16, 12, 1, 5)),  # 60 HP: s = 7.75
        (6400, 16, 6, (25, 16, 2, 2)),  # s stops at 12; 11 HD
        (16000, 16, 8, (25, 16, 2, 9)),  # 17 HD: 6 more damage
    ],
)
def test_monsters_come_from_the_weight_table(weight, ac, die, expected):
    figures = RULES.making.monster_figures(build_monster({"weight": weight, "ac": ac, "die": die}))
    assert tuple(figures[key] for key in ("attack", "defend", "armour", "damage")) == expected
    assert (figures["move"], figures["colossal"]) == (5, weight > 6000)
