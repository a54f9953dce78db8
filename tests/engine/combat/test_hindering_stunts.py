"""Stunts that spoil or turn an intent, against the real monsters: the shown intent, the forecast and the log agree."""

from fractions import Fraction

import pytest

from game import EndTurn, Game, GameError, Move, Resolved, Stunt
from tests.support.monsters import Room, either_rules
from tests.support.rooms import monster

ORC = monster(name="Orc", weight=200, behaviour="mindless")
IMP = monster(name="Imp", weight=50, behaviour="mindless")
MAGE = monster(name="Mage", weight=200, caster_level=1, spells="firebolt")
TOE_TO_TOE = """
    ##############
    #............#
    #...1m.....O.#
    #...2........#
    #...........>#
    ##############"""
APART = """
    ##############
    #............#
    #.1...m......#
    #.2..........#
    #...........>#
    ##############"""
HERO = {
    "d20": {"classes": {"fighter": 1}, "hp": 90, "gear": ["sword", "sling"]},
    "3d6": {"scores": {"attack": 14, "defend": 14, "move": 9}, "gear": ["sword", "bow"]},
}
ROGUE = {
    "d20": {"classes": {"thief": 1}, "hp": 90, "gear": ["shortsword"]},
    "3d6": {**HERO["3d6"], "gear": ["sword", "rogues-satchel"]},
}
WINS = {"d20": (20,), "3d6": (6, 6, 6, 1, 1, 1)}
LOSES = {"d20": (1,), "3d6": (1, 1, 1, 6, 6, 6)}


class Fight(Room):
    """Ada goes first and Bo second. The monster has declared something for the hero that is named."""

    def __init__(self, drawing, rules, m=ORC, heroes=HERO, aimed_at=2, **legend):
        dice = (20, 2, 1) if rules == "d20" else (6, 5, 1)
        super().__init__(drawing, rules, [heroes[rules]] * 2, dice=dice, m=m, **legend)
        self.rules = rules
        self["m"].intent.target = self[aimed_at].id
        self.arrange(lambda world: None)

    def at_it(self, name):
        return Stunt(name, self["m"].id)

    def wins(self, name):
        stunt = self.at_it(name) if isinstance(name, str) else name
        damage = self.game.preview(stunt).forecasts[0].plan.damage
        self.rolls(*WINS[self.rules], *[1] * len(damage.dice if damage else ())).do(stunt)
        return self

    def next_round(self):
        number = self.game.view().round
        return self.wait_for(lambda: self.game.view().round > number)

    @property
    def intent(self):
        return self.game.creature(self["m"].id).intent

    def threatened(self):
        threat = self.game.threat()
        return [number for number in (1, 2) if threat[self[number].id].mean_damage]


@either_rules
def test_a_disarmed_foe_loses_two_attacks(rules):
    fight = Fight(TOE_TO_TOE, rules)
    assert fight.game.preview(fight.at_it("disarm")).spoils[0].startswith("Spoils its intent")
    fight.wins("disarm")
    assert "scrabbles for its weapon" in fight.intent.spoiled and fight.threatened() == []
    assert fight.next_round().next_round().victims_of("m") == [] and fight.told("scrabbles for its weapon")
    assert len(fight.next_round().victims_of("m")) == 1


@either_rules
@pytest.mark.parametrize("kind", ["wolf", "zombie"])
def test_what_has_no_weapon_cannot_be_disarmed(rules, kind):
    fight = Fight(TOE_TO_TOE, rules, m=monster(kind=kind, move=3))
    assert fight.game.preview(fight.at_it("disarm")).why_not.endswith("has no weapon.")


@either_rules
@pytest.mark.parametrize("name", ["taunt", "grapple"])
def test_its_line_swings_to_the_hero_for_two_of_its_turns(rules, name):
    fight = Fight(TOE_TO_TOE, rules)
    assert fight.threatened() == [2] and "Turns it on Ada" in fight.game.preview(fight.at_it(name)).spoils[0]
    fight.wins(name)
    assert fight.intent.target == fight[1].id and fight.threatened() == [1] and fight.told("Orc rounds on Ada.")
    assert fight.next_round().next_round().victims_of("m") == [fight[1].id] * 2
    assert not fight["m"].statuses and not fight[1].statuses


