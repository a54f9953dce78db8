"""Mistakes in an adventure's tables are refused in words that say how to mend them."""

import pytest
from support.adventures import MANIFEST, adventure
from support.stories import problems

from game.content.adventures.reading import open_adventure
from game.core.errors import InputError

ROOM = "######\n#@.a>#\n#....#\n######"
SNOW = '[snow]\nname = "Snow"\npounds = 90\n'
TRAITS = {"traits.toml": '[sly]\nname = "Sly"\nattack = 1'}


def refusal(folder, files):
    with pytest.raises(InputError) as raised:
        open_adventure(adventure(folder, files=files))
    return str(raised.value)


def phases(first, second):
    table = '[{}]\nphase = {{ rises = true, becomes = "{}", {} }}\n'
    return TRAITS | {"behaviours.toml": table.format("calm", "cross", first) + table.format("cross", "brute", second)}


@pytest.mark.parametrize(
    ("file", "text", "complaint"),
    [
        ("adventure.toml", MANIFEST.replace("The Bell", ""), "title is empty"),
        ("adventure.toml", MANIFEST.replace("village.tmx", ""), "start is empty"),
        ("dialogue/mab.toml", '[start]\ntext = "Hm."\n' + '[[start.choices]]\nsay = "No."\n' * 21, "its length to 20."),
        ("adventure.toml", MANIFEST + 'epilogue = "after"', "Write it in dialogue/after.toml."),
        ("dialogue/mab.toml", '[start]\ntext = ""', "text is empty"),
        ("vessels.toml", SNOW + 'spills = "lava"', 'spills: laying "lava" could shut a way'),
        ("vessels.toml", SNOW.replace("Snow", " "), "name is empty"),
        ("d20/gear.toml", '[bell]\nname = ""', "name is empty"),
        ("vessels.toml", SNOW + 'blast = { dice = [2, 6], effects = [{ do = "harm" }] }', "write [2, 6, 0]"),
        ("traits.toml", '[hot]\nwhen = "hits"\ndice = "2d6"\neffects = [{ do = "harm" }]', "write [2, 6, 0]"),
    ],
)
def test_a_fault_is_told_in_plain_words(tmp_path, file, text, complaint):
    assert complaint in refusal(tmp_path, {file: text})


def test_ids_match_in_any_letter_case(tmp_path):
    blast = 'blast = { dice = [2, 6, 0], element = "Cold", effects = [{ do = "HARM" }] }'
    files = {
        "vessels.toml": SNOW + f'spills = "ICE"\nset_off_by = ["Fire"]\n{blast}',
        "traits.toml": '[icy]\nresists = ["COLD"]\nwhen = "Falls"\neffects = [{ do = "Lay", detail = "Ice" }]',
    }
    catalog = open_adventure(adventure(tmp_path, files=files))
    snow, icy = catalog.vessels["snow"], catalog.traits["icy"]
    assert (snow.name, snow.spills, snow.set_off_by, snow.blast.element) == ("Snow", "ice", ("fire",), "cold")
    assert (icy.resists, icy.hooks[0].effects[0].detail) == (("cold",), "ice")


@pytest.mark.parametrize("second", ['log = "roars"', 'gains = ["sly"]'])
def test_a_phase_cannot_lose_a_trait_that_no_earlier_one_gains(tmp_path, second):
    message = refusal(tmp_path, phases('loses = ["sly"]', second))
    assert '[calm]: phase: loses: "sly" is no seal, and no earlier phase gains it' in message


def test_it_can_lose_a_seal_and_what_an_earlier_one_gained(tmp_path):
    open_adventure(adventure(tmp_path, files=phases('gains = ["sly"]', 'loses = ["sly", "seal-of-wax"]')))


@pytest.mark.parametrize(
    ("thing", "complaint"),
    [
        ({"class": "barrel", "holds": "snw"}, 'holds: unknown kind of barrel "snw". Did you mean "snow"?'),
        ({"class": "barrel", "holds": "coals"}, 'Use the class "brazier"'),
        ({"weight": 200, "scores": "14/8/5"}, "D20 would refuse. Add it to bestiary.toml"),
    ],
)
def test_so_is_one_on_a_map(tmp_path, thing, complaint):
    adventure(tmp_path, ROOM, {"a": thing}, {"vessels.toml": SNOW})
    assert [one for one in problems(tmp_path) if one.startswith("error") and complaint in one]
