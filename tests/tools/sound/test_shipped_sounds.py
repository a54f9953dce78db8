import json

import numpy as np
import pytest

from game.content.files import shipped
from tools.sound import measures, ogg
from tools.sound.__main__ import RECIPES, SCORES, build
from tools.sound.signals import RATE

FOLDER = shipped("assets") / "sound"
LOOPS = ("title", "town", "depths", "crypt", "fight", "boss")


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_is_long_clean_soft_and_seamless(name):
    wave = ogg.read(FOLDER / "music" / f"{name}.ogg")
    seconds = wave.shape[1] / RATE
    assert 45 <= seconds <= 90
    assert seconds == json.loads((FOLDER / "music" / "seconds.json").read_text())[name]
    assert wave.shape[1] == SCORES[name]().length
    assert measures.peak(wave) < -6
    assert measures.offset(wave) < 0.001
    assert measures.seam(wave) < 1
    around_the_seam = np.roll(wave, 10 * RATE, axis=1)[:, : 20 * RATE]
    assert -27 < measures.loudness(around_the_seam) < -19
    assert measures.harshness(around_the_seam) < 0.01
    assert measures.peak(wave[:, -RATE // 10 :]) > -40, "it should run on into its start, not stop"


def test_every_effect_is_clean_and_at_the_level_of_its_recipe():
    wanted = {f"{name}.{take + 1}.ogg": recipe for name, recipe in RECIPES.items() for take in range(recipe.takes)}
    assert {path.name for path in (FOLDER / "effects").iterdir()} == set(wanted)
    for file, recipe in wanted.items():
        wave = ogg.read(FOLDER / "effects" / file)
        assert measures.peak(wave) < -4, file
        assert measures.loudest(wave) == pytest.approx(recipe.level, abs=2.5), file
        assert measures.offset(wave) < 0.001, file
        assert measures.harshness(wave) < 0.15, file
        assert max(abs(wave[0]), abs(wave[-1])) < 0.01, f"{file} clicks"


def test_it_all_fits_in_four_megabytes():
    assert sum(path.stat().st_size for path in FOLDER.rglob("*.*")) < 4_000_000


def test_a_build_gives_the_same_bytes_again_and_the_sound_that_is_shipped(tmp_path):
    for folder in "ab":
        build(tmp_path / folder, ["lock"])
    first, second = (tmp_path / folder / "effects" / "lock.1.ogg" for folder in "ab")
    assert first.read_bytes() == second.read_bytes()
    assert np.corrcoef(ogg.read(first), ogg.read(FOLDER / "effects" / "lock.1.ogg"))[0, 1] > 0.95
