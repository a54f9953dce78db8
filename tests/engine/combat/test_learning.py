"""Picks, prices, builds and choosing again."""

import gzip
from pathlib import Path

import pytest
from support.rooms import Table, fighter, hero
from support.town import beside, on_offer

from game import Advance, EndTurn, Game, GameError, InputError, Learn

ROOM = "#1..>#"


def me(table):
    return table.game.view().heroes[0]


def test_each_level_after_the_first_brings_a_pick_which_never_blocks_play():
    table = Table(ROOM, [fighter(xp=30)])
    with pytest.raises(GameError, match="no pick"):
        table.do(Learn("sweep"))
    table.do(Advance("fighter"))
    assert "Brann has a talent to choose." in table.log()
    table.do(EndTurn(), Advance("thief"))
    assert me(table).picks == 2
    table.do(Learn("swashbuckler"), Learn("sweep"))
    assert (me(table).picks, me(table).talents, me(table).can_grow) == (0, ("swashbuckler", "sweep"), False)


@pytest.mark.parametrize(
    ("talent", "why"),
    [
        ("rage", "Needs Charge."),
        ("bloodlust", "Needs Fighter 5."),
        ("volley", "Needs Thief 1."),
        ("stone-blood", "Needs Dwarf."),
        ("spellblade", "Needs Spellcaster 1."),
        ("sweep", "Brann has Sweep already."),
    ],
)
def test_a_refusal_says_what_is_lacking(talent, why):
    assert Table(ROOM, [fighter(3, talents=["Sweep"])]).game.preview(Learn(talent)).why_not == why


def test_under_3d6_a_talent_is_bought():
    table = Table(ROOM, [hero(gold=2)], "3d6")
    table.do(Learn("lunge"))
    assert (me(table).gold, me(table).picks) == (1, 0)
    assert "It costs 2 gold" in table.game.preview(Learn("riposte")).why_not


@pytest.mark.parametrize(
    ("rules", "table", "talents"),
    [
        ("d20", fighter(9), ()),
        ("d20", fighter(1, build="vanguard"), ()),
        ("d20", fighter(3, build="vanguard"), ("sweep", "charge")),
        ("d20", fighter(3, build="vanguard", talents="lunge"), ("lunge", "sweep")),
        ("d20", fighter(2, build="vanguard", never=["sweep"]), ("charge",)),
        ("d20", fighter(9, build="vanguard", talents=["lunge"], never=["talents"]), ()),
        ("3d6", hero(scores={"attack": 13, "defend": 13}, build="hunter"), ("snap-shot", "volley")),
    ],
)
def test_a_hero_has_what_its_table_gives(rules, table, talents):
    assert me(Table(ROOM, [table], rules)).talents == talents


@pytest.mark.parametrize(
    ("keys", "message"),
    [({"talents": ["swep"]}, 'mean "sweep"'), ({"build": "wardn"}, 'mean "warden"'), ({"build": "assassin"}, "Thief")],
)
def test_a_slip_in_a_heros_table_is_named(keys, message):
    with pytest.raises(InputError, match=message):
        Game.drawn(ROOM, party=[fighter(**keys)])


def test_talents_are_saved(tmp_path):
    table = Table(ROOM, [fighter(4, build="warden", never=["riposte"])])
    table.game.save(tmp_path / "game.json")
    twin = Game.load(tmp_path / "game.json")
    assert twin.view().heroes[0].talents == me(table).talents != ()
    assert twin.digest() == table.game.digest()


def test_heroes_from_an_old_save_have_the_picks_that_they_earned(tmp_path):
    packed = Path(__file__).parents[2] / "promises" / "saves" / "version-1" / "d20-shapes.json.gz"
    (tmp_path / "old.json").write_bytes(gzip.decompress(packed.read_bytes()))
    heroes = Game.load(tmp_path / "old.json").view().heroes
    assert [one.picks for one in heroes] == [one.level - 1 for one in heroes]
    assert any(one.picks for one in heroes)


@pytest.mark.parametrize(("rules", "gold", "picks"), [("d20", 10 - 6, 2), ("3d6", 10 + 2 - 0.3, 0)])
def test_a_trainer_lets_a_hero_choose_again(rules, gold, picks):
    pupil = (fighter(3) if rules == "d20" else hero()) | {"gold": 10, "talents": ["lunge", "sweep"]}
    table = beside("trainer", pupil, rules=rules)
    table.do(on_offer(table)["Choose talents again"].action)
    assert (me(table).talents, me(table).picks, me(table).gold) == ((), picks, pytest.approx(gold))
    assert "Choose talents again" not in on_offer(table)


@pytest.mark.parametrize(
    ("rules", "table", "first"),
    [
        ("d20", fighter(2), "sweep"),
        ("d20", fighter(2, gear=["sword", "shield"]), "shield-bash"),
        ("d20", fighter(3, gear=["sword", "shield"], talents=["lunge"]), "flurry"),
        ("3d6", hero(scores={"attack": 13}, gear=["bow"], gold=1), "snap-shot"),
    ],
)
def test_the_bot_learns_what_is_recommended(rules, table, first):
    game = Table(ROOM, [table], rules).game
    assert [one.id for build in game.talents() for one in build.talents if one.recommended] == [first]
    assert game.suggest() == Learn(first)
    assert not isinstance(Table(ROOM, [table | {"never": ["talents"]}], rules).game.suggest(), Learn)
