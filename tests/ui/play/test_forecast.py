"""Intents and the threat forecast, as a player sees them."""

import pygame
import pytest
from support.rooms import fighter, hero, monster

from game import Attack, Game, Move
from game.ui.devices.keymap import Command
from game.ui.graphics.lettering import percent
from game.ui.play.render import badges
from game.ui.play.render.floor_marks import _pattern, band_swatch
from game.ui.play.state import foresight

HALL = """
    ######################
    #.....1.o............#
    #....................#
    #>...................#
    ######################"""
CROWD = """
    ##########
    #..ooo...#
    #..o1o.2.#
    #..ooo...#
    #>.......#
    ##########"""
HEROES = {
    "d20": fighter(gear=[], hp=4),
    "3d6": hero(scores={"attack": 10, "defend": 10, "move": 14}, gear=[]),
}


def before_the_orc_acts(sit, rules, drawing=HALL, party=None):
    legend = {"o": monster(kind="orc")} | ({"%": {"terrain": "oil"}} if "%" in drawing else {})
    games = (Game.drawn(drawing, legend, party or [HEROES[rules]], rules, seed) for seed in range(40))
    seat = sit(next(game for game in games if game.view().order[0] == game.view().heroes[0].id))
    wait_for_the_forecast(seat)
    return seat


def wait_for_the_forecast(seat):
    while seat.scene.state.foresight.is_wanting:
        seat.scene.update(0)
    seat.app.step()


def rest_on(seat, square):
    seat.hover(square)
    wait_for_the_forecast(seat)


def test_the_card_gives_the_odds_of_the_rulebook(sit):
    """Whatever the orc needs on a D20, each face of its die is as likely, and 4 or more fells the hero."""
    seat = before_the_orc_acts(sit, "d20")
    (blow,) = seat.game.coming().blows[seat.view.actor]
    (die,), bonus = blow.plan.damage.dice, sum(one.value for one in blow.plan.damage.modifiers)
    amounts = [face + bonus for face in range(1, die.sides + 1)]
    harm = float(blow.odds.hit) * sum(amounts) / len(amounts)
    falls = float(blow.odds.hit) * sum(amount >= 4 for amount in amounts) / len(amounts)
    words = seat.reads().split("\n")
    assert "Coming at Brann" in words
    assert float(words[words.index("Expected harm") - 1]) == pytest.approx(harm, abs=0.051)
    assert float(words[words.index("Chance of falling") - 1].rstrip("%")) == pytest.approx(100 * falls, abs=0.51)


@pytest.mark.parametrize("rules", HEROES)
def test_pointing_at_a_square_shows_the_threat_from_there(sit, rules):
    seat = before_the_orc_acts(sit, rules)
    rest_on(seat, (5, 2))
    prospect = seat.scene.controls.forecaster.prospect(at_rest=True)
    assert prospect.walk_to == (5, 2) and prospect.then == seat.game.threat(Move((5, 2)))
    assert "If Brann stands there" in seat.reads()
    rest_on(seat, (8, 1))
    assert seat.scene.controls.forecaster.prospect(at_rest=True).singled_out == {seat.view.order[1]}


def test_a_hero_who_will_fall_of_wounds_already_taken_is_not_called_safe(sit):
    """D20 wounds tell as the round ends, so the hero stands at 0 HP with nothing more aimed at them."""
    drawing = "###############\n#1L.........o.#\n#>............#\n###############"
    legend = {"o": monster(kind="orc"), "L": {"terrain": "lava"}}
    games = (Game.drawn(drawing, legend, [fighter(hp=3)], "d20", seed) for seed in range(40))
    seat = sit(next(game for game in games if game.view().order[0] == game.view().actor))
    seat.scene.state.act(Move((2, 1)))
    seat.settle()
    wait_for_the_forecast(seat)
    assert "100%\nChance of falling" in seat.reads() and "No known blow" not in seat.reads()


def test_each_device_opens_the_forecast_and_closes_it(sit, anyone):
    seat = before_the_orc_acts(sit, "d20", party=[HEROES["d20"], fighter(name="Wren")])
    if type(anyone).__name__ == "PadPlayer":
        anyone.command(Command.HELP)
        anyone.press(Command.THREAT.name)
    else:
        anyone.command(Command.THREAT)
    assert "The others" in seat.reads()
    seat.keys("escape")
    assert seat.app.top is seat.scene and "The others" not in seat.reads()


