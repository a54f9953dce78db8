"""Runs of the endless vault, through the public API."""

from datetime import date

import pytest
from support.shipped import CATALOG, load_ruleset
from support.vault import clear, descend, of, stairs_of

from game import EndTurn, Game, GameError, InputError, Move, TakeRelic, Travelled, simulate
from game.defs.level import Fixture
from game.engine.combat.damage import fall
from game.maps.generator.endless import endless_level
from game.session import origin
from game.session.vault import daily_party, vault_parties
from game.sim.running import runs
from game.views.bestiary import monsters_defeated

either_rules = pytest.mark.parametrize("rules", ["d20", "3d6"])


def step_onto(game, square):
    with game.world as world:
        beside = next(one for one in world.grid.steps_from(square) if one not in world.board.things_at)
        world.board.move(world, world.actor, beside, "teleport")
    return game.perform(Move(square))


@either_rules
def test_each_way_leads_a_depth_down_and_a_save_goes_on_alike(tmp_path, rules):
    game = Game.start("endless", rules, seed=-3, challenges="crowds", relics=["skittle", "bellows"])
    descend(game, way=1)
    game.save(tmp_path / "save")
    loaded = Game.load(tmp_path / "save")
    for one in (game, loaded):
        descend(one)
    run = loaded.run()
    assert (run.depth, run.challenges, run.relics, loaded.outcome) == (3, ("crowds",), ("bellows", "skittle"), None)
    assert loaded.digest() == game.digest()


def test_the_seed_chooses_the_vault():
    first, again, other = (Game.start("Endless", seed=seed).world.level.rows for seed in (1, 1, 2))
    assert first == again != other


def test_options_give_the_same_run_in_any_order_or_letter_case():
    listed = Game.start("endless", seed=4, challenges=["no-choice", "crowds"], relics=list(CATALOG.relics))
    assert listed.digest() == Game.start("endless", seed=4, challenges="Crowds, No Choice").digest()


@pytest.mark.parametrize(
    ("source", "options", "words"),
    [
        ("endless:1:0", {}, "Depths start at 1"),
        ("endless:1:3:2", {}, "no such way"),
        ("endless:1:3:0:crouds", {}, '"crowds"'),
        ("endless", {"challenges": "crouds"}, '"crowds"'),
        ("endless", {"relics": ["tinder-box"]}, '"tinderbox"'),
        ("training-ground", {"challenges": "crowds"}, "for the endless vault"),
    ],
)
def test_a_wrong_option_is_named(source, options, words):
    for begin in (Game.start, simulate):
        with pytest.raises(InputError, match=words):
            begin(source, **options)


def test_other_names_are_left_to_the_map_reader():
    assert [endless_level(name) for name in ("endless.tmx", "endless:1", "endless:x:1")] == [None] * 3


def test_the_ways_show_once_the_stairs_are_seen_and_walking_onto_one_takes_it():
    game = Game.start("endless", seed=2)
    assert game.view().ways == ()
    clear(game)
    way = game.view().ways[1]
    assert way.danger and way.reward and way.foes
    assert Travelled(way.title) in step_onto(game, way.square)
    assert game.run().ways == ("first", way.kind)


def test_unmarked_stairs_give_nothing_away():
    game = Game.start("endless", seed=2, challenges="unmarked")
    clear(game)
    view = game.view()
    assert len({(way.label, way.title, way.danger, way.reward, way.icon, way.foes) for way in view.ways}) == 1
    assert len({(thing.name, thing.text) for thing in view.things if thing.fixture == Fixture.EXIT}) == 1


