import pytest
from support.arithmetic import beats, blow, d20_meets, dice, figures
from support.encounters import GUARD, ORC, starvault, write_encounter

MAGE = {"classes": {"spellcaster": 3}, "hp": 12, "gear": ["staff"]}
OSK = {"scores": {"attack": 11, "defend": 10, "move": 4}, "gear": ["sword", "leather", "magic-arrow"]}
THIEF = {"name": "Wren", "classes": {"thief": 2}, "hp": 12, "gear": ["shortsword", "sling"]}  # 5 + 2 Finesse dice
BANDIT = {"scores": {"attack": 12, "defend": 5, "move": 5}, "damage": 2}


def expected(hit, damage, to_fell, half=False):
    return pytest.approx(figures(hit, blow(hit, damage, half), to_fell))


@pytest.mark.parametrize("distance", [1, 30])
def test_a_fighter_and_the_troll(capsys, tmp_path, distance):
    hero, troll = GUARD | {"classes": {"fighter": 8}, "hp": 45}, {"weight": 1200, "ac": 13, "die": 12}
    odds = starvault(capsys, "odds", write_encounter(tmp_path, [hero], [troll], distance=distance), "--json").json
    assert odds["hero"] == expected(d20_meets(8, 13), dice(8, 8), 60)
    assert odds["monster"] == expected(d20_meets(6, 14), dice(6, 12), 45)


def test_a_colossus_is_saved_against_for_half(capsys, tmp_path):
    path = write_encounter(tmp_path, [GUARD | {"hp": 22}], [{"weight": 6400, "ac": 16, "die": 6}])
    odds = starvault(capsys, "odds", path, "--json").json
    assert odds["monster"] == expected(1 - d20_meets(0, 11), dice(11, 6), 22, half=True)


def test_a_bolt_must_beat_ac(capsys, tmp_path):
    odds = starvault(capsys, "odds", write_encounter(tmp_path, [MAGE]), "--spell", "Firebolt", "--json").json
    assert odds["hero"] == expected(d20_meets(3, 13), dice(3, 10), 10)


def test_a_save_that_meets_a_fireball_halves_it(capsys, tmp_path):
    fails = sum(save < check + 3 for save in range(1, 21) for check in range(1, 21)) / 400
    odds = starvault(capsys, "odds", write_encounter(tmp_path, [MAGE]), "--spell", "fireball", "--json").json
    assert odds["hero"] == expected(fails, dice(3, 10), 10, half=True)


@pytest.mark.parametrize("effort", [-2, 0, 3, 4])
def test_effort_trades_attack_for_damage(capsys, tmp_path, effort):
    path = write_encounter(tmp_path, [OSK], [BANDIT], rules="3d6")
    odds = starvault(capsys, "odds", path, "--effort", effort, "--json").json
    assert odds["hero"] == expected(beats(11 - effort - 5), {3 + effort: 1}, 12 - 5)
    assert odds["monster"] == expected(beats(12 - 10 - 2), {2: 1}, 99)


def test_a_3d6_spell_is_another_attack(capsys, tmp_path):
    path = write_encounter(tmp_path, [OSK], [BANDIT], rules="3d6", distance=3)
    assert starvault(capsys, "odds", path, "--spell", "magic-arrow", "--json").json["hero"] == expected(
        beats(6), {1: 1}, 7
    )


def test_any_hero_of_a_party_against_any_monster(capsys, tmp_path):
    party = write_encounter(tmp_path, [{}, OSK], [], "party.toml")
    options = "--party", party, "--rules", "3d6", "--hero", 2, "--monster", 2, "--json"
    odds = starvault(capsys, "odds", write_encounter(tmp_path, [], [ORC, BANDIT]), *options).json
    assert odds["hero"] == expected(beats(11 - 5), {3: 1}, 12 - 5)


def meets_with_pool(bonus, pool_dice, number):
    return sum(chance * d20_meets(bonus + added, number) for added, chance in dice(pool_dice, 6).items())


