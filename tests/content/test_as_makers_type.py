"""An adventure's files, with the slips that a new maker makes."""

import pytest
from support.adventures import MANIFEST, adventure

from game import InputError
from game.content.adventures.reading import open_adventure
from game.content.toml_files import read_toml

TALK = "dialogue/sexton.toml"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("text = “Go.”", "curly"),
        ('text = "Say "no" now."', "three quotes"),
        ('text = "Go\non."', "several lines"),
        ('choices = [{ say = "Go, }",\n to = "end" }]', "on one line"),
        ('choices = [{ say = "Go.", }]', "comma before"),
        ('text = "Go.",', "comma at the end"),
        ("[the end]", "hyphens"),
        ("[end]\n[end]", "Rename one"),
        ("[end.choices]\n[end.choices]", r"\[\[end.choices]]"),
        ("```toml", "copied"),
        ("a\0=\0", "UTF-8"),
    ],
)
def test_broken_toml_names_its_cause(tmp_path, text, words):
    (tmp_path / "talk.toml").write_text(text + "\n", encoding="utf-8")
    with pytest.raises(InputError, match=words):
        read_toml(tmp_path / "talk.toml")


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        (TALK, '[start]\ntext = "Go?"\n[[choices]]\nsay = "Yes."', "belong to no line"),
        (TALK, '[start]\ntext = "Go?"\nchoices = ["Yes."]', "each choice is a table"),
        ("adventure.toml", MANIFEST.replace("village", "maps\\town"), "forward slashes"),
        ("bestiary.toml.txt", "", 'Rename it "bestiary.toml"'),
    ],
)
def test_a_slip_names_its_cause(tmp_path, file, text, words):
    with pytest.raises(InputError, match=words):
        open_adventure(adventure(tmp_path, files={file: text}))


def test_accents_and_conditions_are_read_however_they_are_typed(tmp_path):
    files = {"traits.toml": '[keen]\nname = "Ke\u0301en"\nattack = 1\nonly = "missiles, ranks"'}
    trait = open_adventure(adventure(tmp_path, files=files)).traits["keen"]
    assert (trait.name, trait.hooks[0].only) == ("Kéen", ("missiles", "ranks"))