def test_the_stairs_give_back_a_quarter_of_a_heros_strength_and_dice():
    game = Game.start("endless", seed=2, party=[{"classes": {"fighter": 1}, "hp": 40}])
    sheet = game.world.heroes[0].sheet
    dice, sheet.hp, sheet.shown_hp, sheet.pools["fury"] = sheet.pools["fury"], 4, 4, 0
    descend(game)
    assert (sheet.hp, sheet.pools["fury"]) == (14, -(-dice // 4))


@either_rules
def test_a_fallen_boss_brings_back_the_dead(rules):
    game = Game.start("endless:2:3", rules, seed=2)
    with game.world as world:
        fall(world, world.heroes[-1], dead=True)
    clear(game)
    assert [hero.down for hero in game.view().heroes] == [False] * 4


def test_no_spell_leads_back_up_or_out():
    game = Game.start("endless", seed=2, party="veterans")
    descend(game)
    choices = {choice.label: choice for choice in game.choices(game.view().heroes[2].id)}
    assert [option.label.partition(":")[0] for option in choices["Recall"].blanks[0].options] == ["Depth 2"]
    assert "no portal" in choices["Portal"].why_not


def at_the_ninth_boss():
    game = Game.start("endless", seed=5, party="veterans")
    for _ in range(8):
        if game.world.fighting:
            clear(game)
        descend(game)
    return game


def test_the_ninth_boss_wins_the_vault_and_the_party_may_leave_or_go_on(tmp_path):
    game = at_the_ninth_boss()
    assert not game.run().won
    clear(game)
    assert (game.run().won, game.outcome) == (True, None)
    game.save(tmp_path / "save")
    (out,) = [way for way in game.view().ways if way.kind == "out"]
    step_onto(game, out.square)
    assert game.outcome == "won"
    assert dict(game.run().points).items() >= {"Depths cleared": 900, "Bosses": 300, "The vault won": 1000}.items()
    deeper = Game.load(tmp_path / "save")
    descend(deeper)
    assert (deeper.run().depth, deeper.run().won, deeper.outcome) == (10, True, None)
    assert len(of(deeper.world.level, Fixture.EXIT)) == len(stairs_of(deeper.world.level))


def test_challenges_and_the_difficulty_scale_the_score():
    scores = []
    for options in ({}, {"challenges": "crowds"}, {"difficulty": "story"}):
        game = Game.start("endless", seed=2, **options)
        descend(game)
        scores.append(game.run().score)
    assert scores == [100, 130, 50]


@pytest.fixture
def day(monkeypatch):
    monkeypatch.setattr(origin, "today", lambda: date(2027, 3, 9))
    return monkeypatch


@either_rules
def test_the_daily_run_is_the_same_for_everyone_and_its_replay_plays_on_another_day(day, tmp_path, rules):
    game = Game.start("daily", rules)
    assert game.digest() == Game.start("Daily", rules).digest()
    assert (game.seed, game.run().day, game.run().relics) == (20270309, "2027-03-09", None)
    while not game.view().relics:
        game.perform(game.suggest())
    game.save_replay(tmp_path / "daily.replay")
    day.setattr(origin, "today", lambda: date(2027, 3, 10))
    assert Game.start("daily", rules).world.level.rows != game.world.level.rows
    assert Game.replay(tmp_path / "daily.replay").run() == game.run()


@pytest.mark.parametrize("change", [{"seed": 3}, {"party": "lone"}, {"difficulty": "story"}, {"level": 3}])
def test_any_change_keeps_the_days_vault_but_makes_it_an_ordinary_run(day, change):
    game = Game.start("daily", **change)
    assert (game.world.level.source, game.run().day) == ("endless:20270309:1", "")


@either_rules
def test_the_daily_party_changes_and_is_always_four_beginners(rules):
    ruleset = load_ruleset(rules)
    parties = {daily_party(date(2027, 1, number), ruleset) for number in range(1, 29)}
    assert len(parties) == 4 and {len(party.heroes) for party in parties} == {4}
    for hero in (hero for party in vault_parties(ruleset) for hero in party.heroes):
        assert sum(vars(hero.classes).values()) == 1 if rules == "d20" else sum(vars(hero.scores).values()) <= 25


def test_a_relic_cannot_be_taken_from_afar():
    game = Game.start("endless", seed=2)
    with pytest.raises(GameError, match="next to a reliquary"):
        game.perform(TakeRelic(1, "skittle"))
    game.perform(EndTurn())


def test_the_bot_takes_a_relic_and_finishes_a_depth_and_touches_no_profile(monkeypatch, tmp_path):
    monkeypatch.setenv("STARVAULT_HOME", str(tmp_path))
    monkeypatch.setattr(runs, "LAST_DEPTH", 1)
    replay = tmp_path / "run.replay"
    assert simulate("endless", runs=1, seed=1, party="veterans", jobs=1, replay=replay).wins == 1
    assert len(Game.replay(replay).view().relics) >= 1
    assert list(tmp_path.iterdir()) == [replay]


def test_the_dead_miss_no_xp():
    game = Game.start("endless:2:3", seed=2)
    with game.world as world:
        fall(world, world.heroes[-1], dead=True)
    clear(game)
    first, *_, last = game.world.heroes
    assert last.sheet.xp == first.sheet.xp > 0


def test_options_may_be_typed_as_the_game_shows_them():
    run = Game.start("endless", relics=["Ram’s horn", "Spider's spindle"], challenges="Standing Room Only").run()
    assert (run.relics, run.challenges) == (("rams-horn", "spindle"), ("crowds",))


def test_what_the_party_conjures_is_not_among_the_defeated():
    game = Game.drawn("#####\n#@..#\n#..>#\n#####", party=[{"classes": {"spellcaster": 5}}], seed=1)
    game.script_dice(20)
    game.perform(next(one.action for one in game.choices() if one.spell == "summon").but(square=(2, 1), option="bear"))
    assert len(game.view().creatures) == 2 and monsters_defeated(game.journey) == {}
