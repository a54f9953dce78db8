import pytest
from support.encounters import starvault


def test_the_books_troll(capsys):
    figures = starvault(capsys, "monster", 1200, "--ac", 13, "--die", "D12", "--json").json
    assert figures == {
        "weight": 1200,
        "hp": 60,
        "ac": 13,
        "to_hit": 6,
        "dice": 6,
        "die": 12,
        "xp": 6,
        "colossal": False,
        "boss_dice": 0,
        "caster_level": 0,
        "behaviour": "brute",
        "traits": [],
        "spells": [],
    }


@pytest.mark.parametrize(("weight", "hp", "colossal"), [(0.5, 1, False), (6000, 300, False), (6400, 312, True)])
def test_any_weight_gives_a_monster(capsys, weight, hp, colossal):
    figures = starvault(capsys, "monster", weight, "--json").json
    assert (figures["hp"], figures["colossal"]) == (hp, colossal)


def test_a_weight_converts_to_3d6(capsys):
    figures = starvault(capsys, "monster", 320, "--ac", 14, "--die", 8, "--rules", "3d6", "--json").json
    assert [figures[key] for key in ("attack", "defend", "armour", "damage")] == [1 + 2 * 4, 4 + 4, 1, 3]


def test_boss_dice_add_to_damage_and_xp(capsys):
    figures = starvault(capsys, "monster", 1200, "--boss-dice", 2, "--json").json
    assert [figures[key] for key in ("boss_dice", "dice", "xp", "hp")] == [2, 6 + 2, 6 + 2, 60]
    assert "Boss dice" in starvault(capsys, "monster", 1200, "--boss-dice", 2).out


@pytest.mark.parametrize(("rules", "spell"), [("d20", "Firebolt"), ("3d6", "Flying Fist")])
def test_traits_and_the_spells_of_the_ruleset_are_shown(capsys, rules, spell):
    shown = starvault(capsys, "monster", "cultist", "--rules", rules).out
    assert (spell in shown, "Last light" in shown, "Caster level" in shown) == (True, True, True)


def test_a_kind_is_shown_in_words(capsys):
    result = starvault(capsys, "monster", "GOBLIN")
    assert (result.status, result.out.startswith("Goblin."), "Hit Dice" in result.out) == (0, True, True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["-5"], "weight"),
        (["1e99"], "1000000"),
        (["gobiln"], '"goblin"'),
        (["10", "--ac", "21"], "20"),
        ([""], "weight"),
    ],
)
def test_an_impossible_monster_is_refused(capsys, arguments, words):
    result = starvault(capsys, "monster", *arguments, "--json")
    assert (result.status, result.out, words in result.err) == (2, "", True)