@either_rules
def test_a_failed_stunt_changes_nothing(rules):
    fight = Fight(TOE_TO_TOE, rules)
    fight.rolls(*LOSES[rules]).do(fight.at_it("grapple"))
    assert fight.threatened() == [2] and not fight["m"].statuses


@either_rules
def test_a_grappled_caster_neither_walks_nor_casts(rules):
    fight = Fight(TOE_TO_TOE, rules, m=MAGE)
    start = fight["m"].square
    fight.wins("grapple").next_round().next_round()
    assert fight["m"].square == start and {roll.plan.name for roll in fight.rolls_by("m")} == {"Blow"}


def test_stepping_away_lets_go():
    fight = Fight(TOE_TO_TOE, "d20").wins("grapple")
    fight.do(Move((2, 2)))
    assert not fight["m"].statuses and not fight[1].statuses


@either_rules
def test_a_guard_takes_the_blow_until_its_next_turn(rules):
    fight = Fight(TOE_TO_TOE, rules)
    before = fight.game.threat()[fight[2].id].mean_damage
    fight.do(Stunt("guard", fight[2].id))
    assert fight.intent.target == fight[1].id and fight.threatened() == [1]
    assert fight.game.threat()[fight[1].id].mean_damage < before
    assert fight.next_round().victims_of("m") == [fight[1].id] and fight.told("Ada steps in front of Bo.")
    assert not fight[1].statuses and not fight[2].statuses


def test_the_forecast_knows_that_walking_off_ends_a_guard():
    fight = Fight(TOE_TO_TOE, "d20")
    fight.do(Stunt("guard", fight[2].id))
    assert fight.game.threat(Move((1, 1)))[fight[2].id].mean_damage > 0


@either_rules
@pytest.mark.parametrize("foe", [{**ORC, "weight": 400}, {**MAGE, "weight": 400}], ids=["runner", "caster"])
def test_a_readied_hit_ends_the_turn_of_a_runner_or_a_caster(rules, foe):
    fight = Fight(APART, rules, m=foe)
    start, before = fight["m"].square, fight.game.threat()[fight[2].id].mean_damage
    hit = fight.game.preview(fight.at_it("ready")).forecasts[0].odds.hit
    fight.do(fight.at_it("ready"))
    assert fight.game.threat()[fight[2].id].mean_damage == before * (1 - hit)
    fight.rolls(*WINS[rules], *[1] * (rules == "d20")).next_round()
    assert fight["m"].square == start and fight.victims_of("m") == [] and fight.told("Ada's hit stops")


@either_rules
def test_a_readied_miss_stops_nothing(rules):
    fight = Fight(APART, rules)
    fight.do(fight.at_it("ready"))
    fight.rolls(*LOSES[rules]).next_round()
    assert len(fight.rolls_by(1)) == 1 and fight.gap("m", 2) == 1


def test_a_readied_attack_keeps_its_dice_in_a_save(tmp_path):
    fight = Fight(APART, "d20")
    fight.do(fight.at_it("ready").dialled(fury=1))
    fight.game.save(tmp_path / "ready.json")
    twin = Game.load(tmp_path / "ready.json")
    fight.do(EndTurn(), EndTurn())
    twin.perform(EndTurn()), twin.perform(EndTurn())
    assert len(fight.rolls_by(1)[0].plan.roll.dice) == 2 and twin.digest() == fight.game.digest()


@either_rules
def test_a_small_foe_is_thrown_over_the_shoulder_or_into_a_pit(rules):
    fight = Fight(TOE_TO_TOE, rules, m=IMP).wins("throw")
    assert fight["m"].square == (3, 2) and "prone" in fight["m"].statuses
    fight = Fight(TOE_TO_TOE.replace(".....O", "..O..."), rules, m=IMP)
    throw = Stunt("throw", square=fight.squares["O"])
    assert fight.game.preview(throw).shoves[0].ends_in == "pit"
    assert not fight.wins(throw)["m"].present


