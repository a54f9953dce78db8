"""Stunts: who can try them, what is rolled, and what a trip costs."""

from fractions import Fraction

import pytest

from game import Attack, EndTurn, Game, GameError, InputError, Move, Resolved, Stunt
from game.engine.ecs.components.creatures import Status
from tests.support.arithmetic import beats, d20_meets
from tests.support.rooms import fighter, monster, thief
from tests.support.shipped import catalog_with
from tests.support.stunts import BOTH, FIRST, WINNING, Brawl, either_rules

LANE = """
    ##########
    #.1m....>#
    #.2......#
    ##########"""


@pytest.mark.parametrize(("level", "pounds", "bonus", "number"), [(1, 100, 3, 11), (5, 600, 7, 14), (9, 1200, 11, 17)])
def test_a_fighter_adds_strength_and_level_against_the_foes_weight(level, pounds, bonus, number):
    brawl = Brawl(LANE, "d20", fighter(level, scores={"strength": 15}), m=monster(weight=pounds))
    assert brawl.chance("shove") == brawl.chance("trip") == pytest.approx(d20_meets(bonus, number))
    assert 0.55 <= brawl.chance("shove") <= 0.8


def test_others_add_half_their_level_and_may_trip_by_agility():
    brawl = Brawl(LANE, "d20", thief(5, scores={"strength": 8, "agility": 16}), m=monster(weight=400))
    assert brawl.chance("shove") == pytest.approx(d20_meets(2 - 1, 13))
    assert brawl.chance("trip") == pytest.approx(d20_meets(2 + 3, 13))


def test_pool_dice_add_to_the_roll_and_are_spent():
    brawl = Brawl(LANE, "d20", fighter(), m=monster(weight=400))
    before = brawl[1].sheet.pools["fury"]
    brawl.rolls(6, 6).do(brawl.stunt("shove").dialled(fury=1))  # 6 + 6 + 1 just meets 11 + 2
    assert brawl["m"].square == (4, 1) and brawl[1].sheet.pools["fury"] == before - 1


def test_under_3d6_it_is_attack_against_defend_and_weight_but_not_armour():
    brawl = Brawl(LANE, "3d6", {"scores": {"attack": 14}}, m=monster(weight=500, ac=20))  # Defend 9
    assert brawl.chance("shove") == pytest.approx(beats(4 - (-1 + 1)))


@pytest.mark.parametrize(("effort", "squares"), [(-2, 1), (0, 3), (1, 4)])
def test_effort_trades_the_roll_for_distance(effort, squares):
    brawl = Brawl(LANE, "3d6", m=monster(weight=100))  # Defend 6
    shove = brawl.stunt("shove").dialled(effort=effort)
    assert brawl.game.preview(shove).forecasts[0].odds.hit == pytest.approx(beats(4 - effort))
    assert brawl.wins(shove)["m"].square == (3 + squares, 1)


@either_rules
@pytest.mark.parametrize(("pounds", "squares"), [(100, 3), (101, 2), (200, 2), (400, 1)])
def test_the_lighter_it_is_the_further_it_goes(rules, pounds, squares):
    brawl = Brawl(LANE, rules, m=monster(weight=pounds))
    assert "can manage 400" in brawl.game.preview(brawl.stunt("shove")).forecasts[0].plan.notes[0]
    assert brawl.wins(brawl.stunt("shove"))["m"].square == (3 + squares, 1)


@either_rules
def test_what_is_too_heavy_to_shove_may_still_be_tripped(rules):
    brawl = Brawl(LANE, rules, m=monster(weight=401))
    assert "weighs 401 lb, and Brann can manage 400" in brawl.game.preview(brawl.stunt("shove")).why_not
    assert not brawl.game.preview(brawl.stunt("trip")).why_not


def test_nobody_shoves_more_than_3000_lb():
    brawl = Brawl(LANE, "d20", fighter(20), m=monster(weight=3001))
    assert "can manage 3,000" in brawl.game.preview(brawl.stunt("shove")).why_not


@either_rules
def test_a_failed_stunt_only_costs_the_action(rules):
    brawl = Brawl(LANE, rules, m=monster(weight=200))
    brawl.rolls(*{"d20": [1], "3d6": [1, 1, 1, 6, 6, 6]}[rules]).do(brawl.stunt("shove"))
    assert brawl["m"].square == (3, 1) and "Brann: Shove fails on" in brawl.log()[0]
    assert rules == "3d6" or "has acted" in brawl.game.preview(Attack(brawl["m"].id)).why_not


@either_rules
def test_bad_stunts_are_refused_with_the_reason(rules):
    brawl = Brawl("########\n#21b.m>#\n########", rules, m=monster(weight=100), b=monster(kind="bat"))
    before = brawl.game.digest()
    for action, words in (
        (Stunt("shuve", brawl["b"].id), "shove"),
        (Stunt("shove"), "no target"),
        (Stunt("shove", square=(99, -4)), "no target"),
        (Stunt("shove", 9999), "no such creature"),
        (Stunt("shove", brawl[2].id), "on your side"),
        (brawl.stunt("shove"), "out of reach"),
        (brawl.stunt("trip", "b"), "flies"),
        (brawl.stunt("slam", "b"), "doorway"),
    ):
        with pytest.raises(GameError, match=words):
            brawl.game.perform(action)
    assert brawl.game.digest() == before


