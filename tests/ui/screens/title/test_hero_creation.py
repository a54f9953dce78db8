import tomllib

import pytest
from support.window import D20_IDEAS

from game.content.files import user_folder
from game.defs.heroes import HeroEntry
from game.ui.screens.title.hero_creation import Creation
from game.ui.screens.title.own_parties import keep_party
from game.ui.screens.title.party_choice import PartyChoice
from game.ui.shell.launch import Launch


def create(player, rules, made):
    return player.open(Creation(player.app, rules, made.extend, seed=1))


def test_a_d20_party_is_made(player):
    made = []
    screen = create(player, "d20", made)
    player.write("row name", "Ælfwyn")
    player.turn("row species", 1)
    player.press("row roll")
    strength = sum(next(row.faces for row in screen.rows if row.key == "strength"))
    player.press("Add a hero")
    player.press("Add a hero")
    player.press("Remove this hero")
    player.press("Save and begin")
    assert (len(made), made[0].name, made[0].species) == (2, "Ælfwyn", "dwarf")
    assert made[0].scores.strength == strength + 2


def test_3d6_points_pay_for_gear_and_a_refusal_says_why(player):
    made = []
    screen = create(player, "3d6", made)
    gold = next(row.value for row in screen.rows if row.faces)
    player.turn("row attack", gold)
    player.turn("row dagger", 1)
    assert "1 more gold" in player.app.notice
    player.turn("row move", -1)
    player.turn("row dagger", 1)
    assert not D20_IDEAS.findall(player.reads())
    player.press("Save and begin")
    assert (made[0].gear, made[0].gold, made[0].scores.attack, made[0].scores.move) == (("dagger",), 0, 10 + gold, 4)


def test_a_party_has_one_to_four_heroes_and_is_not_lost_to_one_key(mouse):
    screen = create(mouse, "d20", [])
    mouse.press("Remove this hero")
    for _ in range(3):
        mouse.press("Add a hero")
    assert (len(screen.drafts), mouse.focus.find("Add a hero")) == (4, None)
    mouse.keys("escape")
    mouse.press("Cancel")
    assert mouse.app.top is screen


def choose(player):
    player.app.show(PartyChoice(player.app, "New game", Launch("sanctuary", "3d6")))
    player.app.step()


@pytest.mark.parametrize("name", ['../"Zoë" \\ [x]', "???"])
def test_a_made_party_is_kept_and_offered_again(mouse, name):
    choose(mouse)
    mouse.press("Create a party")
    mouse.write("row name", name)
    mouse.press("Save and begin")
    mouse.press("Set out")
    (path,) = (user_folder() / "parties").iterdir()
    assert tomllib.loads(path.read_text("utf-8"))["hero"][0]["name"] == name
    choose(mouse)
    mouse.press(f"party {path.stem}")
    assert [hero.name for hero in mouse.app.top.state.game.view().heroes] == [name]


def test_a_party_never_takes_the_file_of_a_namesake(app):
    assert keep_party("3d6", [HeroEntry(name="Wren")]) != keep_party("3d6", [HeroEntry(name="wren")])


def test_a_kept_party_is_deleted_only_when_confirmed(player):
    made = []
    create(player, "3d6", made)
    player.press("Save and begin")
    player.press("Set out")
    path = keep_party("3d6", made)
    choose(player)
    player.press(f"delete {path.stem}")
    assert path.exists()
    player.press("Delete")
    assert not path.exists()


def test_a_damaged_party_file_is_listed_with_its_cause(mouse):
    path = keep_party("3d6", [HeroEntry()])
    path.write_text("[[hero")
    choose(mouse)
    mouse.press(path.name)
    assert str(path) in mouse.reads()


def test_the_game_starts_even_if_the_party_cannot_be_kept(mouse):
    user_folder().write_text("a file where the folder should be")
    choose(mouse)
    mouse.press("Create a party")
    mouse.press("Save and begin")
    mouse.press("Set out")
    assert "can’t be kept" in mouse.reads()
    mouse.press("Close")
    assert mouse.app.top.state.game.outcome is None


def test_added_heroes_fill_the_classes_that_the_party_lacks(mouse):
    screen = create(mouse, "d20", [])
    for _ in range(3):
        mouse.press("Add a hero")
    assert [draft.look().calling for draft in screen.drafts] == ["fighter", "thief", "spellcaster", "fighter"]


def test_setting_out_unarmed_is_asked_about(mouse):
    made = []
    create(mouse, "3d6", made)
    mouse.press("Save and begin")
    assert not made
    mouse.press("Set out")
    assert len(made) == 1