@either_rules
def test_a_thrown_item_spoils_a_spell_and_lands_by_the_caster(rules):
    fight = Fight(APART, rules, m=MAGE)
    carried = len(fight[1].pack.items)
    fight.wins("throw-item")
    assert "can't use the spell" in fight.intent.spoiled and len(fight[1].pack.items) == carried - 1
    assert any(thing.square == fight["m"].square for thing in fight.game.view().things)


def test_a_foe_grows_wary_and_a_boss_is_never_caught_twice():
    fight = Fight(TOE_TO_TOE, "d20")
    # +1 against 11 + 1 for its weight, and then against 4 more.
    assert fight.game.preview(fight.at_it("disarm")).forecasts[0].odds.hit == Fraction(10, 20)
    fight.wins("disarm").next_round().next_round()
    assert fight.game.preview(fight.at_it("disarm")).forecasts[0].odds.hit == Fraction(6, 20)
    boss = Fight(TOE_TO_TOE, "d20", m={**ORC, "boss_dice": 1}).wins("disarm").next_round()
    assert not boss["m"].statuses
    with pytest.raises(GameError, match="won't fall for that twice"):
        boss.do(boss.at_it("disarm"))


@either_rules
def test_only_a_thief_or_a_satchel_has_a_thiefs_stunts(rules):
    plain, rogue = Fight(TOE_TO_TOE, rules), Fight(TOE_TO_TOE, rules, heroes=ROGUE)
    assert "hasn't learnt" in plain.game.preview(plain.at_it("dirty-trick")).why_not
    before = rogue.game.threat()[rogue[2].id].mean_damage
    assert rogue.wins("dirty-trick").game.threat()[rogue[2].id].mean_damage < before


@either_rules
def test_smoke_spoils_a_shot_once_in_a_fight(rules):
    fight = Fight(APART, rules, m={**MAGE, "move": 2}, heroes=ROGUE)
    smoke = Stunt("smoke", square=fight[2].square)
    assert "Hides the target from Mage" in fight.game.preview(smoke).spoils[0]
    fight.do(smoke)
    assert fight.threatened() == [] and "none left" in fight.next_round().game.preview(smoke).why_not


@either_rules
def test_a_snare_in_its_path_brings_a_monster_down(rules):
    fight = Fight(APART, rules, m={**ORC, "weight": 400}, heroes=ROGUE)
    square = fight.intent.path[1]
    assert "in the path of Orc" in fight.game.preview(Stunt("snare", square=square)).spoils[0]
    fight.do(Stunt("snare", square=square))
    assert [risk.plan.name for risk in fight.intent.risks] == ["Snare"]
    fight.rolls(1, 1, 1).next_round()
    assert fight["m"].square == square and fight.victims_of("m") == [] and fight.told("The snare brings Orc down")


def test_the_party_steps_over_its_own_snare_which_a_save_keeps(tmp_path):
    fight = Fight(APART, "d20", heroes=ROGUE)
    fight.do(Stunt("snare", square=(3, 1)))
    fight.game.save(tmp_path / "snare.json")
    twin = Game.load(tmp_path / "snare.json")
    assert not twin.preview(Move((3, 1))).forecasts
    twin.perform(Move((3, 1)))
    assert "Snare" in [thing.name for thing in twin.view().things]


@either_rules
@pytest.mark.parametrize("stunt", ["snare", "ready"])
def test_an_intent_shows_the_roll_that_may_stop_it(rules, stunt):
    fight = Fight(APART, rules, heroes=ROGUE) if stunt == "snare" else Fight(APART, rules)
    assert fight.intent.risks == ()
    fight.do(Stunt("snare", square=fight.intent.path[1]) if stunt == "snare" else fight.at_it("ready"))
    (risk,) = fight.intent.risks
    events = fight.game.perform(EndTurn()) + fight.game.perform(EndTurn())
    assert risk.plan == next(event.plan for event in events if isinstance(event, Resolved))
