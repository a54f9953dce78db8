"""Programs as users wrote them against the first release. Add to them, but never change one to make it pass."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields, is_dataclass
from fractions import Fraction
from inspect import isclass

import pytest
from promises.tour import FIRST_RELEASE, HALL, SCENES
from support.encounters import write_encounter
from support.tiled import thing, things, write_map

import game as api
from game.rules.d20.health import D20Health

RELEASED = [
    line.split()[0] for line in (FIRST_RELEASE / "api.txt").read_text("utf-8").splitlines() if "exported" in line
]
CLASSES = {kind for name in RELEASED if isclass(kind := getattr(api, name))}


def everything_in(value):
    """Reads every field of every record."""
    if is_dataclass(value):
        parts = [getattr(value, field.name) for field in fields(value) if field.name != "scenery"]
    else:
        parts = value.values() if isinstance(value, Mapping) else value if isinstance(value, list | tuple) else ()
    return [value, *(inner for part in parts for inner in everything_in(part))]


def test_a_tour_takes_every_action_with_every_field_and_meets_every_event_and_view(tmp_path):
    players = [scene(tmp_path) for scene in SCENES]
    actions = [action for player in players for action in player.actions]
    met = {type(value) for value in everything_in([actions, *(player.results for player in players)])}
    elsewhere = "Action Event Game GameError InputError Line Combatant Report Run RunCrashed WeightSearch"
    assert {kind.__name__ for kind in CLASSES - met} == set(elsewhere.split())

    def key(kind, field):
        return ("Action" if field.kw_only else kind.__name__, field.name)

    given = {key(type(one), f) for one in actions for f in fields(one) if getattr(one, f.name) != f.default}
    released = (FIRST_RELEASE / "api.txt").read_text("utf-8")
    wanted = {
        key(type(one), f) for one in actions for f in fields(one) if f"{type(one).__name__}({f.name})" in released
    }
    assert wanted - given == set()


@pytest.fixture
def duel(tmp_path):
    """A guard with +1 to hit, and an orc of AC 12 who stands beside the start."""
    orc = thing("monster", 3, 2, name="Orc", weight=200, ac=12, die=6)
    guard = {"name": "Guard", "hp": 500, "gear": ["sword"]}
    return write_map(tmp_path, things(thing("start", 2, 2), orc), rows=HALL), write_encounter(
        tmp_path, [guard], [], "party.toml"
    )


def test_every_member_of_a_game(duel, tmp_path):
    game = api.Game.start(map=duel[0], rules="d20", seed=7, party=duel[1], stock=None)
    assert (game.seed, game.outcome) == (7, None)
    assert any(isinstance(event, api.FightBegan) for event in game.opening)

    view = game.view()
    orc = next(one for one in view.creatures if not one.hero)
    assert (view.lighting, view.boss_fight) == (api.Lighting.LIT, False)
    assert (game.name(entity=orc.id), game.creature(creature=orc.id)) == ("Orc", orc)
    assert [page.name for page in game.bestiary() if page.met] == ["Orc"]
    assert game.offers(place=orc.id, by=view.actor) == ()
    assert isinstance(game.danger(), str)
    assert game.explore() is None or isinstance(game.explore(), api.Action)

    choice = next(choice for choice in game.choices(by=view.actor) if choice.group == "attack")
    attack = choice.action.but(target=orc.id)
    assert (choice.aim, attack in game.legal_actions()) == (api.Aim.TARGET, True)
    assert game.obvious(square=orc.square, attack=attack) == (attack,)
    aside: api.Square = (3, 1)
    assert aside in game.reach().squares

    forecast = game.preview(action=attack, after=api.Move(aside)).forecasts[0]
    plan = forecast.plan
    assert (str(plan.damage.dice[0]), plan.against.bonus) == ("1D8", 12)
    assert forecast.odds.hit == Fraction(
        sum(plan.succeeds(roll=face + plan.roll.bonus, against=12) for face in range(1, 21)), 20
    )
    assert (plan.dealt(damage=5, success=True), plan.dealt(5, False)) == (5, 0)

    game.save(path=tmp_path / "save.json")
    twin = api.Game.load(path=tmp_path / "save.json")
    assert twin.digest() == game.digest()
    events = game.perform(action=attack)
    assert twin.perform(attack) == events
    blow = next(event for event in events if isinstance(event, api.Resolved))
    text, tone = line = api.narrate(event=blow, names=game.name, earlier=None)
    assert (line, "Orc" in text) == (api.Line(text=text, tone=tone), True)

    for _ in range(200):
        if game.outcome is None:
            game.perform(game.suggest())
    assert (game.outcome, game.legal_actions()) == ("won", [])


def test_errors(duel):
    with pytest.raises(api.InputError):
        api.Game.start("no such map")
    with pytest.raises(api.GameError):
        api.Game.start(duel[0]).perform(api.Move((0, 0)))


def test_every_argument_of_the_simulator(duel, tmp_path):
    fight, rows = write_encounter(tmp_path), []
    empty = write_map(tmp_path, things(thing("start", 1, 1), thing("exit", 2, 1)), rows=HALL, file="empty.tmx")
    with ThreadPoolExecutor(1) as executor:
        shared = {
            "runs": 2,
            "seed": 3,
            "rules": "d20",
            "party": duel[1],
            "bot": "simple",
            "jobs": 1,
            "executor": executor,
        }
        report = api.simulate(source=fight, stock=None, on_runs=rows.extend, **shared)
        swept = api.sweep(source=empty, key="stock", values=[1, 2], stock=1, **shared)
        search = api.find_weight(source=fight, win_rate=0.5, **shared)
    assert isinstance(report, api.Report)
    assert (report.runs, report.wins, report.seed, report.as_dict()["win_rate"]) == (2, 2, 3, 1)
    assert [(type(one), one.name, one.side) for one in report.combatants] == [
        (api.Combatant, "Guard", "heroes"),
        (api.Combatant, "Orc", "monsters"),
    ]
    assert [(type(row), row.outcome) for row in rows] == [(api.Run, "won")] * 2
    assert {value: point.runs for value, point in swept.items()} == {1: 2, 2: 2}
    assert isinstance(search, api.WeightSearch)
    assert (search.wanted, search.tried[search.weight]) == (0.5, search.report)


def test_a_crash_names_its_seed(tmp_path, monkeypatch):
    monkeypatch.setattr(D20Health, "harm", lambda *_: 1 / 0)
    with pytest.raises(api.RunCrashed) as crash:
        api.simulate(write_encounter(tmp_path), 5, 3, bot="simple")
    assert crash.value.seed == 3
