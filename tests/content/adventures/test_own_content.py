import pickle

import pytest
from support.adventures import MANIFEST, adventure, named, use, write_files, zipped

from game import EndTurn, Game, InputError, simulate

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


HOOK = '[a]\nname = "A"\nwhen = "hits"\neffects = [{ do = "harm" }]\n'
SPELL = '[a]\nname = "A"\ndie = 6\neffects = [{ do = "harm" }]\n'


@pytest.mark.parametrize(
    ("file", "text", "complaint"),
    [
        ("traits.toml", "a." * 200_000 + "a = 1", "limit of 24 dots"),
        ("traits.toml", "[" + '"a" . ' * 30 + "a]", "limit of 24 dots"),
        ("traits.toml", HOOK + "dice = [1, 0, 0]", "1 to 20 sides"),
        ("traits.toml", HOOK + "dice = [100, 100, 0]", "1 to 12 dice"),
        ("d20/gear.toml", '[spoon]\nname = "Spoon"\nslot = "weapon"', "needs a damage die"),
        ("d20/defaults.toml", "unarmed = []", "List at least one"),
        ("d20/spells.toml", SPELL + 'at = "square"', "is for a creature"),
        ("d20/spells.toml", SPELL + 'at = "area"', 'contest = "half"'),
    ],
    ids=lambda value: value[:20],
)
def test_content_that_would_crash_or_stall_is_refused(folder, file, text, complaint):
    write_files(folder, {file: text})
    with pytest.raises(InputError, match=complaint):
        Game.start(folder)


def test_no_trait_sets_itself_off_for_ever_and_no_brood_breeds_without_end(folder):
    traits = '[hops]\nname = "Hops"\nwhen = "enters"\non = "self"\neffects = [{ do = "flit", count = 3 }]\n'
    traits += '[breeds]\nname = "Breeds"\nwhen = "turn"\non = "self"\n'
    traits += 'effects = [{ do = "spawn", detail = "rat", count = 30, seconds = [99] }]\n'
    write_files(folder, {"traits.toml": traits})
    drawing = "\n".join(["#" * 10, "#@......m#", *["#........#"] * 3, "#" * 10])
    party = [{"classes": {"fighter": 9}, "gear": ["plate"]}]
    game = Game.drawn(drawing, {"m": {"weight": 50, "traits": "hops, breeds"}}, party=party, adventure=folder)
    game.perform(EndTurn())
    assert len(game.world.creatures) == 1 + 1 + 16


def test_a_quest_item_never_takes_the_place_of_the_other_rulesets_gear(folder):
    write_files(folder, {"3d6/gear.toml": '[lantern]\nname = "Toy"\n'})
    assert Game.start(folder, "d20").world.rules.book.gear["lantern"].light