def test_a_thiefs_sneak_attack_is_shown_unasked(capsys, tmp_path):
    path = write_encounter(tmp_path, [THIEF])
    odds = starvault(capsys, "odds", path, "--json").json
    assert odds["hero"] == expected(d20_meets(2, 12), dice(1, 6), 10)
    assert odds["sneak_attack"] == expected(d20_meets(2, 12), dice(1 + 3, 6), 10)
    assert "Wren, sneak attack" in starvault(capsys, "odds", path).out
    assert starvault(capsys, "odds", write_encounter(tmp_path), "--json").json["sneak_attack"] is None


@pytest.mark.parametrize(
    ("options", "hit", "damage"),
    [
        (["--weapon", "Sling"], d20_meets(2, 12), dice(1, 4)),
        (["--weapon", "sling", "--sneak"], d20_meets(2, 12), dice(4, 4)),
        (["--hidden"], 1 - (1 - d20_meets(2, 12)) ** 2, dice(4, 6)),
        (["--pool", 2], meets_with_pool(2, 2, 12), dice(1, 6)),
        (["--sneak", "--pool", "Finesse = 1"], meets_with_pool(2, 1, 12), dice(4, 6)),
    ],
)
def test_a_weapon_a_sneak_attack_and_pool_dice(capsys, tmp_path, options, hit, damage):
    odds = starvault(capsys, "odds", write_encounter(tmp_path, [THIEF], distance=4), *options, "--json").json
    assert odds["hero"] == expected(hit, damage, 10)


def test_a_spellcheck_takes_a_pool_die(capsys, tmp_path):
    options = "--spell", "firebolt", "--pool", 1, "--json"
    odds = starvault(capsys, "odds", write_encounter(tmp_path, [MAGE]), *options).json
    assert odds["hero"] == expected(meets_with_pool(3, 1, 13), dice(3, 10), 10)


def test_3d6_has_undefended_targets_and_rolled_damage(capsys, tmp_path):
    path = write_encounter(tmp_path, [OSK], [BANDIT], rules="3d6")
    assert starvault(capsys, "odds", path, "--sneak", "--effort", 3, "--json").json["hero"] == expected(1, {6: 1}, 7)
    assert starvault(capsys, "odds", path, "--rolled", "--json").json["hero"] == expected(beats(6), dice(1, 6), 7)
    assert "--effort" in starvault(capsys, "odds", path, "--pool", 1).err


def test_spells_on_both_sides_are_among_the_other_attacks(capsys, tmp_path):
    witch = ORC | {"name": "Witch", "caster_level": 2, "spells": ["firebolt"]}
    odds = starvault(capsys, "odds", write_encounter(tmp_path, [MAGE], [witch]), "--json").json
    means = {(one["attacker"], one["attack"]): one["mean_damage"] for one in odds["others"]}
    assert means["Hero", "Firebolt"] == pytest.approx(d20_meets(3, 13) * 3 * 5.5)
    assert means["Witch", "Firebolt"] == pytest.approx(d20_meets(2, 5 + 1) * 2 * 5.5)


def test_names_are_not_markup(capsys, tmp_path):
    out = starvault(capsys, "odds", write_encounter(tmp_path, monsters=[ORC | {"name": "[/b]:rat:"}])).out
    assert "[/b]:rat:" in out
    assert "50.00%" in out


@pytest.mark.parametrize(
    ("hero", "options", "words"),
    [
        (MAGE, ["--spell", "firebal"], '"fireball"'),
        (GUARD, ["--spell", "firebolt"], "Guard"),
        (GUARD, ["--effort", 1], "effort"),
        (GUARD, ["--rolled"], "rolled damage"),
        (GUARD, ["--sneak"], "gains nothing"),
        (THIEF, ["--weapon", "slnig"], '"sling"'),
        (THIEF, ["--pool", 8], "at most 7"),
        (THIEF, ["--pool", "finese=1"], '"finesse"'),
        (MAGE, ["--spell", "firebolt", "--pool", 2], "at most 1"),
        (GUARD, ["--hero", 0], "no hero 0"),
        (GUARD, ["--monster", 2], "no monster 2"),
    ],
)
def test_what_the_hero_cannot_do_is_refused(capsys, tmp_path, hero, options, words):
    result = starvault(capsys, "odds", write_encounter(tmp_path, [hero]), *options)
    assert (result.status, result.out, words in result.err, "fight.toml" in result.err) == (2, "", True, True)
