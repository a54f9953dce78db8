"""Abilities are chosen by their previews. Each room is small enough that the right move is plain."""

import re
from pathlib import Path

import pytest
from support.rooms import caster, fighter, monster, thing
from support.shipped import CATALOG, catalog_with

from game import Cast, Dismiss, Game, Use, simulate
from game.core.grid import distance
from game.engine.messages.basic_actions import Attack

ORC = monster(weight=200, ac=12, die=8)
TROLL = monster(kind="troll")
HALL = """
    ################
    #..............#
    #......1a......#
    #......2b......#
    #..............#
    ################"""
DUEL = HALL.replace("2b", "..")


def knowing_only(*spells, level=3, **table):
    others = [one for one in CATALOG.books["d20"].spells if one not in spells]
    return caster(level, never=["inventions", "stunts", *others], **table)


def cast_in(actions):
    return next((action for action in actions if isinstance(action, Cast)), None)


class TestCharm:
    def fight(self, company):
        monsters = [{"kind": "troll"}, *[{"kind": "rat"}] * company]
        return {"hero": [caster(2, hp=14), fighter(2, hp=20)], "monster": monsters, "distance": 10}

    @pytest.mark.parametrize("company", [0, 1, 3])
    def test_it_is_tried_on_a_boss_with_or_without_company(self, company):
        game = Game.start(self.fight(company), seed=3)
        while not isinstance(action := game.suggest(), Cast):
            game.perform(action)
        assert (action.spell, game.name(action.target)) == ("charm", "Mountain troll")

    def test_a_rat_more_does_not_make_the_fight_easier(self):
        alone, in_company = (simulate(self.fight(company), 40, seed=1).wins for company in (0, 1))
        assert alone >= in_company - 3  # the dice part ways after the first round

    def test_on_a_map_a_lone_boss_is_charmed_for_good_but_not_for_a_minute(self, room):
        first, third = (room(DUEL, [knowing_only("charm", level=level, hp=30)], a=TROLL) for level in (1, 3))
        assert cast_in(third.turn()).spell == "charm"
        assert cast_in(first.turn()) is None

    def test_with_no_way_on_the_charmed_are_freed_and_beaten_and_not_charmed_again(self, room):
        party = [knowing_only("charm", level=5, hp=90), fighter(3, hp=90, gear=["dagger"])]
        gate = thing("door", locked=True, key="lost")
        table = room("########\n#21a.d>#\n########", party, a=TROLL, d=gate).rolls(20, 1, 1)
        kinds = [type(action) for action in table.play()]
        assert [kind for kind in kinds if kind in (Cast, Dismiss)] == [Cast, Dismiss]
        assert not table["a"].up


class TestPolymorph:
    def test_the_worst_foe_is_bottled_up_while_the_rest_are_fought(self, room):
        party = [knowing_only("polymorph", hp=200), fighter(3, hp=200, never=["stunts"])]
        table = room(HALL, party, a=TROLL, b=monster(weight=600, ac=12, die=4)).rolls(20, 1)
        cast = cast_in(table.turn())
        assert (cast.spell, cast.target, cast.option) == ("polymorph", table["a"].id, "toad")
        assert [action.target for action in table.turn() if isinstance(action, Attack)] == [table["b"].id]

    def test_it_is_not_wasted_on_the_last_foe(self, room):
        table = room(DUEL, [knowing_only("polymorph", hp=900)], a=TROLL)
        assert cast_in(table.turn()) is None

    def test_a_hero_about_to_fall_becomes_a_beast_and_is_turned_back_afterwards(self, room):
        drawing = "#########\n#.1a.#..#\n#.2..+.>#\n#########"
        party = [knowing_only("polymorph", level=4, hp=30), fighter(hp=30, gear=["sword", "mail"])]
        table = room(drawing, party, a=monster(weight=780, ac=5, die=6)).hurt(2, 30)
        cast = cast_in(table.turn())
        assert (cast.spell, cast.target, cast.option) == ("polymorph", table[2].id, "bear")
        table.play()
        assert table.game.outcome == "won" and table[2].form is None


class TestIllusions:
    def test_a_decoy_is_put_where_the_foes_must_walk_to_it(self, room):
        drawing = "#################\n#.......1.a.....#\n#.......2.b.....#\n#################"
        table = room(drawing, [knowing_only("decoy", hp=900), fighter(3, hp=900)], a=TROLL, b=TROLL)
        cast = cast_in(table.turn())
        assert cast.spell == "decoy"
        assert min(distance(cast.square, table[foe].square) for foe in "ab") > 7  # six steps and a blow

    def test_no_decoy_is_cast_before_a_foe_that_sees_through_illusions(self, room):
        seer = monster(kind="troll", traits="unblinking")
        assert cast_in(room(HALL, [knowing_only("decoy", hp=900), fighter(3, hp=900)], a=seer, b=seer).turn()) is None

    @pytest.mark.parametrize(("wounds", "veiled"), [(0, False), (86, True)])
    def test_a_friend_who_would_fall_is_made_invisible(self, room, wounds, veiled):
        party = [knowing_only("invisibility", hp=90, gear=["staff"]), fighter(hp=90)]
        brute = monster(weight=400, ac=10, die=12, awareness=6)
        table = room(HALL, party, a=brute, b=brute).hurt(2, wounds)
        cast = cast_in(table.turn())
        assert (cast and cast.target) == (table[2].id if veiled else None)


