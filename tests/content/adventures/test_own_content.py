import pickle

import pytest
from support.adventures import MANIFEST, adventure, named, use, write_files, zipped

from game import Game, InputError, simulate

ROOM = "######\n#@C.>#\n#..g.#\n######"
FILES = {
    "bestiary.toml": '[goblin]\nname = "Hobbledehoy"\nweight = 900\n\n[Bell_Wraith]\nname = "Wraith"\nweight = 5\n',
    "d20/gear.toml": '[bell]\nname = "Bell"\n',
}
LEGEND = {"g": {"kind": "goblin", "asleep": "true"}, "C": {"class": "chest", "items": "bell"}}


@pytest.fixture
def folder(tmp_path):
    return adventure(tmp_path / "bell", ROOM, LEGEND, FILES)


def test_it_replaces_our_entry_in_that_adventure_alone(folder):
    before, inside = Game.drawn(ROOM, LEGEND | {"C": {"class": "chest"}}), Game.start(folder, seed=1)
    after = Game.drawn(ROOM, LEGEND | {"C": {"class": "chest"}})
    assert named(inside, "Hobbledehoy").weight == 900 and named(after, "Goblin") and before.digest() == after.digest()
    assert named(pickle.loads(pickle.dumps(inside)), "Hobbledehoy")
    with pytest.raises(InputError, match="bell"):
        Game.drawn(ROOM, LEGEND)


@pytest.mark.parametrize("way_in", ["", "adventure.toml", "village.tmx"])
@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_a_quest_item_needs_only_a_name_and_serves_both_rulesets(folder, way_in, rules):
    game = Game.start(folder / way_in, rules, seed=1)
    assert not game.world.rules.book.gear["bell"].on_price_list
    quiet = Game.drawn("#####\n#@C>#\n#...#\n#####", {"C": LEGEND["C"]}, rules=rules, adventure=folder)
    use(quiet, "Chest")
    assert "Bell" in [item.name for hero in quiet.view().heroes for item in hero.items]


def test_an_encounter_borrows_its_content(tmp_path, folder):
    zipped(folder, tmp_path / "bell.starvault")
    for lent in ("../bell", "..\\\\bell.starvault"):
        text = f'adventure = "{lent}"\nparty = "company"\n[[monster]]\nkind = "bell-wraith"\n'
        fight = write_files(tmp_path / "fights", {"a.toml": text}) / "a.toml"
        assert simulate(fight, runs=2, seed=1).win_rate == 1
    assert Game.start(fight, seed=1).creature("Wraith").look.sprite != "bell-wraith"  # it has none of its own


def test_one_for_a_single_ruleset_plays_under_that_one(folder):
    write_files(folder, {"adventure.toml": MANIFEST + 'rules = "3D6"\n'})
    assert Game.start(folder).view().rules == "3d6"
    with pytest.raises(InputError, match="only for the 3d6 rules"):
        Game.start(folder, "d20")


def test_a_change_is_seen_by_the_next_game_and_not_by_one_in_play(folder):
    first = Game.start(folder, seed=1)
    write_files(folder, {"bestiary.toml": FILES["bestiary.toml"].replace("900", "901")})
    assert (named(first, "Hobbledehoy").weight, named(Game.start(folder), "Hobbledehoy").weight) == (900, 901)


@pytest.mark.parametrize(
    ("file", "text", "complaint"),
    [
        ("adventure.toml", MANIFEST.replace("village", "vilage"), 'start: .*Did you mean "village.tmx"'),
        ("adventure.toml", MANIFEST.replace('"bell"', '"../bell"'), "id: .*letters, digits"),
        ("adventure.toml", MANIFEST.replace("title", "titel"), 'Did you mean "title"'),
        ("adventure.toml", "[adventure]\n" + MANIFEST, "no headings"),
        ("bestiary.toml", '[a]\nname = "A"\nweight = 1\nsprite = "wolff"', r'\[a\]: .*Did you mean "wolf"'),
        ("bestiary.toml", '[[a]]\nname = "A"', "two brackets"),
        ("dialogue/a.toml", "", "it has 0 lines"),
        (
            "dialogue/a.toml",
            '[a]\ntext = "A"\nchoices = [{ say = "B", to = "thank" }]\n[thanks]\ntext = "C"',
            '"thanks"',
        ),
        ("dialogue/a.toml", '[a]\ntext = "A"\nchoices = [{ say = "B", fail = "a" }]', "no roll"),
        ("dialogue/a.toml", '[a]\ntext = "A"\nto = "a"', "belongs to a choice"),
        ("dialogue/a.toml", '[a]\ntext = "A"\nafter = "have:bell"', 'Write "has:bell"'),
        ("dialogue/a.toml", '[a]\ntext = "A"\nchoices = [{ say = "B", gives = "bel" }]', 'choice 1: gives: .*"bell"'),
    ],
)
def test_a_mistake_names_its_file_and_its_mend(folder, file, text, complaint):
    write_files(folder, {file: text})
    with pytest.raises(InputError, match=complaint) as refusal:
        Game.start(folder)
    assert str(folder / file) in str(refusal.value)


def test_its_text_stays_text(folder):
    write_files(folder, {"bestiary.toml": '[goblin]\nname = "{0} %s [b]\\u001b[2J"\nweight = 9\ntext = "a\\u0007b"'})
    assert named(Game.start(folder, seed=1), "{0} %s [b] [2J").text == "a b"
