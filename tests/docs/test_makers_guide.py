"""Follows the guide and the recipes, with the files and the objects that their pages give."""

import re
import shutil
from pathlib import Path
from textwrap import dedent
from xml.etree import ElementTree

import pytest
from support.adventures import named, say, use, walk
from support.tiled import properties, tag

from game import Attack, Cast, EndTurn, Game, Move, StatusChanged, Told
from game.content.adventures.reading import open_adventure
from game.maps.packing import pack
from game.maps.starter import make_project
from game.maps.writing.own_tiles import SIZE

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "adventures.md").read_text(encoding="utf-8")
RECIPES = dict(part.split("\n", 1) for part in (DOCS / "recipes.md").read_text(encoding="utf-8").split("\n## "))
BLOCK = re.compile(r"```toml\n( *# (\S+)\n.*?) *```", re.DOTALL)
ROW = re.compile(r"\| `(\w+)` \|([^|]*)\| (\d+), (\d+) \|(.*)\|")
FIGHTER = [{"classes": {"fighter": 3}, "gear": ["sword", "plate"], "hp": 200}]


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starter")
    make_project(folder)
    return folder


@pytest.fixture
def follow(starter, tmp_path):
    def follow(text):
        folder = shutil.copytree(starter, tmp_path / "mine")
        for block, name in BLOCK.findall(text):
            path = folder / name
            path.parent.mkdir(exist_ok=True)
            parts = [path.read_text(encoding="utf-8") if path.exists() else "", dedent(block)]
            path.write_text("\n".join(parts[::-1] if name.startswith("dialogue") else parts), encoding="utf-8")
        tree = ElementTree.parse(folder / "dungeon.tmx")
        for id_, (kind, name, x, y, cell) in enumerate(ROW.findall(text), 500):
            values = dict(re.findall(r"`(\w+)` = `(.*?)`", cell))
            box = {"x": int(x) * SIZE, "y": int(y) * SIZE, "width": SIZE, "height": SIZE}
            placed = tag("object", properties(**values), id=id_, name=name.strip(), type=kind, **box)
            tree.find("objectgroup").append(ElementTree.fromstring(placed))
        tree.write(folder / "dungeon.tmx")
        return folder

    return follow


def fight(game):
    """With plain blows, at the first foe in reach."""
    events = list(game.perform(EndTurn()))
    for _ in range(100):
        if not game.view().round:
            return events
        blows = [action for action in game.legal_actions() if isinstance(action, Attack) and action.target]
        foes = [one.id for one in game.view().creatures]
        events += game.perform(next((blow for blow in blows if blow.target in foes), EndTurn()))
    raise AssertionError("the fight never ended")


def test_the_guides_adventure_packs_and_its_quest_can_be_done(follow, tmp_path):
    packed = pack(open_adventure(follow(GUIDE)))
    assert not packed.warnings
    (tmp_path / "cheese.starvault").write_bytes(packed.content)
    game = Game.start(tmp_path / "cheese.starvault", party=FIGHTER, seed=1)
    use(game, "Mab")
    say(game, "We will get it back.")
    fight(game)
    use(game, "Best cheese")
    use(game, "Mab")
    assert game.view().conversation.text == "Cheese on toast for everyone!"


def test_the_ambush(follow):
    game = Game.start(follow(RECIPES["An ambush"]), party=FIGHTER, seed=1)
    assert not named(game, "Goblin")
    walk(game, (7, 7))
    assert game.view().round
    assert named(game, "Goblin")


def test_the_riddle_door(follow):
    game = Game.start(follow(RECIPES["A riddle door"]), party=FIGHTER, seed=1)
    walk(game, (9, 7))
    for words in ("A fish.", "Ask us again."):
        say(game, words)
    assert game.preview(Move((10, 7))).why_not
    say(game, "A towel.")
    walk(game, (10, 7))
    assert game.view().heroes[0].square == (10, 7)


def test_the_escort(follow):
    game = Game.start(follow(RECIPES["An escort"]), party=FIGHTER, seed=1)
    use(game, "Dolly")
    say(game, "Come along, Dolly.")
    walk(game, (7, 5))
    assert not named(game, "Dolly")
    before = game.view().gold
    use(game, "Shepherd")
    assert game.view().gold == before + 15


def test_the_boss_with_phases(follow):
    game = Game.start(follow(RECIPES["A boss with phases"]), party=[FIGHTER[0] | {"gear": ["plate"]}], seed=1)
    assert "Enough! Fang, to me!" in [event.text for event in fight(game) if isinstance(event, Told)]
    assert game.outcome is None


@pytest.mark.parametrize(
    ("rules", "hero", "dice"),
    [("d20", {"classes": {"spellcaster": 1}}, [20]), ("3d6", {"gear": ["pepper-puff"]}, [6, 6, 6, 1, 1, 1])],
)
def test_the_spell(follow, rules, hero, dice):
    target = "| `monster` | | 7, 7 | `kind` = `ogre`; `dialogue` = `old-wick` |"
    game = Game.start(follow(RECIPES["A spell of your own"] + target), rules=rules, party=[hero], seed=1)
    ogre = game.creature("Ogre").id
    game.script_dice(*dice)
    events = game.perform(Cast("pepper-puff", ogre) if rules == "d20" else Attack(ogre, "pepper-puff"))
    assert "sneezing" in [event.status for event in events if isinstance(event, StatusChanged)]
