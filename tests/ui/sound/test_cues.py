import re
import tomllib
from types import SimpleNamespace

import pytest

from game.content.catalog import shipped_catalog
from game.content.files import shipped
from game.core.plans import Plan
from game.engine.messages import events
from game.maps.files.finding import shipped_maps
from game.ui.sound import cues, mixer, music_for
from game.ui.sound.music import loops

ROOT = shipped("assets").parent
VIEW = SimpleNamespace(
    surfaces={(1, 0): "water"}, heroes=[SimpleNamespace(id=1)], things=[SimpleNamespace(id=7, fixture="chest")]
)


def attack(look="", success=True):
    return events.Resolved(Plan("attack", "Weapon", 1, 2, None, None, look=look), None, None, success)


@pytest.mark.parametrize(
    ("event", "heard"),
    [
        (events.Moved(1, (1, 0), (0, 0)), ["step-stone"]),
        (events.Moved(1, (0, 0), (1, 0)), ["step-water"]),
        (events.Moved(1, (0, 0), (40, 40)), ["step-stone"]),
        (attack(), ["swing"]),
        (attack("arrow", success=False), ["bow", "miss"]),
        (attack("fire"), ["spell-bolt", "burst-fire"]),
        (events.SpellCast(1, "Frost blast", "blast", "frost"), ["spell-blast", "burst-frost"]),
        (events.SpellCast(1, "Heal", "life", "radiance", item="Old Tom’s tonic", item_kind="potion"), ["drink"]),
        (events.SpellCast(1, "Home-made", "unheard-of", "plaid"), ["spell-cantrip"]),
        (events.Hurt(1, 3, "HP"), ["hurt"]),
        (events.Hurt(2, 3, "HP"), ["hit"]),
        (events.Hurt(2, 0, "HP"), []),
        (events.Fell(1, False), ["hero-fall"]),
        (events.ThingChanged(7, "opened"), ["chest"]),
        (events.ThingChanged(8, "opened"), ["door-open"]),
        (events.Gained(1, ("Dagger", "1,200 gold"), coins=1200), ["loot", "coins"]),
        (events.Gained(1, ("10-foot pole",)), ["loot"]),
        (events.Ended("won"), ["victory"]),
        (events.Ended("lost"), ["defeat"]),
        (events.Moved(1, (0, 0), (1, 0), "shove"), ["shove"]),
        (events.Noted("hits-wall", 2), ["thud"]),
        (events.Noted("lowers-head", 2), ["growl"]),
        (events.Noted("charges", 2), ["charge"]),
        (events.Noted("falters", 2), ["spoiled"]),
        (events.Hurt(1, 3, "hp", element="fire"), ["hurt", "burst-fire"]),
        (events.Hurt(2, 3, "hp", element="cold"), ["hit", "burst-frost"]),
        (events.Hurt(2, 0, "hp", element="fire"), []),
        (events.Noted("falls-in", 2), ["fall-in"]),
        (events.Noted("spoiled-moved", 2), ["spoiled"]),
        (events.StatusChanged(2, "prone", gained=True), ["trip"]),
        (events.StatusChanged(2, "prone", gained=False), []),
        (events.ThingChanged(8, "exploded"), ["explode"]),
        (events.AreaStruck(0, "lightning", ((1, 0),)), ["zap"]),
        (events.AreaStruck(2, "lightning", ((1, 0),)), ["spell-blast", "burst-lightning"]),
        (events.GroundChanged("fire", ((0, 0),), "fire"), ["ignite"]),
        (events.GroundChanged("fire", ((0, 0),), "seen"), []),
        (events.GroundChanged("ice", ((1, 0),), "cold"), ["freeze"]),
        (events.GroundChanged("water", ((0, 0),), "laid"), ["splash"]),
        (events.GroundChanged("water", ((0, 0),), "fire"), ["hiss"]),
        (events.GroundChanged("", ((0, 0),), "cold"), ["hiss"]),
        (events.RoundBegan(2), []),
    ],
)
def test_an_event_picks_its_sounds(event, heard):
    assert [*cues.lead_up_to(event), *cues.result_of(event, VIEW)] == heard


@pytest.mark.parametrize("surface", shipped_catalog().surfaces)
def test_every_surface_is_heard_when_it_is_laid(surface):
    assert cues.result_of(events.GroundChanged(surface, ((0, 0),), "laid"), VIEW)


def test_every_effect_that_the_game_names_is_shipped():
    window = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "game" / "ui").rglob("*.py"))
    called = re.findall(r'(?:audio\.play|\bsound)\("([\w-]+)"', window)
    returns = "".join(re.findall(r"return .*", (ROOT / "game/ui/sound/cues.py").read_text(encoding="utf-8")))
    chosen = re.findall(r'(?:\(|else |return )"([\w-]+)"', returns)
    spells = tomllib.loads((ROOT / "assets/d20/spells.toml").read_text(encoding="utf-8")).values()
    assert "refuse" in called and "stairs" in chosen
    names = {
        *called,
        *chosen,
        *("move", "press", "back", "refuse", "page"),
        *cues.CHANGES.values(),
        *cues.SURFACES.values(),
        *cues.NOTES.values(),
        *(f"spell-{family}" for family in (*cues.FAMILIES, *(spell["family"] for spell in spells))),
        *(f"burst-{look}" for look in cues.ELEMENTS),
        *mixer.GAPS,
        *mixer.FOREMOST,
        *mixer.HINDMOST,
    }
    assert {name for name in names if not mixer.takes(name)} == set()


def test_every_shipped_level_names_a_loop_that_is_shipped():
    maps = "".join(path.read_text(encoding="utf-8") for path in shipped_maps().values())
    assert set(re.findall(r'name="music" value="([^"]*)"', maps)) <= set(loops())
    assert set(loops()) == {path.stem for path in (ROOT / "assets/sound/music").glob("*.ogg")}


@pytest.mark.parametrize(
    ("state", "loop"),
    [
        ({}, "depths"),
        ({"music": "crypt"}, "crypt"),
        ({"music": "my own tune"}, "depths"),
        ({"music": "crypt", "round": 1}, "fight"),
        ({"round": 3, "boss_fight": True}, "boss"),
        ({"round": 3, "outcome": "lost"}, ""),
    ],
)
def test_the_music_follows_the_play(state, loop):
    assert music_for(SimpleNamespace(**{"outcome": None, "round": 0, "boss_fight": False, "music": ""} | state)) == loop
