import pytest
from support.encounters import GUARD, ORC, ROOT, write_encounter
from support.shipped import find_party, read_encounter, ready_parties

from game import Game, InputError
from game.content.parties import write_party

CLEAN = """rules = "d20"
distance = 3
[[hero]]
name = "Zoë"
species = "dwarf"
classes = { fighter = 2 }
gear = ["sword", "mail"]
[[monster]]
weight = 340
die = 8
"""
AS_TYPED = {
    "a BOM": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "capitals": CLEAN.upper().replace("ZOË", "Zoë"),
    "a whole float": CLEAN.replace("340", "340.0").replace("= 2 ", "= 2.0 "),
    "quoted numbers": CLEAN.replace("340", '"340"').replace("= 8", '= "D8"'),
    "single brackets": CLEAN.replace("[[", "[").replace("]]", "]"),
    "a list as text": CLEAN.replace('["sword", "mail"]', '"sword, mail"'),
    "padding": CLEAN.replace('"dwarf"', '" dwarf "'),
    "no-break spaces": CLEAN.replace(" = ", "\xa0=\xa0"),
    "wide letters": CLEAN.replace("dwarf", "\uff44warf"),
    "a loose accent": CLEAN.replace("ë", "e\u0308"),
}


def read(folder, text):
    (folder / "fight.toml").write_bytes(text.encode())
    return read_encounter(folder / "fight.toml")


@pytest.mark.parametrize("form", AS_TYPED)
def test_a_file_as_people_type_it_reads_like_a_clean_one(tmp_path, form):
    encounter = read(tmp_path, AS_TYPED[form])
    (hero,), ((monster, count),) = encounter.heroes, encounter.monsters
    assert (hero.name, hero.species, hero.classes.fighter, hero.gear) == ("Zoë", "dwarf", 2, ("sword", "mail"))
    assert (encounter.rules, encounter.distance, monster.weight, monster.die, count) == ("d20", 3, 340, 8, 1)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("weight", "wieght", 'monster 1: unknown key "wieght". Did you mean "weight"'),
        ("[[monster]]", "[[monsters]]", 'Did you mean "monster"'),
        ("sword", "swrod", r'hero 1 \(Zoë\): gear: unknown item "swrod". Did you mean "sword"'),
        ("dwarf", "dwraf", 'Did you mean "dwarf"'),
        ("fighter", "figher", 'Did you mean "fighter"'),
        ("weight = 340", 'kind = "gobiln"', 'Did you mean "goblin"'),
        ("340", "0", "weight is 0"),
        ("340", "nan", "weight is nan"),
        ("340", "1000001", "1000000"),
        ("340", '"1,200"', "in digits"),
        ("340", "true", "not true"),
        ("die = 8", "count = 201", "200"),
        ("= 3\n", "= 101\n", "100"),
        ("= 3\n", '= 3\nmap = "a.tmx"\n', "Keep one"),
        ('"Zoë"', "“Zoë”", "line 4"),
        ('"d20"', '"3d6"', "for the d20 rules"),
        (CLEAN, "", "no hero"),
    ],
)
def test_a_fault_names_the_file_the_place_and_the_mend(tmp_path, old, new, words):
    with pytest.raises(InputError, match=rf"fight\.toml: .*{words}"):
        read(tmp_path, CLEAN.replace(old, new))


def test_the_stated_limits_are_allowed(tmp_path):
    hero = GUARD | {"classes": {"fighter": 20, "thief": 20}, "hp": 100_000, "count": 200}
    encounter = read_encounter(write_encounter(tmp_path, [hero], [ORC | {"weight": 1_000_000}], distance=100))
    assert (encounter.heroes[0].hp, encounter.monsters[0][0].weight) == (100_000, 1_000_000)


@pytest.mark.parametrize(("typed", "name"), [("", "Hero"), ("A\\u001b[2J", "A [2J"), ("👨\u200d🔧", "👨\u200d🔧")])
def test_a_name_is_always_something_fit_to_print(tmp_path, typed, name):
    assert read(tmp_path, CLEAN.replace("Zoë", typed)).heroes[0].name == name


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_a_written_party_reads_back_and_takes_an_encounters_place(tmp_path, rules):
    for party in ready_parties(rules):
        write_party(tmp_path / "party.toml", rules, party.heroes)
        assert read_encounter(write_encounter(tmp_path), rules, tmp_path / "party.toml").heroes == party.heroes


def test_a_party_of_five_is_refused(tmp_path):
    with pytest.raises(InputError, match="1 to 4 heroes"):
        find_party(write_encounter(tmp_path, [GUARD | {"count": 5}], []), "d20")


def test_the_examples_load():
    assert {read_encounter(path).rules for path in (ROOT / "docs" / "examples").glob("*.toml")} == {"d20", "3d6"}


PARTY, FOE = CLEAN[CLEAN.index("[[hero]]") : CLEAN.index("[[monster]]")], CLEAN[CLEAN.index("[[monster]]") :]


@pytest.fixture
def with_party_file(tmp_path):
    (tmp_path / "parties").mkdir()
    (tmp_path / "parties" / "zoe.toml").write_text(PARTY, encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize("typed", ["party = 'parties/zoe.toml'", "Party = 'parties\\zoe.toml'"])
def test_a_party_file_is_found_from_the_encounter_and_reads_like_its_own_tables(with_party_file, typed):
    assert read(with_party_file, f"distance = 3\n{typed}\n{FOE}") == read(with_party_file, CLEAN)


def test_its_party_may_be_a_ready_made_one_and_gives_way_to_one_that_is_asked_for(tmp_path):
    assert [hero.name for hero in read(tmp_path, f"party = 'company'\n{FOE}").heroes][:2] == ["Brann", "Isolde"]
    assert read_encounter(tmp_path / "fight.toml", party="veterans").heroes[0].name == "Hollis"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (f"party = 'company'\n{PARTY}{FOE}", "Keep one"),
        (f"party = 'compny'\n{FOE}", 'Did you mean "company"'),
        (f"party = 'lost.toml'\n{FOE}", "fight.toml: .*lost.toml"),
    ],
)
def test_a_bad_party_key_is_refused_with_its_cause(tmp_path, text, complaint):
    with pytest.raises(InputError, match=complaint):
        read(tmp_path, text)


def test_a_replay_of_the_fight_needs_no_party_file(with_party_file):
    read(with_party_file, f"party = 'parties/zoe.toml'\n{FOE}")
    game = Game.start(with_party_file / "fight.toml", seed=1)
    game.save_replay(with_party_file / "fight.replay")
    (with_party_file / "parties" / "zoe.toml").unlink()
    assert Game.replay(with_party_file / "fight.replay").digest() == game.digest()