def test_a_slow_forecast_is_spread_over_frames_and_never_shown_for_the_wrong_square(sit, monkeypatch):
    seat = before_the_orc_acts(sit, "d20")
    monkeypatch.setattr(foresight, "BUDGET", 0)
    seat.player.point(seat.place((1, 3)))
    seat.app.step(0.25)
    seat.app.step(0.25)
    assert "Working out the odds" in seat.reads() and "Expected harm" not in seat.reads()
    wait_for_the_forecast(seat)
    assert "Working out the odds" not in seat.reads()


def test_a_square_that_the_orc_cannot_reach_is_marked_safe(sit):
    """It moves 6 squares and strikes at 1, so from the eleventh it threatens as far as the fourth."""
    seat = before_the_orc_acts(sit, "d20", "#############\n#>....1....o#\n#############")
    while seat.scene.state.foresight.has_work:
        seat.scene.update(0.1)
    signs = seat.scene.controls.forecaster.danger_signs()
    assert [signs[x, 1] for x in (2, 3, 4, 5)] == ["safe", "safe", "", ""]


def test_in_a_crowd_every_monster_has_a_badge_and_none_hides_another_figure(sit, monkeypatch):
    placed, put = {}, badges._put
    seat = before_the_orc_acts(sit, "3d6", CROWD, [HEROES["3d6"], {**HEROES["3d6"], "name": "Wren"}])
    monkeypatch.setattr(badges, "_put", lambda *all_: placed.setdefault(all_[2].view.id, put(*all_)))
    seat.app.draw()
    camera = seat.scene.state.stage.camera
    assert placed.keys() >= {foe.id for foe in seat.scene.state.foes()}
    for owner, badge in placed.items():
        assert badge.collidelist([camera.rect(one.square) for one in seat.view.creatures if one.id != owner]) == -1


def test_reach_and_each_kind_of_threat_differ_in_pattern_without_their_colour(app):
    def bright_pixels(mark):
        floor = pygame.Surface((16, 16))
        floor.fill((50, 50, 50))
        floor.blit(mark)
        grey = pygame.transform.grayscale(floor)
        usual = pygame.transform.average_color(grey)[0]
        return {(x, y) for x in range(16) for y in range(16) if grey.get_at((x, y))[0] > usual + 12}

    reach, fixed, following = map(bright_pixels, (band_swatch(0, 16), _pattern("fixed", 16), _pattern("following", 16)))
    assert not reach and len(fixed - following) > 10 and len(following - fixed) > 10


def test_hints_teach_intents_the_forecast_a_shove_and_a_hazard(app, sit):
    app.settings.hints = True
    seat = before_the_orc_acts(sit, "d20", "######\n#1o.%#\n#>...#\n######")
    for _ in range(12):
        seat.scene.hints.dismiss()
        seat.scene.hints.update(60)
    assert {"any/intents", "any/forecast", "any/shove", "any/hazard"} <= app.settings.hints_seen


def test_the_card_accounts_for_harm_that_follows_from_the_blows(sit):
    legend = {"o": monster(kind="fire-imp")}
    seat = sit(Game.drawn(HALL.replace("1.o....", "1.....o"), legend, [fighter(hp=90)], dice=[20, 1]))
    wait_for_the_forecast(seat)
    blows = sum(one.odds.mean_damage for one in seat.game.coming().blows[seat.view.actor])
    words = seat.reads().split("\n")
    rest = float(words[words.index("What may follow from blows") + 1].split()[0])
    assert blows + rest == pytest.approx(float(seat.game.threat()[seat.view.actor].mean_damage), abs=0.06)


def test_the_blow_in_return_counts_a_friend_who_closes_in_first(sit):
    drawing = "##########\n#k.......#\n#...1k...#\n#>.......#\n##########"
    seat = sit(Game.drawn(drawing, {"k": monster(kind="kobold")}, [fighter(gear=["sword", "mail"])], dice=[20, 1]))
    rest_on(seat, (5, 2))
    _, second = seat.game.coming().blows[seat.view.actor]
    assert second.odds.hit > seat.game.preview(Attack(second.plan.actor)).retort.odds.hit
    words = seat.reads().split("\n")
    assert words[words.index("In return") + 1].startswith(percent(second.odds.hit))