def test_a_tripped_foe_cant_follow_a_hero_who_steps_away():
    game = Game.drawn(LANE.replace("2", "."), {"m": {"name": "Orc", "weight": 200}}, [fighter()], dice=[20, 1])
    game.script_dice(20)
    game.perform(Stunt("trip", game.creature("Orc").id))
    game.perform(Move((1, 1)))
    events = game.perform(EndTurn())
    assert game.creature("Orc").square == (3, 1) and not [one for one in events if isinstance(one, Resolved)]


def test_under_3d6_a_tripped_foe_may_attack_or_defend_but_not_both():
    game = Game.drawn(
        LANE.replace("2", "."), {"m": {"name": "Orc", "weight": 200}}, [{"scores": {"move": 9}}], "3d6", dice=[6, 1]
    )
    orc = game.creature("Orc").id
    game.script_dice(6, 6, 6, 1, 1, 1)
    struck = any(isinstance(one, Resolved) and one.plan.actor == orc for one in game.perform(Stunt("trip", orc)))
    assert struck == (game.preview(Attack(orc)).forecasts[0].odds.hit == 1)


@either_rules
def test_nobody_can_be_kept_on_the_floor(rules):
    brawl = Brawl(LANE, rules, m=monster(weight=200))
    assert "prone" in brawl.wins(brawl.stunt("trip"))["m"].statuses
    assert "prone already" in brawl.next_hero().game.preview(brawl.stunt("trip")).why_not
    assert "just got up" in brawl.next_round().game.preview(brawl.stunt("trip")).why_not
    assert not brawl.next_round().game.preview(brawl.stunt("trip")).why_not


@either_rules
@pytest.mark.parametrize("name", ["shove", "trip"])
def test_either_spoils_a_great_blow(rules, name):
    brawl = Brawl(LANE, rules, m=monster(weight=400))
    brawl["m"].mind.aimed_at = [brawl[1].square]
    assert not brawl.wins(brawl.stunt(name))["m"].mind.aimed_at


def test_a_monster_rolls_its_weight_against_a_heros_own_scores():
    brawl = Brawl(LANE, "d20", fighter(4, scores={"agility": 14}), m=monster(weight=600))
    brawl.brain.orders[brawl["m"].id] = [Stunt("trip", brawl[1].id)]
    brawl.rolls(12).next_round()  # 12 + 3 just meets 11 + 2 + 2
    assert "prone" in brawl[1].statuses and "0 left" in brawl.game.preview(Move((1, 1))).why_not


@either_rules
def test_a_game_with_a_prone_foe_is_saved_and_replayed(rules, tmp_path):
    game = Game.drawn(LANE, {"m": {"name": "Orc", "weight": 100}}, [BOTH[rules]] * 2, rules, dice=FIRST[rules])
    game.script_dice(*WINNING[rules])
    game.perform(Stunt("trip", game.creature("Orc").id))
    assert "prone" in [status.id for status in game.creature("Orc").statuses]
    game.save(tmp_path / "game.json")
    game.save_replay(tmp_path / "replay.json")
    assert Game.load(tmp_path / "game.json").digest() == game.digest() == Game.replay(tmp_path / "replay.json").digest()


class TestAsData:
    TRAITS = """
        [wrestler]
        name = "Wrestler"
        stunts = ["jeer"]
        hooks = [{ when = "stunt", adds = 4, which = ["trip"] }]
        [rooted]
        name = "Rooted"
        footing = 2
        """
    STUNTS = """
        [jeer]
        name = "Jeer"
        reach = 4
        taught = true
        effects = [{ do = "grant", status = "dazed", seconds = [6] }]
        """

    def test_a_trait_teaches_a_stunt_and_adds_named_terms(self, tmp_path):
        catalog = catalog_with(tmp_path, {"traits.toml": self.TRAITS, "stunts.toml": self.STUNTS})
        brawl = Brawl(LANE, "d20", catalog=catalog, m=monster(weight=100, traits=["rooted"]))
        assert "hasn't learnt" in brawl.game.preview(brawl.stunt("jeer")).why_not
        brawl[1].set_status("wrestler", Status())
        assert (brawl.chance("shove"), brawl.chance("trip")) == (Fraction(9, 20), Fraction(13, 20))
        brawl.do(brawl.stunt("jeer"))
        assert "dazed" in brawl["m"].statuses

    @pytest.mark.parametrize(
        ("line", "words"), [('contest = "forse"', "force"), ('at = "anything"', "nothing to a thing")]
    )
    def test_a_faulty_stunt_is_refused_as_it_loads(self, tmp_path, line, words):
        with pytest.raises(InputError, match=rf"\[jeer\].*{words}"):
            catalog_with(tmp_path, {"stunts.toml": self.STUNTS + line})