class TestMoving:
    @pytest.mark.parametrize("hemmed_in", [True, False])
    def test_it_blinks_from_under_a_great_blow_only_if_it_cannot_walk(self, room, hemmed_in):
        drawing = "###########\n#1a.......#\n###########" if hemmed_in else DUEL
        table = room(drawing, [knowing_only("blink", hp=200)], a=TROLL)
        table["a"].mind.aimed_at = [start := table[1].square]
        cast = cast_in(table.turn())
        assert (cast and cast.spell) == ("blink" if hemmed_in else None)
        assert table[1].square != start

    @pytest.mark.parametrize(("move", "pushed"), [(2, True), (8, False)])
    def test_a_foe_is_pushed_away_if_that_costs_it_a_turn(self, room, move, pushed):
        slug = monster(weight=280, ac=19, die=12, enchantment=5, move=move)
        cast = cast_in(room(DUEL, [knowing_only("telekinesis", hp=60)], a=slug).turn())
        assert (cast and (cast.spell, cast.option)) == (("telekinesis", "push") if pushed else None)


class TestNewContent:
    """None of this is in the shipped game, and the bot has no word about it."""

    TRAITS = '[feeble]\nname = "Feeble"\ntext = "Weak."\nhooks = [{ when = "attack", adds = %d }]'
    SPELL = """
        [wither]
        name = "Wither"
        family = "charm"
        text = "New."
        at = "foe"
        contest = "save"
        effects = [{ do = "grant", status = "feeble", seconds = [60] }]"""
    HORN = """
        [horn]
        name = "Horn"
        text = "New."
        price = 1
        charges = 3
        power = { name = "Blare", on = "foe", reach = 6, effects = [{ do = "shove", count = 2 }] }"""

    @pytest.mark.parametrize(("adds", "used"), [(-12, True), (2, False)])
    def test_a_new_curse_is_cast_if_the_odds_say_that_it_is_one(self, room, tmp_path, adds, used):
        catalog = catalog_with(tmp_path, {"traits.toml": self.TRAITS % adds, "d20/spells.toml": self.SPELL})
        cast = cast_in(room(DUEL, [knowing_only(hp=300)], catalog=catalog, a=TROLL).turn())
        assert (cast and cast.spell) == ("wither" if used else None)

    @pytest.mark.parametrize("rules", ["d20", "3d6"])
    @pytest.mark.parametrize("signalled", [True, False])
    def test_a_new_shove_is_kept_for_spoiling_a_great_blow(self, room, tmp_path, rules, signalled):
        catalog = catalog_with(tmp_path, {f"{rules}/gear.toml": self.HORN})
        knight = fighter(5, hp=200) if rules == "d20" else {"scores": {"attack": 16, "defend": 16, "move": 5}}
        party = [knight | {"gear": ["sword", "horn"], "never": ["stunts", *["head", "arm", "legs"] * (rules == "3d6")]}]
        table = room("########\n#1a....#\n########", party, rules=rules, catalog=catalog, a=monster(kind="ogre"))
        table["a"].mind.aimed_at = [table[1].square] * signalled
        assert any(isinstance(action, Use) for action in table.turn()) == signalled


def test_spells_are_found_by_what_they_do_and_not_by_their_ids_or_names(tmp_path):
    shipped = (Path(__file__).parents[3] / "assets/d20/spells.toml").read_text(encoding="utf-8")
    aliases = re.sub(r'(?m)^name = ".*"', 'name = "Spell"', re.sub(r"(?m)^\[(.+)\]$", r"[\1-too]", shipped))
    catalog, fought = catalog_with(tmp_path, {"d20/spells.toml": aliases}), {}
    ids = list(CATALOG.books["d20"].spells)
    for suffix, never in {"": [f"{one}-too" for one in ids], "-too": ids}.items():
        party = [caster(4, hp=30, never=never), fighter(4, hp=40)]
        game = Game.drawn(HALL, {"a": TROLL, "b": monster(kind="ogre")}, party, seed=2, catalog=catalog)
        fought[suffix] = []
        while not game.outcome and len(fought[suffix]) < 25:
            game.perform(action := game.suggest())
            fought[suffix].append(action.but(spell=action.spell.removesuffix(suffix)) if cast_in([action]) else action)
    assert cast_in(fought[""]) and fought[""] == fought["-too"]


def test_it_fights_on_when_a_staff_has_spent_its_last_charge(room):
    table = room(DUEL, [knowing_only("force-bolt", hp=200, gear=["spell-staff"])], a=monster(weight=3000, die=2))
    (staff,) = table[1].pack.items
    staff.spell, staff.level, staff.potency, staff.charges = "force-bolt", 1, 20, 1
    table.choice()  # it takes stock once for the fight
    staff.charges = 0
    assert not any(isinstance(action, Use) for action in table.turn())
